# Checks every push and pull request. A tag such as v0.2.0 also builds every package, and publishes them and the page.
# docs/releasing.md says what the repository needs for that.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CLOUDBREAK_WEB_ADDRESS: ${{ vars.WEB_ADDRESS }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Check that a tag names this version
        if: github.ref_type == 'tag'
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: .ci/run

  package:
    if: github.ref_type == 'tag'
    needs: check
    # The app has never been built, so its failure holds up nothing.
    continue-on-error: ${{ matrix.name == 'macos' }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux packages need a C library as new as their builder's.
          - { name: linux, runner: ubuntu-22.04, command: scripts/package linux }
          - { name: windows, runner: ubuntu-24.04, command: scripts/package windows }
          - { name: macos, runner: macos-latest, command: brew install bash coreutils jq librsvg && scripts/package-macos }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with: { name: "release-${{ matrix.name }}", path: dist }

  android:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - name: Build and sign the APK
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          CLOUDBREAK_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          CLOUDBREAK_KEYSTORE: ${{ runner.temp }}/release.keystore
        run: |
          base64 --decode <<<"${KEYSTORE_BASE64:?an update keeps its saves only under the same key}" >"$CLOUDBREAK_KEYSTORE"
          scripts/build-apk
      - uses: actions/upload-artifact@v4
        with: { name: release-android, path: dist }

  page:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-web
      - uses: actions/upload-pages-artifact@v3
        with: { path: dist/web }

  publish:
    needs: [package, android, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { pattern: release-*, path: dist, merge-multiple: true }
      # First, since it can be done again and the release can't.
      - id: page
        uses: actions/deploy-pages@v4
      - name: Publish the packages, with the changelog's first section
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## / { sections++; next } sections == 1' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" dist/cloudbreak* dist/symbols/* --notes-file "$RUNNER_TEMP/notes.md"
