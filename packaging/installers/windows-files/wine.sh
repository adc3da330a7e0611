#!/bin/sh
# Run in the root that has Wine. `python ARGUMENTS` runs the Windows Python, and `check ARGUMENTS` tries the installer.
set -eu
export WINEPREFIX=/root/windows WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
if [ ! -e "$WINEPREFIX/ready" ]; then
    rm -rf "$WINEPREFIX"
    wine wineboot --init
    wineserver --wait
    # Microsoft's C runtime is used in place of Wine's incomplete one, and lies where Windows has it.
    cp --remove-destination /opt/ucrtbase.dll "$WINEPREFIX/drive_c/windows/system32/"
    touch "$WINEPREFIX/ready"
fi
export WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b"

task=$1
shift
case $task in
python)
    cd /source
    # Windows programs cannot use every kind of stream that Linux has, but they can use a pipe.
    { true | WINEPATH='Z:\python;Z:\python\Library\bin' wine /python/python.exe "$@" 2>&1 && touch /dev/shm/done; } | cat
    test -e /dev/shm/done
    ;;
check)
    sh /check/check.sh "$@"
    ;;
esac
