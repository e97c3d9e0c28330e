services:
  avalon:
    build: .
    restart: unless-stopped
    # Compose has no restart delay outside a swarm, so the bot keeps it.
    command: ["run", "--restart-delay", "90"]
    env_file: .env
    volumes:
      - avalon:/data

volumes:
  avalon:
    # The same volume as in the plain `docker run` of docs/hosting.md.
    name: avalon
