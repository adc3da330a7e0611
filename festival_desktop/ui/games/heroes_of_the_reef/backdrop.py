"""The sea, the five islands and the printed tracks, and the picture on the box."""

from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.language import tr, tr_as
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.ui.games.heroes_of_the_reef import layout
from festival_desktop.ui.games.heroes_of_the_reef.looks import Buoy
from festival_desktop.ui.games.heroes_of_the_reef.symbols import rewards
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, EMBER, GOLD, MUTED, NIGHT, SAND, darker, faded, lighter

_GROUND = ("#62b070", "#58ac8c", "#dcb46c", "#6cb470", "#5c4690")
_SCENERY = (
    (("palm", 448, 272, 0.8), ("palm", 596, 280, 0.8), ("arena", 344, 244, 1.0)),
    (("palm", 1340, 274, 0.85), ("palm", 1500, 284, 0.85), ("palm", 1130, 346, 0.9)),
    (("palm", 448, 534, 0.8), ("palm", 596, 546, 0.8)),
    (("palm", 828, 270, 0.85), ("palm", 1044, 284, 0.8)),
    (),
)
_CRYSTALS = ((1046, 574, 52), (1064, 566, 34), (1182, 566, 58), (1198, 580, 36), (1116, 578, 30))


def _shoreline(area: QRectF, seed: int) -> QPainterPath:
    """A smooth, uneven loop that nearly fills the area."""
    chance, (x, y), corners = Chance(seed), shapes.middle(area), []
    for at in range(22):
        angle, reach = 2 * pi * at / 22, 0.88 + 0.16 * chance.fraction()
        across, down = (abs(part) ** 0.72 * (1 if part > 0 else -1) for part in (cos(angle), sin(angle)))
        corners.append(QPointF(x + across * reach * area.width() / 2, y + down * reach * area.height() / 2))
    path = QPainterPath(QLineF(corners[-1], corners[0]).center())
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        path.quadTo(corner, QLineF(corner, following).center())
    return path


def _draw_island(canvas: Canvas, area: QRectF, ground: str, seed: int) -> None:
    shore, eerie = _shoreline(area, seed), ground == _GROUND[-1]
    for width in (34, 16):
        canvas.shape(shore.translated(0, 5), None, faded("#b48cff" if eerie else "#6fe0d0", 0.1), width)
    canvas.shape(shore.translated(0, 10), "#35285c" if eerie else "#8a5636")
    canvas.shape(shore, (lighter(ground, 0.12), darker(ground, 0.1)), "#9c80d8" if eerie else "#f0d9a0", 4.5)
    for point, size in scenery.scatter(shapes.grown(area, -34), 16, seed):
        canvas.shape(shapes.ellipse(point, 10 + 22 * size, 4 + 5 * size), faded(NIGHT, 0.06))


def _draw_crystal(canvas: Canvas, foot: Point, height: float) -> None:
    x, y = foot
    canvas.glow((x, y - height / 2), height, "#c89cff", 0.3)
    edge = [(x - 8, y), (x - 10, y - height * 0.65), (x, y - height)]
    canvas.shape(shapes.polygon([*edge, (x + 10, y - height * 0.65), (x + 8, y)]), ("#e0c4ff", "#8c5ce0"))
    canvas.shape(shapes.polygon([*edge, (x, y)]), faded(NIGHT, 0.18))


def _draw_citadel(canvas: Canvas, centre: Point, scale: float) -> None:
    canvas.art("castle", centre, scale, {"#7b5bc9": "#2fb5c4", "#664aa6": "#2390a4"})
    with canvas.at(centre, scale):
        canvas.disc((0, -22), 13, CREAM, "#8a5636", 2)
        canvas.shape(shapes.polyline([(0, -31), (0, -22), (6, -18)]), None, NIGHT, 2)


def _draw_bazaar(canvas: Canvas) -> None:
    canvas.shape(shapes.ellipse((346, 548), 136, 48), "#ecd49c", "#a8703c", 7)
    for x in (278, 414):
        canvas.line((x, 468), (x, 530), "#b57a48", 2.5)
    scenery.lantern_string(canvas, (278, 468), (414, 468), 4, 6, 0.5)
    canvas.art("market-tent", (314, 514), 0.92, {EMBER: "#7b5bc9"})
    canvas.art("market-tent", (380, 510), 0.92)


