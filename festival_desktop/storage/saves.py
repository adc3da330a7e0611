"""Reading and writing `.festival` files. Reading never changes a file."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.games import GAMES
from festival_desktop.storage.files import read_bytes, system_cause, write_atomically
from festival_desktop.storage.json_file import Garbled, first_mistake, folded, parse, with_folded_keys
from festival_desktop.storage.packs import built_in_pack
from festival_desktop.storage.save_format import END_OF_HEAD, FORMAT, VERSION, check_counts, decode, encode
from festival_desktop.storage.sitting import Sitting
from festival_desktop.storage.summary import Standing, Summary

SUFFIX = ".festival"
_LONGEST_GAME = 20_000
"""More decisions than any game has."""
_LONGEST_HEAD = 4096


def write_save(sitting: Sitting, path: Path, previous: Path | None = None) -> None:
    try:
        write_atomically(path, encode(sitting).encode(), previous)
    except OSError as error:
        raise cannot_save(path, error) from error


def cannot_save(path: Path, error: OSError) -> SaveError:
    return SaveError(tr("Cannot save {file}: {cause}.", file=path.name, cause=system_cause(error)))


def read_save(path: Path, to_play: bool = True) -> Sitting:
    """A game that is only to be looked at is spared the rehearsal."""
    with _opening(path):
        data = _parse(read_bytes(path))
        with _as_damage():
            sitting = decode(data)
            Standing.of(sitting)
            if to_play and not (_plays_out(sitting.driver.copy()) or _was_played(sitting.driver)):
                raise ValueError(tr("its position cannot be played on"))
            return sitting


def glimpse(path: Path) -> Summary | None:
    """The summary, from the two ends of the file alone. None unless they are as the app writes them."""
    with suppress(OSError, ValueError, RecursionError), path.open("rb", buffering=0) as file:
        head, found, _ = file.read(_LONGEST_HEAD).partition(END_OF_HEAD)
        file.seek(-2, os.SEEK_END)
        if found and file.read() == b"]}":
            data = json.loads(head + b"}")
            if (data.get("format"), data.get("version")) == (FORMAT, VERSION):
                return Summary.model_validate(data)
    return None


def read_summary(path: Path) -> Summary:
    """With its standing. Where the save has one, no rules are loaded, so damage that only they can see goes unseen."""
    if (summary := glimpse(path)) and summary.standing:
        with _opening(path):
            _parse(read_bytes(path))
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
        raise _damaged(first_mistake(error)) from error
    except ValueError as error:
        raise _damaged(error) from error
    except Exception as error:  # The rules may fail in any way on a position that play could not have reached.
        raise _damaged(tr("its position cannot be played on")) from error


def _damaged(cause: object) -> ValueError:
    return ValueError(tr("it is damaged: {cause}", cause=cause))


def _parse(content: bytes) -> dict[str, Any]:
    foreign = ValueError(tr("it is not a Festival Desktop game"))
    try:
        data = with_folded_keys(parse(content), deep=False)
    except Garbled as error:
        raise _damaged(error) if FORMAT.encode() in content[:400].replace(b"\0", b"") else foreign from None
    if not isinstance(data, dict) or folded(data.get("format")) != FORMAT:
        raise foreign
    version, game = str(data.get("version")).strip().removesuffix(".0"), folded(data.get("game"))
    if not version.isdecimal() or len(version) > 9 or int(version) < 1:
        raise _damaged(tr("it has no format version"))
    if int(version) > VERSION:
        raise ValueError(
            tr(
                "it was saved by a newer version of Festival Desktop (format {version}); update the app to open it",
                version=version,
            )
        )
    if isinstance(game, str) and game not in GAMES:
        raise ValueError(
            tr("it is a game of “{game}”, which this version of Festival Desktop does not have", game=game[:60])
        )
    check_counts(data)
    return data


def _plays_out(driver: Driver) -> bool:
    """A rehearsal, so that a position that is well formed but impossible fails now and not at the table."""
    chance, seats = Chance(0), set(range(driver.setup.players))
    with suppress(Exception):
        for _ in range(_LONGEST_GAME):
            if driver.is_over:
                named = {event.seat or 0 for event in driver.context.events}
                return named <= seats and not driver.setup.rules.faults(driver.state)
            if not seats.issuperset(driver.to_act):
                return False
            seat = driver.to_act[0]
            driver.play(seat, chance.pick(driver.options(seat)).notation)
    return False


def _was_played(driver: Driver) -> bool:
    """Its moves lead there with the built-in pack. A failed rehearsal is then our fault, and must not cost the game."""
    if driver.seed is None or driver.setup.pack.digest != built_in_pack(driver.setup.game.id).digest:
        return False
    with suppress(Exception):
        again = Driver.start(driver.setup, driver.seed)
        for made in driver.moves:
            again.play(made.seat, made.notation)
        return snapshot(again.state) == snapshot(driver.state)
    return False
