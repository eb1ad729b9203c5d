#!/usr/bin/env bash
# Runs pytest on the working tree with Windows Python, under Wine. Wine is close to Windows, and is
# not Windows.
#
# Usage: under_wine.sh FOLDER [PYTEST ARGUMENT...]
# The first run sets Windows Python up in FOLDER, which several checkouts can share.
set -euo pipefail

mkdir -p "$1"
folder=$(realpath "$1")
shift
cd "$(dirname "$0")/.."

need() {
  command -v "$1" >/dev/null || { echo "$1 is missing: $2" >&2; exit 1; }
}

need wine "install 64-bit Wine; on Debian or Ubuntu, 'apt-get install wine wine64'"
[ "$(uname -m)" = x86_64 ] || { echo "Windows Python needs an x86-64 machine" >&2; exit 1; }

# NumPy needs Microsoft's C runtime, which comes with this Python. Wine's .NET and browser go unused.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml=" WINEPREFIX="$folder/wine" WINEDEBUG=-all

if [ ! -e "$folder/ready" ]; then
  need micromamba "it fetches Windows Python; see https://mamba.readthedocs.io"
  rm -rf "$folder/python" "$folder/packages.txt"
  micromamba create --quiet --yes --prefix "$folder/python" --platform win-64 \
    --override-channels --channel conda-forge python=3.11
  wine winecfg -v win10
  touch "$folder/ready"
fi

wanted=$(cat requirements/windows.txt requirements/codegen.txt)
if [ "$wanted" != "$(cat "$folder/packages.txt" 2>/dev/null)" ]; then
  "${PYTHON:-python3}" -m pip install --quiet --upgrade --no-compile -r requirements/windows.txt \
    --platform win_amd64 --python-version 3.11 --only-binary :all: \
    --target "$folder/python/Lib/site-packages"
  echo "$wanted" >"$folder/packages.txt"
fi

# Wine shows the root as drive Z.
export PYTHONPATH="Z:$PWD/runtime;Z:$PWD/generated;Z:$PWD/codegen;Z:$PWD/templates"
export WINEPATH="Z:$folder/python/Library/bin"

# Python cannot use every kind of handle that Wine inherits, so it is given pipes.
true | wine "$folder/python/python.exe" -m pytest -m "not slow and not download" "$@" 2>&1 | cat
