"""The top bar and the prompt line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.theme import (
    BAR_HEIGHT,
    CREAM,
    EMBER,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    SOFT_INK,
    SeatStyle,
    faded,
)


def draw_bar(canvas: Canvas, visible: QRectF, height: float = BAR_HEIGHT) -> None:
    canvas.box(QRectF(visible.left(), visible.top(), visible.width(), height - visible.top()), NIGHT)
    canvas.line((visible.left(), height), (visible.right(), height), faded(GOLD, 0.5), 1.5)


class Heading(Sized):
    title: str
    progress: str
    lit: int = 0
    lanterns: int = 0
    says = ("title", "progress")

    def draw(self, canvas: Canvas) -> None:
        x = text_width(self.title, 23, HEADING) + 2
        canvas.text(QRectF(0, 0, x, self.height), self.title, 23, GOLD, HEADING)
        width = min(text_width(self.progress, 18, BOLD) + 2, self.width - x - 22)
        canvas.text(QRectF(x + 22, 0, width, self.height), self.progress, 18, CREAM, BOLD)
        for number in range(self.lanterns if x + width + 26 * self.lanterns + 24 <= self.width else 0):
            centre = x + width + 50 + 26 * number, self.height / 2 - 1
            if number < self.lit:
                scenery.lantern(canvas, centre, GOLD if number == self.lit - 1 else EMBER, 0.6)
            else:
                canvas.disc(centre, 7.5, None, faded(MUTED, 0.7), 1.5)


class PromptLine(Sized):
    """`reserved` is the room that buttons take at its right end. The hint shows only if it fits.

    Where they would leave too little, they have a second row to themselves.
    """

    seat: SeatStyle | None
    text: str
    hint: str
    reserved: float
    is_news = True
    returns = 0

    @property
    def spoken(self) -> str:
        """One hint would be heard after every event."""
        return joined((self.text, "" if self.hint == tr("Click to skip ahead.") else self.hint))

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, 23)
        if self.seat:
            canvas.token(self.seat, (26, 23), 15)
        else:
            scenery.lantern(canvas, (26, 21), EMBER, 0.7)
        room = QRectF(50, 1, self.width - 66 - self.reserved, 44)
        canvas.text(room, self.text, 20, INK, BLACK)
        room.setLeft(room.left() + text_width(self.text, 20, BLACK) + 14)
        if self.hint and text_width(self.hint, 17) < room.width():
            canvas.text(room, self.hint, colour=SOFT_INK)


def row_of_buttons(buttons: Sequence[Piece], right: float, y: float) -> Iterator[Piece]:
    """The buttons side by side, ending at `right`."""
    for button in reversed(buttons):
        width = button.look.size[0]
        yield replace(button, at=(right - width / 2, y), z=Layer.FRAME + 5)
        right -= width + 8


def button(action: str, look: Button, about: str = "") -> Piece:
    """One of the frame's own buttons, not yet placed."""
    return Piece(("button", action), look, (0, 0), action=action if look.enabled else "", about=about)