def _draw_lagoon(canvas: Canvas, box: Box) -> None:
    centre, stops = shapes.middle(layout.LAGOON), box.pack.boat
    width, height = layout.size(layout.LAGOON)
    canvas.shape(shapes.ellipse((centre[0], centre[1] + 8), width + 8, height + 8), "#a8784c")
    canvas.shape(shapes.ellipse(centre, width, height), ("#2aa0b8", "#48c4c8"), "#ecd0a0", 9)
    canvas.shape(shapes.ellipse(centre, 184, 92), None, faded(CREAM, 0.7), 2, dashed=True)
    canvas.icon("rotate-right", centre, 34, faded(CREAM, 0.6))
    for at, stop in enumerate(stops):
        shown = rewards(stop.reward)
        Buoy(shown if len(shown) < 3 else (shown[0], ("dots-horizontal", 1))).draw_at(
            canvas, layout.buoy(at, len(stops))
        )


def _draw_track(canvas: Canvas, box: Box) -> None:
    track, points = layout.TRACK, box.pack.champion.points
    canvas.panel(track, radius=22)
    canvas.icon("trophy", (track.left() + 26, track.center().y()), 26, GOLD)
    canvas.text(QRectF(track.left() + 44, track.top(), 156, track.height()), tr("Champion track"), 18, GOLD, HEADING)
    slots = [layout.track_slot(at, len(points)) for at in range(len(points))]
    canvas.line(shapes.middle(slots[0]), shapes.middle(slots[-1]), "#7a6ca8", 3)
    for at, slot in enumerate(slots):
        award = at > 0 and points[at] != points[at - 1]
        canvas.box(slot, NIGHT, 13, GOLD if award else "#7a6ca8", 1.5)
        if award or not at:
            label = tr("{points} pt", points=points[at]) if at else tr_as("where something begins", "Start")
            above = QRectF(slot.left() - 4, track.top() + 3, slot.width() + 8, 22)
            canvas.text(above, label, 17, GOLD if award else MUTED, BOLD, "centre")


def draw_board(canvas: Canvas, visible: QRectF, box: Box) -> None:
    scenery.sea(canvas, visible, (860, 330))
    canvas.glow((1300, 600), 380, "#6a3cc0", 0.45)
    for island, site in enumerate(layout.SITES):
        _draw_island(canvas, site.shore, _GROUND[island], island + 3)
        for drawing, x, y, scale in _SCENERY[island]:
            canvas.art(drawing, (x, y), scale)
    _draw_citadel(canvas, (738, 252), 0.8)
    _draw_bazaar(canvas)
    _draw_lagoon(canvas, box)
    for x, y, height in _CRYSTALS:
        _draw_crystal(canvas, (x, y), height)
    for rect, name in zip(layout.MONSTERS, (tr("Fold’s Edge"), tr("Inner Reef")), strict=True):
        canvas.box(shapes.grown(rect, -3), faded(NIGHT, 0.45), 12, faded(SAND, 0.5), 2, dashed=True)
        canvas.icon("waves", (rect.center().x(), rect.center().y() - 30), 40, MUTED)
        canvas.text(rect.adjusted(8, 30, -8, 0), name, 19, MUTED, HEADING, "centre")
    _draw_track(canvas, box)
    canvas.panel(layout.STALLS)
    canvas.text(QRectF(layout.STALLS.left() + 8, 594, 68, 24), tr("Market"), 17, GOLD, HEADING)


def draw_cover(canvas: Canvas, area: QRectF) -> None:
    canvas.box(area, ("#35205e", "#c8607a", "#f09a5c", "#12566a"))
    spread = min(1.6, area.width() / area.height())
    with canvas.at((area.center().x(), area.bottom()), area.height() / 240):
        scenery.rays(canvas, (0, -120), 500, faded(CREAM, 0.07), 14)
        canvas.glow((0, -150), 130, GOLD, 0.4)
        canvas.art("monster-spinesquid", (0, -158), 0.94)
        sea = QRectF(-400, -104, 800, 104)
        canvas.box(sea, ("#2aa0b8", "#0c3a58"))
        scenery.waves(canvas, sea, 40, 0.3)
        for hero, x, scale in (("caiman", -86, 0.56), ("eko", 88, 0.54), ("axl", -30, 0.5), ("dust", 34, 0.52)):
            canvas.art(f"hero-{hero}", (x * spread * 0.92, -100 * scale), scale)
