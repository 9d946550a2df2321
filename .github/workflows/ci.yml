name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  SEABATTLE_CACHE: /opt/seabattle
  SEABATTLE_WERROR: "ON"

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      # The tests make network namespaces, and the sanitizers fix their addresses.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # A tag can read a cache made on main, but not one made on another tag. So this runs on both.
  windows-libraries:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container: debian:12
    outputs:
      key: ${{ steps.key.outputs.key }}
    steps:
      - uses: actions/checkout@v4
      - id: key
        env:
          HASH: ${{ hashFiles('packaging/windows/libraries', 'packaging/windows/*.cmake', 'packaging/windows/lld/*') }}
        run: echo "key=windows-libraries-$HASH" >>"$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v4
        with:
          path: /opt/seabattle/windows
          key: ${{ steps.key.outputs.key }}
          lookup-only: true
      - if: steps.cache.outputs.cache-hit != 'true'
        run: |
          ./run windows libs
          rm -rf "$SEABATTLE_CACHE"/windows/{apt,build}

  packages:
    if: github.ref_type == 'tag'
    needs: [check, windows-libraries]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: debian:12
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: /opt/seabattle/windows
          key: ${{ needs.windows-libraries.outputs.key }}
      - run: ./run package
      - run: ./run bundle
      # This also installs, upgrades and removes the game, and runs the zip.
      - run: ./run windows test
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          if-no-files-found: error
          path: |
            build/seabattle-*-setup.exe
            build/seabattle-*-windows.zip
            build/seabattle-*.tar.gz
            build/seabattle_*.deb

  # On a system that has none of the build's libraries.
  try-packages:
    needs: packages
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    container: debian:12
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: The archive
        run: |
          tar -xzf seabattle-*.tar.gz --strip-components=1
          ./seabattle-cli match mate cadet --games 2
          ./seabattle --print-sheets archive.pdf --language hy
          test -s archive.pdf
      - name: The Debian package
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ./seabattle_*.deb
          test "$(seabattle --version)" = "seabattle ${GITHUB_REF_NAME#v}"
          seabattle --print-sheets package.pdf --language hy
          test -s package.pdf
