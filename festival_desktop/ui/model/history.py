"""Going back. An earlier position is found by replaying the moves that led to it."""

from collections.abc import Iterator, Sequence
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
        start = _replayable_start(driver)
        self.is_whole = start is not None
        self._origin = start or _start_here(driver)

    def position(self, moves: Sequence[Made]) -> Driver:
        return replay(self._origin, moves)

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
            if self._is_choice(made) and not driver.draft(made.seat):
                yield Turning(len(driver.moves), made.seat, driver.setup.rules.progress(driver.state))
            driver.play(made.seat, made.notation)

    def _is_choice(self, made: Made) -> bool:
        return made.seat in self._people and not made.forced


def _replayable_start(driver: Driver) -> Driver | None:
    """The game's start, if its moves lead from there to the driver's position. They then regain what undo needs."""
    if driver.seed is None:
        return None
    start = Driver.start(driver.setup, driver.seed)
    try:
        replayed = replay(start, driver.moves)
    except IllegalMove:
        return None
    if snapshot(replayed.state) != snapshot(driver.state):
        return None
    driver.moves = replayed.moves
    return start


def _start_here(driver: Driver) -> Driver:
    """The driver's position before any draft, since a draft can still change."""
    drafts = {seat: driver.draft(seat) for seat in driver.to_act}
    for seat in drafts:
        driver.redraft(seat, ())
    start = driver.copy()
    for seat, parts in drafts.items():
        driver.redraft(seat, parts)
    return start


def replay(origin: Driver, moves: Sequence[Made]) -> Driver:
    driver = origin.copy()
    for made in moves[len(origin.moves) :]:
        driver.play(made.seat, made.notation)
    return driver
