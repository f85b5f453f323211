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
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - if: runner.os == 'Linux'
        run: resources/packaging/linux/build-deb
      - if: runner.os == 'macOS'
        run: resources/packaging/macos/build-dmg
      - if: runner.os == 'Windows'
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          choco install nsis --no-progress -y
          cargo build --release --locked
          version=$(target/release/recreo.exe --version | cut -d' ' -f2)
          "/c/Program Files (x86)/NSIS/makensis.exe" "-DVERSION=$version" resources/packaging/windows/recreo.nsi
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
