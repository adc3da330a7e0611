"""Where things are."""

from PySide6.QtCore import QRectF

from festival_desktop.games.festival.rules.locations import PASS_THROUGH
from festival_desktop.games.festival.rules.road import BETWEEN
from festival_desktop.ui.looks.tokens import side_by_side
from festival_desktop.ui.paint.shapes import Point

HORIZON, ROAD = 250, 318
TROUPES = QRectF(264, 410, 1080, 280)
HAND = QRectF(16, 716, 1094, 146)
SIDE_PANEL = QRectF(1122, 718, 466, 172)
DECK, FESTIVAL_DECK = (1306, 150), (1236, 150)

_BUTTON = 40
_SIGNS = ((266, 166), (440, 196), (1000, 168), (1176, 168), (644, 348))


def sign(place: int) -> QRectF:
    """The plaque that names a place, and is clicked to go there."""
    left, width = _SIGNS[place]
    return QRectF(left, 340, width, 55)


def stage(number: int, stages: int) -> tuple[Point, float]:
    """The place and scale of a stage."""
    centre = side_by_side((sign(BETWEEN).center().x(), 0), number, stages, 92, 352)
    scale = min(1, 352 / stages / 90)
    return (centre[0], 290 - 46 * scale), scale


def standing(place: int, position: int, pawns: int) -> Point:
    """Where a pawn stands on the road, clear of the button by the sign for drawing nothing."""
    room = sign(place).adjusted(0, 0, -_BUTTON * (place in PASS_THROUGH), 0)
    return side_by_side((room.center().x(), ROAD - 20), position, pawns, 42, room.width())


def pass_through(place: int) -> QRectF:
    return QRectF(sign(place).right() - _BUTTON, sign(place).top() - _BUTTON - 6, _BUTTON, _BUTTON)


def troupe(seat: int, seats: int) -> QRectF:
    step = (TROUPES.width() + 6) // seats
    return QRectF(TROUPES.left() + step * seat, TROUPES.top(), step - 6, TROUPES.height())
