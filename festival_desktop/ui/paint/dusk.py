"""The village at dusk, behind home and behind joining on a phone."""

from PySide6.QtCore import QRectF

from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.theme import DRAWN_SEAT_COLOUR, EMBER, GOLD, PINK, faded

_SHORE = 288


def draw_dusk(canvas: Canvas, visible: QRectF) -> None:
    left, width = visible.left(), visible.width()
    canvas.box(visible, blend((0, 0), (0, _SHORE), {0: "#241a4e", 0.42: "#5b2f74", 0.72: "#a8486e", 1: "#f09a5c"}))
    scenery.stars(canvas, QRectF(left, visible.top(), width, 150 - visible.top()), 70)
    canvas.glow((846, 216), 150, GOLD, 0.4)
    canvas.disc((846, 216), 52, "#fbd9a0")
    for x in range(int(left) - 200, int(visible.right()) + 300, 330):
        canvas.shape(shapes.ellipse((x, _SHORE), 400, 76 + x % 40), "#5a3470")
        canvas.shape(shapes.ellipse((x + 150, _SHORE + 4), 460, 50), "#3c2a5c")
    water = QRectF(left, _SHORE, width, visible.bottom() - _SHORE)
    canvas.box(water, blend((0, _SHORE), (0, 900), {0: "#43386e", 0.4: "#1f3358", 1: "#141531"}))
    scenery.waves(canvas, water, 90, 0.08)
    for at, x in enumerate(range(40, 1600, 61)):
        if 730 < x < 900:
            continue
        kind = ("house", "market-tent", "house", "palm", "market-tent", "house")[at % 6]
        canvas.art(kind, (x, _SHORE - (28 if kind == "palm" else 9)), 0.9 if kind == "palm" else 0.7 + 0.08 * (at % 3))
        for row in range(3 * (kind != "palm")):
            canvas.line(
                (x - 16 + 4 * row, _SHORE + 6 + 6 * row),
                (x + 16 - 4 * row, _SHORE + 6 + 6 * row),
                faded(GOLD, 0.35),
                1.5,
            )
    scenery.pagoda(canvas, (776, _SHORE - 46), 0.92, EMBER)
    canvas.art("boat", (858, _SHORE - 6), 0.85, {DRAWN_SEAT_COLOUR: GOLD})
    scenery.firework(canvas, (716, 130), GOLD, 0.8)
    scenery.firework(canvas, (946, 112), PINK, 0.6)
