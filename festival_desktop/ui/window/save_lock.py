"""Which copy of the app may write a game."""

from contextlib import suppress

from PySide6.QtCore import QLockFile

from festival_desktop.storage.files import file_name
from festival_desktop.storage.folder import DataFolder


class SaveLock:
    """A lock on one file name among the saves. It lapses when its process dies, and a copy of it holds nothing."""

    def __init__(self, folder: DataFolder, slot: str) -> None:
        self.slot, self._folder = slot, folder
        self._lock = QLockFile(str(folder.locks / f"{file_name(slot[-100:])}.lock"))
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        """False only if another has it. A disk that cannot hold the lock cannot hold the game, so play goes on."""
        if self._lock.isLocked():
            return True
        with suppress(OSError):
            self._folder.locks.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0):
            return True
        self._lock.removeStaleLockFile()  # The system refuses this while a running process holds the file.
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()
