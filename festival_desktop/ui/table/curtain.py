"""The curtain over the shelf. It hides nothing: while it is down, no secret is in the scene at all."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from festival_desktop.engine.language import joined, tr
from festival_desktop.live.moment import Curtain
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Look, Piece, Sized
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.lettering import HEADING, text_height
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import ACCENT, EMBER, GOLD, INK, SHELF_TOP, SOFT_INK, WIDTH, SeatStyle, faded
from festival_desktop.ui.table.journal import Line

CARD = QRectF(92, 724, 1416, 164)


class Drape(Sized):
    returns = 30

    def draw(self, canvas: Canvas) -> None:
        for x in range(0, int(self.width), 58):
            with canvas.at((x, 0)):
                canvas.stamp("fold", QRectF(0, 0, 60, self.height), self._draw_fold)
        for x in range(0, int(self.width), 80):
            swag = QPainterPath()
            swag.moveTo(x, 0)
            swag.lineTo(x, 14)
            swag.quadTo(x + 40, 44, x + 80, 14)
            swag.lineTo(x + 80, 0)
            canvas.shape(swag, "#b0352f", GOLD, 1.5)
        canvas.box(QRectF(0, -3, self.width, 9), ("#ffd58a", "#c98a3c"))
        for side in (-1, 1):
            cord = self.width / 2 + side * (WIDTH / 2 - 46)
            canvas.line((cord, 4), (cord, 60), GOLD, 1.5)
            scenery.lantern(canvas, (cord, 88), EMBER, 2.3)

    def _draw_fold(self, canvas: Canvas) -> None:
        canvas.box(QRectF(0, 0, 60, self.height), blend((0, 0), (58, 0), {0: "#54162e", 0.5: "#932c44", 1: "#54162e"}))


class CurtainCard(Sized):
    seat: SeatStyle
    title: str
    note: str
    recap: tuple[Line, ...]
    is_news = True
    returns = 0

    @property
    def spoken(self) -> str:
        recap = [tr("Since you last looked"), *(line.text for line in self.recap)] if self.recap else []
        return joined((self.title, self.note, *recap))

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, 20)
        canvas.box(shapes.grown(self.rect, -6), None, 15, faded("#a9621c", 0.4))
        centre = 76, self.height / 2
        canvas.shape(shapes.star(centre, 58, 52, 18), GOLD)
        draw_avatar(canvas, self.seat, centre, 48)
        canvas.text(QRectF(148, 16, 290, 84), self.title, 36, INK, HEADING)
        canvas.icon("eye-off", (160, 118), 21, SOFT_INK)
        canvas.text(QRectF(178, 96, 260, 44), self.note, colour=SOFT_INK)
        canvas.line((450, 22), (450, self.height - 22), faded(SOFT_INK, 0.35))
        self._draw_recap(canvas)

    def _draw_recap(self, canvas: Canvas) -> None:
        """A line that has to wrap pushes out the oldest."""
        lines = [
            (line, text_height(line.text, 17, 660) + 3)
            for line in self.recap or (Line(None, tr("Nothing has happened.")),)
        ]
        while len(lines) > 1 and sum(height for _, height in lines) > self.height - 40:
            del lines[0]
        y = (self.height - 28 - sum(height for _, height in lines)) / 2
        canvas.text(QRectF(468, y, 660, 26), tr("Since you last looked"), 19, ACCENT, HEADING)
        for line, height in lines:
            line.draw_bullet(canvas, (478, y + 39), ACCENT)
            canvas.text(QRectF(496, y + 29, 660, height), line.text, colour=INK, top=True)
            y += height


def curtain_pieces(
    curtain: Curtain, seats: Sequence[SeatStyle], visible: QRectF, alone: bool, undoer: int | None
) -> Iterator[Piece]:
    seat = seats[curtain.seat]
    cloth = QRectF(visible.left() - 2, SHELF_TOP, visible.width() + 4, visible.bottom() - SHELF_TOP + 2)
    title = tr("Pass to {name}", name=seat.name) if curtain.passing else tr("Over to you, {name}", name=seat.name)
    note = tr("Your hand is out of sight") if alone else tr("Others look away once it lifts")
    card = CurtainCard(
        CARD.width(), CARD.height(), seat, title, note, tuple(Line.of(entry, seats) for entry in curtain.recap)
    )
    yield _falling("drape", Drape(cloth.width(), cloth.height()), middle(cloth), 0)
    yield _falling("curtain", card, middle(CARD), 1)
    x, y = CARD.right() - 136, CARD.center().y() - (0 if undoer is None else 23)
    label = tr("I’m {name}", name=seat.name) if curtain.passing else tr("Show my hand")
    yield _falling(("button", "lift"), Button(232, 76, label, "eye", "main"), (x, y), 2, "lift")
    if undoer is not None:
        back = Button(232, 40, tr("Undo for {name}", name=seats[undoer].name), "undo", "outline")
        yield _falling(("button", "curtain-undo"), back, (x, y + 66), 2, "undo")


def _falling(key: str | tuple[str, str], look: Look, at: Point, height: int, action: str = "") -> Piece:
    above = at[0], at[1] - 36
    return Piece(key, look, at, Layer.CURTAIN + height, action=action, enter=above, leave=above, public=True)
