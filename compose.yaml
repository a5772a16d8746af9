# Two workers on PostgreSQL and Redis, for a TLS proxy on this machine to forward to.
# Not run where Podium was written, which had no Docker. See docs/hosting.md.
services:
  podium:
    build: .
    command: podium serve --host 0.0.0.0 --workers 2
    environment:
      PODIUM_URL: ${PODIUM_URL:-}
      DATABASE_URL: postgres://podium:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/podium
      REDIS_URL: redis://redis
      FORWARDED_ALLOW_IPS: 172.16.0.0/12,192.168.0.0/16 # Docker's networks: the proxy arrives through their gateway
    ports: ["127.0.0.1:8000:8000"]
    volumes: [podium:/data]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: podium
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username podium
      interval: 5s
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  podium:
  postgres:
