FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY . .
# No extras, so no torch. The model is inside the package.
RUN python -m venv /opt/flin && /opt/flin/bin/pip install --no-cache-dir .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin flin
COPY --from=build /opt/flin /opt/flin
# A container's loopback can't be reached from outside. `docker run -p` decides who can connect.
ENV PATH=/opt/flin/bin:$PATH FLIN_HOST=0.0.0.0 FLIN_PORT=8000
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['FLIN_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["flin"]
CMD ["serve"]
