"""Backdrops and ornaments. Scattered things are placed by a fixed seed, so they never jump about."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from festival_desktop.engine.chance import Chance
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, EMBER, GOLD, HEIGHT, NIGHT, PINK, darker, faded, lighter

LANTERN_COLOURS = (EMBER, GOLD, PINK, GOLD)


def scatter(area: QRectF, count: int, seed: int) -> Iterator[tuple[Point, float]]:
    """Points in an area, each with a number from 0 to 1."""
    chance = Chance(seed)
    for _ in range(count):
        x, y = area.left() + chance.fraction() * area.width(), area.top() + chance.fraction() * area.height()
        yield (x, y), chance.fraction()


def rays(canvas: Canvas, centre: Point, reach: float, colour: str, count: int) -> None:
    for ray in range(count):  # One path for them all takes thrice as long.
        ends = (shapes.polar(centre, reach, (360 * ray + turn) / count) for turn in (0, 180))
        canvas.shape(shapes.polygon([centre, *ends]), colour)


def stars(canvas: Canvas, area: QRectF, count: int) -> None:
    for point, size in scatter(area, count, 5):
        canvas.disc(point, 0.6 + size, faded(CREAM, 0.3 + 0.5 * size))


def waves(canvas: Canvas, area: QRectF, count: int, opacity: float = 0.12) -> None:
    colour = faded("#dffffa", opacity)
    for (x, y), size in scatter(area, count, 11):
        step, path = 9 + 6 * size, QPainterPath()  # One path for them all takes thrice as long.
        path.moveTo(x, y)
        for crest in (0, 1):
            path.quadTo(x + step * (crest + 0.5), y + 6, x + step * (crest + 1), y)
        canvas.shape(path, None, colour, 1.5)


def sea(canvas: Canvas, area: QRectF, bright_spot: Point) -> None:
    canvas.box(area, blend((0, 50), (0, 700), {0: "#0f4058", 0.45: "#12566a", 1: "#0c2f4a"}))
    canvas.glow(bright_spot, 620, "#2fb5ae", 0.22)
    waves(canvas, area, 110)


def night(canvas: Canvas, area: QRectF) -> None:
    """The backdrop of the screens that are not a table."""
    canvas.box(area, blend((0, 0), (0, HEIGHT), {0: "#1d1547", 0.4: "#2c1c55", 0.8: "#1f2850", 1: "#16304c"}))
    stars(canvas, QRectF(area.left(), area.top(), area.width(), 520), 90)
    waves(canvas, QRectF(area.left(), 790, area.width(), area.bottom() - 790), 30)


def lantern(canvas: Canvas, centre: Point, colour: str, scale: float = 0.72) -> None:
    canvas.art("lantern", centre, scale, {EMBER: colour})


def lantern_string(canvas: Canvas, start: Point, end: Point, count: int, sag: float = 18, scale: float = 0.72) -> None:
    cord = QPainterPath(QPointF(*start))
    cord.quadTo((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag, *end)
    canvas.shape(cord, None, faded("#d9a877", 0.6), 1.5)
    for number in range(count):
        point = cord.pointAtPercent((number + 0.5) / count)
        lantern(canvas, (point.x(), point.y() + 15 * scale), LANTERN_COLOURS[number % 4], scale)


def floating_lanterns(canvas: Canvas, left: float, right: float, y: float, count: int) -> None:
    for number in range(count):
        x, bob = left + (right - left) * (number + 0.5) / count, 10 * (number % 2)
        canvas.shape(shapes.ellipse((x, y + bob + 14), 34, 8), faded(GOLD, 0.22))
        lantern(canvas, (x, y + bob), LANTERN_COLOURS[(number + 1) % 4], 0.66)


def firework(canvas: Canvas, centre: Point, colour: str, scale: float = 1) -> None:
    canvas.art("firework", centre, scale, {GOLD: colour, "#ffdca1": lighter(colour, 0.45)})


def pagoda(canvas: Canvas, centre: Point, scale: float, roof: str, middle_roof: str = "") -> None:
    second = middle_roof or roof
    recolour = {"#2fb5ae": roof, "#2a8c8d": darker(roof, 0.22), "#9670dc": second, "#7a5bb6": darker(second, 0.22)}
    canvas.art("pagoda", centre, scale, recolour)


def island(canvas: Canvas, centre: Point, width: float, height: float) -> None:
    x, y = centre
    for spread in (30, 14):
        canvas.shape(shapes.ellipse((x, y + 4), width + spread, height + spread), faded("#6fe0d0", 0.1))
    canvas.shape(shapes.ellipse((x, y + 8), width, height), "#8a5636")
    canvas.shape(shapes.ellipse(centre, width, height), ("#6cb878", "#4c9866"), "#f0d9a0", 4)


def shelf(canvas: Canvas, area: QRectF) -> None:
    """The wooden ledge on which a hand lies."""
    canvas.box(area, blend((0, area.top()), (0, HEIGHT), {0: "#56302c", 1: "#2e1a26"}))
    for row, y in enumerate(range(int(area.top()) + 12, int(area.bottom()), 47)):
        canvas.line((area.left(), y), (area.right(), y), faded(NIGHT, 0.22))
        for x in range(int(area.left()) + 170 * (row % 3), int(area.right()), 510):
            canvas.line((x, y), (x, y + 47), faded(NIGHT, 0.16))
    canvas.box(QRectF(area.left(), area.top() - 8, area.width(), 8), (faded(NIGHT, 0), faded(NIGHT, 0.35)))
    canvas.box(QRectF(area.left(), area.top(), area.width(), 10), ("#d09a5e", "#8a5636"))
