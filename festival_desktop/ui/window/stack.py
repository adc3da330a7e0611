"""The window's screens: home or a table at the bottom, with results and side pages opened over it."""

from typing import Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from festival_desktop.ui.access import listening
from festival_desktop.ui.input.double_clicks import DoubleClickGuard
from festival_desktop.ui.pages.widgets.page import Page, SidePage
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.scene.staged import as_stage

P = TypeVar("P", bound=SidePage)


@runtime_checkable
class ShowsSecrets(Protocol):
    def cover_secrets(self) -> None:
        """Another screen or a dialog is opening over this one, and takes the key that hides a hand."""


class ScreenStack(QStackedWidget):
    turned = Signal()
    """Another screen is on top."""
    stirred = Signal()
    """A table has been refreshed."""

    def __init__(self) -> None:
        super().__init__()
        self.double_click_guard = DoubleClickGuard(self)
        self._ear = timer(self, self._listen, 1000)  # PySide has no signal for a screen reader that starts later.
        self._ear.start()

    def push(self, screen: QWidget) -> None:
        self.cover_secrets()
        self.addWidget(screen)
        if stage := as_stage(screen):
            stage.refreshed.connect(self.stirred)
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

    def cover_secrets(self) -> None:
        """Whoever has the laptop when a screen comes back may not be the one who left it."""
        for at in range(self.count()):
            if isinstance(screen := self.widget(at), ShowsSecrets):
                screen.cover_secrets()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self.double_click_guard)

    def _listen(self) -> None:
        if listening.is_active():
            self._ear.stop()
            top = self.currentWidget()
            if screen := top if isinstance(top, Page) else as_stage(top):
                screen.read_out()

    def _drop_top(self) -> None:
        screen = self.currentWidget()
        self.removeWidget(screen)
        screen.deleteLater()

    def _show_top(self) -> None:
        self.setCurrentIndex(self.count() - 1)
        self.currentWidget().setFocus()
        self.double_click_guard.screen_changed()
        self.turned.emit()
        if stage := as_stage(self.currentWidget()):
            stage.read_out()
