"""The sea chart under the pieces, and the picture on the box."""

from PySide6.QtCore import QRectF

from festival_desktop.games.the_festivals.pack import ISLANDS
from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.ui.games.the_festivals import layout
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import CREAM, EMBER, GOLD, PINK, SAND, faded

_SCALES = (0.86, 0.84, 0.84, 0.86, 0.82, 0.72, 0.82, 0.74)
_LANDMARKS = (
    (("palm", -52, -48), ("volcano", 52, 34)),
    (("palm", 52, -46), ("house", -50, 14)),
    (("palm", -48, -14), ("house", 44, -44)),
    (("palm", -6, -52), ("volcano", -52, 40)),
    (("palm", -60, -52), ("volcano", 50, -14)),
    (("volcano", -54, -10), ("palm", 62, 2)),
    (("penjor", -52, -44), ("house", 54, -6)),
    (("palm", -62, -36), ("volcano", 52, -24)),
)


def draw_chart(canvas: Canvas, visible: QRectF, box: Box) -> None:
    chart = layout.CHART
    scenery.sea(canvas, visible, shapes.middle(chart))
    _draw_grid(canvas, chart, 72)
    canvas.box(chart, None, 10, faded(SAND, 0.45), 2)
    canvas.box(shapes.grown(chart, -5), None, 7, faded(SAND, 0.25), 1)
    canvas.art("compass", (1250, 614), 1.05)
    for point, colour in (
        ((484, 398), PINK),
        ((310, 528), EMBER),
        ((690, 410), GOLD),
        ((920, 404), EMBER),
        ((1120, 400), GOLD),
        ((1300, 520), PINK),
    ):
        scenery.lantern(canvas, point, colour, 0.5)
    for island, name in enumerate(ISLANDS):
        x, y = layout.shore(island)
        canvas.art(f"island-{name}", (x, y + 2), _SCALES[island])
        for drawing, across, down in _LANDMARKS[island]:
            canvas.art(drawing, (x + across, y + down), 0.5 if drawing == "house" else 0.72)
    for route, ends in enumerate(box.routes):
        canvas.shape(shapes.polyline(layout.course(*ends)), None, SAND, 3.5, dashed=True)
        if box.pack.routes[route].connector:
            centre = layout.course(*ends)[3 if ends[0] < ends[1] else 9]
            canvas.disc(centre, 16, "#17122e", SAND, 1.5)
            canvas.icon("ferry", centre, 20)


def _draw_grid(canvas: Canvas, area: QRectF, step: int) -> None:
    for x in range(int(area.left()) + step // 2, int(area.right()), step):
        canvas.line((x, area.top()), (x, area.bottom()), faded(CREAM, 0.05))
    for y in range(int(area.top()) + step // 2, int(area.bottom()), step):
        canvas.line((area.left(), y), (area.right(), y), faded(CREAM, 0.05))


def draw_cover(canvas: Canvas, area: QRectF) -> None:
    canvas.box(area, ("#17708a", "#0c3a58"))
    _draw_grid(canvas, area, 40)
    scenery.waves(canvas, area, 14, 0.16)
    spread = min(1.7, area.width() / area.height())
    with canvas.at(shapes.middle(area), area.height() / 240):
        canvas.art("island-sumatera", (-68 * spread, -52), 0.66)
        canvas.art("volcano", (-74 * spread, -58), 0.8)
        canvas.art("island-kalimantan", (74 * spread, -62), 0.58)
        canvas.art("palm", (74 * spread, -76), 0.8)
        canvas.art("island-bali", (0, 66), 0.8)
        arc = [shapes.polar((0, -10), 62, angle) for angle in range(-35, 125, 10)]
        canvas.shape(shapes.polyline(arc), None, CREAM, 3, dashed=True)
        canvas.icon("airplane", (0, -92), 32)
        canvas.art("penjor", (-36, 24), 0.8)
        scenery.pagoda(canvas, (4, 24), 0.62, "#5a3030")
        for colour, side in (("yellow", -1), ("blue", 1)):
            with canvas.at((side * 88 * spread, 84), angle=side * 12):
                canvas.art(f"ticket-{colour}", (0, 0), 1.35)
