"""Collecting garbage on the interface's thread alone, and giving the memory of old pictures back to the system."""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPixmapCache

_PICTURES_KB = 24 * 1024
_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 2**20


def manage(parent: QObject) -> None:
    """Left alone, Python may collect on the autosave's thread, and Qt objects must not be destroyed there."""

    def collect() -> None:
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        if due := [generation for generation, (count, limit) in enumerate(counts) if count > limit]:
            gc.collect(due[-1])

    QPixmapCache.setCacheLimit(_PICTURES_KB)
    _tell_allocator("mallopt", _M_MMAP_THRESHOLD, _LARGE_BYTES)
    gc.disable()
    gc.freeze()  # Or every full collection would walk through all that has been imported.
    clock = QTimer(parent, interval=1000)
    clock.timeout.connect(collect)
    clock.start()


def forget_screens(owner: QObject) -> None:
    """After a table and its pages have been dropped. Their pictures are held in cycles until a full collection."""

    def tidy() -> None:
        gc.collect()
        _tell_allocator("malloc_trim", 0)

    QPixmapCache.clear()
    QTimer.singleShot(500, owner, tidy)


def _tell_allocator(function: str, *arguments: int) -> None:
    """Unless it is told otherwise, glibc keeps what large pictures have freed."""
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
