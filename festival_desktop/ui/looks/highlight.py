"""The one way in which a legal choice is shown: an outline and a marker, never colour alone."""

from festival_desktop.ui.looks.piece import Look, Mark, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import CREAM, FIREFLY, NIGHT, faded

MARKER_RISE = 6
"""How far above a look's top edge the marker's centre is."""


class FocusRing(Sized):
    """Four corners round whatever has the keyboard's focus. They keep clear of a choice's outline and marker."""

    def draw(self, canvas: Canvas) -> None:
        box, arm = shapes.grown(self.rect, 12), min(30, 8 + min(self.size) / 4)
        for colour, width in ((NIGHT, 10), ("#ffffff", 5)):
            for x, across in ((box.left(), arm), (box.right(), -arm)):
                for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                    canvas.shape(shapes.polyline([(x + across, y), (x, y), (x, y + down)]), None, colour, width)


def draw_mark(canvas: Canvas, look: Look, mark: Mark, is_locked: bool = False) -> None:
    """Over the look, which is there already."""
    key, area = (mark, is_locked, look.radius, look.marker), shapes.grown(look.rect, 21)
    canvas.stamp(key, area, lambda fresh: _draw_mark(fresh, look, mark, is_locked))


def _draw_mark(canvas: Canvas, look: Look, mark: Mark, is_locked: bool) -> None:
    def ring(distance: float, colour: str, width: float) -> None:
        canvas.box(shapes.grown(look.rect, distance), None, look.radius + distance, colour, width)

    ring(8, faded(FIREFLY, 0.15), 10)
    ring(6, CREAM if mark is Mark.FOCUSED else faded(FIREFLY, 0.15), 6)
    ring(2, NIGHT, 7)
    ring(2, FIREFLY, 3.5)
    x, y = look.size[0] * look.marker, -MARKER_RISE
    canvas.disc((x, y), 12, FIREFLY, NIGHT, 2.5)
    if mark is Mark.SELECTED:
        canvas.shape(shapes.polyline([(x - 5.5, y), (x - 1.5, y + 4.5), (x + 5.5, y - 4)]), None, NIGHT, 3.2)
    elif is_locked:
        canvas.icon("lock", (x, y - 0.5), 16, NIGHT)
    else:
        canvas.shape(shapes.polygon([(x - 5, y - 3), (x + 5, y - 3), (x, y + 5)]), NIGHT, NIGHT, 1.5)
