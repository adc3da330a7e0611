"""Whether anything reads the screen. Until something does, no work is done for it."""

from collections.abc import Iterable

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import joined


def is_active() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, texts: Iterable[str]) -> None:
    if is_active() and source.isVisible() and (text := joined(texts)):
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
