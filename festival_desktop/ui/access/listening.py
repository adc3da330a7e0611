"""Whether anything reads the screen. Until something does, no work is done for it."""

from PySide6.QtGui import QAccessible


def is_active() -> bool:
    return QAccessible.isActive()
