"""Reading and writing files without losing anything, and saying plainly what went wrong."""

import errno
import os
import re
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from festival_desktop.engine.language import tr

PathLike: TypeAlias = str | os.PathLike[str]
MOST_BYTES = 20 * 2**20
_PAUSES_S = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)
T = TypeVar("T")


class Unreadable(ValueError):
    """The system would not give a file's content, which may be sound."""


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """Raises `ValueError` with the cause, worded to follow the file's name."""
    try:
        if path.exists() and not path.is_file():
            raise ValueError(tr("it is not a file"))
        with patiently(lambda: path.open("rb")) as file:
            content = file.read(most + 1)
    except FileNotFoundError:
        raise ValueError(tr("there is no such file")) from None
    except OSError as error:
        raise Unreadable(system_cause(error)) from error
    if len(content) > most:
        raise ValueError(tr("it is larger than {size} MB", size=most // 2**20))
    if not content or content.isspace():
        raise ValueError(tr("it is empty"))
    return content


def write_atomically(path: Path, content: bytes, previous: Path | None = None) -> None:
    """At every instant `path` is either the old file or the whole new one. The old one is kept as `previous`."""
    temporary = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            _reach_the_disk(file.fileno())
        with suppress(OSError):  # The copy before is a spare, and never worth the save itself.
            if previous and path.exists():
                _keep(path, previous)
        patiently(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()


def patiently(action: Callable[[], T]) -> T:
    """On Windows, a virus scanner or an indexer holds each new file for a moment, and that denies others access."""
    for seconds in _PAUSES_S:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def _reach_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _keep(path: Path, previous: Path) -> None:
    previous.unlink(missing_ok=True)
    try:
        os.link(path, previous)
    except OSError:  # This file system has no hard links.
        write_atomically(previous, path.read_bytes())


def file_name(typed: str) -> str:
    """What a person typed, less whatever would lead out of a folder or is not allowed in a name on some system."""
    name = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", typed).encode()[:200].decode(errors="ignore").strip(". ")
    return f"_{name}" if re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name, re.IGNORECASE) else name


def system_cause(error: OSError) -> str:
    usual = {
        errno.ENOSPC: tr("there is no space left on the disk"),
        errno.EROFS: tr("the disk is read-only"),
        errno.EACCES: tr("permission was denied"),
        errno.ENOENT: tr("there is no such file or folder"),
    }
    return usual.get(error.errno or 0) or (error.strerror or str(error)).lower()
