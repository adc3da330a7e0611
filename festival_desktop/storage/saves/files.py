"""Reading and writing `.festival` files. Reading never changes a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic_core import ValidationError, from_json

from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import read_bytes, system_cause, write_atomically
from festival_desktop.storage.json_file import first_mistake
from festival_desktop.storage.saves.envelope import FORMAT, VERSION, damaged, unwrap
from festival_desktop.storage.saves.format import decode, encode
from festival_desktop.storage.saves.rehearsal import is_playable
from festival_desktop.storage.saves.summary import Standing, Summary
from festival_desktop.storage.sitting import Sitting

SUFFIX = ".festival"
_LONGEST_HEAD = 4096


def write_save(sitting: Sitting, path: Path, previous: Path | None = None) -> None:
    try:
        write_atomically(path, encode(sitting), previous)
    except OSError as error:
        raise cannot_save(path, error) from error


def cannot_save(path: Path, error: OSError) -> SaveError:
    return SaveError(tr("Cannot save {file}: {cause}.", file=path.name, cause=system_cause(error)))


def read_save(path: Path, to_play: bool = True) -> Sitting:
    """A game that is only to be looked at is spared the rehearsal."""
    with _opening(path):
        data = unwrap(read_bytes(path))
        with _as_damage():
            sitting = decode(data)
            Standing.of(sitting)
            if to_play and not is_playable(sitting.driver):
                raise ValueError(tr("its position cannot be played on"))
            return sitting


def read_head(path: Path) -> Summary | None:
    """The summary, if the file starts with it. A library of a thousand games has no time to read them whole."""
    with suppress(OSError, ValueError), path.open("rb", buffering=0) as file:
        start = file.read(_LONGEST_HEAD)
        file.seek(-8, os.SEEK_END)
        return head_of(start) if file.read().rstrip().endswith(b"}") else None
    return None


def head_of(content: bytes) -> Summary | None:
    with suppress(ValueError):
        data = from_json(content[:_LONGEST_HEAD], allow_partial=True)
        if isinstance(data, dict) and data.get("format") == FORMAT and data.get("version") in range(1, VERSION + 1):
            return Summary.model_validate(data)
    return None


def read_summary(path: Path) -> Summary:
    """With its standing. Where the save has one, no rules are loaded, so damage that only they can see goes unseen."""
    if (summary := read_head(path)) and summary.standing:
        with _opening(path):
            unwrap(read_bytes(path))
        return summary
    return summary_of(read_save(path, to_play=False))


def summary_of(sitting: Sitting) -> Summary:
    """Of a game that has been read. It has no date if its file had none."""
    summary = Summary.of(sitting)
    return summary if sitting.dated else summary.model_copy(update={"saved_at": None})


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        cause = str(error).rstrip(".").encode(errors="replace").decode()
        raise SaveError(tr("Cannot open {file}: {cause}.", file=path.name, cause=cause)) from error


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise damaged(first_mistake(error)) from error
    except ValueError as error:
        raise damaged(error) from error
    except Exception as error:  # The rules may fail in any way on a position that play could not have reached.
        raise damaged(tr("its position cannot be played on")) from error
