"""Reading and writing `.festival` files. Reading never changes a file."""

import json
from pathlib import Path

from pydantic import ValidationError

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.files import first_mistake, read_bytes, system_cause, write_atomically
from festival_desktop.storage.save_format import FORMAT, VERSION, decode, encode
from festival_desktop.storage.sitting import Sitting

SUFFIX = ".festival"
_LONGEST_GAME = 20_000
"""More decisions than any game has."""


def write_save(sitting: Sitting, path: Path, previous: Path | None = None) -> None:
    try:
        write_atomically(path, encode(sitting).encode(), previous)
    except OSError as error:
        raise cannot_save(path, error) from error


def cannot_save(path: Path, error: OSError) -> SaveError:
    return SaveError(tr("Cannot save {file}: {cause}.", file=path.name, cause=system_cause(error)))


def read_save(path: Path) -> Sitting:
    try:
        return _parse(read_bytes(path))
    except ValueError as error:
        cause = str(error).rstrip(".")
        raise SaveError(tr("Cannot open {file}: {cause}.", file=path.name, cause=cause)) from error


def _parse(content: bytes) -> Sitting:
    foreign = tr("it is not a Festival Desktop game")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        ours = FORMAT.encode() in content[:200]
        raise ValueError(tr("it is damaged: its text is cut short or garbled") if ours else foreign) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError(foreign)
    version, game = data.get("version"), data.get("game")
    if type(version) is not int or version < 1:
        raise ValueError(tr("it is damaged: {cause}", cause=tr("it has no format version")))
    if version > VERSION:
        raise ValueError(
            tr(
                "it was saved by a newer version of Festival Desktop (format {version}); update the app to open it",
                version=version,
            )
        )
    if isinstance(game, str) and game not in GAMES:
        raise ValueError(
            tr("it is a game of “{game}”, which this version of Festival Desktop does not have", game=game)
        )
    try:
        sitting = decode(data)
        _rehearse(sitting.driver.copy())
    except ValidationError as error:
        raise ValueError(tr("it is damaged: {cause}", cause=first_mistake(error))) from error
    except ValueError as error:
        raise ValueError(tr("it is damaged: {cause}", cause=error)) from error
    except (LookupError, TypeError, ArithmeticError, RecursionError, AssertionError) as error:
        raise ValueError(tr("it is damaged: {cause}", cause=tr("its position cannot be played on"))) from error
    return sitting


def _rehearse(driver: Driver) -> None:
    """Play a copy to its end, so that a position that is well formed but impossible fails now and not at the table."""
    chance = Chance(0)
    for _ in range(_LONGEST_GAME):
        if driver.is_over:
            break
        seat = driver.to_act[0]
        driver.play(seat, chance.pick(driver.options(seat)).notation)
    if not driver.is_over or driver.setup.rules.faults(driver.state):
        raise ValueError(tr("its position cannot be played on"))
