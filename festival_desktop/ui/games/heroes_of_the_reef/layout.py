"""Where everything lies. Islands are in the order of the rules' `ISLANDS`."""

from dataclasses import dataclass
from math import ceil, cos, pi, sin

from PySide6.QtCore import QRectF

from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.ui.looks.piece import Layer
from festival_desktop.ui.looks.tokens import side_by_side
from festival_desktop.ui.paint.shapes import Point, around
from festival_desktop.ui.paint.theme import HEIGHT, SHELF_TOP, WIDTH

BOARD = QRectF(264, 110, 1268, 580)
TRACK = QRectF(264, 110, 1268, 56)
STALLS = QRectF(630, 428, 384, 262)
CHALLENGE_DECK = QRectF(636, 435, 183, 48)
MARKET = QRectF(706, 600, 308, 84)
MARKET_DECK = QRectF(646, 620, 48, 62)
MONSTERS = QRectF(1214, 434, 154, 254), QRectF(1378, 434, 154, 254)
MONSTER_DECK = 1114, 428
LAGOON = QRectF(1082, 180, 222, 116)
SPACE_SIZE = 68

TRAY = QRectF(262, 172, 1272, 520)
TRAY_LAYER = Layer.PREVIEW + 50
SHELF = QRectF(0, SHELF_TOP, WIDTH, HEIGHT - SHELF_TOP)
HERO_BOARD = QRectF(16, 718, 672, 174)
CHARACTER = QRectF(698, 718, 214, 174)
HAND = QRectF(920, 722, 670, 172)


@dataclass(frozen=True, slots=True)
class Site:
    """An island: its shore, its sign, where heroes stand, the Judge's place, and the row of its spaces."""

    shore: QRectF
    sign: QRectF
    berth: Point
    judge: Point
    row: Point
    step: float

    @property
    def area(self) -> QRectF:
        return self.shore.united(self.sign).adjusted(0, -16, 0, 6)


SITES = (
    Site(QRectF(262, 226, 358, 186), QRectF(424, 186, 194, 56), (346, 264), (318, 190), (441, 350), 114),
    Site(QRectF(1084, 226, 446, 186), QRectF(1320, 186, 210, 56), (1193, 236), (1128, 338), (1342, 350), 126),
    Site(QRectF(262, 492, 358, 186), QRectF(424, 448, 194, 56), (346, 530), (318, 446), (441, 614), 114),
    Site(QRectF(634, 226, 436, 186), QRectF(846, 186, 214, 56), (738, 264), (0, 0), (852, 350), 106),
    Site(QRectF(1022, 500, 420, 180), QRectF(1028, 448, 172, 56), (1114, 533), (0, 0), (1104, 614), 92),
)


def size(rect: QRectF) -> Point:
    return rect.width(), rect.height()


def space(box: Box, number: int) -> Point:
    island = box.island_of[number]
    site, row = SITES[island], box.spaces_on[island]
    return side_by_side(site.row, row.index(number), len(row), site.step)


def pool_cells(count: int) -> list[QRectF]:
    """In two columns, after the deck."""
    return [CHALLENGE_DECK.translated(189 * (at % 2), 53 * (at // 2)) for at in range(1, count + 1)]


def below_sign(island: int) -> QRectF:
    sign = SITES[island].sign
    return QRectF(sign.left(), sign.bottom() + 9, sign.width(), 42)


def buoy(stop: int, stops: int) -> Point:
    """The loop runs clockwise, and its last stop, where the boat starts, is on the left."""
    angle = 2 * pi * (stop + 1) / stops
    return LAGOON.center().x() - 92 * cos(angle), LAGOON.center().y() - 46 * sin(angle)


def track_slot(position: int, spaces: int) -> QRectF:
    step = (TRACK.width() - 216) / spaces
    return around((TRACK.left() + 200 + step * (position + 0.5), TRACK.top() + 38), step - 10, 26)


def from_the_left(area: QRectF, cells: list[QRectF]) -> list[QRectF]:
    shift = area.left() + 4 - min((cell.left() for cell in cells), default=0)
    return [cell.translated(shift, 0) for cell in cells]


def grid(area: QRectF, count: int, width: float, height: float, gap: float = 10, least: float = 40) -> list[QRectF]:
    """Centred rows of cells, as near to that size as there is room for. A row is split before any is under `least`."""
    if not count:
        return []
    rows = 1
    while rows < count and area.width() / ceil(count / rows) - gap < least:
        rows, least = rows + 1, max(40, least - 12)
        gap = min(gap, 10 if rows == 2 else 2)
    columns = ceil(count / rows)
    width, height = min(width, area.width() // columns - gap), min(height, (area.height() + gap) // rows - gap)
    cells = []
    for at in range(count):
        row, column = divmod(at, columns)
        centre = area.center().x(), area.center().y() + (height + gap) * (row - (rows - 1) / 2)
        cells.append(
            around(side_by_side(centre, column, min(columns, count - row * columns), width + gap), width, height)
        )
    return cells
