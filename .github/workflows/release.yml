# Builds and tries every installer. A tag such as v0.2.0 also drafts a release with them. See docs/installing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    name: ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12 # The app runs on nothing older than the system that built it.
      options: --privileged # For the roots that the checks make.
    strategy:
      fail-fast: false
      matrix:
        target: [linux, windows]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git libpython3.11 python3-venv
      - uses: actions/checkout@v4
      - if: matrix.target == 'windows'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - run: python3 packaging/dev.py package ${{ matrix.target }} --check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*.exe
          if-no-files-found: error

  real-windows:
    name: windows, tried on Windows
    needs: debian
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Install, selftest and uninstall
        shell: pwsh
        run: |
          function Run($program, $argument) {
            $status = (Start-Process $program $argument -Wait -PassThru).ExitCode
            if ($status -ne 0) { throw "$program $argument failed with status $status" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\Festival Desktop"
          Run (Get-Item *-setup.exe).FullName /S
          Run "$folder\festival-desktop.exe" selftest
          Run "$folder\uninstall.exe" /S
          if (Test-Path $folder) { throw "Removal left files behind" }

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel] # Each builds for its own architecture.
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python3 packaging/dev.py package macos --check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [debian, real-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: The tag must be the app's version
        run: ls festival-desktop_"${GITHUB_REF_NAME#v}"_*.deb
      - run: sha256sum festival-desktop* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Festival Desktop ${GITHUB_REF_NAME#v}" festival-desktop* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
