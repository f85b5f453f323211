name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program can need a glibc as new as the one it was built with, so this is Debian 12.
          - os: ubuntu-latest
            container: rust:1-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - if: runner.os == 'Linux'
        run: |
          # The package is dated by Git, which refuses a checkout that another user owns.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          resources/packaging/linux/build-deb
      - if: runner.os == 'macOS'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          resources/packaging/macos/build-dmg
      - if: runner.os == 'Windows'
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          choco install nsis --no-progress -y
          cargo build --release --locked --features console
          target/release/recreo-console.exe generate notices >target/release/notices.txt
          version=$(target/release/recreo-console.exe --version | cut -d' ' -f2)
          "/c/Program Files (x86)/NSIS/makensis.exe" "-DVERSION=$version" resources/packaging/windows/recreo.nsi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/*.deb
            target/*.dmg
            target/*-setup.exe

  publish:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
