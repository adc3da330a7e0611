"""Which copy of the app may write a game."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from festival_desktop.storage.folder import DataFolder


class Claim:
    """A lock on one file name among the saves. It lapses when its process dies, however that happens."""

    def __init__(self, folder: DataFolder, slot: str) -> None:
        self.slot, self._folder = slot, folder
        self._lock = QLockFile(str(folder.locks / f"{slot[-100:]}.lock"))
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        """False only if another has it. A disk that cannot hold the lock cannot hold the game, so play goes on."""
        if self._lock.isLocked():
            return True
        with suppress(OSError):
            self._folder.locks.mkdir(parents=True, exist_ok=True)
        if not self._lock.tryLock(0) and self._is_blank():  # Its owner died while writing it.
            self._lock.removeStaleLockFile()
        return (
            self._lock.isLocked() or self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
        )

    def _is_blank(self) -> bool:
        with suppress(OSError):
            return not Path(self._lock.fileName()).stat().st_size
        return False

    def release(self) -> None:
        self._lock.unlock()
