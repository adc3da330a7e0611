"""What a live game needs from whatever runs it: a clock, and somewhere for bots to think."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from festival_desktop.bots.worker import Job

T = TypeVar("T")


class Clock(Protocol):
    def now_ms(self) -> float: ...

    def after(self, milliseconds: int, then: Callable[[], None]) -> Callable[[], None]:
        """Returns a function that calls it off."""


class Runner(Protocol):
    def ask(self, job: Job[T], then: Callable[[T], None]) -> None:
        """It answers later, never at once. A new job takes the place of the last."""

    def cancel(self) -> None: ...


@dataclass
class Host:
    clock: Clock
    bots: Runner
    adviser: Runner
    """Hints and reviews have a runner of their own, as a bot may be choosing at the same time."""
    steady_ms: int = 200
    """A bot's choice takes a whole number of these, all its parts together, so that the time says nothing of a hand."""


class Alarm:
    """Rings once. Setting it again calls off the last time."""

    def __init__(self, clock: Clock, rings: Callable[[], None]) -> None:
        self._clock, self._rings = clock, rings
        self.stop: Callable[[], None] = lambda: None

    def start(self, milliseconds: int) -> None:
        self.stop()
        self.stop = self._clock.after(milliseconds, self._rings)
