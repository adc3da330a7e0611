"""Asking the bots for their moves, one seat at a time."""

from collections.abc import Callable
from functools import partial

from festival_desktop.bots.worker import Question
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Level
from festival_desktop.live.host import Alarm, Host

_SEARCHING = 3
"""How many times longer an expert is given, so that its whole search fits."""


def seed_for(driver: Driver, seat: int) -> int:
    """The same position always gets the same seed, so undoing and redoing cannot reroll a bot or a hint."""
    return derive_seed(driver.seed or 0, seat, sum(made.seat == seat for made in driver.moves))


def time_to_hold(elapsed_ms: float, steady_ms: int) -> int:
    """How much longer an answer waits, so that it comes on a whole number of `steady_ms`."""
    return round(steady_ms - elapsed_ms % steady_ms) if steady_ms else 0


class BotSeats:
    def __init__(self, host: Host, answered: Callable[[], None]) -> None:
        self._host, self._answered = host, answered
        self.seat: int | None = None
        """The one that is thinking, or whose answer has yet to be taken."""
        self._began: dict[int, float] = {}
        self._answer, self._is_ready = "", False
        self._alarm = Alarm(host.clock, self._release)

    def ask(self, driver: Driver, seat: int, level: Level) -> None:
        self.seat, self._began = seat, {seat: self._began.get(seat, self._host.clock.now_ms())}
        question = Question(level, seed_for(driver, seat), driver.view(seat))
        self._host.bots.ask(question, partial(self._hold, seat, question))

    @property
    def answer(self) -> tuple[int, str] | None:
        return (self.seat, self._answer) if self._is_ready and self.seat is not None else None

    def cancel(self) -> None:
        if self.seat is not None:
            self._host.bots.cancel()
        self._alarm.stop()
        self.seat, self._is_ready = None, False

    def _hold(self, seat: int, question: Question, notation: str) -> None:
        self._answer = notation
        if any(move.draft and move.notation == notation for move in question.view.legal_moves):
            self._release()
        else:
            steady = self._host.steady_ms * (_SEARCHING if question.level == "expert" else 1)
            self._alarm.start(time_to_hold(self._host.clock.now_ms() - self._began.pop(seat), steady))

    def _release(self) -> None:
        self._is_ready = True
        self._answered()
