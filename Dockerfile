# Not built or run where Podium was written, which had no Docker. See docs/hosting.md.
FROM python:3.13-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint requirements.txt . && useradd --system podium && install -d -o podium /data

USER podium
WORKDIR /data
ENV PODIUM_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["podium", "serve", "--host", "0.0.0.0"]
