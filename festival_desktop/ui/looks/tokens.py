"""Small pieces that any game may use."""

from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, DRAWN_SEAT_COLOUR, GOLD, INK, NIGHT, SeatStyle, faded


class SeatToken(Sized):
    seat: SeatStyle

    def draw(self, canvas: Canvas) -> None:
        canvas.token(self.seat, shapes.middle(self.rect), self.width / 2)


class Avatar(Sized):
    seat: SeatStyle

    def draw(self, canvas: Canvas) -> None:
        draw_avatar(canvas, self.seat, shapes.middle(self.rect), self.width / 2)


class Picture(Sized):
    """An icon or a drawing, as tall as the look."""

    icon: str
    colour: str = CREAM

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.icon, shapes.middle(self.rect), self.height, self.colour)


class Badge(Sized):
    """An icon on a coloured disc."""

    icon: str
    fill: str
    colour: str = INK

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(shapes.middle(self.rect), self.width / 2, self.fill, NIGHT, 1.5)
        canvas.icon(self.icon, shapes.middle(self.rect), self.width * 0.68, self.colour)


class Pawn(Look):
    """A ghost is for a preview."""

    seat: SeatStyle
    ghost: bool = False

    @property
    def size(self) -> Point:
        return 40, 56

    def draw(self, canvas: Canvas) -> None:
        if self.ghost:
            body = shapes.ellipse((20, 15), 22, 22).united(shapes.polygon([(14, 22), (26, 22), (36, 51), (4, 51)]))
            canvas.shape(body, faded(NIGHT, 0.55), CREAM, 2, dashed=True)
            canvas.token(self.seat, (20, 39), 7.5)
        else:
            canvas.art("pawn", (20, 28), 1.08, {DRAWN_SEAT_COLOUR: self.seat.colour})
            canvas.shape(shapes.symbol(self.seat.symbol, (20, 38), 6.5), INK)


class Spotlight(Sized):
    """Round whatever is being resolved, or spoken of."""

    corner: float

    def draw(self, canvas: Canvas) -> None:
        for spread, colour, width in ((10, faded(GOLD, 0.25), 12), (4, NIGHT, 8), (4, GOLD, 4)):
            canvas.box(shapes.grown(self.rect, spread), None, self.corner + spread, colour, width)


def side_by_side(centre: Point, position: int, count: int, step: float, widest: float = 1e9) -> Point:
    """The place of one of several things in a row, which close up if the row would be wider than `widest`."""
    return centre[0] + min(step, widest / count) * (position - (count - 1) / 2), centre[1]


def draw_pin(canvas: Canvas, centre: Point, number: int, colour: str, radius: float = 16) -> None:
    canvas.disc(centre, radius, colour, INK, 1.5)
    canvas.text(shapes.around(centre, 30, 30), str(number), 17 + 3 * (radius > 12), INK, BLACK, "centre")
