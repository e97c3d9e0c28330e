services:
  avalon:
    build: .
    restart: unless-stopped
    env_file: .env
    volumes:
      - avalon:/data

volumes:
  avalon:
    # The same volume as in the plain `docker run` of docs/hosting.md.
    name: avalon
