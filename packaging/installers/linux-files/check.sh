#!/bin/sh
# Run as root in a bare Debian root, by `dev.py package linux --check`.
# `alone VERSION LANGUAGES` comes when only the .deb and its dependencies are installed, and `desktop` once file types are known.
set -eu
saves=/home/player/.local/share/festival-desktop/saves

fail() { echo "FAILED: $*" >&2 && exit 1; }
passed() { echo "ok: $*"; }
as_player() { runuser -u player -- env HOME=/home/player "$@"; }
count_saves() { find "$saves" -name '*.festival' 2>/dev/null | wc -l; }
sum_saves() { cat "$saves"/*.festival | sha256sum; }

# Opens a save as a file manager does. The app shows that it got there by starting an autosave.
double_click() {
    before=$(count_saves)
    as_player gio open "/check/a game.festival"
    for _ in $(seq 120); do
        [ "$(count_saves)" -eq "$before" ] || break
        sleep 0.5
    done
    [ "$(count_saves)" -gt "$before" ] || fail "a double click did not open the save"
    for process in /proc/[0-9]*; do
        if [ "$(as_player readlink "$process/exe")" = "$1" ]; then
            opened=$1
            kill "${process#/proc/}" || true
        fi
    done
    [ "${opened:-}" = "$1" ] || fail "the save was not opened by $1"
}

alone() {
    version=$1 languages=$2
    useradd --create-home player
    if dpkg-query -W -f '${Package}\n' | grep python; then fail "Python is installed"; fi
    [ "$(as_player festival-desktop --version)" = "festival-desktop $version" ] || fail "the version is not $version"
    own=/usr/lib/festival-desktop/_internal
    if find "$own" -type f -name '*.so*' -exec env LD_LIBRARY_PATH="$own" ldd {} + | grep 'not found'; then
        fail "the package does not depend on all that it links to"
    fi
    passed "it installs with no Python, and every library that it links to is there"
    as_player QT_QPA_PLATFORM=xcb festival-desktop selftest
    passed "selftest, in a real window, as an ordinary user"
    for code in $languages; do
        as_player festival-desktop screenshot festival --players 3 --seed 1 --moves 0 --lang "$code" --out /tmp/table.png
    done
    passed "it draws a table in each of its languages: $languages"
}

desktop() {
    desktop-file-validate /usr/share/applications/festival-desktop.desktop
    double_click /usr/lib/festival-desktop/festival-desktop
    passed "a double click opens a save"
    saved=$(sum_saves)
    dpkg --force-unsafe-io --install /check/app.deb >/dev/null
    [ "$(sum_saves)" = "$saved" ] || fail "installing again changed the saves"
    dpkg --purge festival-desktop >/dev/null
    [ "$(sum_saves)" = "$saved" ] || fail "removal changed the saves"
    if find /usr -iname '*festival*' | grep .; then fail "removal left files behind"; fi
    passed "installing over it and removing it leave the saves alone, and nothing else behind"

    rm -r "$(dirname "$saves")" # Or the same save would resume that game, and start no autosave.
    portable="/home/player/my games/festival-desktop"
    as_player mkdir "/home/player/my games"
    as_player tar -xf /check/app.tar.xz -C "/home/player/my games"
    as_player "$portable/add-to-desktop.sh"
    double_click "$portable/festival-desktop"
    as_player "$portable/add-to-desktop.sh" --remove
    if grep -rl festival /home/player/.local/share/applications /home/player/.local/share/mime; then
        fail "add-to-desktop.sh --remove left the app registered"
    fi
    passed "the portable archive opens a save on a double click"
}

cd /
"$@"
