"""Puzzles: those in assets/puzzles, and people's own mistakes, each of which is a save in the data folder."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from festival_desktop.engine.coaching import Comparison, Finding, Report
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.resources import ASSETS
from festival_desktop.storage.folder import DataFolder, files_in, is_save
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import SUFFIX, read_head, read_save, write_save
from festival_desktop.storage.saves.reviews import read_comparison
from festival_desktop.storage.sitting import Sitting

OWN, GRADES = 0, (1, 2, 3)


@dataclass(frozen=True, slots=True)
class Riddle:
    """A position, the seat that is to choose, and its best choice beside another."""

    sitting: Sitting
    seat: int
    comparison: Comparison
    was_played: bool = False
    """That other choice is what the seat played."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`open` raises `SaveError` if it cannot be read. Only a person's own has an `owner`."""

    id: str
    grade: int
    open: Callable[[], Riddle]
    owner: str = ""


def puzzles_path(game_id: str) -> Path:
    return ASSETS / "puzzles" / f"{game_id}.json"


def built_in_puzzles(game_id: str) -> list[Puzzle]:
    entries = json.loads(puzzles_path(game_id).read_text("utf-8"))
    return [Puzzle(entry["id"], entry["grade"], partial(_deal, game_id, entry)) for entry in entries]


def _deal(game_id: str, entry: dict[str, Any]) -> Riddle:
    driver = Driver.start(make_setup(game_id, entry["players"]), entry["seed"])
    for line in entry["moves"].split(";"):
        seat, _, notation = line.partition(":")
        driver.play(int(seat), notation)
    return Riddle(Sitting(driver, Party.unnamed(entry["players"])), entry["seat"], read_comparison(entry["answer"]))


def own_puzzles(folder: DataFolder, game_id: str) -> list[Puzzle]:
    """The newest first."""
    found = []
    for name, _ in sorted(files_in(folder.puzzles, is_save), key=lambda file: -file[1].st_mtime):
        if name.startswith(game_id) and (head := read_head(folder.puzzles / name)) and head.game == game_id:
            owner = next((head.party.names[seat] for seat in head.party.people), "")
            found.append(Puzzle(name.removesuffix(SUFFIX), OWN, partial(_read, folder.puzzles / name), owner))
    return found


def keep_as_puzzle(folder: DataFolder, riddle: Riddle) -> None:
    """If it cannot be written, the mistake is still in its game's review."""
    sitting = alone_at(riddle.sitting, riddle.seat)
    finding = Finding("mistake", len(sitting.driver.moves), riddle.comparison)
    with suppress(OSError, SaveError):
        folder.puzzles.mkdir(parents=True, exist_ok=True)
        path = folder.puzzles / f"{sitting.driver.setup.game.id}-{sitting.fingerprint}{SUFFIX}"
        write_save(replace(sitting, reviews={riddle.seat: Report((finding,), 1, 0)}), path)


def alone_at(sitting: Sitting, seat: int) -> Sitting:
    """A copy for practice, in which every other seat is a bot's."""
    players = (
        replace(each, bot=None if at == seat else "skilled", new=False) for at, each in enumerate(sitting.party.players)
    )
    return Sitting(sitting.driver.copy(), Party(players=tuple(players), open_hands=True), assisted=True)


def _read(path: Path) -> Riddle:
    sitting = read_save(path)
    for seat, report in sitting.reviews.items():
        for finding in report.findings:
            if seat in sitting.driver.to_act:
                return Riddle(sitting, seat, finding.comparison, was_played=True)
    raise SaveError(tr("Cannot open {file}: {cause}.", file=path.name, cause=tr("it holds no puzzle")))
