"""Lessons and newcomers' tips: the TOML files in assets/lessons. docs/teaching.md describes them."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.events import Entry, Event
from festival_desktop.engine.steps import Move
from festival_desktop.resources import ASSETS
from festival_desktop.storage.packs.files import make_setup

LEARNER = 0


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Note(_Table):
    at: str
    say: str
    point: tuple[str, ...] = ()


class Step(_Table):
    say: str
    point: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    why: str = ""
    then: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()


class Aside(_Table):
    seed: int
    options: dict[str, Any]


class Chapter(_Table):
    title: str
    aside: Aside | None = None
    before: tuple[str, ...] = ()
    steps: tuple[Step, ...]


class Tip(_Table):
    id: str
    say: str
    point: tuple[str, ...] = ()
    asked: str = ""
    offered: str = ""
    told: str = ""

    def matters(self, tag: str, moves: Iterable[Move], journal: Iterable[Entry]) -> bool:
        """It is judged from what is on screen, so that a tip can give nothing away."""
        return (
            self.asked in ("", tag)
            and any(move.notation.startswith(self.offered) for move in moves)
            and (not self.told or any(fnmatchcase(entry.kind, self.told) for entry in journal))
        )


class Course(_Table):
    players: int
    seed: int
    options: dict[str, Any] = {}
    chapters: tuple[Chapter, ...]
    tips: tuple[Tip, ...]


def course_path(game_id: str) -> Path:
    return ASSETS / "lessons" / f"{game_id}.toml"


@cache
def read_course(game_id: str) -> Course:
    return Course.model_validate(tomllib.loads(course_path(game_id).read_text("utf-8")))


@dataclass(frozen=True, slots=True)
class Cue:
    """A step, and its moves as places among those of its `game`. The learner makes those in `own`."""

    chapter: int
    step: Step
    game: Driver
    """As it is when all its chapters have been played."""
    start: int
    own: tuple[int, ...]
    end: int
    notes: tuple[tuple[int, Note], ...]
    """Each with the number of its event."""


class Lesson:
    """A course played through once, so that any point of it can be reached. It always uses the built-in pack."""

    def __init__(self, game_id: str, course: Course | None = None) -> None:
        self.course = course = course or read_course(game_id)
        self.game = Driver.start(make_setup(game_id, course.players, course.options), course.seed)
        self.cues: list[Cue] = []
        for number, chapter in enumerate(course.chapters):
            driver = self.game
            if aside := chapter.aside:
                driver = Driver.start(make_setup(game_id, course.players, aside.options), aside.seed)
            _play(driver, chapter.before)
            for step in chapter.steps:
                start, events = len(driver.moves), len(driver.context.events)
                own = _play(driver, [f"{LEARNER}: {move}" for move in step.moves])
                _play(driver, step.then)
                told = enumerate(driver.context.events[events:], events)
                notes = [(next(at for at, event in told if _is(event, note.at)), note) for note in step.notes]
                self.cues.append(Cue(number, step, driver, start, own, len(driver.moves), tuple(notes)))

    @property
    def line(self) -> list[tuple[int, str]]:
        """The moves of the game that is played on afterwards."""
        return [(made.seat, made.notation) for made in self.game.moves]

    def first_cue(self, chapter: int) -> int:
        """Past the last chapter, it is past the last cue."""
        return next((at for at, cue in enumerate(self.cues) if cue.chapter >= chapter), len(self.cues))

    def position(self, cue: int) -> Driver:
        game, moves = (self.cues[cue].game, self.cues[cue].start) if cue < len(self.cues) else (self.game, None)
        assert game.seed is not None
        driver = Driver.start(game.setup, game.seed)
        for made in game.moves[:moves]:
            driver.play(made.seat, made.notation)
        return driver


def _is(event: Event, wanted: str) -> bool:
    return wanted in (event.kind, f"{event.seat}: {event.kind}")


def taught_moves(driver: Driver) -> int:
    """In a game that was played on from its lesson, how many moves the lesson chose."""
    if driver.seed != read_course(driver.setup.game.id).seed:
        return 0
    line = Lesson(driver.setup.game.id).line
    return len(line) * (line == [(made.seat, made.notation) for made in driver.moves[: len(line)]])


def _play(driver: Driver, lines: Sequence[str]) -> tuple[int, ...]:
    """Moves such as "1: draw 3", with any forced or usual ones in between. Returns where the given ones went."""
    places = []
    for line in (*lines, None):
        while forced := driver.any_forced_move() or driver.any_usual_move(driver.to_act):
            driver.play(*forced)
        if line:
            seat, _, notation = line.partition(": ")
            places.append(len(driver.moves))
            try:
                driver.play(int(seat), notation)
            except IllegalMove as error:
                error.add_note(f"It is “{line}” in {list(lines)}. Is it a forced or a usual move?")
                raise
    return tuple(places)
