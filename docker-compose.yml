# Two servers behind Caddy, on one Redis: `docker compose up --build`, then open
# http://localhost:8000. For a public site with TLS, see docs/running/operating.md.
name: samedeal

x-proxy-subnet: &proxy-subnet ${PROXY_SUBNET:-172.29.83.0/24}

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    SAMEDEAL_BACKUP_DIR: /backups
    SAMEDEAL_CONTACT: ${SAMEDEAL_CONTACT:-}
    SAMEDEAL_METRICS_PORT: 9100 # reached only from the internal networks
    SAMEDEAL_REDIS_URL: redis://redis:6379
    SAMEDEAL_SITE_NAME: ${SAMEDEAL_SITE_NAME:-Samedeal}
    SAMEDEAL_TRUSTED_PROXIES: *proxy-subnet
    SAMEDEAL_WORKERS: ${SAMEDEAL_WORKERS:-1}
  volumes:
    - backups:/backups
  networks: [proxy, store]
  depends_on:
    redis:
      condition: service_healthy
  ulimits:
    nofile: 65536
  # The health check is the image's.

services:
  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      SITE: ${SITE:-:80}
    ports:
      - ${HTTP_PORT:-8000}:80
      - ${HTTPS_PORT:-8443}:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [edge, proxy]
    depends_on:
      server1:
        condition: service_healthy
      server2:
        condition: service_healthy
    ulimits:
      nofile: 131072
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s

  server1: *server
  server2: *server

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: >-
      redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --hash-max-listpack-value 2048
    volumes:
      - store:/data
    networks: [store]
    healthcheck:
      # redis-cli succeeds even while Redis is still loading its data.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 5m

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and they all seem to have one address.
  edge:
    enable_ipv6: true
  proxy:
    internal: true
    ipam:
      config:
        - subnet: *proxy-subnet
  store:
    internal: true

volumes:
  backups:
  certificates:
  store:
