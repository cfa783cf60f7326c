# Added to compose.yaml, this keeps the room's data in PostgreSQL.
services:
  room:
    environment:
      OMAHA_DATABASE: postgresql://omahakit:${DATABASE_PASSWORD:?put one in .env}@database/omahakit
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: omahakit
      POSTGRES_DB: omahakit
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      # Over TCP, which stays closed until the database has been set up.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "omahakit"]
      interval: 5s
      start_period: 30s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
