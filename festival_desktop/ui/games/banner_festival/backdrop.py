"""The harbour under the pieces, and the picture on the box."""

from PySide6.QtCore import QRectF

from festival_desktop.games.banner_festival.pack import DOCK, TRACK
from festival_desktop.games.banner_festival.rules.box import REGIONS, Box
from festival_desktop.ui.games.banner_festival import layout
from festival_desktop.ui.games.banner_festival.layout import BAND_RADIUS, CENTRE, POOL_RADIUS, RIM_RADIUS, WATER_RADIUS
from festival_desktop.ui.games.banner_festival.looks import SUIT_COLOURS, SUIT_ICONS, Boat
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    CREAM,
    DARK_WOOD,
    EMBER,
    GOLD,
    NIGHT,
    WOOD,
    darker,
    faded,
    lighter,
    seat_style,
)


def draw_harbour(canvas: Canvas, visible: QRectF, box: Box) -> None:
    x, y = CENTRE
    scenery.sea(canvas, visible, CENTRE)
    _planks(canvas, (x, 150), (x, 710), 22, "#e6dccb", "#a89c8c")
    for region in range(REGIONS):
        side = layout.side_of(region)
        _planks(canvas, (x + side * 496, y - 172), (x + side * 496, y + 172), 44)
        for quadrant in (2 * region, 2 * region + 1):
            first, last = (shapes.middle(layout.place_rect(DOCK * quadrant + space)) for space in (0, DOCK - 1))
            elbow = first[0] - side * 52, first[1]
            _planks(canvas, shapes.polar(CENTRE, 190, 90 * quadrant + 45), elbow, 44)
            _planks(canvas, (elbow[0] - side * 8, elbow[1]), last, 44)
        scenery.island(canvas, (x + side * 392, y + 18), 262, 152)
        canvas.art("palm", (x + side * 376, y - 92), 0.9)
        roofs = SUIT_COLOURS[2 * region], SUIT_COLOURS[2 * region + 1]
        scenery.pagoda(canvas, (x + side * 312, y + 2), 1.06, *roofs)
        near, far = x + side * 190, x + side * 548
        scenery.floating_lanterns(canvas, min(near, far), max(near, far), 666, 4)
    draw_ring(canvas, box.pack.ring.turn)


def _planks(canvas: Canvas, start: Point, end: Point, width: float, wood: str = WOOD, gaps: str = DARK_WOOD) -> None:
    canvas.line((start[0], start[1] + 5), (end[0], end[1] + 5), faded(NIGHT, 0.25), width)
    canvas.line(start, end, gaps, width)
    canvas.line(start, end, wood, width - 5)
    length = shapes.polyline([start, end]).length()
    along, half = ((end[0] - start[0]) / length, (end[1] - start[1]) / length), width / 2 - 3
    for step in range(0, int(length), 9):
        x, y = start[0] + along[0] * step, start[1] + along[1] * step
        canvas.line(
            (x - along[1] * half, y + along[0] * half), (x + along[1] * half, y - along[0] * half), faded(gaps, 0.5)
        )


def draw_ring(canvas: Canvas, turn: int) -> None:
    canvas.disc((CENTRE[0], CENTRE[1] + 6), RIM_RADIUS + 3, faded(NIGHT, 0.35))
    canvas.disc(CENTRE, RIM_RADIUS, ("#d09a5e", "#8a5636"), DARK_WOOD, 2)
    canvas.disc(CENTRE, BAND_RADIUS + 1.5, "#4a2c26")
    canvas.disc(CENTRE, WATER_RADIUS, "#17647a")
    for suit, colour in enumerate(SUIT_COLOURS):
        canvas.shape(shapes.sector(CENTRE, POOL_RADIUS, WATER_RADIUS, 90 * suit, 90), faded(colour, 0.17))
        band = shapes.sector(CENTRE, WATER_RADIUS, BAND_RADIUS, 90 * suit, 90)
        canvas.shape(band, (lighter(colour, 0.1), colour), faded(NIGHT, 0.7), 2)
        for angle in (8, 82):
            centre = shapes.polar(CENTRE, (WATER_RADIUS + BAND_RADIUS) / 2, 90 * suit + angle)
            canvas.icon(SUIT_ICONS[suit], centre, 24, darker(colour, 0.8))
    for edge in range(TRACK):
        inner, water, outer = (
            shapes.polar(CENTRE, r, edge * layout.SPACE_ANGLE) for r in (POOL_RADIUS, WATER_RADIUS, BAND_RADIUS)
        )
        canvas.line(inner, water, faded(CREAM, 0.4), 1.5)
        canvas.line(water, outer, faded(NIGHT, 0.7), 2)
    canvas.disc(CENTRE, WATER_RADIUS, None, faded(CREAM, 0.55), 1.5)
    with canvas.at(CENTRE, angle=turn * layout.SPACE_ANGLE):
        for square in range(24):
            row, column = divmod(square, 2)
            canvas.box(QRectF(8 * column - 8, 8 * row - WATER_RADIUS + 1, 8, 8), NIGHT if (row + column) % 2 else CREAM)
    canvas.disc(CENTRE, POOL_RADIUS + 5, ("#c98d52", "#96603a"), DARK_WOOD, 2)
    canvas.shape(
        shapes.ellipse(CENTRE, 2 * POOL_RADIUS - 2, 2 * POOL_RADIUS - 2), None, faded(DARK_WOOD, 0.8), 3, dashed=True
    )
    canvas.disc(CENTRE, POOL_RADIUS - 7, ("#5a2e38", "#3e2030"), DARK_WOOD, 1.5)


def draw_cover(canvas: Canvas, area: QRectF) -> None:
    """Drawn 240 high, and as wide as the area's shape allows."""
    scale = area.height() / 240
    half = area.width() / scale / 2
    with canvas.at((area.center().x(), area.top()), scale):
        sky, water = QRectF(-half, 0, 2 * half, 160), QRectF(-half, 158, 2 * half, 82)
        canvas.box(sky, ("#1c2a5e", "#2f5a86", "#7d8a8c", "#f0b070"))
        scenery.stars(canvas, sky.adjusted(0, 0, 0, -70), int(half / 4))
        canvas.glow((0, 138), 120, GOLD, 0.5)
        canvas.disc((0, 140), 56, "#ffdfa0")
        for x, width in ((-half * 0.7, half * 1.3), (half * 0.6, half * 1.5)):
            canvas.shape(shapes.ellipse((x, 162), width, 44), "#45506e")
        canvas.box(water, ("#2a8290", "#12566a"))
        scenery.waves(canvas, water.adjusted(0, 8, 0, 0), int(half / 4), 0.3)
        tower = max(108, half * 0.62)
        scenery.pagoda(canvas, (-tower, 134), 0.74, SUIT_COLOURS[0], SUIT_COLOURS[1])
        scenery.pagoda(canvas, (tower, 134), 0.74, SUIT_COLOURS[2], SUIT_COLOURS[3])
        canvas.art("gate", (0, 130), 1.75)
        Boat(seat_style("", "coral")).draw_at(canvas, (-54, 196), 1.05)
        Boat(seat_style("", "sky")).draw_at(canvas, (54, 201), 0.95)
        flags = int(half / 9.5)
        for flag in range(flags):
            x = half * (2 * (flag + 0.5) / flags - 1)
            left, centre, right = ((at, 34 - 20 * (at / half) ** 2) for at in (x - 8, x, x + 8))
            colour = (EMBER, GOLD, SUIT_COLOURS[0], CREAM)[flag % 4]
            canvas.shape(shapes.polygon([left, right, (x, centre[1] + 18)]), colour)
