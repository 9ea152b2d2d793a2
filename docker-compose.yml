# The service on its own PostgreSQL and Redis. See docs/running.md.

x-dobon: &dobon
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://dobon:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/dobon
    CELERY_BROKER_URL: redis://redis
    DOBON_SECRET_KEY: ${DOBON_SECRET_KEY:?set DOBON_SECRET_KEY}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: dobon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dobon]
      interval: 2s
      retries: 30

  # It holds only alarms, which a later sweep sets again, so it needs no volume.
  redis:
    image: redis:8
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  migrate:
    <<: *dobon
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *dobon
    ports:
      - 127.0.0.1:8000:8000

  timers:
    <<: *dobon
    command: [worker, timers]

  outbox:
    <<: *dobon
    command: [worker, outbox]

  beat:
    <<: *dobon
    command: [beat]

volumes:
  database:
