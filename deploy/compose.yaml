# The room behind Caddy, with its data in one SQLite file. Settings go in .env, beside this.
name: omahakit

services:
  room:
    build: ..
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      OMAHA_URL: https://${DOMAIN:?put your domain name in .env}
      # No port of the room is published, so requests come only from Caddy.
      OMAHA_TRUSTED_PROXIES: "*"
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      ROOM: room:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
