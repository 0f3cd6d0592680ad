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
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-2022, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that we support: a bundle runs only on systems as new as its builder.
          - system: ubuntu-latest
            image: ubuntu:22.04
            targets: deb tarball wheel
          - { system: windows-2022, targets: windows }
          - { system: macos-15, targets: macos }
          - { system: macos-15-intel, targets: macos }
    runs-on: ${{ matrix.system }}
    # With no image, there is no container. The checks mount folders in a chroot, which needs privileges.
    container:
      image: ${{ matrix.image }}
      options: --privileged
    timeout-minutes: 30
    steps:
      - name: Install what Python needs in the bare container
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git libexpat1 libsqlite3-0
          # The runner's own Pythons were built for its newer glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >> "$GITHUB_ENV"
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
        run: python packaging/build_installers.py --check ${{ matrix.targets }}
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
    needs: [test, build]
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
