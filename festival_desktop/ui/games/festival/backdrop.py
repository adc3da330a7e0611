"""The evening countryside under the pieces, and the picture on the box."""

from PySide6.QtCore import QRectF

from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PALACE, VILLAGE
from festival_desktop.ui.games.festival import layout
from festival_desktop.ui.games.festival.layout import HORIZON, ROAD
from festival_desktop.ui.looks.tokens import Pawn
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.theme import EMBER, GOLD, NIGHT, PINK, darker, faded, seat_style


def _house(canvas: Canvas, x: float, y: float, scale: float, roof: str) -> None:
    canvas.art("house", (x, y - 12 * scale), scale, {EMBER: roof, "#bb4e38": darker(roof, 0.2)})


def draw_countryside(canvas: Canvas, visible: QRectF) -> None:
    left, width = visible.left(), visible.width()
    canvas.box(visible, blend((0, 48), (0, HORIZON), {0: "#241a4e", 0.55: "#6b3a78", 1: "#f09a5c"}))
    scenery.stars(canvas, QRectF(left, 50, width, 130), 70)
    canvas.glow((1100, 160), 70, "#fff0c0", 0.35)
    canvas.disc((1100, 160), 20, "#fff0c0")
    for x in range(int(left) - 100, int(visible.right()) + 300, 340):
        canvas.shape(shapes.ellipse((x, HORIZON + 6), 420, 78 + x % 30), "#6a4a86")
    canvas.box(
        QRectF(left, HORIZON, width, visible.bottom() - HORIZON),
        blend((0, HORIZON), (0, 700), {0: "#3f7d62", 0.35: "#2b6a5c", 1: "#1c3f48"}),
    )
    palace, city, village, country, stages = (
        layout.sign(place).center().x() for place in (PALACE, CITY, VILLAGE, COUNTRY, BETWEEN)
    )
    road = shapes.polyline((x, ROAD + 3 * ((x // 120) % 2)) for x in range(int(palace) - 40, int(country) + 60, 20))
    canvas.shape(road, None, "#b99460", 34)
    canvas.shape(road, None, "#e6c68e", 29)
    canvas.shape(road, None, faded("#8a5636", 0.5), 1.5, dashed=True)
    for x, scale in ((448, 0.9), (640, 0.7), (1004, 0.9), (1166, 0.8), (1182, 0.6), (1338, 0.9)):
        canvas.art("pine", (x, 292 - 25 * scale), scale)
    canvas.art("castle", (palace, 250), 1.02)
    for across, y, scale, roof in (
        (-38, 256, 1.15, "#3a86c8"),
        (34, 252, 1.25, "#b8402f"),
        (0, 280, 1.35, EMBER),
        (-62, 300, 1.0, "#c8452f"),
        (60, 300, 1.0, "#3a86c8"),
    ):
        _house(canvas, city + across, y, scale, roof)
    for across, y in ((0, 272), (-44, 298), (44, 298)):
        _house(canvas, village + across, y, 0.9, "#d9b44a")
    canvas.art("windmill", (country - 6, 246), 0.86)
    for side in (-1, 1):
        canvas.line((stages + side * 178, 160), (stages + side * 178, 296), "#4a2c26", 3)
    scenery.lantern_string(canvas, (stages - 178, 160), (stages + 178, 160), 9, 8, 0.55)
    scenery.firework(canvas, (stages - 130, 134), GOLD, 0.42)
    scenery.firework(canvas, (stages + 140, 132), PINK, 0.38)


def draw_cover(canvas: Canvas, area: QRectF) -> None:
    canvas.box(area, ("#2c1c5e", "#7a3a80", "#e8805c", "#e8805c"))
    scenery.stars(canvas, area.adjusted(0, 0, 0, -area.height() / 2), 24)
    scale = area.height() / 240
    half = area.width() / scale / 2
    with canvas.at((area.center().x(), area.top()), scale):
        canvas.box(QRectF(-half, 180, 2 * half, 60), ("#3f7d62", "#1c3f48"))
        scenery.firework(canvas, (-half * 0.72, 42), GOLD, 0.55)
        scenery.firework(canvas, (half * 0.72, 46), PINK, 0.5)
        canvas.art("castle", (-max(112, half * 0.72), 160), 0.55)
        for x, size in ((0, 1.2), (24, 0.9)):
            canvas.art("pine", (max(100, half * 0.7) + x, 166), size)
        canvas.glow((0, 130), 130, GOLD, 0.5)
        canvas.art("stage", (0, 146), 1.95)
        scenery.lantern_string(canvas, (-62, 84), (62, 84), 5, 4, 0.5)
        for x, colour, size in ((-34, "orchid", 0.9), (34, "sky", 0.9), (0, "coral", 1.1)):
            Pawn(seat_style("", colour)).draw_at(canvas, (x, 194 - 26 * size), size)
        for x in (-22, 26):
            canvas.icon("music", (x, 122), 18)
        for at, x in enumerate(range(-int(half), int(half) + 26, 26)):
            canvas.disc((x, 222 + 6 * (at % 2)), 10, NIGHT)
            canvas.disc((x, 246 + 6 * (at % 2)), 17, NIGHT)
