"""Getting about without a mouse: where an arrow key leads among things that are laid out freely, and touch."""

from collections.abc import Mapping
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent

from festival_desktop.ui.paint.shapes import Point

T = TypeVar("T")
ARROWS = {Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Down: (0, 1), Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Up: (0, -1)}
GROUP_KEYS = (Qt.Key.Key_F6, Qt.Key.Key_L)
"""They go on to the next group of pieces. Many laptops hide F6 behind Fn."""
_LEVEL = 20
"""Centres that are no further apart than this, as in a fan of cards, are in one row."""


def is_touch(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def time_of(event: QKeyEvent) -> int:
    """In milliseconds. On Linux, a key that has been shown to a screen reader first comes back without its time."""
    return event.timestamp() or round(1000 * perf_counter())


def nearest(start: QRectF, way: Point, places: Mapping[T, QRectF]) -> T | None:
    """The closest thing that lies that way. What is in line with `start` comes before what is off to one side."""
    costs = {}
    for thing, rect in places.items():
        offset = rect.center() - start.center()
        ahead = offset.x() * way[0] + offset.y() * way[1]
        aside = abs(offset.y() if way[0] else offset.x())
        reach = (rect.height() + start.height() if way[0] else rect.width() + start.width()) / 2
        if ahead > _LEVEL:
            costs[thing] = ahead + aside / 10 + 8 * max(0, aside - reach + 10)
    return min(costs, key=costs.__getitem__, default=None)
