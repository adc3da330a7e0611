"""Character cards."""

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.games.banner_festival.pack import Character, Effect
from festival_desktop.ui.games.banner_festival.looks import LINE, Boat, draw_signs
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.photos import has_photo
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import GOLD, INK, MUTED, SOFT_INK, SeatStyle

_WATER = "#12566a", "#1b7a86"


def _draw_racer(canvas: Canvas, area: QRectF, seat: SeatStyle, photo: str) -> None:
    if has_photo(photo):
        illustrate(canvas, area, seat.colour, "", "sail-boat", photo)
        canvas.token(seat, (area.right() - 11, area.bottom() - 11), 9)
    else:
        canvas.box(area, _WATER, 8)
        Boat(seat).draw_at(canvas, shapes.middle(area), area.height() / 65)


class CharacterCard(Look):
    seat: SeatStyle
    profit: int
    stunt: int | None
    photo: str = ""
    effects: tuple[Effect, ...] = ()
    says = ("profit",)

    @classmethod
    def of(cls, entry: Character, seat: SeatStyle) -> "CharacterCard":
        return cls(seat, entry.profit, entry.stunt, entry.photo, entry.effects)

    @property
    def size(self) -> Point:
        return 116, 160 + round(LINE * len(self.effects))

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, 12)
        _draw_racer(canvas, QRectF(6, 6, 104, 84), self.seat, self.photo)
        canvas.icon("art/coin", (38, 111), 30)
        canvas.text(QRectF(56, 95, 44, 32), str(self.profit), 26, INK, BLACK, "centre")
        stunt = tr("Stunt on {space}", space=self.stunt) if self.stunt else tr("No stunt")
        canvas.text(QRectF(4, 129, 108, 24), stunt, colour=SOFT_INK, weight=BOLD, align="centre")
        draw_signs(canvas, self.rect.adjusted(4, 153, -4, 0), self.effects)


class RacerPanel(Sized):
    seat: SeatStyle
    title: str
    profit: int
    next_lap: str
    stunt: str
    photo: str = ""
    says = ("title", "profit", "next_lap", "stunt")

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(14, 8, self.width - 24, 28), self.title, 20, GOLD, HEADING)
        with canvas.at((49, 96), angle=-3):
            canvas.paper(QRectF(-37, -52, 74, 104), 10)
            _draw_racer(canvas, QRectF(-32, -47, 64, 62), self.seat, self.photo)
            canvas.icon("art/coin", (-18, 33), 25)
            canvas.text(QRectF(-4, 19, 36, 28), str(self.profit), 22, INK, BLACK, "centre")
        canvas.text(QRectF(98, 42, self.width - 104, 62), self.next_lap, top=True)
        canvas.text(QRectF(98, 108, self.width - 104, 44), self.stunt, colour=MUTED, top=True)
