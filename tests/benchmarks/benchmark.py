"""Measures the app's speed against its targets and its peers. docs/performance.md gives the method."""

import argparse
import compileall
import os
import subprocess
import sys
from pathlib import Path

from festival_desktop import GAMES

BY_GAME = ("engine", "clicks", "table", "thinking", "upkeep", "sound", "phones", "editor")
PARTS = ("launch", *BY_GAME, "library", "family")


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--game", choices=list(GAMES), help="measure only this game")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure only this part; it can be repeated")
    asked, failed = parser.parse_args(), False
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores", flush=True)
    compileall.compile_dir(Path(__file__).parents[2] / "festival_desktop", quiet=1)  # As it is when installed.
    for part in asked.only or (BY_GAME if asked.game else PARTS):
        games = [asked.game] if asked.game and part in BY_GAME else []
        failed |= bool(subprocess.call([sys.executable, Path(__file__).with_name(f"bench_{part}.py"), *games]))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
