"""Going back. An earlier position is found by replaying the moves that led to it."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from festival_desktop.engine.driver import Driver, Made
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.messages import Message
from festival_desktop.engine.snapshot import snapshot


@dataclass(frozen=True, slots=True)
class RewindPoint:
    """A person's decision, to which a teaching game can go back."""

    moves: int
    seat: int
    progress: Message


class History:
    def __init__(self, driver: Driver, people: Sequence[int], origin: Driver | None = None) -> None:
        """History begins at the seed, or failing that at `origin`, or if the moves lead here from neither, here."""
        self._people = people
        start = None if driver.seed is None else Driver.start(driver.setup, driver.seed)
        found = next((begin for begin in (start, origin) if begin and replays(begin, driver)), None)
        self.is_whole = found is not None and found is start
        self.origin = found or _start_here(driver)

    def position(self, moves: Sequence[Made]) -> Driver:
        return replay(self.origin, moves)

    def without(self, moves: Sequence[Made], at: int) -> Driver:
        """The position before that move, but with the others' parts of the same simultaneous choice."""
        driver, undone = self.position(moves[:at]), moves[at]
        for made in moves[at + 1 :] if undone.concealed else ():
            with suppress(IllegalMove):
                if made.seat != undone.seat:
                    driver.play(made.seat, made.notation)
        return driver

    def undo_point(self, moves: Sequence[Made], seat: int | None) -> int | None:
        """Where that seat's last choice is among `moves`, if nothing has been learnt since that forbids undoing it."""
        others_chose = False
        for at in reversed(range(len(self.origin.moves), len(moves))):
            made = moves[at]
            if made.revealed or (made.binds if made.seat == seat else not (made.concealed or made.forced)):
                return None
            if made.seat == seat and self._is_choice(made):
                return None if others_chose and not made.concealed else at
            others_chose |= self._is_choice(made) and not made.draft
        return None

    def last_choice(self, moves: Sequence[Made], seats: Container[int | None]) -> int | None:
        """Where the last choice by one of those people is, whatever has happened since."""
        places = reversed(range(len(self.origin.moves), len(moves)))
        return next((at for at in places if moves[at].seat in seats and self._is_choice(moves[at])), None)

    def last_chooser(self, moves: Sequence[Made]) -> int | None:
        return next((made.seat for made in reversed(moves) if self._is_choice(made)), None)

    def rewind_points(self, moves: Sequence[Made]) -> Iterator[RewindPoint]:
        driver = self.origin.copy()
        for made in moves[len(driver.moves) :]:
            if self._is_choice(made) and not driver.draft(made.seat):
                yield RewindPoint(len(driver.moves), made.seat, driver.setup.rules.progress(driver.state))
            driver.play(made.seat, made.notation)

    def _is_choice(self, made: Made) -> bool:
        return made.seat in self._people and not made.forced


def replays(origin: Driver, driver: Driver) -> bool:
    """Whether the driver's moves lead from there to its position. They then regain what undo needs."""
    try:
        replayed = replay(origin, driver.moves)
    except Exception:  # An origin from a file may be well formed, and yet be no position that the rules can play from.
        return False
    if snapshot(replayed.state) != snapshot(driver.state) or len(replayed.moves) != len(driver.moves):
        return False
    driver.moves = replayed.moves
    return True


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
        driver.play(made.seat, driver.as_offered(made))
    return driver
