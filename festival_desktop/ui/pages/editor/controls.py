"""The form's controls, which lie on paper."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QIcon, QPainter, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSpinBox

from festival_desktop.engine.language import tr
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.pages.widgets.boxes import Row, sized
from festival_desktop.ui.pages.widgets.controls import Dropdown, Painted, PushButton
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, text_width
from festival_desktop.ui.paint.theme import CREAM, INK, RAISED, SAND, SOFT_INK

WHITE = "#ffffff"


class Offer(NamedTuple):
    value: Any
    label: str
    picture: Look | None = None


def _draw_offer(canvas: Canvas, rect: QRectF, offer: Offer, colour: str) -> None:
    if offer.picture:
        offer.picture.draw_at(canvas, (rect.left() + 14, rect.center().y()))
    canvas.text(rect.adjusted(32 * bool(offer.picture), 0, 0, 0), offer.label, 17, colour, BOLD)


class Option(Painted):
    """A word with its picture, and perhaps an icon after them. It is dark while it is chosen."""

    def __init__(self, offer: Offer, name: str, clicked: Callable[[], object] | None = None, icon: str = "") -> None:
        width = text_width(offer.label, 17, BOLD) + 32 * bool(offer.picture) + 20 * bool(icon) + 20
        super().__init__(name, (max(44, width), 44), clicked)
        self._offer, self._icon = offer, icon

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        is_on, ink = self.isChecked(), CREAM if self.isChecked() else INK
        fill = RAISED if is_on else SAND if self.underMouse() or not self.isEnabled() else WHITE
        canvas.box(shapes.grown(rect, -1), fill, 11, SOFT_INK, 1.5, dashed=self._icon == "plus")
        self.draw_face(canvas, rect, ink)

    def draw_face(self, canvas: Canvas, rect: QRectF, ink: str) -> None:
        _draw_offer(canvas, rect.adjusted(8, 2, -6 - 20 * bool(self._icon), -2), self._offer, ink)
        if self._icon:
            canvas.icon(self._icon, (rect.right() - 16, rect.center().y()), 16, ink)


class Tile(Option):
    """Its picture is over its word, so that more fit side by side."""

    def __init__(self, offer: Offer, name: str, clicked: Callable[[], object] | None = None, icon: str = "") -> None:
        super().__init__(offer, name, clicked, icon)
        self._size = max(66, text_width(offer.label, 17, BOLD) + 14), 60

    def draw_face(self, canvas: Canvas, rect: QRectF, ink: str) -> None:
        offer, x = self._offer, rect.center().x()
        if offer.picture:
            offer.picture.draw_at(canvas, (x - 9 * bool(self._icon), 20))
        if self._icon:
            canvas.icon(self._icon, (x + 16 * bool(offer.picture), 20), 16, ink)
        canvas.text(
            rect.adjusted(3, 32 * bool(offer.picture or self._icon), -3, -2), offer.label, 17, ink, BOLD, "centre"
        )


def option_kind(offers: Sequence[Offer]) -> type[Option]:
    return Tile if len(offers) > 2 and any(offer.picture for offer in offers) else Option


class Check(Painted):
    def __init__(self, label: str, name: str, is_on: bool, toggled: Callable[[bool], object]) -> None:
        super().__init__(name, (text_width(label, 18, BOLD) + 64, 48), None)
        self._label = label
        self.setCheckable(True)
        self.setChecked(is_on)
        self.clicked.connect(toggled)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, SAND, 12)
        canvas.box(shapes.around((25, rect.center().y()), 28, 28), "#7fe0b0" if self.isChecked() else WHITE, 7, INK, 2)
        if self.isChecked():
            canvas.icon("check-bold", (25, rect.center().y()), 22, INK)
        canvas.text(rect.adjusted(48, 0, -6, 0), self._label, 18, INK, BOLD)


class Picker(Dropdown):
    """A list of words with their pictures."""

    def __init__(self, name: str, offers: Sequence[Offer], value: Any, picked: Callable[[Any], object]) -> None:
        super().__init__(name, [offer.label for offer in offers])
        self._offers = offers
        self.setMaxVisibleItems(16)
        self.setCurrentIndex(next((at for at, offer in enumerate(offers) if offer.value == value), -1))
        self.activated.connect(lambda row: picked(offers[row].value))

    def showPopup(self) -> None:
        self.setIconSize(QSize(28, 28))
        for row, offer in enumerate(self._offers):
            if offer.picture and self.itemIcon(row).isNull():
                (pixmap := QPixmap(56, 56)).fill(Qt.GlobalColor.transparent)
                with QPainter(pixmap) as painter:
                    Canvas(painter).disc((28, 28), 28, CREAM)
                    offer.picture.draw_at(Canvas(painter), (28, 28), 1.9)
                self.setItemIcon(row, QIcon(pixmap))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the form changes nothing in it."""
        event.ignore()

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(
            shapes.grown(rect, -1.5), WHITE, 11, INK if self.hasFocus() else SOFT_INK, 3 if self.hasFocus() else 1.5
        )
        offer = self._offers[self.currentIndex()] if self.currentIndex() >= 0 else Offer(None, "?")
        _draw_offer(canvas, rect.adjusted(8, 1, -26, -1), offer, INK)
        canvas.icon("chevron-down", (rect.width() - 16, rect.center().y()), 22, INK)


class Number(QSpinBox):
    """Where it may be left out, the value below its least stands for that."""

    def __init__(
        self, name: str, bounds: tuple[int, int], is_optional: bool, value: Any, changed: Callable[[int | None], object]
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setRange(bounds[0] - is_optional, bounds[1])
        self.setSpecialValueText("–" * is_optional)
        given = int(value) if str(value).lstrip("-").isdecimal() and len(str(value)) < 9 else self.minimum()
        self.setValue(given)
        self.report: Callable[[], object] = lambda: changed(None if self.value() < bounds[0] else self.value())
        self.valueChanged.connect(self.report)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def stepper(number: Number) -> Row:
    """With buttons for the pointer. The keyboard has the arrows."""

    def button(icon: str, label: str, steps: int) -> PushButton:
        def step() -> None:
            number.stepBy(steps)
            number.report()  # A value that was out of range is put right even so.

        made = PushButton("", icon, step, "outline", (42, 44), f"{number.accessibleName()}: {label}")
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    return Row(button("minus", tr("Less"), -1), sized(number, 110, 44), button("plus", tr("More"), 1), space=3)
