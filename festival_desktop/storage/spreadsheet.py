"""CSV in which what people typed stays text."""

import csv
import io
import re
from collections.abc import Iterable

_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|'*[\t\r]")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """A text that a spreadsheet would take for a formula gets an apostrophe before it."""
    written = io.StringIO()
    csv.writer(written).writerows(
        ["'" + cell if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return written.getvalue()
