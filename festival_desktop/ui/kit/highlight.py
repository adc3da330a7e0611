"""The one way in which a legal choice is shown: an outline and a marker, never colour alone."""

from festival_desktop.ui.kit import shapes
from festival_desktop.ui.kit.canvas import Canvas
from festival_desktop.ui.kit.piece import Look, Mark
from festival_desktop.ui.kit.theme import CREAM, FIREFLY, NIGHT, faded


def draw_marked(canvas: Canvas, look: Look, mark: Mark) -> None:
    if mark is Mark.NONE:
        look.draw(canvas)
        return
    outline = shapes.rounded(shapes.grown(look.rect, 2), look.radius + 2)
    for width in (22, 14):
        canvas.shape(outline, None, faded(FIREFLY, 0.15), width)
    look.draw(canvas)
    if mark is Mark.FOCUSED:
        canvas.shape(outline, None, CREAM, 13)
    canvas.shape(outline, None, NIGHT, 7)
    canvas.shape(outline, None, FIREFLY, 3.5)
    x, y = look.size[0] / 2, -6
    canvas.disc((x, y), 12, FIREFLY, NIGHT, 2.5)
    if mark is Mark.SELECTED:
        canvas.shape(shapes.polyline([(x - 5.5, y), (x - 1.5, y + 4.5), (x + 5.5, y - 4)]), None, NIGHT, 3.2)
    else:
        canvas.shape(shapes.polygon([(x - 5, y - 3), (x + 5, y - 3), (x, y + 5)]), NIGHT, NIGHT, 1.5)
