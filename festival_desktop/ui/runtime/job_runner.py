"""Hands jobs to a bots' process without blocking, and drops the answers that are no longer wanted."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from festival_desktop.bots.worker import Job, Worker
from festival_desktop.ui.runtime.background import Background

T = TypeVar("T")


class JobRunner(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = Worker()
        self._then: Callable[[Any], None] | None = None
        self._background = Background("bots", self)
        self._background.done.connect(self._deliver)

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
