"""The data folder's photos of cards. Each is a small JPEG, named after its content, so packs and saves can share it."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import system_cause, write_atomically
from festival_desktop.storage.json_file import levels

LONGEST_SIDE = 900
"""In pixels, as it is kept."""
_BASELINE, _FRAMES, _SCAN = (0xC0, 0xC1), set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}, 0xDA


class Jpeg(NamedTuple):
    width: int
    height: int
    is_baseline: bool
    """It can be scaled down as it is read."""


def whole_jpeg(content: bytes) -> Jpeg | None:
    """None unless it has its size and its end. Qt would fill up one that is cut short with grey."""
    at, found = 2, None
    while content.startswith(b"\xff\xd8") and at + 9 < len(content) and content[at] == 0xFF:
        marker = content[at + 1]
        if marker in _FRAMES:
            found = Jpeg(
                int.from_bytes(content[at + 7 : at + 9]), int.from_bytes(content[at + 5 : at + 7]), marker in _BASELINE
            )
        if marker == _SCAN:
            return found if content.find(b"\xff\xd9", at) > 0 else None
        at += 1 if marker == 0xFF else 2 + int.from_bytes(content[at + 2 : at + 4])
    return None


def name_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def keep_photo(folder: Path, content: bytes) -> str:
    """Returns its name. Raises `PackError`."""
    path = folder / f"{name_of(content)}.jpg"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    except OSError as error:
        raise PackError(tr("Cannot write {file}: {cause}.", file=path, cause=system_cause(error))) from error
    return path.stem


def photos_in(data: Any) -> Iterator[str]:
    for level in levels(data):
        yield from (each["photo"] for each in level if isinstance(each, dict) and isinstance(each.get("photo"), str))
