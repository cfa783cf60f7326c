FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt "/src[postgresql]" \
    && useradd --uid 10001 omahakit \
    && install -d -m 700 -o omahakit /data

USER omahakit
ENV OMAHA_HOST=0.0.0.0 OMAHA_DATA=/data NUMBA_CACHE_DIR=/data/compiled
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
CMD ["omaha", "serve"]
