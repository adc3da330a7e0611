"""CSV in which what people typed stays text."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].*|[\t\r].*"
_NUMBER = r"(?!.*, )[$€(]?[\d.,:/ -]*\d[\d.,:/ -]*(e\d+|%|\)|[ap]m)?|true|false"
_DATE = r"(\d+[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?(2)|[ -]\d+)"
_NOT_TEXT = re.compile(rf"'*(?:{_FORMULA}|{_NUMBER}|{_DATE})", re.IGNORECASE | re.DOTALL)
"""What a spreadsheet would work out or convert, and the same behind apostrophes, so that one can be taken off again."""


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """A text that a spreadsheet would not leave as text gets an apostrophe before it."""
    written = io.StringIO()
    csv.writer(written).writerows(
        ["'" + cell if isinstance(cell, str) and _NOT_TEXT.fullmatch(cell) else cell for cell in row] for row in rows
    )
    return written.getvalue()


def as_typed(cell: str) -> str:
    return cell.removeprefix("'") if _NOT_TEXT.fullmatch(cell) else cell
