"""Asks the bots' process for moves without blocking, and drops answers that come too late."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from festival_desktop.bots.worker import Question, Worker
from festival_desktop.ui.model.background import Background


class BotRunner(QObject):
    answered = Signal(int, str)
    """The seat, and the notation of its move."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = Worker()
        self._seat = 0
        self._background = Background("bots", self)
        self._background.done.connect(self._deliver)

    @property
    def is_thinking(self) -> bool:
        return self._background.is_busy

    def ask(self, seat: int, question: Question) -> None:
        self.cancel()
        self._seat = seat
        self._background.start(partial(self.worker.ask, question))

    def cancel(self) -> None:
        """The position has changed, so the answer is no longer wanted."""
        self._background.cancel()

    def close(self) -> None:
        self.worker.close()
        self._background.close()

    def _deliver(self, notation: str) -> None:
        self.answered.emit(self._seat, notation)
