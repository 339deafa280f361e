# Builds and smoke-tests the packages for all three systems, and publishes them for a tag such as v0.2.0.
# Started by hand, it stops before publishing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-and-windows:
    strategy:
      matrix:
        target: [package, package-windows]
    runs-on: ubuntu-24.04
    container: debian:12 # whose glibc sets the oldest Linux that the packages run on
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make package-macos
      - name: Paste into the window
        run: |
          program="dist/Puzzle Arena.app/Contents/MacOS/puzzle-arena"
          osascript -e "set the clipboard to (read POSIX file \"$PWD/internal/labelled/testdata/queens/010.png\" as «class PNGf»)"
          scripts/smoke-test-window "$program" --paste
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg

  try-on-linux:
    needs: linux-and-windows
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: package
          path: dist
      - run: sudo apt-get update && sudo apt-get install -y ./dist/*.deb xvfb libgl1-mesa-dri
      - run: scripts/smoke-test puzzle-arena
      - run: xvfb-run scripts/smoke-test-window puzzle-arena internal/labelled/testdata/queens/010.png

  try-on-windows:
    needs: linux-and-windows
    runs-on: windows-2025
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: package-windows
          path: dist
      - run: Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
      # The runner has no OpenGL, so only the commands are tried.
      - run: scripts/smoke-test "$LOCALAPPDATA/Programs/Puzzle Arena/puzzle-arena.com"
        shell: bash

  publish:
    if: github.ref_type == 'tag'
    needs: [macos, try-on-linux, try-on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names the packages' version
        run: test -f "dist/puzzle-arena-${GITHUB_REF_NAME#v}-setup.exe"
      - run: sha256sum -- * >../SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
