# Node is needed only to build the bundles that the wheel carries.
FROM node:22-bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
COPY . /source
RUN python3 -m venv /build && /build/bin/pip wheel --no-deps --wheel-dir /wheel /source

FROM python:3.12-slim-bookworm
RUN --mount=from=build,source=/wheel,target=/wheel \
    --mount=source=requirements.lock,target=/requirements.lock \
    pip install --no-cache-dir --constraint /requirements.lock "$(echo /wheel/*.whl)[postgres]"
RUN useradd --system mashq && install -d -o mashq -m 700 /data
USER mashq
ENV MASHQ_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health')"]
CMD ["mashq", "serve", "--host", "0.0.0.0"]
