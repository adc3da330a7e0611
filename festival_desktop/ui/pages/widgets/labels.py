"""Words and pictures on pages. They are labels, so screen readers find them, lettered like the table."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import SeatToken
from festival_desktop.ui.pages.widgets.boxes import Draw, Row, canvas_on, sized, unit
from festival_desktop.ui.paint.canvas import Align, Canvas
from festival_desktop.ui.paint.lettering import BODY, BOLD, HEADING, text_height, text_width
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, SeatStyle


class _Label(QLabel):
    def __init__(self, words: str) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(words)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class Text(_Label):
    """It wraps, and is as tall as it needs."""

    def __init__(
        self, words: object = "", size: int = 19, colour: str = CREAM, weight: int = BODY, align: Align = "left"
    ) -> None:
        super().__init__(str(words))
        self.colour, self._size, self._weight, self._align = colour, size, weight, align

    def tell(self, words: str, colour: str = "") -> None:
        """Change it, and have a screen reader say so."""
        self.colour = colour or self.colour
        if words != self.text():
            self.setText(words)
            announce(self, [words])
        self.update()

    def sizeHint(self) -> QSize:
        width = max(text_width(line, self._size, self._weight) for line in self.text().split("\n"))
        pixels = ceil((width + self._size / 3) * unit(self))
        return QSize(pixels, self.heightForWidth(pixels))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return ceil(text_height(self.text(), self._size, max(1, width / unit(self)), self._weight) * unit(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self) as (canvas, rect):
            self.draw(canvas, rect)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(rect, self.text(), self._size, self.colour, self._weight, self._align)


def heading(words: object, size: int = 24, colour: str = GOLD) -> Text:
    return Text(words, size, colour, HEADING)


class Points(Text):
    """A list, with an icon before each point."""

    def __init__(self, points: Iterable[tuple[str, object]], size: int, icon_colour: str = ACCENT) -> None:
        self._points, self._icon_colour = [(icon, str(words)) for icon, words in points], icon_colour
        super().__init__("\n".join(words for _, words in self._points), size, INK)

    def heightForWidth(self, width: int) -> int:
        return ceil(sum(self._heights(width / unit(self))) * unit(self))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        y = 0.0
        for (icon, words), height in zip(self._points, self._heights(rect.width()), strict=True):
            canvas.icon(icon, (12, y + 0.6 * self._size), 16 if icon == STAR else 24, self._icon_colour)
            canvas.text(QRectF(32, y, rect.width() - 32, height), words, self._size, self.colour, top=True)
            y += height

    def _heights(self, width: float) -> list[float]:
        return [text_height(words, self._size, max(1, width - 32)) + 13 for _, words in self._points]


STAR = "star-four-points"


class Drawing(_Label):
    """A picture of any size. `words` say what it shows, if that is said nowhere else."""

    def __init__(self, draw: Draw, width: float, height: float, words: str = "") -> None:
        super().__init__(words)
        self.draw, self._size = draw, QSizeF(width, height)

    def sizeHint(self) -> QSize:
        return (self._size * unit(self)).toSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self) as (canvas, rect):
            self.draw(canvas, rect)


def still(look: Look) -> Drawing:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        look.draw_at(canvas, middle(rect))

    return Drawing(draw, look.size[0] + 2, look.size[1] + 2, look.spoken)


def seat_name(seat: SeatStyle, size: int = 18, weight: int = BOLD) -> Row:
    token = still(SeatToken(size + 4, size + 4, seat))
    return Row(token, sized(Text(seat.name, size, CREAM, weight), 1, grow=1), space=6)
