"""The medals that a game with one seat is played for."""

from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, NIGHT, darker, lighter

METALS = ("#d8905c", "#ccd4e4", GOLD)
"""From the lowest medal to the highest."""


def draw_medal(canvas: Canvas, centre: Point, radius: float, rank: int, earned: bool = True) -> None:
    """One that has not been earned has no ribbon and no star."""
    metal = METALS[min(rank, len(METALS) - 1)]
    with canvas.at(centre, radius / 100):
        for side in (-1, 1) if earned else ():
            ribbon = [(side * 100, -170), (side * 40, -170), (-side * 20, -70), (side * 40, -70)]
            canvas.shape(shapes.polygon(ribbon), ACCENT if side < 0 else "#d8484a", NIGHT, 3)
        canvas.shape(shapes.star((0, 0), 100, 92, 24), (lighter(metal, 0.45), darker(metal, 0.12)), NIGHT, 3)
        canvas.disc((0, 0), 74, (darker(metal, 0.22), metal) if earned else NIGHT)
        if earned:
            canvas.shape(shapes.star((0, 3), 56, 25, 5), (CREAM, lighter(metal, 0.4)), darker(metal, 0.4), 3)
