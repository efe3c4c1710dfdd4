FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/samedeal \
    && /opt/samedeal/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
# A new volume at /backups takes that folder's owner.
RUN useradd --uid 10001 --home-dir /data --create-home samedeal \
    && install -d -o samedeal -g samedeal -m 700 /backups
COPY --from=build /opt/samedeal /opt/samedeal
ENV PATH=/opt/samedeal/bin:$PATH \
    SAMEDEAL_HOST=0.0.0.0 \
    SAMEDEAL_PORT=8000 \
    SAMEDEAL_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["python", "-c", \
    "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ['SAMEDEAL_PORT']}/healthz\")"]
CMD ["samedeal", "serve"]
