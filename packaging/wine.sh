# shellcheck shell=sh
# What the scripts that use Wine share. They set `place`, and source this from the top of the clone.

. packaging/tools.sh
need wine "Debian's wine and wine64"
need x86_64-w64-mingw32-ld "Debian's binutils-mingw-w64-x86-64"
need xvfb-run "Debian's xvfb and xauth"
[ -n "$LARAN_XVFB" ] || LARAN_XVFB=1 exec xvfb-run -a -s "-screen 0 1920x1080x24" "scripts/${0##*/}" "$@"

# Without the winedbg override a crash waits for ever. Wine's own C runtime lacks crealf.
export WINEPREFIX="${place:?}/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b'
unset PYTHONPATH LARAN_HOME
trap 'wineserver -k || true' EXIT

# Runs a Windows program. Python dies with "Invalid handle" unless its standard streams are pipes.
windows() {
    { true | timeout 3600 wine "$@" 2>&1 && echo 0 >"$place/status" || echo $? >"$place/status"; } | cat
    return "$(cat "$place/status")"
}

# Makes a fresh Windows 10, and adds what Wine 8 lacks. Usage: new_prefix WINDOWS_PYTHON
new_prefix() {
    rm -rf "$WINEPREFIX"
    windows wineboot -i
    windows winecfg -v win10
    wineserver -w
    system=$WINEPREFIX/drive_c/windows
    cp --remove-destination "$1/ucrtbase.dll" "$system/system32"
    # Wheels that are written in Rust import this.
    printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$place/stub.def"
    x86_64-w64-mingw32-as -o "$place/stub.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 -o "$system/system32/bcryptprimitives.dll" "$place/stub.o" "$place/stub.def"
    # The renderer of SVG drawings looks for fonts only here.
    cp "$(fc-match -f '%{file}' 'DejaVu Sans')" "$system/Fonts"
}
