"""The window's screens: home or a table at the bottom, with results and side pages opened over it."""

from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from festival_desktop.ui.screens.echo import EchoGuard
from festival_desktop.ui.screens.page import SidePage

P = TypeVar("P", bound=SidePage)


class ScreenStack(QStackedWidget):
    turned = Signal()
    """Another screen is on top."""

    def __init__(self) -> None:
        super().__init__()
        self.echo_guard = EchoGuard(self)

    def push(self, screen: QWidget) -> None:
        self.addWidget(screen)
        self._show_top()

    def open(self, page: P) -> P:
        """Push a page that takes itself off again."""
        page.closed.connect(self.pop)
        self.push(page)
        return page

    def pop(self) -> None:
        self._drop_top()
        self._show_top()

    def clear(self) -> None:
        while self.count():
            self._drop_top()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self.echo_guard)

    def _drop_top(self) -> None:
        screen = self.currentWidget()
        self.removeWidget(screen)
        screen.deleteLater()

    def _show_top(self) -> None:
        self.setCurrentIndex(self.count() - 1)
        self.currentWidget().setFocus()
        self.echo_guard.screen_changed()
        self.turned.emit()
