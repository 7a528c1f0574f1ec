# Sapper with PostgreSQL. docs/packages.md says how to start it.
services:
  sapper:
    build:
      context: .
      dockerfile: Containerfile
    # A proxy on the host, or in a container beside this one, arrives from an address of the network below.
    command: [serve, --host, 0.0.0.0, --port, "8080", --proxy, &subnet "${SAPPER_SUBNET:-172.29.250.0/24}"]
    environment:
      SAPPER_METRICS_TOKEN: ${SAPPER_METRICS_TOKEN:-}
      SAPPER_DB: postgresql://sapper@database/sapper
      PGPASSWORD: &password ${SAPPER_DB_PASSWORD:?Choose a password for the database}
    ports:
      - "${SAPPER_LISTEN:-127.0.0.1:8080}:8080"
    depends_on:
      database:
        condition: service_healthy
    # Images of the OCI format cannot hold the Containerfile's own.
    healthcheck:
      test: [CMD, curl, -fsS, "http://127.0.0.1:8080/healthz"]
      interval: 30s
      timeout: 5s
      start_period: 30s
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: sapper
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, sapper]
      interval: 5s
      retries: 12
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  database:
