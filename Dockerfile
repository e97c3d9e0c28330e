FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY migrations migrations
RUN python -m venv /opt/avalon \
 && /opt/avalon/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
RUN useradd --system --uid 10001 avalon \
 && install -d -o avalon -m 700 /data
COPY --from=build /opt/avalon /opt/avalon
ENV PATH=/opt/avalon/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    MONITOR_PORT=8080
USER 10001
# The default database is a file in the working folder, so it lands on the volume.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=120s \
  CMD ["python", "-m", "bot.process.health"]
ENTRYPOINT ["avalon"]
# Discord resets the token of a bot that connects 1,000 times in a day, and Docker has no restart delay.
CMD ["run", "--restart-delay", "90"]
