ARG BASE=docker.io/library/debian:13-slim

FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates nodejs npm
COPY . /src
RUN /src/run package deb

FROM $BASE
COPY --from=build /src/build/package/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends curl /tmp/*.deb \
  && rm -r /tmp/*.deb /var/lib/apt/lists/* \
  && install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV SAPPER_DB=/data/sapper.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["curl", "-fsS", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["sapper"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
