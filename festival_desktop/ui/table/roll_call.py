"""The seats that are on phones, in the room where a hand would be."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.live.moment import Moment
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING, text_width
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, PINK, SeatStyle
from festival_desktop.ui.table.journal import news

_COLUMN, _ROWS = 320, 4


class Answer(NamedTuple):
    seat: SeatStyle
    status: str
    icon: str
    colour: str


class RollCall(Sized):
    answers: tuple[Answer, ...]

    @property
    def spoken(self) -> str:
        return joined((tr("On phones"), *(joined((each.seat.name, each.status), ",") for each in self.answers)))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(14, 6, self.width - 28, 26), tr("On phones"), 19, GOLD, HEADING)
        columns = ceil(len(self.answers) / _ROWS)
        rows, width = ceil(len(self.answers) / columns), (self.width - 12) / columns
        for at, (seat, status, icon, colour) in enumerate(self.answers):
            step = min(40, (self.height - 40) / rows)
            x, y = 12 + width * (at // rows), 34 + step * (at % rows + 0.5)
            taken = text_width(status, 17, BOLD) + 1 if width >= _COLUMN - 12 else 0
            canvas.token(seat, (x + 13, y), 12)
            canvas.text(QRectF(x + 32, y - 13, width - 78 - taken, 26), seat.name, 19, CREAM, HEADING)
            canvas.icon(icon, (x + width - 28 - taken, y), 21, colour)
            if taken:
                canvas.text(QRectF(x + width - 12 - taken, y - 12, taken, 24), status, 17, colour, BOLD)


def roll_call(moment: Moment, seats: Sequence[SeatStyle], room: QRectF) -> Iterator[Piece]:
    """With the latest news beside it, if there is room for that."""
    answers = tuple(_answer(moment, seat, seats[seat]) for seat in sorted(moment.phones or ()))
    area, wanted = QRectF(room), (_COLUMN + 40) * ceil(len(answers) / _ROWS)
    if room.width() - wanted >= _COLUMN:
        area.setWidth(wanted)
        if moment.journal:
            yield news(moment.journal, seats, room.adjusted(wanted + 10, 0, 0, 0))
    yield Piece("roll-call", RollCall(area.width(), area.height(), answers), middle(area), Layer.FRAME, public=True)


def _answer(moment: Moment, seat: int, style: SeatStyle) -> Answer:
    if not (moment.phones or {})[seat]:
        return Answer(style, tr("Out of reach"), "cellphone-off", PINK)
    if seat in moment.view.to_act:
        return Answer(style, tr("Choosing"), "timer-sand", GOLD)
    return Answer(style, tr("Waiting"), "cellphone-check", MUTED)
