#!/usr/bin/env bash
# Builds the Windows zip on Linux. Needs Wine (Debian: wine wine64), micromamba and pip.
set -euo pipefail
cd "$(dirname "$0")/../.."
winpy=$PWD/build/winpy

[ -e "$winpy/python.exe" ] || micromamba create -y -q -p "$winpy" --platform win-64 -c conda-forge python=3.11
mapfile -t needed < <(python3 -c "
import tomllib
print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')")
# pip judges requirements by the machine that it runs on, so the Windows ones of PyInstaller and tqdm are named here.
# NumPy 2 calls functions that Wine 8's C runtime lacks.
python3 -m pip install -q --upgrade --target "$winpy/Lib/site-packages" --platform win_amd64 --python-version 3.11 \
  --only-binary=:all: "${needed[@]}" pyinstaller pefile pywin32-ctypes colorama "numpy<2"

export WINEPREFIX=${WINEPREFIX:-$PWD/build/wine} WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES=winedbg.exe=d  # A crash ends the build instead of waiting in a dialog.
export WINEPATH="Z:$winpy;Z:$winpy/Library/bin"
# Python under Wine cannot use a standard stream that is a file, so each goes through a pipe.
: | wine "$winpy/python.exe" -m tools.bundle 2>&1 | cat
