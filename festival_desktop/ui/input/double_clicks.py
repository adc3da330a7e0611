"""A double click that changes the screen must not go on to click whatever appears under the pointer."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from festival_desktop.ui.input.arrows import time_of

_NEAR = 12
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class DoubleClickGuard(QObject):
    """Filters a window's events. After `screen_changed`, it drops the rest of a run of quick presses in one place."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last: tuple[int, QPointF] | None = None
        self._changed = False
        self._dropping = False

    def screen_changed(self) -> None:
        self._changed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._dropping = self._is_repeat(event.timestamp(), event.position())
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in _ENTER:
            return self._is_repeat(time_of(event), QPointF(-99, -99))
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)
        return self._dropping and kind in presses

    def _is_repeat(self, time: int, point: QPointF) -> bool:
        last, self._last = self._last, (time, point)
        quick = last is not None and 0 <= time - last[0] < QApplication.doubleClickInterval()
        self._changed = self._changed and last is not None and quick and (point - last[1]).manhattanLength() <= _NEAR
        return self._changed
