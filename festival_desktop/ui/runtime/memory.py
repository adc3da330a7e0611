"""Collecting garbage on the interface's thread alone, and giving the memory of old pictures back to the system."""

import ctypes
import gc
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject

from festival_desktop.ui.paint.picture_cache import PICTURES
from festival_desktop.ui.runtime.timers import timer

_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 3 * 2**20
_M_TRIM_THRESHOLD, _SPARE_BYTES = -1, 4 * 2**20
"""Memory that is fresh from the system is slow to paint on, so a piece's picture reuses that of an old one."""


def manage(parent: QObject) -> None:
    """Left alone, Python may collect on the autosave's thread, and Qt objects must not be destroyed there."""
    _tell_allocator("mallopt", _M_MMAP_THRESHOLD, _LARGE_BYTES)
    _tell_allocator("mallopt", _M_TRIM_THRESHOLD, _SPARE_BYTES)
    gc.disable()
    gc.freeze()  # Or every full collection would walk through all that has been imported.
    clock = timer(parent, _collect_young, 1000)
    clock.start()


class Sweeper(QObject):
    """A full collection takes several frames, so it waits until the window has been at rest for a moment."""

    def __init__(self, is_at_rest: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._is_at_rest = is_at_rest
        self._owed = self._was_at_rest = self._is_trimmed = False
        self.clock = timer(self, self.look, 250)
        self.clock.start()

    def forget_screens(self) -> None:
        """After a table and its pages have been dropped. Their pictures are held in cycles until a full collection."""
        PICTURES.clear()
        self.owe_sweep()

    def owe_sweep(self) -> None:
        self._owed, self._was_at_rest = True, False

    def look(self) -> None:
        was_at_rest, self._was_at_rest = self._was_at_rest, self._is_at_rest()
        if not (was_at_rest and self._was_at_rest):
            self._is_trimmed = False
            return
        if self._owed or _is_due(2):
            self._owed = self._is_trimmed = False
            gc.collect()
        if not self._is_trimmed:
            self._is_trimmed = True
            _tell_allocator("malloc_trim", 0)


def _collect_young() -> None:
    if _is_due(0):
        gc.collect(1 if _is_due(1) else 0)


def _is_due(generation: int) -> bool:
    return gc.get_count()[generation] > gc.get_threshold()[generation]


def _tell_allocator(function: str, *arguments: int) -> None:
    """Unless it is told otherwise, glibc keeps what large pictures have freed."""
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
