version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nilerr, noctx, revive, rowserrcheck, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [mosquitto]
    # Imports run one way: doors, domains, admission, wallet, ground.
    depguard:
      rules:
        below-the-doors:
          files: ["**/internal/**", "**/ent/**", "!$test", "!**/internal/{app,apptest,bench,cli,demo,faulttest,mqtt,rest}/**", "!**/graph/**"]
          deny:
            - {pkg: github.com/tollgate/tollgate/graph, desc: a door}
            - {pkg: github.com/tollgate/tollgate/resolvers, desc: a door}
            - {pkg: github.com/tollgate/tollgate/internal/rest, desc: a door}
            - {pkg: github.com/tollgate/tollgate/internal/mqtt, desc: a door}
            - {pkg: github.com/tollgate/tollgate/internal/app, desc: the wiring}
        admission:
          files: ["**/internal/admission/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/tollgate/tollgate/internal, desc: a higher layer}
          allow:
            - github.com/tollgate/tollgate/internal/wallet
            - github.com/tollgate/tollgate/internal/calendar
            - github.com/tollgate/tollgate/internal/db
            - github.com/tollgate/tollgate/internal/money
            - github.com/tollgate/tollgate/internal/telemetry
        wallet-and-ground:
          files: ["**/internal/{wallet,audit,auth,calendar,db,fault,input,jobs,money,page,seal,telemetry}/*.go", "**/ent/schema/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/tollgate/tollgate/internal, desc: a higher layer}
            - {pkg: github.com/redis, desc: only admission knows Redis}
          allow:
            - github.com/tollgate/tollgate/internal/audit
            - github.com/tollgate/tollgate/internal/auth
            - github.com/tollgate/tollgate/internal/calendar
            - github.com/tollgate/tollgate/internal/db
            - github.com/tollgate/tollgate/internal/fault
            - github.com/tollgate/tollgate/internal/input
            - github.com/tollgate/tollgate/internal/money
            - github.com/tollgate/tollgate/internal/page
            - github.com/tollgate/tollgate/internal/telemetry
        gate:
          files: ["**/gate/*.go", "!$test"]
          deny:
            - {pkg: github.com/tollgate/tollgate, desc: gateways import gate without the server}
        resolvers:
          files: ["**/resolvers/*.go"]
          deny:
            - {pkg: github.com/jackc/pgx, desc: resolvers hold no SQL}
            - {pkg: database/sql, desc: resolvers hold no SQL}
  exclusions:
    generated: strict
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
