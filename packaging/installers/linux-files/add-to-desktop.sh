#!/bin/sh
# Puts this folder's Festival Desktop in your menu, and opens .festival files with it. --remove undoes that.
# Run it again if you move the folder. Saved games are never touched.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1:-} in
"")
    case $here in
    *[\"\`\$\\%]*) echo "A menu entry cannot name this folder. Move it to a path with no \" \` \$ \\ or %." >&2 && exit 1 ;;
    esac
    mkdir -p "$data"
    cp -R "$here/share/." "$data"
    {
        grep -v '^Exec=' "$here/share/applications/festival-desktop.desktop"
        printf 'Exec="%s/festival-desktop" %%f\n' "$here"
    } >"$data/applications/festival-desktop.desktop"
    done="Festival Desktop is now in your menu."
    ;;
--remove)
    (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$data/$file"; done
    done="Festival Desktop is no longer in your menu."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

if command -v update-mime-database >/dev/null && [ -d "$data/mime" ]; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database -q "$data/applications" || true; fi
echo "$done"
