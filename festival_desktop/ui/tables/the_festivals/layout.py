"""Where things are. The islands lie in a grid of five by two, each with its plaque below it."""

from PySide6.QtCore import QRectF

from festival_desktop.games.the_festivals.box import Box
from festival_desktop.ui.kit.shapes import Point, around
from festival_desktop.ui.kit.tokens import side_by_side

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
    if y1 == y2:
        side = 1 if x2 > x1 else -1
        start, end = (x1 + 78 * side, y1 + 8), (x2 - 78 * side, y2 + 8)
        bend = (x1 + x2) / 2, y1 + 8 - (0 if abs(x2 - x1) < 220 else 150)
    elif x1 == x2:
        start, end = (x1, plaque(first).bottom() + 8), (x2, y2 - 64)
        bend = x1, (start[1] + end[1]) / 2
    else:
        start, end = (x1, plaque(first).bottom() + 8), (x2 + (92 if x1 > x2 else -92), y2)
        bend = x1, y2 - 20
    shares = [step / 12 for step in range(13)]
    return [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * bend[0] + t * t * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * bend[1] + t * t * end[1],
        )
        for t in shares
    ]


def halfway(box: Box, route: int) -> Point:
    return course(*box.routes[route])[6]


def ticket_slot(tray: QRectF, colour: int) -> Point:
    return side_by_side((tray.center().x(), tray.top() + 106), colour, 3, 104)


def sign(island: int, side: int) -> Point:
    """Where a label for the island goes: in the sea between the rows, to one side of its route."""
    x, y = shore(island)
    return x + 60 * side, plaque(island).bottom() + 15 if y < CHART.center().y() else y - 68
