"""Where things are. The islands lie in a grid of five by two, each with its plaque below it."""

from functools import lru_cache
from math import dist

from PySide6.QtCore import QRectF

from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.ui.looks.tokens import side_by_side
from festival_desktop.ui.paint.shapes import Point, around

CHART = QRectF(262, 110, 1084, 580)
POOL = QRectF(278, 586, 184, 94)
POCKET = QRectF(16, 718, 326, 172)
BID = QRectF(350, 718, 326, 172)
NOTE = QRectF(684, 718, 280, 172)
NOW, NEXT = QRectF(972, 718, 304, 172), QRectF(1284, 718, 304, 172)
SPACE_SIZE = 42, 40

_CELLS = ((0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (1, 1), (2, 1), (3, 1))


def shore(island: int) -> Point:
    """The middle of the island's picture."""
    column, row = _CELLS[island]
    return 372 + 216 * column, 178 + 334 * row


def plaque(island: int) -> QRectF:
    x, y = shore(island)
    return around((x, y + 122), 204, 104)


def space(island: int, position: int, spaces: int) -> Point:
    return side_by_side((shore(island)[0], plaque(island).top() + 26), position, spaces, 49.5 if spaces > 3 else 58)


def berth(island: int, position: int, travellers: int) -> Point:
    x, y = shore(island)
    return side_by_side((x, y - 20), position, travellers, 46, 176)


def pile(island: int) -> Point:
    x, y = shore(island)
    return x, y + 34


def course(first: int, second: int) -> list[Point]:
    """Points along the route from one island to another."""
    if first > second:
        return course(second, first)[::-1]
    (x1, y1), (x2, y2) = shore(first), shore(second)
    side, columns = 1 if x2 > x1 else -1, abs(_CELLS[first][0] - _CELLS[second][0])
    quay = plaque(first).bottom() + 8
    if y1 == y2 and columns == 1:
        start, end = (x1 + 78, y1 + 8), (x2 - 78, y2 + 8)
        bend = (x1 + x2) / 2, y1 + 8
    elif y1 == y2:  # Round the islands between, by the open sea that parts the rows.
        y, out = (quay, 26 * columns) if y1 < CHART.center().y() else (y1 - 56, -100)
        start, end = (x1 + 50, y), (x2 - 50, y)
        bend = (x1 + x2) / 2, y + out
    elif x1 == x2:
        start, end = (x1, quay), (x2, y2 - 64)
        bend = x1, (start[1] + end[1]) / 2
    elif columns == 1 and _CELLS[first][0] in (0, 4):
        start, end = (x1, quay), (x2 - 92 * side, y2)
        bend = x1, y2 - 20
    else:
        start, end = (x1 + 24 * side, quay), (x2 - 44 * side, y2 - 58)
        bend = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    shares = [step / 12 for step in range(13)]
    return [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * bend[0] + t * t * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * bend[1] + t * t * end[1],
        )
        for t in shares
    ]


def halfway(box: Box, route: int) -> Point:
    """Where its typhoon goes."""
    return _stations(box.routes)[route]


@lru_cache(maxsize=8)
def _stations(routes: tuple[tuple[int, int], ...]) -> dict[int, Point]:
    """The middle of each route, or where routes cross, the nearest point that is clear. Short routes choose first."""
    courses, found = [course(*ends) for ends in routes], dict[int, Point]()
    for route in sorted(range(len(routes)), key=lambda route: dist(courses[route][0], courses[route][-1])):
        points = [courses[route][at] for at in sorted(range(13), key=lambda at: abs(at - 6))]
        found[route] = max(points, key=lambda point: min([48, *(dist(point, other) for other in found.values())]))
    return found


def ticket_slot(tray: QRectF, colour: int) -> Point:
    return side_by_side((tray.center().x(), tray.top() + 106), colour, 3, 104)


def sign(island: int, side: int) -> Point:
    """Where a label for the island goes: in the sea between the rows, to one side of its route."""
    x, y = shore(island)
    return x + 60 * side, plaque(island).bottom() + 15 if y < CHART.center().y() else y - 68
