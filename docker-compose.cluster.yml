# Three game processes behind Caddy, sharing PostgreSQL and Redis. See docs/hosting.md.
#   DOMAIN=pig.example.org POSTGRES_PASSWORD=… docker compose -f docker-compose.cluster.yml up --detach --build
x-service: &service
  restart: unless-stopped
  logging:
    driver: local

# Each has a name of its own, so that they can be upgraded one at a time.
x-game: &game
  <<: *service
  build: .
  environment:
    PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that points at this machine}
    TRUST_PROXY: "1"
    DATABASE_URL: postgres://dungeonpig@postgres/dungeonpig
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    REDIS_URL: redis://redis
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  volumes:
    - backups:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  game1: *game
  game2: *game
  game3: *game

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      SITE: ${DOMAIN}
      GAMES: game1:2567 game2:2567 game3:2567
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:2019/config/
      interval: 30s

  postgres:
    <<: *service
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: dungeonpig
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username dungeonpig
      interval: 5s

  redis:
    <<: *service
    image: redis:7-alpine
    # Nothing in it needs to survive.
    command: [redis-server, --save, ""]
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  backups:
  certificates:
  postgres:
