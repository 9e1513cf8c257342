# Tests on each system, and keeps its binary and wheel with the run.
# For a tag, it also attaches them all to a draft release, which a maintainer then publishes.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo test --locked

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linked statically, so that the binary runs on any distribution.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update --no-self-update stable && rustup target add ${{ matrix.target }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: pip install "maturin>=1.9,<2"
      - name: Build the binary and its wheel
        run: |
          maturin build --release --target ${{ matrix.target }} --out dist \
            ${{ runner.os == 'Linux' && '--compatibility manylinux2014 musllinux_1_2' || '' }}
      # An artifact or a download keeps no run bit, but an archive does.
      - name: Archive the binary
        env:
          TARGET: ${{ matrix.target }}
        run: |
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/fewest-$TARGET.zip" LICENSE-* "./target/$TARGET/release/fewest.exe"
          else
            tar -czf "dist/fewest-$TARGET.tar.gz" LICENSE-* -C "target/$TARGET/release" fewest
          fi
      - name: Try the wheel
        run: |
          pip install --no-index dist/*.whl
          .ci/smoke fewest
      - uses: actions/upload-artifact@v6
        with:
          name: fewest-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            macOS quarantines a binary that a browser downloads, and this one is not notarised.
            After unpacking it, run `xattr -d com.apple.quarantine fewest`. A wheel needs no such step.
        run: |
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag \
            --title "$GITHUB_REF_NAME" --notes "$NOTES"
