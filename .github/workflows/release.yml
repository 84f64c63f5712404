name: Release
on:
  push:
    tags: ["v*.*.*"]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version, and the package names this repository
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
          test "github:$GITHUB_REPOSITORY" = "$(node -p 'require("./package.json").repository')"
      - run: npm ci && npm test
      - name: The committed bundle is the one that was tested
        run: test -z "$(git status --porcelain)"
  publish:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
    steps:
      # Nothing is installed here, so no dependency runs with these permissions.
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm publish --provenance --access public --tag "$CHANNEL"
        env:
          CHANNEL: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}
      - name: Move the Action's major tag
        if: ${{ !contains(github.ref_name, '-') }}
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
