name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Lints, tests and package on the minimum Rust version
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - name: Install the version that Cargo.toml states
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
          rustup default "$version"
      - run: bash .ci/run

  binaries:
    name: Test and build on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable test --locked
      - run: cargo +stable build --locked --release
      - name: Pack the binary, since an artifact loses its run bit
        if: runner.os != 'Windows'
        run: tar -czf tty2048.tar.gz -C target/release tty2048
      - uses: actions/upload-artifact@v6
        with:
          name: tty2048-${{ runner.os }}-${{ runner.arch }}
          path: |
            tty2048.tar.gz
            target/release/tty2048.exe
          if-no-files-found: error
