-- Makes Tollgate's database and its three roles. Run it once with psql, as a superuser.
-- The passwords come from the environment variables OWNER_PASSWORD and SERVICE_PASSWORD.
\set ON_ERROR_STOP on
\getenv owner_password OWNER_PASSWORD
\getenv service_password SERVICE_PASSWORD

BEGIN;
-- Owns the tables, and only runs migrations.
CREATE ROLE tollgate_owner LOGIN PASSWORD :'owner_password';
-- Serves. It cannot change the schema, so it cannot drop the ledger's triggers.
CREATE ROLE tollgate_service LOGIN PASSWORD :'service_password';
-- Its members may switch the ledger's guard off for a transaction.
CREATE ROLE tollgate_maintenance NOLOGIN;
COMMIT;

CREATE DATABASE tollgate OWNER tollgate_owner ENCODING 'UTF8' TEMPLATE template0;
\connect tollgate

ALTER DEFAULT PRIVILEGES FOR ROLE tollgate_owner GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO tollgate_service, tollgate_maintenance;
ALTER DEFAULT PRIVILEGES FOR ROLE tollgate_owner GRANT USAGE, SELECT ON SEQUENCES TO tollgate_service, tollgate_maintenance;
