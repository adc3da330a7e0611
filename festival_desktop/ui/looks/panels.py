"""Panels for the shelf and the board."""

from PySide6.QtCore import QRectF

from festival_desktop.ui.looks.controls import Button, ButtonKind
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import ACCENT, GOLD, INK, MUTED


class Tray(Sized):
    """A dark panel with a title, for other pieces to lie on. `note` shows in the middle."""

    title: str
    note: str = ""
    says = ("title", "note")
    role = "holder"

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(14, 6, self.width - 28, 26), self.title, 19, GOLD, HEADING)
        if self.note:
            canvas.text(self.rect.adjusted(14, 34, -14, -10), self.note, colour=MUTED, align="centre")


class Note(Sized):
    """A title and a few lines on paper. `foot` is room that is left for buttons."""

    title: str
    text: str
    warning: bool = False
    foot: float = 0
    says = ("title", "text")
    role = "words"

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        left = 42 if self.warning else 14
        if self.warning:
            canvas.icon("alert", (25, 21), 22, ACCENT)
        canvas.text(
            QRectF(left, 7, self.width - left - 10, 28), self.title, 20, ACCENT if self.warning else INK, HEADING
        )
        canvas.text(self.rect.adjusted(14, 37, -10, -6 - self.foot), self.text, colour=INK, top=True)


def move_button(
    move: str, rect: QRectF, text: str, icon: str = "", kind: ButtonKind = "main", enabled: bool = True
) -> Piece:
    """A button for a move that has no piece of its own."""
    look = Button(rect.width(), rect.height(), text, icon, kind if enabled else "outline")
    return Piece(("button", move), look, middle(rect), Layer.FRAME + 5, move=move)
