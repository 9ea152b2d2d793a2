# The service on its own PostgreSQL and Redis. See docs/running.md.

# Every request is logged, and by default Docker keeps a container's whole log.
x-logging: &logging
  driver: json-file
  options: { max-size: 20m, max-file: "5" }

x-dobon: &dobon
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  networks: [inside]
  logging: *logging
  environment:
    DATABASE_URL: postgres://dobon:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/dobon
    CELERY_BROKER_URL: redis://redis
    DOBON_SECRET_KEY: ${DOBON_SECRET_KEY:?set DOBON_SECRET_KEY}
    # The network holds the proxy, and the gateway through which this host's own programs come.
    DOBON_TRUSTED_PROXIES: ${DOBON_SUBNET:-172.16.213.0/24},${DOBON_TRUSTED_PROXIES:-}
    DOBON_LOG_FORMAT: ${DOBON_LOG_FORMAT:-json}
    DOBON_PULSE_FILE: /tmp/pulse
    # These are passed on if they are set, in the shell or in .env.
    DOBON_ALLOWED_HOSTS:
    DOBON_CORS_ORIGINS:
    DOBON_EMAIL_FROM:
    DOBON_EMAIL_URL:
    DOBON_EXEMPT_NETWORKS:
    DOBON_FCM_CREDENTIALS:
    DOBON_FCM_URL:
    DOBON_GAME_URL:
    DOBON_GUEST_DAYS:
    DOBON_HSTS_SECONDS:
    DOBON_LIMITS:
    DOBON_LOG_LEVEL:
    DOBON_METRICS_TOKEN:
    DOBON_OIDC_PROVIDERS:
    DOBON_PUBLIC_URL:
    DOBON_PUSH_CONTACT:
    DOBON_THROTTLE:
    DOBON_WEBHOOK_NETWORKS:
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-checked: &checked
  interval: 5s
  timeout: 10s
  retries: 3
  start_period: 60s

x-celery: &celery
  <<: *dobon
  healthcheck:
    <<: *checked
    test: [CMD-SHELL, "find /tmp/pulse -newermt '10 seconds ago' | grep -q ."]

services:
  postgres:
    image: postgres:18
    command:
      - postgres
      - --max_connections=500 # each Dobon container takes up to about a dozen
      - --log_min_error_statement=panic # a failed statement can hold hands and seeds,
      - --log_error_verbosity=terse # and so can the row that an error quotes
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256m
    networks: [inside]
    logging: *logging
    environment:
      POSTGRES_USER: dobon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      <<: *checked
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dobon]

  # Redis holds only queued tasks, which a later sweep queues again, so it saves nothing to disk.
  redis:
    image: redis:8
    command: [redis-server, --save, ""]
    restart: unless-stopped
    networks: [inside]
    logging: *logging
    healthcheck:
      <<: *checked
      test: [CMD, redis-cli, -h, 127.0.0.1, ping]

  migrate:
    <<: *dobon
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *dobon
    deploy:
      replicas: ${WEB_COUNT:-2}
    # Not /readyz: a web process that has lost the timers can still take moves.
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -Sc
        - |
          import http.client
          web = http.client.HTTPConnection("127.0.0.1", 8000)
          web.request("GET", "/healthz")
          assert web.getresponse().status == 200

  timers:
    <<: *celery
    command: [worker, timers]
    deploy:
      replicas: ${TIMERS_COUNT:-1}

  bots:
    <<: *celery
    command: [worker, bots]
    cpu_shares: 64 # of 1024, so that computing a bot's move never delays a move or a deadline
    deploy:
      replicas: ${BOTS_COUNT:-1}

  outbox:
    <<: *celery
    command: [worker, outbox]
    deploy:
      replicas: ${OUTBOX_COUNT:-1}

  # Beat is healthy when the whole service is: the proxy reaches a web process, and sweeps are run.
  # An upgrade replaces it along with the web processes, so its start_period covers their absence.
  beat:
    <<: *dobon
    command: [beat]
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -Sc
        - |
          import http.client
          proxy = http.client.HTTPConnection("proxy:8000")
          proxy.request("GET", "/readyz")
          assert proxy.getresponse().status == 200

  # The proxy runs on through an upgrade, and `up --wait` fails on any container that is unhealthy,
  # so its check needs no other container.
  # It has no depends_on, because game clocks restart as soon as a web process is up.
  proxy:
    build: { context: ., dockerfile: dobon_project/haproxy.Dockerfile }
    restart: unless-stopped
    stop_grace_period: 10s
    cap_drop: [ALL]
    networks: [inside]
    logging: *logging
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:8001/alive"]

networks:
  inside:
    ipam:
      config:
        - subnet: ${DOBON_SUBNET:-172.16.213.0/24}

volumes:
  database:
