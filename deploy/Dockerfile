# From the root of the repository:
#   docker build -f deploy/Dockerfile -t igroteka .
#   docker run -p 8080:8080 -v igroteka:/data igroteka

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /image/igroteka ./cmd/igroteka \
    && CGO_ENABLED=0 go run ./cmd/igroteka-site --out /image/app \
    && mkdir -p /writable/data /writable/tmp

FROM scratch
# For a PostgreSQL that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/ /
COPY --from=build --chown=65532:65532 /writable/ /
USER 65532:65532
ENV IGROTEKA_ADDR=0.0.0.0:8080 IGROTEKA_DB=/data/igroteka.db
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/igroteka"]
CMD ["serve"]
