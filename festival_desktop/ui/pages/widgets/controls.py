"""The controls on pages: real widgets, for focus and the keyboard, that are painted like the table's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSlider, QToolTip, QWidget

from festival_desktop.ui.input.arrows import ARROWS, is_touch
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, GOLD, HAIRLINE, MUTED, NIGHT, RAISED

T = TypeVar("T")


class LookButton(QAbstractButton):
    """Any look, as a button."""

    def __init__(self, look: Look, label: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self.setAccessibleName(label)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def look(self) -> Look:
        if isinstance(self._look, Button):
            kind = "chosen" if self.isChecked() else self._look.kind
            return replace(self._look, kind=kind, hot=self.underMouse(), enabled=self.isEnabled())
        return replace(self._look, on=self.isChecked()) if isinstance(self._look, Switch | Framed) else self._look

    def set_look(self, look: Look) -> None:
        self._look = look
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.look
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            with canvas.at((0, self.isDown()), min(self.width() / look.size[0], self.height() / look.size[1])):
                look.draw(canvas)
                if self.hasFocus():
                    canvas.box(shapes.grown(look.rect, -4), None, look.radius - 2, NIGHT, 8)
                    canvas.box(shapes.grown(look.rect, -3.5), None, look.radius - 2, "#ffffff", 3.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in ARROWS:
            event.ignore()  # The page knows what lies that way.
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._show_tip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if is_touch(event):
            self._show_tip()

    def _show_tip(self) -> None:
        if self.toolTip():
            QToolTip.showText(self.mapToGlobal(self.rect().center()), self.toolTip(), self)


@dataclass(frozen=True)
class Switch(Sized):
    label: str
    note: str
    on: bool = False

    @property
    def spoken(self) -> str:
        return self.note

    def draw(self, canvas: Canvas) -> None:
        canvas.box(QRectF(8, 9, 56, 30), GOLD if self.on else RAISED, 15, HAIRLINE)
        knob = (49 if self.on else 23), 24
        canvas.disc(knob, 12, NIGHT if self.on else MUTED)
        if self.on:
            canvas.icon("check-bold", knob, 16, GOLD)
        canvas.text(QRectF(76, 9, self.width - 82, 28), self.label, 20, CREAM, BOLD)
        canvas.text(QRectF(76, 38, self.width - 82, self.height - 40), self.note, colour=MUTED, top=True)


@dataclass(frozen=True)
class Framed(Look):
    """Another look, with a frame round it while it is the chosen one."""

    picture: Look
    on: bool = False

    @property
    def size(self) -> shapes.Point:
        return self.picture.size[0] + 16, self.picture.size[1] + 16

    def draw(self, canvas: Canvas) -> None:
        if self.on:
            canvas.box(shapes.grown(self.rect, -2), RAISED, 16, GOLD, 3)
        self.picture.draw_at(canvas, shapes.middle(self.rect))


class Dropdown(QComboBox):
    def __init__(self, name: str, labels: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.addItems(labels)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters are the window's keys here too, and do not search the list."""
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.height() / 40
        look = Button(self.width() / zoom, 40, "")
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            with canvas.at((0, 0), zoom):
                look.draw(canvas)
                canvas.text(look.rect.adjusted(14, 6, -34, -6), self.currentText(), weight=BOLD)
                canvas.icon("chevron-down", (look.width - 20, 20), 22)
                if self.hasFocus():
                    canvas.box(shapes.grown(look.rect, -3), None, look.radius, CREAM, 2.5)


class Slider(QSlider):
    """From 0 to `most`. A press anywhere along it takes the knob there."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(0, most)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.height() / 40
        track = QRectF(16, 16, self.width() / zoom - 32, 8)
        done = QRectF(16, 16, track.width() * self.value() / max(1, self.maximum()), 8)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            with canvas.at((0, 0), zoom):
                canvas.box(track, RAISED, 4, HAIRLINE)
                canvas.box(done, GOLD, 4)
                canvas.disc((done.right(), 20), 11, GOLD, NIGHT, 2)
                if self.hasFocus():
                    canvas.disc((done.right(), 20), 14, None, CREAM, 2.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            margin = 16 * self.height() / 40
            self.setSliderPosition(
                round(self.maximum() * (event.position().x() - margin) / (self.width() - 2 * margin))
            )


class Choice(Generic[T]):
    """A row of buttons, of which one is chosen."""

    def __init__(self, buttons: Mapping[T, LookButton], value: T, changed: Callable[[T], None]) -> None:
        self._buttons, self._changed = buttons, changed
        for option, button in buttons.items():
            button.setCheckable(True)
            button.setChecked(option == value)
            button.clicked.connect(partial(self._choose, option))

    def _choose(self, value: T, _checked: bool = False) -> None:
        for option, button in self._buttons.items():
            button.setChecked(option == value)
        self._changed(value)
