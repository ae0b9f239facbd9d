# One server on SQLite, at port 8080:
#   docker compose up
# Two servers on PostgreSQL behind a proxy, with data of their own, at port 8081:
#   docker compose --profile cluster up proxy
# Settings go in a file named .env beside this one. See docs/hosting.md.

# A variable with no value here is passed on only if it is set. One that is empty counts as unset.
x-settings: &settings
  NINEFOLD_PUBLIC_URL:
  NINEFOLD_TRUSTED_PROXY:
  NINEFOLD_INVITE_ONLY:
  NINEFOLD_ALLOW_ORIGIN:
  NINEFOLD_METRICS:
  NINEFOLD_LOG:
  NINEFOLD_LOG_FORMAT:
  NINEFOLD_NO_RATE_LIMIT:
  NINEFOLD_PLAYER_RATE:
  NINEFOLD_PLAYER_BURST:
  NINEFOLD_PUZZLE_RATE:
  NINEFOLD_PUZZLE_BURST:
  NINEFOLD_NEW_PLAYER_RATE:
  NINEFOLD_WRONG_CODE_RATE:
  NINEFOLD_GAME_BUDGET:
  NINEFOLD_PLAYER_BUDGET:
  NINEFOLD_SERVER_BUDGET:
  NINEFOLD_MEMORY_BUDGET:
  # The SQLite service has it too, for `transfer`.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:-ninefold}

x-ninefold: &ninefold
  build: .
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-cluster-server: &cluster-server
  <<: *ninefold
  profiles: [cluster]
  environment:
    <<: *settings
    NINEFOLD_DATABASE: postgres://ninefold@postgres:5432/ninefold
    # These servers publish no port, so a caller on a private network is the proxy.
    NINEFOLD_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
  depends_on:
    postgres: { condition: service_healthy }

services:
  ninefold:
    <<: *ninefold
    environment:
      <<: *settings
      # Only here, since a server on PostgreSQL refuses them.
      NINEFOLD_BACKUP_DIR:
      NINEFOLD_BACKUP_KEEP:
    ports: ["${NINEFOLD_PORT:-8080}:8080"]
    volumes: ["sqlite:/data"]

  proxy:
    profiles: [cluster]
    image: caddy:2.11
    restart: unless-stopped
    environment:
      NINEFOLD_TRUSTED_PROXY:
    ports: ["${NINEFOLD_CLUSTER_PORT:-8081}:8080"]
    volumes: ["./deploy/cluster:/etc/caddy:ro"]
    depends_on:
      server-1: { condition: service_healthy }
      server-2: { condition: service_healthy }

  server-1: *cluster-server
  server-2: *cluster-server

  postgres:
    profiles: [cluster]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ninefold
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the image opens only once it has made the database.
      test: ["CMD", "pg_isready", "--host=localhost", "--username=ninefold"]
      interval: 5s
      start_period: 60s

volumes:
  sqlite:
  postgres:
