# A version's tag publishes its archives as a release, and then the offline app on Pages.
# docs/servers/running.md names the two settings that the repository needs first.
name: Publish

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: publish

env:
  # Where the offline app sends those who need a server.
  PROGRAM_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          # The latest patch of it, which go.mod alone would not give.
          go-version: "1.26"
          check-latest: true
          cache: false
      - name: Check that the tag is the program's version
        run: |
          read -r _ version _ < <(go run ./cmd/igroteka version)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but internal/version says $version."
            exit 1
          fi
      - run: go test ./...
      - run: go run ./internal/tools/release -out dist -program-url "$PROGRAM_URL"
      - run: go run ./cmd/igroteka-site --out "$RUNNER_TEMP/site" --program-url "$PROGRAM_URL"
      - uses: actions/upload-artifact@v6
        with:
          name: archives
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: archives
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    # The app links to the release, so that must be there first.
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
