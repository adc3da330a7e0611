"""The picture on a card: a drawing, or else an icon on a seal, with rays behind it."""

from math import hypot

from PySide6.QtCore import QRectF

from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.photos import draw_photo, has_photo
from festival_desktop.ui.paint.scenery import rays
from festival_desktop.ui.paint.theme import CREAM, darker, faded, lighter

_SIDE = 200
"""Of every illustration. A monster is as wide, but lower."""
_MONSTER_HEIGHT = 160


def illustrate(canvas: Canvas, area: QRectF, colour: str, art: str, icon: str = "", photo: str = "") -> None:
    """It is painted once for each size. An owner's `photo` takes the place of all the rest."""

    def draw(fresh: Canvas) -> None:
        frame, centre = shapes.rounded(area, min(12, area.width() / 10)), shapes.middle(area)
        if draw_photo(fresh, area, photo, min(12, area.width() / 10)):
            fresh.shape(frame, None, colour, 2)
            return
        fresh.shape(frame, (lighter(colour, 0.2), colour, darker(colour, 0.15)))
        with fresh.inside(frame):
            if not art.startswith("scenes/"):
                rays(fresh, centre, 0.52 * hypot(area.width(), area.height()), faded("#ffffff", 0.16), 12)
            if art:
                _draw_art(fresh, area, art)
        fresh.shape(frame, None, darker(colour, 0.15), 1)
        if icon and not art:
            side = min(area.width(), area.height())
            radius = side * (0.38 if side > 50 else 0.47)
            fresh.shape(shapes.star(centre, radius, radius * 0.9, 16), CREAM)
            size = radius * 1.3
            size -= size % (16 if size > 64 else 4)  # Each new size of a font takes milliseconds to load.
            fresh.icon(icon, centre, size, darker(colour, 0.45))

    canvas.stamp(("picture", colour, art, icon, has_photo(photo) and photo), shapes.grown(area, 2), draw)


def _draw_art(canvas: Canvas, area: QRectF, art: str) -> None:
    """A scene fills the area. A figure stands on its foot, and in a low one, is cut off there."""
    (x, y), width, height = shapes.middle(area), area.width(), area.height()
    if art.startswith("scenes/"):
        canvas.art(art, (x, y), max(width, height) / _SIDE)
    elif art.startswith("monster-"):
        canvas.art(art, (x, y), min((width - 4) / _SIDE, (height - 4) / _MONSTER_HEIGHT))
    else:
        side = min(max(width, min(height, 1.1 * width)), 1.2 * height)
        canvas.art(art, (x, max(area.bottom() - side / 2, area.top() + side / 2)), side / _SIDE)
