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
        # The oldest Linux on offer, because a bundle needs a C library at least as new as its builder's.
        os: [windows-latest, ubuntu-22.04, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e . pyinstaller
      - run: python -m tools.bundle
      - uses: actions/upload-artifact@v4
        with:
          name: PaoDeKuai-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error
