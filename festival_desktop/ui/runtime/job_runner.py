"""Hands jobs to a bots' process without blocking, and drops the answers that are no longer wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject

from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.ui.runtime.background import Background

if TYPE_CHECKING:
    from festival_desktop.bots.worker import Job, Worker

T = TypeVar("T")


def seed_for(driver: Driver, seat: int) -> int:
    """The same position always gets the same seed, so undoing and redoing cannot reroll a bot or a hint."""
    return derive_seed(driver.seed or 0, seat, sum(made.seat == seat for made in driver.moves))


class JobRunner(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._then: Callable[[Any], None] | None = None
        self._background = Background("bots", self)
        self._background.done.connect(self._deliver)

    @cached_property
    def worker(self) -> Worker:
        from festival_desktop.bots.worker import Worker

        return Worker()

    @property
    def is_busy(self) -> bool:
        return self._background.is_busy

    def ask(self, job: Job[T], then: Callable[[T], None]) -> None:
        self.cancel()
        self._then = then
        self._background.start(partial(self.worker.ask, job))

    def cancel(self) -> None:
        if self.is_busy:
            self.worker.interrupt()
        self._background.cancel()
        self._then = None

    def close(self) -> None:
        self.worker.close()
        self._background.close()

    def _deliver(self, answer: object) -> None:
        then, self._then = self._then, None
        if then:
            then(answer)
