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
      - uses: actions/checkout@v7
      - name: Install the version that Cargo.toml states
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt \
            --target x86_64-pc-windows-msvc,aarch64-apple-darwin
          rustup default "$version"
      - run: bash .ci/run
      - run: bash .ci/lint-other-systems

  binaries:
    name: Test and pack ${{ matrix.target }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, tests: true }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin, tests: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, tests: true }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: stable
      TARGET: ${{ matrix.target }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - name: Run the tests, those in a pty among them
        run: cargo test --locked --target "$TARGET"
        if: matrix.tests
      - run: cargo install --locked cargo-deb
        if: runner.os == 'Linux'
      - run: python scripts/pack.py "$TARGET"
      - name: Play the packed game
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq tmux screen qemu-user
          bash .ci/check-archive target/dist/*.tar.gz
      - name: Install the Debian package, play, and remove it
        if: matrix.target == 'x86_64-unknown-linux-musl'
        run: bash .ci/check-deb target/dist/*.deb
      - uses: actions/upload-artifact@v7
        with:
          name: tty2048-${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  release:
    name: Publish the release of a tag
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, binaries]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: bash .ci/prepare-release "$GITHUB_REF_NAME" dist > notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
