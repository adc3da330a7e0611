"""The controls on pages: Qt's own, painted like the table's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from html import escape
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QToolTip,
    QWidget,
)

from festival_desktop.ui.input.arrows import is_touch
from festival_desktop.ui.looks.controls import Button, ButtonKind
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.pages.widgets.boxes import Column, Row, canvas_on, sized, unit
from festival_desktop.ui.pages.widgets.labels import Text
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, HAIRLINE, MUTED, NIGHT, RAISED

T = TypeVar("T")


class Painted(QPushButton):
    """`name` is what a screen reader calls it."""

    def __init__(self, name: str, size: Point, clicked: Callable[[], object] | None) -> None:
        super().__init__()
        self._size = size
        self.setAccessibleName(name)
        self.setAutoDefault(True)  # Enter presses it.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if clicked:
            self.clicked.connect(lambda: clicked())

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return QSize(*(ceil(length * unit(self)) for length in self._size))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self) as (canvas, rect), canvas.at((0, self.isDown())):
            self.draw(canvas, rect)
            if self.hasFocus():
                canvas.box(shapes.grown(rect, -4), None, 10, NIGHT, 8)
                canvas.box(shapes.grown(rect, -3.5), None, 10, "#ffffff", 3.5)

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


class PushButton(Painted):
    """It is at least as wide as its label needs. With no label, it needs a `name`."""

    def __init__(
        self,
        label: str,
        icon: str = "",
        clicked: Callable[[], object] | None = None,
        kind: ButtonKind = "dark",
        size: Point = (44, 48),
        name: str = "",
    ) -> None:
        super().__init__("", size, clicked)
        self._least = size
        self.relabel(label, icon, kind, name)

    def relabel(self, label: str, icon: str, kind: ButtonKind = "dark", name: str = "") -> None:
        self.look = Button(*self._least, label, icon, kind)
        self._size = max(self.look.width, self.look.needed_width if label else 0), self.look.height
        self.setAccessibleName(name or label)
        self.updateGeometry()
        self.update()

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        kind = "chosen" if self.isChecked() else self.look.kind
        look = replace(self.look, width=rect.width(), kind=kind, hot=self.underMouse(), enabled=self.isEnabled())
        look.draw(canvas)


class LookButton(Painted):
    """Any look, as a button, with a frame round it while it is the chosen one."""

    def __init__(self, look: Look, name: str, clicked: Callable[[], object] | None = None, margin: float = 0) -> None:
        super().__init__(name, (look.size[0] + 2 * margin, look.size[1] + 2 * margin), clicked)
        self.look = look
        self.setAccessibleDescription("" if look.spoken == name else look.spoken)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        if self.isChecked():
            canvas.box(shapes.grown(rect, -2), RAISED, 14, GOLD, 3)
        self.look.draw_at(canvas, shapes.middle(rect))


class _Toggle(Painted):
    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        on = self.isChecked()
        canvas.box(QRectF(8, 7, 56, 30), GOLD if on else RAISED, 15, HAIRLINE)
        canvas.disc((49 if on else 23, 22), 12, NIGHT if on else MUTED)
        if on:
            canvas.icon("check-bold", (49, 22), 16, GOLD)
        canvas.text(rect.adjusted(76, 0, -6, 0), self.accessibleName(), 20, CREAM, BOLD)


class Switch(Column):
    def __init__(self, label: str, note: str, on: bool, toggled: Callable[[bool], None]) -> None:
        self.toggle = toggle = _Toggle(label, (300, 44), None)
        toggle.setAccessibleDescription(note)
        toggle.setCheckable(True)
        toggle.setChecked(on)
        toggle.toggled.connect(toggled)
        super().__init__(toggle, Row(sized(QWidget(), 76), sized(Text(note, 17, MUTED), 1, grow=1), space=0), space=0)


def tick(icon: str, name: str, on: bool, toggled: Callable[[bool], None]) -> PushButton:
    """A switch that is only an icon."""
    button = PushButton("", icon, size=(48, 44), name=name)
    button.setToolTip(f"<p>{escape(name)}</p>")  # It may hold a person's name.
    button.setCheckable(True)
    button.setChecked(on)
    button.toggled.connect(toggled)
    return button


def radio_group(parent: QWidget, buttons: Mapping[T, QAbstractButton], value: T, changed: Callable[[T], None]) -> None:
    group, values = QButtonGroup(parent), list(buttons)
    for number, (option, button) in enumerate(buttons.items()):
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setChecked(option == value)
        group.addButton(button, number)
    group.idToggled.connect(lambda number, on: changed(values[number]) if on else None)


class Choice(Row, Generic[T]):
    """A row of buttons, of which one is chosen."""

    def __init__(
        self, name: str, labels: Mapping[T, str], value: T, changed: Callable[[T], None], height: float = 48
    ) -> None:
        self.buttons = {
            option: sized(PushButton(label, size=(44, height), name=f"{name}: {label}"), grow=1)
            for option, label in labels.items()
        }
        super().__init__(*self.buttons.values(), space=4)
        radio_group(self, self.buttons, value, changed)


def line_edit(name: str, placeholder: str, longest: int) -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    field.setMaxLength(longest)
    return field


def text_box(name: str, text: str) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setAccessibleName(name)
    box.setReadOnly(True)
    box.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
    )
    return sized(box, height=260, tall=True)


class Dropdown(QComboBox):
    def __init__(self, name: str, labels: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.addItems(labels)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return (QSizeF(226, 42) * unit(self)).toSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters are the window's keys here too, and do not search the list."""
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self) as (canvas, rect):
            self.draw(canvas, rect)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        Button(rect.width(), rect.height(), "").draw(canvas)
        canvas.text(rect.adjusted(14, 6, -34, -6), self.currentText(), weight=BOLD)
        canvas.icon("chevron-down", (rect.width() - 20, rect.center().y()), 22)
        if self.hasFocus():
            canvas.box(shapes.grown(rect, -3), None, 12, CREAM, 2.5)


class Slider(QSlider):
    """From 0 to `most`. A press anywhere along it takes the knob there."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(0, most)
        self.marks: Mapping[int, str] = {}
        """A colour for some of the values."""
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return (QSizeF(200, 40) * unit(self)).toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.height() / 40
        track = QRectF(16, 16, self.width() / zoom - 32, 8)
        done = QRectF(16, 16, track.width() * self.value() / max(1, self.maximum()), 8)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            with canvas.at((0, 0), zoom):
                canvas.box(track, RAISED, 4, HAIRLINE)
                canvas.box(done, GOLD, 4)
                for value, colour in self.marks.items():
                    x = 16 + track.width() * value / max(1, self.maximum())
                    canvas.shape(shapes.polygon(((x - 6, 2), (x + 6, 2), (x, 15))), colour, NIGHT, 1)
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
