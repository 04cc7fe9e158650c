# One replica with its own PostgreSQL and Redis. The secrets come from .env, which new-secrets prints.
name: tollgate

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run new-secrets}
      OWNER_PASSWORD: ${OWNER_PASSWORD:?run new-secrets}
      SERVICE_PASSWORD: ${SERVICE_PASSWORD:?run new-secrets}
    volumes:
      - postgres:/var/lib/postgresql
      - ./roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
    healthcheck:
      # Over TCP, because the server that runs roles.sql listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # Tollgate rewrites every key when Redis comes back empty.
    command: [redis-server, --save, ""]

  migrate:
    build: ..
    command: [migrate]
    environment:
      TOLLGATE_DATABASE_URL: postgres://tollgate_owner:${OWNER_PASSWORD}@postgres/tollgate
    depends_on:
      postgres: {condition: service_healthy}

  tollgate:
    build: ..
    restart: unless-stopped
    stop_grace_period: 20s
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081"]
    environment:
      TOLLGATE_DATABASE_URL: postgres://tollgate_service:${SERVICE_PASSWORD}@postgres/tollgate
      TOLLGATE_REDIS_URL: redis://redis:6379
      TOLLGATE_MIGRATE: "false"
      TOLLGATE_METERING_TOKEN: ${TOLLGATE_METERING_TOKEN:?run new-secrets}
      TOLLGATE_OPS_TOKEN: ${TOLLGATE_OPS_TOKEN:?run new-secrets}
      TOLLGATE_JWT_SECRET: ${TOLLGATE_JWT_SECRET:?run new-secrets}
      TOLLGATE_ENCRYPTION_KEY: ${TOLLGATE_ENCRYPTION_KEY:?run new-secrets}
      TOLLGATE_PUBLIC_URL: ${TOLLGATE_PUBLIC_URL:-}
      TOLLGATE_CURRENCY: ${TOLLGATE_CURRENCY:-}
      TOLLGATE_TIMEZONE: ${TOLLGATE_TIMEZONE:-}
    depends_on:
      migrate: {condition: service_completed_successfully}
      redis: {condition: service_started}

volumes:
  postgres:
