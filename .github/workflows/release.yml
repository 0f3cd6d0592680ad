name: Release

on:
  push:
    tags: ["v*"]
  # A trial run: it builds and checks everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that we support: a bundle runs only on systems as new as its builder.
          - { system: ubuntu-22.04, targets: deb tarball wheel }
          - { system: windows-2022, targets: windows }
          - { system: macos-15, targets: macos }
          - { system: macos-15-intel, targets: macos }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" app/letterfield/__init__.py
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build, install and self-test
        if: runner.os != 'Linux'
        run: python packaging/build_installers.py --check ${{ matrix.targets }}
      - name: Build, install in a chroot and self-test
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" packaging/build_installers.py --check ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Windows'
        with:
          name: screenshot
          path: build/windows-screenshot.png

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Attach the installers and their checksums to the release
        run: |
          files=(*)
          sha256sum -- "${files[@]}" > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber "${files[@]}" SHA256SUMS
