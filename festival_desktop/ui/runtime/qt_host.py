"""Runs live games on Qt's event loop, with the bots in processes of their own."""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject

from festival_desktop.live.host import Host
from festival_desktop.ui.runtime.job_runner import JobRunner
from festival_desktop.ui.runtime.timers import timer


class QtClock(QObject):
    def now_ms(self) -> float:
        return 1000 * perf_counter()

    def after(self, milliseconds: int, then: Callable[[], None]) -> Callable[[], None]:
        waiting = [timer(self, None, milliseconds, once=True, precise=True)]

        def cancel() -> None:
            while waiting:
                waiting[0].stop()
                waiting.pop().deleteLater()

        def ring() -> None:
            cancel()
            then()

        waiting[0].timeout.connect(ring)
        waiting[0].start()
        return cancel


class QtHost(Host):
    bots: JobRunner
    adviser: JobRunner

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(QtClock(parent), JobRunner(parent), JobRunner(parent))

    def close(self) -> None:
        self.bots.close()
        self.adviser.close()
