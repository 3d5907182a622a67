# One game process behind Caddy, which gets the HTTPS certificate. See docs/hosting.md.
#   DOMAIN=pig.example.org docker compose up --detach --build
services:
  game:
    build: .
    restart: unless-stopped
    environment:
      PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that points at this machine}
      TRUST_PROXY: "1"
    volumes:
      - game:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      SITE: ${DOMAIN}
      GAMES: game:2567
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      game: { condition: service_healthy }
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:2019/config/
      interval: 30s
    logging: *rotated

volumes:
  game:
  certificates:
