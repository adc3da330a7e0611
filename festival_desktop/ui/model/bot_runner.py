"""Asks the bots' process for moves without blocking, and drops answers that come too late."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, Qt, Signal

from festival_desktop.bots.worker import Question, Worker


class BotRunner(QObject):
    answered = Signal(int, str)
    """The seat, and the notation of its move."""
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = Worker()
        self._thread = ThreadPoolExecutor(1, "bots")
        self._current: Future[str] | None = None
        self._seat = 0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_thinking(self) -> bool:
        return self._current is not None

    def ask(self, seat: int, question: Question) -> None:
        self.cancel()
        self._seat, self._current = seat, self._thread.submit(self.worker.ask, question)
        self._current.add_done_callback(self._finished.emit)

    def cancel(self) -> None:
        """The position has changed, so the answer is no longer wanted."""
        current, self._current = self._current, None
        if current:
            current.cancel()

    def close(self) -> None:
        self.cancel()
        self.worker.close()
        self._thread.shutdown()

    def _deliver(self, future: Future[str]) -> None:
        if future is self._current:
            self._current = None
            self.answered.emit(self._seat, future.result())
