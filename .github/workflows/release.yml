# Publishes the archives for a version's tag.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - name: The tag is the program's version
        run: test "$(go run -pgo=off ./cmd/bansha --version)" = "bansha $GITHUB_REF_NAME"
      - run: go test -pgo=off ./...
      - run: .ci/release dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
