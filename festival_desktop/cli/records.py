"""The `records` command."""

import io
import json
import sys
from argparse import Namespace

from festival_desktop.cli.arguments import PROGRAM
from festival_desktop.engine.language import tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.text import shortened
from festival_desktop.storage.people import records, roster
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.spreadsheet import as_csv

COLUMNS = "person", "game", "kind", "played", "won", "best", "rating"


def list_records(options: Namespace) -> int:
    family = Family(DataFolder.of_user())
    family.database.keep_copy()  # Which checks it.
    family.catch_up()
    rows = family.look(_rows)
    if family.database.notice:
        print(f"{PROGRAM}: {family.database.notice}", file=sys.stderr)
    if options.json:
        print(json.dumps([dict(zip(COLUMNS, row, strict=True)) for row in rows], indent=2))
    elif options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        print(as_csv([COLUMNS, *rows]), end="")
    elif rows:
        cells = [["-" if cell is None else shortened(str(cell)) for cell in row] for row in (COLUMNS, *rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        print(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells), sep="\n")
    else:
        print(tr("No game has been played to its end yet."))
    return 0


def _rows(db: Db) -> list[tuple[object, ...]]:
    return [
        (name, each.game, each.kind, each.played, each.won, each.best, each.rating)
        for who, name in records.names(db).items()
        if not who.startswith(roster.BOT)
        for each in records.records(db, who)
    ]
