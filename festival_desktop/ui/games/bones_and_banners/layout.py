"""Where things are. The first seat has the left village and the lower row of units."""

from PySide6.QtCore import QRectF

from festival_desktop.ui.paint.shapes import Point, around, middle
from festival_desktop.ui.paint.theme import SEATS

HORIZON = 222
STRIP = QRectF(264, 112, 1264, 44)
RESERVE = QRectF(1204, 166, 324, 522)
LANE: Point = 730, 428
"""Between the two rows: where the dice are rolled, and a drawn card is looked at."""
LOST = around((1090, 226), 190, 66)
SHEET = QRectF(276, 170, 916, 514)
ORDER = QRectF(16, 724, 236, 166)
HAND = QRectF(262, 726, 932, 164)
SIDE = QRectF(1204, 724, 380, 166)
UNIT_HEIGHT = 124
_ROW_WIDTH = 476


def panel(seat: int) -> QRectF:
    return QRectF(SEATS.left(), SEATS.top() + 319 * seat, SEATS.width(), 150)


def camp(seat: int) -> QRectF:
    return panel(seat).adjusted(0, 153, 0, 159)


def camp_die(seat: int, slot: int) -> Point:
    return camp(seat).left() + 35 + 55.3 * slot, camp(seat).top() + 76


def deck(seat: int) -> Point:
    return camp(seat).left() + 24, camp(seat).bottom() - 18


def village(seat: int) -> QRectF:
    return around((LANE[0] + (354 if seat else -354), 410), 216, 212)


def unit_width(count: int) -> float:
    return max(44, _ROW_WIDTH // max(4, count) - 10)


def unit_at(seat: int, slot: int, count: int) -> Point:
    return LANE[0] + (unit_width(count) + 10) * (slot - (max(4, count) - 1) / 2), 258 if seat else 596


def reserve_place(column: int, row: int) -> Point:
    """Two rows of face-up cards, and the piles under them."""
    return middle(RESERVE)[0] + 104 * (column - 1), (290, 456, 604)[row]
