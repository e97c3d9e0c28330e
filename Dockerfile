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
# http.client, because urllib would send a call to loopback through the container's proxy.
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['MONITOR_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["avalon"]
CMD ["run"]
