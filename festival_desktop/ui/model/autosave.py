"""One background writer, which saves in order."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, Qt, Signal

from festival_desktop.engine.errors import SaveError
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.sitting import Sitting


class Autosave(QObject):
    reported = Signal(str)
    """After each write: why it failed, or an empty text."""
    _finished = Signal(object)

    def __init__(self, folder: DataFolder, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._last: Future[str] | None = None
        self._last_slot = ""
        self._finished.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def save(self, slot: str, sitting: Sitting, finished: bool) -> None:
        """If the disk has fallen behind, a write that has not begun gives way to this newer one."""
        if self._last and slot == self._last_slot:
            self._last.cancel()
        self._last, self._last_slot = self._thread.submit(self._write, slot, sitting.copy(), finished), slot
        self._last.add_done_callback(self._finished.emit)

    def wait(self) -> str:
        """Block until everything is written. Returns why the last write failed, or an empty text."""
        return self._last.result() if self._last else ""

    def close(self) -> None:
        self._thread.shutdown()

    def _write(self, slot: str, sitting: Sitting, finished: bool) -> str:
        try:
            self._folder.store(slot, sitting, finished)
        except SaveError as error:
            return str(error)
        return ""

    def _report(self, future: Future[str]) -> None:
        if not future.cancelled():
            self.reported.emit(future.result())
