"""A pack's file as TOML data, within limits that keep any file quick to refuse; and values as TOML again."""

import io
import json
import re
import tomllib
from collections.abc import Mapping, Sequence
from typing import Any

from festival_desktop.engine.language import tr

MOST_BYTES = 256 * 2**10
MOST_DEPTH = 16
MOST_VALUES = 20_000
MOST_DIGITS = 18
# The parser's time and memory grow with the square of the parts in a dotted key, so a long one must not reach it.
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MOST_DEPTH}}}""")
_ENTRY_HEADING = re.compile(r"(?m)^[ \t]*+\[\[[ \t]*+([A-Za-z_-]++)[ \t]*+\]\]")
_PLAIN_KEY = re.compile(r"[A-Za-z0-9_-]+")


def check_size(content: bytes) -> None:
    if len(content) > MOST_BYTES:
        raise ValueError(tr("it is larger than {size} KB", size=MOST_BYTES // 2**10))


def decode(content: bytes) -> str:
    """Raises `ValueError` with the cause, as does everything here."""
    check_size(content)
    try:
        return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeError as error:
        line = content[: getattr(error, "start", 0)].count(b"\n") + 1
        raise ValueError(tr("line {line} is not UTF-8 text; save the file as UTF-8", line=line)) from None


def parse(text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise _too_deep()
    if text.count(".") > MOST_VALUES:  # Each may make a table, which is the parser's slowest work.
        raise _too_many()
    try:
        data = tomllib.loads(_with_like_headings(text.replace("\N{NO-BREAK SPACE}", " ")))
    except RecursionError:
        raise _too_deep() from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_syntax_mistake(text, str(error))) from None
    except ValueError:  # Python's own limit on the length of a number.
        raise _too_long() from None
    check_limits(data)
    return data


def _with_like_headings(text: str) -> str:
    """[[Cards]] after [[cards]] goes on with the same list. Once parsed as two, their order would be lost."""
    first: dict[str, str] = {}
    return _ENTRY_HEADING.sub(lambda heading: first.setdefault(heading[1].lower(), heading[0]), text)


def check_limits(data: Mapping[str, Any]) -> None:
    level: list[Any] = [data]
    values = 0
    for _ in range(MOST_DEPTH):
        if any(isinstance(value, int) and abs(value) >= 10**MOST_DIGITS for value in level):
            raise _too_long()
        holders = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        values += sum(map(len, holders))
        if values > MOST_VALUES:
            raise _too_many()
        level = [value for holder in holders for value in holder]
    if level:
        raise _too_deep()


def _too_many() -> ValueError:
    return ValueError(tr("it has more than {count} values", count=MOST_VALUES))


def _too_deep() -> ValueError:
    return ValueError(tr("it is nested more than {depth} deep", depth=MOST_DEPTH))


def _too_long() -> ValueError:
    return ValueError(tr("it has a number of more than {count} digits", count=MOST_DIGITS))


def _syntax_mistake(text: str, complaint: str) -> str:
    lines, place = text.rstrip().split("\n"), re.search(r"\(at line (\d+), column \d+\)$", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    if complaint.startswith(("Cannot", "Duplicate")):
        what = tr("this name is given twice; is the [[heading]] of a new entry missing?")
    elif re.search("[“”’„«]", line.partition("#")[0]):
        what = tr('expected straight quotes, as in "text", not curly ones')
    elif complaint.startswith("Unclosed"):
        what = tr("expected a comma or a closing bracket, here or on the line before")
    elif complaint.startswith(("Illegal character", "Unterminated")):
        what = tr("expected a closing quote")
    elif complaint.startswith("Unescaped"):
        what = tr("a backslash in text must be written twice")
    elif complaint.startswith("Invalid value"):
        what = tr('expected a number, true, false, "text in quotes" or a [list]; or a ] is missing above')
    else:
        what = tr("expected a [heading], a # comment, or one name = value")
    return tr("line {line}, “{text}”: {mistake}", line=number, text=shortened(line), mistake=what)


def line_of(text: str, path: Sequence[str | int]) -> int | None:
    """Where an entry's field is, or failing that the entry, in a file that is laid out like the built-in ones."""
    if not path:
        return None
    part, rest = re.escape(str(path[0])), list(path[1:])
    entry = int(rest.pop(0)) if rest and isinstance(rest[0], int) else 0
    headings = list(re.finditer(rf"(?im)^[ \t]*\[\[?[ \t]*{part}[ \t]*\]", text))
    if entry >= len(headings):
        return None
    start, body = headings[entry].start(), re.split(r"\n[ \t]*\[", text[headings[entry].start() :], maxsplit=1)[0]
    if rest and (field := re.search(rf"(?im)^[ \t]*{re.escape(str(rest[0]))}[ \t]*=", body)):
        start += field.start()
    return text.count("\n", 0, start) + 1


def as_toml(value: object) -> str:
    """On one line."""
    if isinstance(value, Mapping):
        pairs = (f"{key if _PLAIN_KEY.fullmatch(key) else as_toml(key)} = {as_toml(value[key])}" for key in value)
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)


def shortened(text: str, most: int = 60) -> str:
    """Fit to quote in a message of one line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return shown + "…" * (len(text) > most)
