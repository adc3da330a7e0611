"""Work on a background thread, whose result is picked up on the interface's."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Signal

from festival_desktop.ui.runtime.timers import timer

_TURN_SECONDS = 0.0005
"""Painting gives up the interpreter's lock many times, and each time it must wait this long for a busy thread."""


class Background(QObject):
    """Runs jobs one at a time, in order, and reports the result of the latest.

    It polls while a job is out. The thread itself never touches Qt: PySide can crash if it emits a signal.
    """

    done = Signal(object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_TURN_SECONDS)
        self._thread = ThreadPoolExecutor(1, name)
        self._latest: Future[Any] | None = None
        self._poll = timer(self, self._look, 3)

    @property
    def is_busy(self) -> bool:
        return self._poll.isActive()

    def start(self, job: Callable[[], object]) -> None:
        self._latest = self._thread.submit(job)
        self._poll.start()

    def cancel(self) -> None:
        """The latest job's result is no longer wanted. If it has not begun, it never will."""
        self._poll.stop()
        if self._latest:
            self._latest.cancel()
            self._latest = None

    def wait(self) -> Any:
        """Block for the latest job's result, or an empty text if there has been none."""
        return self._latest.result() if self._latest else ""

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown()

    def _look(self) -> None:
        if self._latest and self._latest.done():
            self._poll.stop()
            self.done.emit(self._latest.result())
