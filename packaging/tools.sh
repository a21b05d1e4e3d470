# shellcheck shell=sh
# What the scripts that fetch things for Windows share. They source it from the top of the clone.

# Windows gets the same version that runs the tools, so that bytecode compiled here suits it.
python_version=3.12
tools=$PWD/build/windows/host/bin

say() { echo "laran: $*" >&2; }
fail() { say "$@"; exit 1; }
need() { command -v "$1" >/dev/null || fail "$1 is needed. Install $2, then run this again."; }

prepare_tools() {
    need micromamba "micromamba, the small conda client"
    [ -e "$tools/python" ] ||
        micromamba create --quiet --yes -p "${tools%/bin}" -c conda-forge "python=$python_version" pip
    "$tools/python" -m pip install --quiet --root-user-action ignore \
        --constraint requirements.lock distlib pefile Pillow resvg-py uv
}

# Usage: windows_python FOLDER
windows_python() {
    micromamba create --quiet --yes -p "$1" -c conda-forge --platform win-64 "python=$python_version"
}

# Usage: install_for_windows FOLDER REQUIREMENTS...
install_for_windows() {
    "$tools/uv" pip install --quiet --python "$tools/python" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --constraints requirements.lock --target "$@"
}
