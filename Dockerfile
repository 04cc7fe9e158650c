FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /tollgate .

# The image holds no PostgreSQL, so it needs TOLLGATE_DATABASE_URL.
FROM debian:stable-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /tollgate /usr/local/bin/tollgate
ENV TOLLGATE_PUBLIC_ADDR=0.0.0.0:8080 TOLLGATE_INTERNAL_ADDR=0.0.0.0:8081
USER nobody
EXPOSE 8080 8081
ENTRYPOINT ["tollgate"]
