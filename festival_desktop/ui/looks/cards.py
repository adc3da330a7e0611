"""Cards, and a hand of them."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Align, Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, BOLD, LINE_HEIGHT, text_width, wrapped
from festival_desktop.ui.paint.scenery import rays
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, NIGHT, SAND, SMALLEST_TEXT, darker, faded, lighter

NARROWEST = 0.68


class Card(Sized):
    @property
    def radius(self) -> float:
        return min(12, self.width / 8)


class CardFace(Card):
    """A picture in the card's colour, a value in its corner, and below them a caption and text if it has any."""

    colour: str
    icon: str
    corner: str = ""
    caption: str = ""
    text: str = ""
    lines: int = 0
    """Room for at least this many lines of text, so that cards side by side can match."""
    tag: str = ""
    """A letter for the other top corner."""
    art: str = ""
    """A drawing, in the place of the icon."""
    says = ("corner", "tag", "caption", "text")

    @property
    def lines_needed(self) -> int:
        return min(3, len(wrapped(self.text, SMALLEST_TEXT, BOLD, self.width - 6))) if self.text else 0

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        edge = 5 if self.width > 80 else 3
        words = round(max(self.lines, self.lines_needed) * SMALLEST_TEXT * LINE_HEIGHT) + (22 if self.caption else 0)
        picture = self.rect.adjusted(edge, edge, -edge, -edge - (words + 3 if words else 0))
        if self.art:
            illustrate(canvas, picture, self.colour, self.art)
        else:
            key = "card", self.colour, self.icon, bool(self.corner)
            canvas.stamp(key, shapes.grown(picture, 2), lambda fresh: self._draw_picture(fresh, picture))
        if self.corner:
            wide = 31 if self.width > 80 else 22
            flag = QRectF(picture.left(), picture.top(), wide, wide * 1.4)
            canvas.shape(shapes.pennant(flag), NIGHT, NIGHT, 1)
            canvas.text(flag.adjusted(0, 0, 0, -wide * 0.25), self.corner, round(wide * 0.9), CREAM, BLACK, "centre")
        if self.tag:
            label = QRectF(picture.right() - 27, picture.top() + 2, 25, 25)
            canvas.box(label, CREAM, 6)
            canvas.text(label, self.tag, 19, INK, BLACK, "centre")
        below = QRectF(3, picture.bottom() + 2, self.width - 6, words)
        if self.caption:
            canvas.text(QRectF(3, below.top(), below.width(), 22), self.caption, SMALLEST_TEXT, ACCENT, BOLD, "centre")
            below.adjust(0, 21, 0, 0)
        if self.text:
            canvas.text(below, self.text, SMALLEST_TEXT, INK, BOLD, "centre")

    def _draw_picture(self, canvas: Canvas, picture: QRectF) -> None:
        frame = shapes.rounded(picture, self.radius * 0.7)
        radius = min(picture.width() * 0.38, picture.height() * 0.39)
        x, y = shapes.middle(picture)
        if self.corner:
            x, y = (x + 8, y + 2) if picture.width() > picture.height() else (x + 1, y + picture.height() * 0.16)
        canvas.shape(frame, (lighter(self.colour, 0.2), self.colour, darker(self.colour, 0.15)))
        with canvas.inside(frame):
            rays(canvas, (x, y), self.height, faded("#ffffff", 0.16), 12)
            canvas.shape(
                shapes.ellipse((x - 20, picture.bottom() + 4), 2 * self.width, picture.height() * 0.4),
                faded(NIGHT, 0.16),
            )
        canvas.shape(shapes.star((x, y), radius, radius * 0.9, 16), CREAM)
        canvas.icon(self.icon, (x, y), radius * 1.3, darker(self.colour, 0.42))


class CardBack(Card):
    """Every back is the same. `count` is for a pile."""

    count: str = ""
    says = ("count",)

    def draw(self, canvas: Canvas) -> None:
        if self.count:
            canvas.box(self.rect.translated(4, 3), SAND, self.radius, faded(NIGHT, 0.5))
        canvas.paper(self.rect, self.radius)
        inner, centre = shapes.grown(self.rect, -3), shapes.middle(self.rect)
        canvas.box(inner, ("#6b3a78", "#241a4e"), self.radius * 0.7)
        canvas.box(shapes.grown(inner, -3), None, self.radius * 0.5, faded(GOLD, 0.7), 1)
        if self.count:
            canvas.text(inner, self.count, 22, CREAM, BLACK, "centre")
        else:
            canvas.art("lantern", (centre[0], centre[1] - self.width / 25), self.width / 62)


@dataclass(frozen=True, slots=True)
class Fan:
    """Where the cards of a hand go. They shrink before they overlap, so that no text is ever covered."""

    area: QRectF
    count: int
    widest: float = 138

    @property
    def card_width(self) -> float:
        return min(self.widest, self.area.width() // max(1, self.count) - 8)

    def place(self, position: int) -> tuple[Point, float]:
        """The centre and tilt of one card."""
        offset = position - (self.count - 1) / 2
        step = min(self.card_width + 16, self.area.width() / self.count)
        tilt = min(1.6, (step - self.card_width) / 12)
        x, y = shapes.middle(self.area)
        return (x + offset * step, y + min(6, 0.6 * tilt * offset * offset)), offset * tilt


def draw_narrowed(
    canvas: Canvas, area: QRectF, name: str, colour: str, size: int = SMALLEST_TEXT, align: Align = "centre"
) -> None:
    """A long name is set a little narrower, so that it stays as tall as the others."""
    needed = min(max(area.width(), text_width(name, SMALLEST_TEXT, BOLD) + 1), area.width() / NARROWEST)
    with canvas.at(shapes.middle(area)):
        canvas.painter.scale(area.width() / needed, 1)
        canvas.text(shapes.around((0, 0), needed, area.height()), name, size, colour, BOLD, align)
