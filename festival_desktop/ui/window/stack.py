"""The window's screens: home or a table at the bottom, with results and side pages opened over it."""

from typing import Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from festival_desktop.storage.settings import Settings
from festival_desktop.ui.access import listening
from festival_desktop.ui.input.double_clicks import DoubleClickGuard
from festival_desktop.ui.pages.settings import MAGNIFICATION, TEMPO
from festival_desktop.ui.pages.widgets.boxes import FONT_UNITS, Scroller
from festival_desktop.ui.pages.widgets.page import Page, SidePage
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.table.framed_view import FramedView
from festival_desktop.ui.table.screen import TableScreen

P = TypeVar("P", bound=SidePage)
W = TypeVar("W", bound=QWidget)


@runtime_checkable
class ShowsSecrets(Protocol):
    def cover_secrets(self) -> None:
        """Another screen or a dialog is opening over this one, and takes the key that hides a hand."""


class ScreenStack(QStackedWidget):
    turned = Signal()
    """Another screen is on top."""
    dropped = Signal(object)
    """That screen is about to go."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.double_click_guard = DoubleClickGuard(self)
        self._ear = timer(self, self._listen, 1000)  # PySide has no signal for a screen reader that starts later.
        self._ear.start()
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def push(self, screen: QWidget) -> None:
        self.cover_secrets()
        self.addWidget(screen)
        self.apply_settings()
        self._show_top(screen.first_focus if isinstance(screen, Page) else screen)
        if isinstance(screen, Page) and listening.is_active():
            listening.announce(screen, [screen.title, *screen.lines()])

    def open(self, page: P) -> P:
        """Push a page that takes itself off again."""
        page.closed.connect(self.pop)
        self.push(page)
        return page

    def pop(self) -> None:
        self._drop_top()
        top = self.widget(self.count() - 1)
        self._show_top((top.focusWidget() or top) if isinstance(top, Page) else top)

    def clear(self) -> None:
        while self.count():
            self._drop_top()

    def cover_secrets(self) -> None:
        """Whoever has the laptop when a screen comes back may not be the one who left it."""
        for at in range(self.count()):
            if isinstance(screen := self.widget(at), ShowsSecrets):
                screen.cover_secrets()

    def apply_settings(self) -> None:
        """The font's size gives the pages their scale."""
        settings, power = self._settings, MAGNIFICATION[self._settings.text_size]
        for view in self._all(FramedView):
            view.sprite_scene.tempo, view.sprite_scene.calm = TEMPO[settings.animation], settings.reduced_motion
            view.magnify(self._power_of(view), view.magnifier.bar_height)
        for page in self._all(Page):
            page.setFont(lettering.font(max(8, int(FONT_UNITS * Fit.of(self).zoom * power))))

    def follow_holder(self) -> None:
        """A person's own text size comes to the table with them."""
        if isinstance(view := self.currentWidget(), TableScreen):
            view.magnify(self._power_of(view), view.magnifier.bar_height)

    def _power_of(self, view: FramedView) -> float:
        own = None
        if isinstance(view, TableScreen) and (holder := view.laptop.holder) is not None:
            own = view.game.sitting.party.players[holder].text_size
        return MAGNIFICATION[own or self._settings.text_size]

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.apply_settings()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self.double_click_guard)

    def _all(self, kind: type[W]) -> list[W]:
        """Not `findChildren`: if that meets a screen that is about to be deleted, PySide never lets go of it."""
        screens = [self.widget(at) for at in range(self.count())]
        return [each for screen in screens for each in (screen, *screen.findChildren(kind)) if isinstance(each, kind)]

    def _listen(self) -> None:
        if listening.is_active():
            self._ear.stop()
            self._read_out()

    def _read_out(self) -> None:
        for view in self._all(FramedView):
            if view.isVisible():
                view.read_out()

    def reveal(self, widget: QWidget | None) -> None:
        """Scroll to it. Qt does so for Tab, but not for a group's arrows."""
        for scroller in reversed(self._all(Scroller)):
            if widget and scroller.widget().isAncestorOf(widget):
                scroller.ensureWidgetVisible(widget)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        self.reveal(new)

    def _drop_top(self) -> None:
        screen = self.currentWidget()
        self.dropped.emit(screen)
        self.removeWidget(screen)
        screen.deleteLater()

    def _show_top(self, focus: QWidget) -> None:
        self.setCurrentIndex(self.count() - 1)
        focus.setFocus()
        self.double_click_guard.screen_changed()
        self.turned.emit()
        self._read_out()
