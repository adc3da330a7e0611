"""A screen that is not a table: a painted picture with controls on it, designed at 1600 x 900."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.ui.access import listening
from festival_desktop.ui.input.arrows import ARROWS, GROUP_KEYS, nearest
from festival_desktop.ui.input.keyboard import latin_key
from festival_desktop.ui.looks.controls import Button, ButtonKind
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.pages.widgets.controls import Choice, LookButton, Switch
from festival_desktop.ui.paint import lettering, scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.theme import CREAM, HEIGHT, WIDTH
from festival_desktop.ui.scene.staged import stage_in

if TYPE_CHECKING:
    from festival_desktop.ui.access.mirror import Mirror
    from festival_desktop.ui.access.transcript import Phrase

W = TypeVar("W", bound=QWidget)
T = TypeVar("T")


class Page(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._placed: dict[QWidget, QRectF] = {}
        self._picture: QPixmap | None = None
        self._painted_for: Fit | None = None
        self._outdated = QRectF()
        self.mirror: Mirror | None = None
        self._told: list[str] = []
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def controls(self) -> list[QWidget]:
        return list(self._placed)

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        """Everything but the controls."""
        raise NotImplementedError

    @property
    def is_painted(self) -> bool:
        return self._picture is not None

    def redraw(self, area: QRectF | None = None) -> None:
        """All of the picture, or only that area."""
        fit = Fit.of(self)
        self._outdated = self._outdated.united(fit.visible if area is None else area)
        self.update(fit.to_pixels(self._outdated).adjusted(-2, -2, 2, 2))

    def phrases(self) -> list["Phrase"]:
        """All that is painted in words."""
        from festival_desktop.ui.access.transcript import transcribe

        return transcribe(lambda canvas: self.draw(canvas, QRectF(0, 0, WIDTH, HEIGHT)))

    def read_out(self) -> None:
        """Give screen readers the painted words, and announce those that are new."""
        from festival_desktop.ui.access.mirror import Mirror, Part
        from festival_desktop.ui.access.transcript import words_on

        self.mirror = self.mirror or Mirror(self)
        fit, phrases, before = Fit.of(self), self.phrases(), self._told
        self._told = [phrase.text for phrase in phrases]
        parts = [Part(at, fit.to_pixels(phrase.rect), phrase.text) for at, phrase in enumerate(phrases)]
        self.setAccessibleName(self._told[0] if self._told else "")
        self.mirror.reflect(fit, parts, None, self.mirror)
        self.mirror.announce([text for text in self._told if text not in before])
        for button in self.controls:
            if isinstance(button, LookButton) and (words := words_on(button.look)) not in button.accessibleName():
                button.setAccessibleDescription(words)
        if stage := stage_in(self):
            stage.read_out()

    def put(self, widget: W, rect: QRectF) -> W:
        widget.setParent(self)
        self._placed[widget] = rect
        self._arrange(widget)
        widget.show()
        return widget

    def clear(self) -> None:
        """Remove every control, before building them again."""
        self.remove(self.controls)
        self.redraw()

    def remove(self, controls: Iterable[QWidget]) -> None:
        for widget in controls:
            if widget.hasFocus():
                self.setFocus()
                QTimer.singleShot(0, self, partial(self.focus_near, self._placed[widget], widget.accessibleName()))
            del self._placed[widget]
            widget.hide()
            widget.deleteLater()

    def focus_near(self, rect: QRectF, name: str = "") -> None:
        """After controls are built again, the keyboard goes on from the one with that name, or else the closest."""
        places = self._stops()
        if places and self.isVisible() and self.window().focusWidget() in (self, self.focusProxy()):
            away = {widget: (place.center() - rect.center()).manhattanLength() for widget, place in places.items()}
            min(places, key=lambda widget: (widget.accessibleName() != name, away[widget])).setFocus()

    def place_of(self, widget: QWidget) -> QRectF | None:
        return self._placed.get(widget)

    def look_button(
        self, rect: QRectF, look: Look, label: str, clicked: Callable[[], object] | None = None
    ) -> LookButton:
        button = self.put(LookButton(look, label, self), rect)
        if clicked:
            button.clicked.connect(lambda: clicked())
        return button

    def button(
        self, rect: QRectF, text: str, icon: str, clicked: Callable[[], object], kind: ButtonKind = "dark"
    ) -> LookButton:
        return self.look_button(rect, Button(rect.width(), rect.height(), text, icon, kind), text, clicked)

    def switch(self, rect: QRectF, label: str, note: str, on: bool, toggled: Callable[[bool], None]) -> None:
        button = self.look_button(rect, Switch(rect.width(), rect.height(), label, note), label)
        button.setCheckable(True)
        button.setChecked(on)
        button.toggled.connect(toggled)

    def choice(self, rect: QRectF, name: str, labels: Mapping[T, str], value: T, changed: Callable[[T], None]) -> None:
        step, buttons = (rect.width() + 4) / len(labels), {}
        for at, (option, label) in enumerate(labels.items()):
            cell = QRectF(rect.left() + at * step, rect.top(), step - 4, rect.height())
            buttons[option] = self.look_button(cell, Button(cell.width(), cell.height(), label), f"{name}: {label}")
        Choice(buttons, value, changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in self._placed:
            self._arrange(widget)

    def paintEvent(self, event: QPaintEvent) -> None:
        fit = Fit.of(self)
        if (fit != self._painted_for or self._outdated) and listening.is_active():
            QTimer.singleShot(0, self, self.read_out)
        if self._picture is None or fit != self._painted_for:
            self._picture, self._painted_for = fit.painted(self.draw), fit
        elif self._outdated:
            fit.paint_over(self._picture, self._outdated, self.draw)
        self._outdated = QRectF()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused, places = latin_key(event), self.focusWidget(), self._stops()
        if key in GROUP_KEYS and (stage := stage_in(self)):
            stage.setFocus()
            stage.keyPressEvent(event)
        elif key in ARROWS and places and self.hasFocus() and not self.focusProxy():
            next(iter(places)).setFocus(Qt.FocusReason.TabFocusReason)
        elif key in ARROWS and isinstance(focused, QAbstractButton | QLineEdit) and focused in places:
            if widget := nearest(places[focused], ARROWS[key], places):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes round this page's controls. Qt's own chain skips those that come before a focus proxy."""
        stops, focused, step = list(self._stops()), self.focusWidget(), 1 if next else -1
        if stops:
            at = stops.index(focused) + step if focused in stops else min(0, step)
            stops[at % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return bool(stops)

    def _stops(self) -> dict[QWidget, QRectF]:
        """The controls that the keyboard can reach."""
        return {
            widget: rect
            for widget, rect in self._placed.items()
            if widget.isVisible() and widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        }

    def _arrange(self, widget: QWidget) -> None:
        fit = Fit.of(self)
        widget.setGeometry(fit.to_pixels(self._placed[widget]))
        widget.setFont(lettering.font(max(10, round(20 * fit.zoom))))


class SidePage(Page):
    """A page that is opened over another, with a title and a way back."""

    closed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.add_back_button()

    def add_back_button(self) -> None:
        self.button(QRectF(32, 26, 130, 48), tr("Back"), "arrow-left", self.closed.emit)

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        scenery.night(canvas, visible)
        scenery.lantern_string(canvas, (1060, visible.top() - 4), (visible.right(), 6), 7, 20, 0.8)
        canvas.text(shapes.around((620, 50), 870, 60), self.title, 42, CREAM, lettering.HEADING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif (stage := stage_in(self)) and stage.hasFocus():
            self.setFocus()
        else:
            self.closed.emit()


class AidPage(SidePage):
    """It helps with the screen under it, and so is never opened over another of its kind."""


def draw_framed(
    canvas: Canvas, rect: QRectF, radius: float, draw: Callable[[Canvas, QRectF], None], line: str = CREAM
) -> None:
    """A picture with round corners."""
    with canvas.inside(shapes.rounded(rect, radius)):
        draw(canvas, rect)
    canvas.box(rect, None, radius, line, 2)
