#!/bin/sh
# Run under wine.sh by `dev.py package windows --check`. Its arguments are the version and the languages.
set -eu
version=$1 languages=$2
user=$WINEPREFIX/drive_c/users/root
folder="$user/AppData/Local/Programs/Festival Desktop"
data=$user/AppData/Local/festival-desktop
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Festival Desktop.lnk"
listing='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\FestivalDesktop'

fail() { echo "FAILED: $*" >&2 && exit 1; }
passed() { echo "ok: $*"; }
sum_saves() { cat "$data"/saves/*.festival | sha256sum; }
# `start` gives the app no streams, as Explorer does, and passes on its exit status.
windowed() { wine start /wait /unix "$folder/festival-desktop.exe" "$@"; }
uninstall() { wine "$folder/uninstall.exe" /S && wineserver --wait; }

cd /
if [ -e "$folder/uninstall.exe" ]; then uninstall; fi
rm -rf "$folder" "$data" "$shortcut"

wine /check/setup.exe /S
[ -e "$shortcut" ] || fail "there is no Start menu entry"
wine reg query "$listing" /v DisplayVersion | grep -qF "$version" || fail "it is not among the installed apps"
header=$(od -An -tu4 -j60 -N4 "$folder/festival-desktop.exe")
[ "$(od -An -tu2 -j$((header + 92)) -N2 "$folder/festival-desktop.exe")" -eq 2 ] || fail "it would open a console"
passed "it installs for the user, with a Start menu entry and no console"

status=0
windowed --no-such-option || status=$?
[ "$status" -eq 2 ] || fail "a mistake gave the exit status $status"
if ! windowed selftest; then
    true | wine "$folder/festival-desktop.exe" selftest 2>&1 | cat # Once more, to show why.
    fail "selftest"
fi
passed "selftest, in a real window, with no streams"
for code in $languages; do
    windowed screenshot festival --players 3 --seed 1 --moves 0 --lang "$code" --out 'Z:\check\table.png' || fail "$code"
done
passed "it draws a table in each of its languages: $languages"

# Windows reads file types from the user's keys and the machine's. Wine reads only the machine's, so it is lent a copy.
for key in .festival FestivalDesktop.Save; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
wine start 'Z:\check\a game.festival'
for key in .festival FestivalDesktop.Save; do wine reg delete "HKLM\\Software\\Classes\\$key" /f >/dev/null; done
for _ in $(seq 120); do
    if ls "$data"/saves/*.festival >/dev/null 2>&1; then break; fi
    sleep 0.5
done
ls "$data"/saves/*.festival >/dev/null || fail "a double click did not open the save"
passed "a double click opens a save"

touch "$folder/_internal/of-an-older-version"
if wine /check/setup.exe /S; then fail "it installed over the running app"; fi
[ -e "$folder/_internal/of-an-older-version" ] || fail "it removed files from under the running app"
passed "it does not install over the running app"
wine taskkill /f /im festival-desktop.exe >/dev/null
wineserver --wait

saved=$(sum_saves)
wine /check/setup.exe /S
[ ! -e "$folder/_internal/of-an-older-version" ] || fail "an upgrade left an old file"
[ "$(sum_saves)" = "$saved" ] || fail "an upgrade changed the saves"
uninstall
[ "$(sum_saves)" = "$saved" ] || fail "removal changed the saves"
if [ -e "$folder" ] || [ -e "$shortcut" ]; then fail "removal left files behind"; fi
if grep -E 'FestivalDesktop|\\\.festival' "$WINEPREFIX/user.reg"; then fail "removal left registry keys behind"; fi
passed "installing over it and removing it leave the saves alone, and nothing else behind"
