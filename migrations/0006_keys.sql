-- +goose Up
CREATE TABLE api_keys (
    id          varchar COLLATE "C" PRIMARY KEY,
    customer_id varchar COLLATE "C" NOT NULL,
    user_id     varchar COLLATE "C",
    group_id    varchar COLLATE "C",
    name        varchar NOT NULL,
    hash        bytea NOT NULL,
    prefix      varchar NOT NULL,
    enabled     boolean NOT NULL,
    expires_at  timestamptz,
    allowed_ips jsonb NOT NULL,
    quotas      jsonb NOT NULL,
    deleted_at  timestamptz,
    created_at  timestamptz NOT NULL,
    CONSTRAINT tg_key_customer FOREIGN KEY (customer_id) REFERENCES customers
);

-- It covers deleted keys too, so that an import that is run again cannot bring one back.
CREATE UNIQUE INDEX tg_key_hash ON api_keys (hash);
CREATE INDEX tg_key_of_customer ON api_keys (customer_id, created_at, id) WHERE deleted_at IS NULL;

-- Each key's spend in the periods of its last charge. It is written only under the wallet's lock, and never by Ent.
-- Each sum counts from the first charge of its period, so it stays true to the ledger if the time zone is changed.
CREATE TABLE key_spends (
    customer_id varchar COLLATE "C" NOT NULL,
    key_id      varchar COLLATE "C" NOT NULL,
    day_since   timestamptz NOT NULL,
    week_since  timestamptz NOT NULL,
    month_since timestamptz NOT NULL,
    day         numeric(38, 6) NOT NULL,
    week        numeric(38, 6) NOT NULL,
    month       numeric(38, 6) NOT NULL,
    total       numeric(38, 6) NOT NULL,
    PRIMARY KEY (customer_id, key_id)
) WITH (fillfactor = 70);

CREATE TABLE price_versions (
    id           bigint PRIMARY KEY,
    rules        jsonb NOT NULL,
    note         varchar NOT NULL,
    published_by varchar NOT NULL,
    created_at   timestamptz NOT NULL
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON price_versions
    FOR EACH ROW EXECUTE FUNCTION refuse_rewriting();
CREATE TRIGGER never_emptied BEFORE TRUNCATE ON price_versions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewriting();
