name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          # Only the tools that take minutes to build: rustup installs the compiler afresh.
          path: ~/.cache/encumbrance/wasm-tools-*
          key: wasm-tools-${{ runner.os }}-${{ hashFiles('scripts/toolchain.js', 'Cargo.toml') }}
      - run: bash .ci/run
      - name: Gather the release
        if: github.ref_type == 'tag'
        run: node scripts/release.js "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: build/published

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes-file notes.md files/*
        env:
          GH_TOKEN: ${{ github.token }}
