"""Asks the bots' process for moves without blocking, and drops answers that come too late."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from festival_desktop.ui.runtime.job_runner import JobRunner
from festival_desktop.ui.runtime.timers import timer

if TYPE_CHECKING:
    from festival_desktop.bots.worker import Question, Worker

STEADY_MS = 200
_SEARCHING = 3
"""How many times longer an expert is given, so that its whole search fits."""


def time_to_hold(elapsed_ms: float, steady_ms: int) -> int:
    """How much longer an answer waits, so that it comes on a whole number of `steady_ms`."""
    return round(steady_ms - elapsed_ms % steady_ms) if steady_ms else 0


class BotRunner(QObject):
    answered = Signal(int, str)
    """The seat, and the notation of its move."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thinker, self.adviser = JobRunner(self), JobRunner(self)
        """Hints and reviews have a process of their own, as a bot may be choosing at the same time."""
        self.steady_ms = STEADY_MS
        """Every choice takes this long, all of its parts together, so that the time taken says nothing of a hand."""
        self._seat = 0
        self._began: float | None = None
        self._drafts: set[str] = set()
        self._answer = ""
        self._slowness = 1
        self._clock = timer(self, self._deliver, once=True, precise=True)

    @property
    def worker(self) -> Worker:
        return self._thinker.worker

    @property
    def is_thinking(self) -> bool:
        return self._thinker.is_busy or self._clock.isActive()

    def ask(self, seat: int, question: Question) -> None:
        self.cancel()
        if self._began is None or seat != self._seat:
            self._began = perf_counter()
        self._seat, self._drafts = seat, {move.notation for move in question.view.legal_moves if move.draft}
        self._slowness = _SEARCHING if question.level == "expert" else 1
        self._thinker.ask(question, self._hold)

    def cancel(self) -> None:
        """The position has changed, so the answer is no longer wanted."""
        self._thinker.cancel()
        self._clock.stop()

    def close(self) -> None:
        self._clock.stop()
        self._thinker.close()
        self.adviser.close()

    def _hold(self, notation: str) -> None:
        self._answer = notation
        if notation in self._drafts or self._began is None:
            self._deliver()
        else:
            self._clock.start(time_to_hold(1000 * (perf_counter() - self._began), self._slowness * self.steady_ms))
            self._began = None

    def _deliver(self) -> None:
        self.answered.emit(self._seat, self._answer)
