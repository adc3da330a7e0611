"""The meadow between the villages, and the picture on the box."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from festival_desktop.ui.games.bones_and_banners import layout
from festival_desktop.ui.games.bones_and_banners.cards import Fielded
from festival_desktop.ui.games.bones_and_banners.layout import HORIZON
from festival_desktop.ui.games.bones_and_banners.looks import Die, Village
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.theme import GOLD, faded, seat_style

_GRASS = {0: "#3f7d62", 0.4: "#2f6d58", 1: "#1c4448"}


def draw_meadow(canvas: Canvas, visible: QRectF) -> None:
    left, right, width = visible.left(), visible.right(), visible.width()
    canvas.box(visible, blend((0, 48), (0, HORIZON), {0: "#241a4e", 0.5: "#6b3a78", 1: "#f09a5c"}))
    scenery.stars(canvas, QRectF(left, 50, width, 110), 60)
    for hill in range(int(left) - 100, int(right) + 300, 390):
        canvas.shape(shapes.ellipse((hill, HORIZON + 8), 430, 96 + hill % 30), "#6a4a86")
    ground = QRectF(left, HORIZON, width, visible.bottom() - HORIZON)
    canvas.box(ground, blend((0, HORIZON), (0, 700), _GRASS))
    for (x, y), size in scenery.scatter(QRectF(left, HORIZON - 16, width, 14), int(width / 12), 3):
        canvas.art("pine", (x, y), 0.5 + 0.35 * size)
    for start in (266, 730):
        scenery.lantern_string(canvas, (start, 168), (start + 464, 168), 7, 7, 0.6)
    tufts = QPainterPath()
    for (x, y), size in scenery.scatter(ground.adjusted(0, 30, 0, 0), 150, 8):
        for lean in (-4, 0, 4):
            tufts.addPath(shapes.polyline([(x, y), (x + lean, y - 4 - 3 * size)]))
    canvas.shape(tufts, None, faded("#9fd48a", 0.16), 1.5)
    (x, y), road = layout.LANE, QPainterPath()
    road.moveTo(x - 300, y + 44)
    road.cubicTo(x - 130, y + 62, x - 110, y, x, y)
    road.cubicTo(x + 110, y, x + 130, y + 62, x + 300, y + 44)
    canvas.shape(road, None, faded("#e6c68e", 0.2), 40)
    canvas.shape(road, None, faded("#e6c68e", 0.3), 2, dashed=True)
    for village in map(layout.village, (0, 1)):
        canvas.glow((village.center().x(), village.center().y() + 20), 200, GOLD, 0.2)
    with canvas.at((0, 0), opacity=0.45):
        for x, y, scale in (
            (286, 262, 1.3),
            (330, 280, 1.0),
            (420, 258, 0.9),
            (288, 664, 1.4),
            (470, 670, 1.0),
            (1176, 662, 1.4),
            (992, 672, 1.0),
        ):
            canvas.art("pine", (x, y), scale)


def draw_cover(canvas: Canvas, area: QRectF) -> None:
    canvas.box(area, ("#241a4e", "#6b3a78", "#f09a5c", "#f09a5c"))
    scenery.stars(canvas, area.adjusted(0, 0, 0, -area.height() / 2), 24)
    scale, seats = area.height() / 240, (seat_style("", "coral"), seat_style("", "sky"))
    half = area.width() / scale / 2
    with canvas.at((area.center().x(), area.top()), scale):
        canvas.glow((0, 130), 130, GOLD, 0.55)
        canvas.box(QRectF(-half, 134, 2 * half, 106), (_GRASS[0], _GRASS[1]))
        for (x, y), size in scenery.scatter(QRectF(-half, 120, 2 * half, 10), int(half / 9), 3):
            canvas.art("pine", (x, y), 0.45 + 0.3 * size)
        scenery.lantern_string(canvas, (-half, 14), (half, 14), int(half / 24), 10, 0.6)
        for side, seat in zip((-1, 1), seats, strict=True):
            Village(216, 212, seat).draw_at(canvas, (side * max(70, half * 0.64), 128), 0.56)
            Fielded(96, 124, seat, 0, 1 + 3 * (side > 0), 1).draw_at(canvas, (side * 27, 180), 0.62, side * 13)
        for x, symbol, angle in ((-88, 2, -14), (88, 3, 12)):
            Die(symbol, 34).draw_at(canvas, (x, 212), angle=angle)
