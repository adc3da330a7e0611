"""A person's round portrait."""

from festival_desktop.storage.people.person import AVATARS
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.scenery import rays
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import NIGHT, SeatStyle, darker, faded, lighter


def draw_avatar(canvas: Canvas, seat: SeatStyle, centre: Point, radius: float) -> None:
    """A large one wears its seat's symbol. Someone who has none gets their token."""

    def draw(fresh: Canvas) -> None:
        fresh.disc(centre, radius, (darker(seat.colour, 0.15), darker(seat.colour, 0.4)))
        with fresh.inside(shapes.ellipse(centre, 1.9 * radius, 1.9 * radius)):
            rays(fresh, centre, radius, faded("#ffffff", 0.15), 12)
            fresh.art(seat.avatar, (centre[0], centre[1] + 0.1 * radius), radius / 108)
        fresh.disc(centre, radius * 0.95, None, lighter(seat.colour, 0.1), max(2, radius / 11))
        fresh.disc(centre, radius, None, NIGHT, 1.5)

    if seat.avatar not in AVATARS:
        canvas.token(seat, centre, radius * 0.85)
        return
    canvas.stamp(("avatar", seat.avatar, seat.colour), shapes.around(centre, 2 * radius + 4, 2 * radius + 4), draw)
    if radius >= 20 and seat.symbol:
        canvas.token(seat, shapes.polar(centre, 0.95 * radius, 135), min(14, max(8, radius / 4)))
