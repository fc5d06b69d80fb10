# Put MASHQ_URL and POSTGRES_PASSWORD in .env, and an HTTPS proxy in front of port 8000.
services:
  mashq:
    build: .
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    environment:
      MASHQ_URL: ${MASHQ_URL:?Set MASHQ_URL to the public HTTPS address}
      MASHQ_DATABASE_URL: postgresql://mashq@database/mashq
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      MASHQ_PROXIES: "1"
    volumes: ["backups:/data"]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mashq
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=mashq"]
      interval: 5s

volumes:
  backups:
  database:
