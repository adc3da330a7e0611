"""Where things are. Teal is always at the top right; a pack that numbers the track differently turns the numbers."""

from PySide6.QtCore import QRectF

from festival_desktop.games.banner_festival.pack import DOCK, TRACK
from festival_desktop.games.banner_festival.rules.box import TOWERS, Box
from festival_desktop.ui.looks.piece import Orbit
from festival_desktop.ui.paint.shapes import Point, around, polar

CENTRE = (804.0, 426.0)
POOL_RADIUS, WATER_RADIUS, BAND_RADIUS, RIM_RADIUS = 74, 168, 206, 215
SPACE_ANGLE = 360 / TRACK
BOARD = QRectF(260, 108, 1088, 570)
HAND = QRectF(246, 712, 908, 176)
RACER = QRectF(16, 724, 222, 162)
SIDE_PANEL = QRectF(1162, 718, 426, 172)
SUIT_ORDER = (CENTRE[0], 138.0)
DECK_STALL = 5

_BERTHS = (
    (1.0, ((122, 0),)),
    (0.8, ((140, -8), (102, 9))),
    (0.68, ((143, -11), (143, 11), (100, 0))),
    (0.6, ((146, -11), (146, 11), (104, -11), (104, 11))),
    (0.54, ((149, -13), (149, 0), (149, 13), (108, -10), (108, 10))),
    (0.48, ((151, -13), (151, 0), (151, 13), (122, -10), (122, 10), (94, -10), (94, 10))),
)


def angle_of(box: Box, travelled: int) -> float:
    """The middle of the space that lies that far from space 1."""
    return (travelled + box.pack.ring.turn + 0.5) * SPACE_ANGLE


def orbit(box: Box, travelled: int) -> Orbit:
    return Orbit(CENTRE, angle_of(box, travelled))


def track_space(box: Box, space: int) -> Point:
    return polar(CENTRE, (WATER_RADIUS + BAND_RADIUS) / 2, angle_of(box, space))


def gate_at(box: Box, travelled: int) -> Point:
    return polar(CENTRE, 250, angle_of(box, travelled))


def berth(box: Box, space: int, position: int, boats: int) -> tuple[Point, float]:
    """The place and scale of one of the boats that share a space."""
    scale, places = _BERTHS[min(boats, len(_BERTHS)) - 1]
    radius, turn = places[position]
    return polar(CENTRE, radius, angle_of(box, space) + turn), scale


def side_of(region: int) -> int:
    """1 for the right of the board, -1 for the left."""
    return 1 - 2 * region


def place_rect(place: int) -> QRectF:
    """A dock space's tile, or a tower's plaque."""
    if place >= TOWERS:
        return around((CENTRE[0] + side_of(place - TOWERS) * 448, CENTRE[1]), 170, 150)
    quadrant, space = divmod(place, DOCK)
    y = CENTRE[1] + (-172 if quadrant in (0, 3) else 172)
    return around((CENTRE[0] + side_of(quadrant // 2) * (252 + 81 * space), y), 76, 94)


def stall(position: int) -> Point:
    """The market stall on which a seat's or a dummy's card lies. The last one has the deck."""
    return (314 + 88 * position if position < 3 else 854 + 88 * position), 160
