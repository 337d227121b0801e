version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # Imports go down only. docs/developers/architecture.md has the picture.
    depguard:
      rules:
        paper:
          files: ["**/grid/*.go", "**/internal/fault/**", "**/internal/textfile/**", "**/internal/mazegen/**", "**/internal/i18n/**", "**/internal/stats/**", "**/internal/version/**", "**/internal/device/yield/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: the ground floor imports only grid and fault }
        rules:
          files: ["**/game/*.go", "**/labyrinth/*.go", "**/duel/*.go", "**/roaches/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/game
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/textfile
            - github.com/igroteka/igroteka/internal/mazegen
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: rules import only the referee and the paper }
        frames:
          files: ["**/internal/present/**", "**/internal/bot/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/game
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/textfile
            - github.com/igroteka/igroteka/internal/i18n
            - github.com/igroteka/igroteka/internal/stats
            - github.com/igroteka/igroteka/internal/present
            - github.com/igroteka/igroteka/internal/bot
            - github.com/igroteka/igroteka/internal/device/yield
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: frames know no game }
        catalog:
          files: ["**/internal/catalog/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/game
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/textfile
            - github.com/igroteka/igroteka/internal/i18n
            - github.com/igroteka/igroteka/internal/present
            - github.com/igroteka/igroteka/internal/bot$
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: the catalog knows no game }
        kits:
          files: ["**/internal/games/**", "**/internal/lab/**", "**/internal/printout/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/igroteka/igroteka/internal/store, desc: kits and their tools know no front end and no storage }
            - { pkg: github.com/igroteka/igroteka/internal/table, desc: kits and their tools know no front end and no storage }
            - { pkg: github.com/igroteka/igroteka/internal/terminal, desc: kits and their tools know no front end and no storage }
            - { pkg: github.com/igroteka/igroteka/internal/web, desc: kits and their tools know no front end and no storage }
            - { pkg: github.com/igroteka/igroteka/internal/cli, desc: kits and their tools know no front end and no storage }
        store:
          files: ["**/internal/store/*.go", "**/internal/store/memstore/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/store$
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: the store knows no rules }
            - { pkg: database/sql, desc: only sqlstore has a driver }
        sqlstore:
          files: ["**/internal/store/sqlstore/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/store
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: the store knows no rules }
        table:
          files: ["**/internal/table/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/game
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/textfile
            - github.com/igroteka/igroteka/internal/bot$
            - github.com/igroteka/igroteka/internal/catalog
            - github.com/igroteka/igroteka/internal/names
            - github.com/igroteka/igroteka/internal/stats/glicko
            - github.com/igroteka/igroteka/internal/store$
            - github.com/igroteka/igroteka/internal/table/ration
            - github.com/igroteka/igroteka/internal/device/yield
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: tables reach a game through the catalog }
        server:
          files: ["**/internal/web/server/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/game
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/textfile
            - github.com/igroteka/igroteka/internal/bot$
            - github.com/igroteka/igroteka/internal/catalog
            - github.com/igroteka/igroteka/internal/store$
            - github.com/igroteka/igroteka/internal/i18n
            - github.com/igroteka/igroteka/internal/present
            - github.com/igroteka/igroteka/internal/names
            - github.com/igroteka/igroteka/internal/table
            - github.com/igroteka/igroteka/internal/web/server
            - github.com/igroteka/igroteka/internal/device/yield
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: the server knows no game and no page }
        site:
          files: ["**/internal/web/site/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/igroteka/igroteka/game
            - github.com/igroteka/igroteka/grid
            - github.com/igroteka/igroteka/internal/fault
            - github.com/igroteka/igroteka/internal/textfile
            - github.com/igroteka/igroteka/internal/bot$
            - github.com/igroteka/igroteka/internal/catalog
            - github.com/igroteka/igroteka/internal/store$
            - github.com/igroteka/igroteka/internal/i18n
            - github.com/igroteka/igroteka/internal/present
            - github.com/igroteka/igroteka/internal/table
            - github.com/igroteka/igroteka/docs/rules
            - github.com/igroteka/igroteka/internal/web$
            - github.com/igroteka/igroteka/internal/web/server
          deny:
            - { pkg: github.com/igroteka/igroteka, desc: the site knows no game and no feature }
        features:
          files: ["**/internal/web/**", "!**/internal/web/webtest/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/igroteka/igroteka/internal/games$, desc: features get their games from the site }
            - { pkg: github.com/igroteka/igroteka/internal/store/, desc: features are handed their storage }
            - { pkg: github.com/igroteka/igroteka/internal/terminal, desc: the browser has no terminal }
            - { pkg: github.com/igroteka/igroteka/internal/web/app, desc: only the program lists features }
            - { pkg: github.com/igroteka/igroteka/internal/cli, desc: imports go down only }
        device:
          files: ["**/internal/device/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/igroteka/igroteka/internal/store/sqlstore, desc: the browser has no database }
            - { pkg: github.com/igroteka/igroteka/internal/terminal, desc: the browser has no terminal }
            - { pkg: github.com/igroteka/igroteka/internal/cli, desc: imports go down only }
        terminal:
          files: ["**/internal/terminal/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/igroteka/igroteka/internal/store, desc: the terminal game needs no server }
            - { pkg: github.com/igroteka/igroteka/internal/table, desc: the terminal game needs no server }
            - { pkg: github.com/igroteka/igroteka/internal/web, desc: the terminal game needs no server }
            - { pkg: github.com/igroteka/igroteka/internal/cli, desc: the terminal game needs no server }
    # A switch on Labyrinth's replies names them all, or says with a default that the rest are alike.
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/igroteka/igroteka
