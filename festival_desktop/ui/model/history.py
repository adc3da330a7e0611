"""Going back. An earlier position is found by replaying the moves that led to it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from festival_desktop.engine.driver import Driver, Made
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.messages import Message
from festival_desktop.engine.snapshot import snapshot


@dataclass(frozen=True, slots=True)
class Turning:
    """A person's decision, to which a teaching game can go back."""

    moves: int
    seat: int
    progress: Message


class History:
    def __init__(self, driver: Driver, people: Sequence[int]) -> None:
        """If the moves no longer lead to the driver's position, history begins at that position."""
        self._people = people
        self._origin = self._bookmark = driver.copy()
        if driver.seed is not None:
            start = Driver.start(driver.setup, driver.seed)
            try:
                replayed = _replay(start, driver.moves)
            except IllegalMove:
                return
            if snapshot(replayed.state) == snapshot(driver.state):
                self._origin, driver.moves = start, replayed.moves

    def position(self, moves: Sequence[Made]) -> Driver:
        marked = self._bookmark.moves
        leads_there = 0 < len(marked) <= len(moves) and moves[len(marked) - 1] is marked[-1]
        return _replay(self._bookmark if leads_there else self._origin, moves)

    def bookmark(self, driver: Driver) -> None:
        """Remember a position that is likely to be gone back to, so that less has to be replayed."""
        self._bookmark = driver.copy()

    def draft(self, moves: Sequence[Made], seat: int) -> list[int]:
        """Where the parts of that seat's unsettled draft are among `moves`."""
        parts: list[int] = []
        for at in reversed(range(len(self._origin.moves), len(moves))):
            made = moves[at]
            if made.revealed or not made.concealed or (made.seat == seat and not made.draft):
                break
            if made.seat == seat:
                parts.insert(0, at)
        return parts

    def without(self, moves: Sequence[Made], part: int) -> Driver:
        """The position had that part of a draft never been made. Later parts that depended on it go too."""
        driver = self.position(moves[:part])
        for made in moves[part + 1 :]:
            with suppress(IllegalMove):
                driver.play(made.seat, made.notation)
        return driver

    def undo_point(self, moves: Sequence[Made], seat: int | None) -> int | None:
        """Where that seat's last choice is among `moves`, if nothing has been learnt since that forbids undoing it."""
        for at in reversed(range(len(self._origin.moves), len(moves))):
            made = moves[at]
            if made.revealed or (made.seat != seat and (self._is_choice(made) or not made.concealed)):
                return None
            if self._is_choice(made):
                return at
        return None

    def last_choice(self, moves: Sequence[Made]) -> int | None:
        """Where the last choice of any person is, whatever has happened since."""
        return next(
            (at for at in reversed(range(len(self._origin.moves), len(moves))) if self._is_choice(moves[at])), None
        )

    def turnings(self, moves: Sequence[Made]) -> Iterator[Turning]:
        driver = self._origin.copy()
        for made in moves[len(driver.moves) :]:
            if self._is_choice(made) and not self.draft(driver.moves, made.seat):
                yield Turning(len(driver.moves), made.seat, driver.setup.rules.progress(driver.state))
            driver.play(made.seat, made.notation)

    def _is_choice(self, made: Made) -> bool:
        return made.seat in self._people and not made.forced


def _replay(origin: Driver, moves: Sequence[Made]) -> Driver:
    driver = origin.copy()
    for made in moves[len(origin.moves) :]:
        driver.play(made.seat, made.notation)
    return driver
