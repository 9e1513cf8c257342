# Tests on each system, and keeps its binary and wheel with the run. Nothing is published.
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
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update --no-self-update stable && rustup target add ${{ matrix.target }}
      - run: pip install "maturin>=1.9,<2"
      - name: Build the binary and its wheel
        run: |
          maturin build --release --target ${{ matrix.target }} --out dist \
            ${{ runner.os == 'Linux' && '--compatibility manylinux2014 musllinux_1_2' || '' }}
          cp target/${{ matrix.target }}/release/fewest${{ matrix.suffix }} LICENSE-* dist
      - name: Try the wheel
        run: |
          pip install --no-index dist/*.whl
          .ci/smoke fewest
      - uses: actions/upload-artifact@v4
        with:
          name: fewest-${{ matrix.target }}
          path: dist
          if-no-files-found: error
