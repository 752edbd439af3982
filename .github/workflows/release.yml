name: Bundles

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest }
          # A bundle needs a C library at least as new as its builder's. A container's outlives the runner's.
          - { name: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { name: macos-arm64, runner: macos-latest, wheels: macosx_11_0_arm64 }
          - { name: macos-x86_64, runner: macos-15-intel, wheels: macosx_11_0_x86_64 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e . pyinstaller
      # Left to itself, pip takes the NumPy that needs macOS 14.
      - if: matrix.wheels
        run: |
          python -m pip download --only-binary=:all: --platform ${{ matrix.wheels }} --dest build/wheels numpy
          python -m pip install --force-reinstall --no-index --find-links build/wheels numpy
      - run: python -m tools.bundle
      - uses: actions/upload-artifact@v6
        with:
          name: PaoDeKuai-${{ matrix.name }}
          path: dist/*.zip
          if-no-files-found: error
