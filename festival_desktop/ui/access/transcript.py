"""The words in a picture, found by drawing it on a canvas that paints nothing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPicture

from festival_desktop.engine.language import cached_in_this_language
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.paint import lettering, shapes
from festival_desktop.ui.paint.canvas import Align, Canvas, Fill
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, SMALLEST_TEXT, SeatStyle

_STOPS = tuple(".,:;!?…")


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    rect: QRectF


class _Scribe(Canvas):
    def __init__(self, painter: QPainter) -> None:
        super().__init__(painter)
        self.phrases: list[Phrase] = []

    def text(
        self,
        rect: QRectF,
        text: str,
        size: int = SMALLEST_TEXT,
        colour: str = CREAM,
        weight: int = lettering.BODY,
        align: Align = "left",
        top: bool = False,
    ) -> lettering.Fitted:
        if text:
            self.phrases.append(Phrase(text, self.painter.transform().mapRect(rect)))
        return lettering.fit(text, size, weight, rect.width(), rect.height())

    def caption(self, rect: QRectF, text: str) -> None:
        self.text(rect, text)

    def token(self, seat: SeatStyle, centre: Point, radius: float) -> None:
        self.text(shapes.around(centre, 2 * radius, 2 * radius), seat.name)

    def shape(
        self, path: QPainterPath, fill: Fill = None, line: str = "", width: float = 1, dashed: bool = False
    ) -> None:
        """It has no words."""

    def stamp(self, key: object, area: QRectF, draw: Callable[[Canvas], None]) -> None:
        """It has no words."""

    def icon(self, name: str, centre: Point, size: float, colour: str = CREAM) -> None:
        """It has no words."""

    def art(self, name: str, centre: Point, scale: float = 1, recolour: Mapping[str, str] | None = None) -> None:
        """It has no words."""


def transcribe(draw: Callable[[Canvas], None]) -> list[Phrase]:
    """In the order in which they are drawn. What is drawn side by side, one after another, is one phrase."""
    picture = QPicture()
    with QPainter(picture) as painter:
        scribe = _Scribe(painter)
        draw(scribe)
    rows: list[list[Phrase]] = []
    for phrase in scribe.phrases:
        if rows and abs(rows[-1][-1].rect.center().y() - phrase.rect.center().y()) < 6:
            if not phrase.text.startswith(last := rows[-1][-1].text) or last.isdigit():
                rows[-1].append(phrase)
            else:  # A seat's token, and then its name.
                rows[-1][-1] = phrase
        else:
            rows.append([phrase])
    return [Phrase(joined((part.text for part in row), ","), row[0].rect.united(row[-1].rect)) for row in rows]


def joined(texts: Iterable[str], stop: str = ".") -> str:
    """One line, with a pause after each text."""
    parts = [line.strip() for text in texts for line in text.split("\n") if line.strip()]
    return " ".join([part if part.endswith(_STOPS) else part + stop for part in parts[:-1]] + parts[-1:])


@cached_in_this_language
def words_on(look: Look) -> str:
    return joined(phrase.text for phrase in transcribe(look.draw)) if look.spoken is None else look.spoken
