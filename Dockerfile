FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
# The benchmarks are members of the workspace, so cargo reads their manifests.
COPY benches benches
COPY core core
COPY migrations migrations
COPY server server
COPY web/src web/src
RUN cargo install --locked --path . --root /installed --target-dir /build && rm -r /build

FROM debian:bookworm-slim
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin ninefold \
    && install -d -m 700 -o ninefold -g ninefold /data
# For TLS to a PostgreSQL whose certificate is from a public authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /installed/bin/ninefold /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT /usr/share/doc/ninefold/

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV NINEFOLD_LISTEN=0.0.0.0:8080 NINEFOLD_DATABASE=ninefold.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=7s --start-period=30s CMD ["ninefold", "health"]
ENTRYPOINT ["ninefold"]
CMD ["serve"]
