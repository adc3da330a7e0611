"""Zip files that come from elsewhere, read within limits."""

import os
import re
import secrets
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from festival_desktop.engine.language import tr
from festival_desktop.storage.files import patiently, system_cause
from festival_desktop.storage.packs.text import shortened

_MB = 2**20
_LISTING_BYTES = 200
"""What one file may take, on average, in an archive's list of them."""


@dataclass(frozen=True, slots=True)
class Limits:
    files: int
    megabytes: int
    """Of the archive, and of all that it unpacks to."""
    each_megabytes: int


def write_archive(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """At every instant `path` is either the old file or the whole new one. Raises `OSError`."""
    temporary = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        with temporary.open("xb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                for name, content in files:
                    archive.writestr(name, content)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def opened_archive(path: Path, limits: Limits) -> Iterator[ZipFile]:
    """Every name in it stays inside a folder, and every file is whole. Raises `ValueError` with the cause."""
    try:
        if not path.is_file():
            raise ValueError(tr("there is no such file"))
        if path.stat().st_size > limits.megabytes * _MB:
            raise ValueError(tr("it is larger than {size} MB", size=limits.megabytes))
        _check_list(path, limits)
        with ZipFile(path) as archive:
            _check(archive.infolist(), limits)
            if archive.testzip():
                raise BadZipFile
            yield archive
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError):
        raise ValueError(tr("it is damaged, or is another kind of file")) from None
    except OSError as error:
        raise ValueError(system_cause(error)) from error


def _check_list(path: Path, limits: Limits) -> None:
    """Opening an archive builds its whole list of files, so that list's stated length is looked at first."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 2**16 - 22))
        _, found, end = file.read().rpartition(b"PK\x05\x06")
        file.seek(max(0, file.tell() - len(end) - 4 - 76))
        large = file.read(56)
    sizes = [end[8:12] if found else b"", large[40:48] if large.startswith(b"PK\x06\x06") else b""]
    if any(int.from_bytes(size, "little") > _LISTING_BYTES * max(100, limits.files) for size in sizes):
        raise _too_many(limits)


def _too_many(limits: Limits) -> ValueError:
    return ValueError(tr("it holds more than {count} files", count=limits.files))


def _check(files: list[ZipInfo], limits: Limits) -> None:
    if len(files) > limits.files:
        raise _too_many(limits)
    if sum(file.file_size for file in files) > limits.megabytes * _MB:
        raise ValueError(tr("it unpacks to more than {size} MB", size=limits.megabytes))
    for file in files:
        name = shortened(file.orig_filename)
        if re.search(r"^/|[\\\x00]|^.:|(^|/)\.\.(/|$)", file.orig_filename) or stat.S_ISLNK(file.external_attr >> 16):
            raise ValueError(tr("its path “{path}” leads outside", path=name))
        if file.file_size > limits.each_megabytes * _MB:
            raise ValueError(tr("“{path}” in it is larger than {size} MB", path=name, size=limits.each_megabytes))
        if file.flag_bits & 1 or file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
