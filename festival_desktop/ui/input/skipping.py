"""Telling a press that was meant to skip from one that is meant to lift the curtain."""

from math import dist, inf
from time import perf_counter

from festival_desktop.ui.paint.shapes import Point

AFTER_A_SKIP_S, TO_REACT_S = 3.0, 0.6
_NEAR = 40


class Skipping:
    """A run of presses in one place, or of Enter, goes on until the curtain has been left alone for a while."""

    def __init__(self) -> None:
        self._point: Point | None = None
        self._has_skipped = False
        self._until = -inf

    def skipped(self, point: Point | None) -> None:
        self._point, self._has_skipped = point, True

    def curtain_fell(self, after_narration: bool) -> None:
        """With no skip yet, an Enter may still have been on its way to one."""
        if not self._has_skipped:
            self._point = None
        self._until = perf_counter() + (AFTER_A_SKIP_S if self._has_skipped else TO_REACT_S * after_narration)
        self._has_skipped = False

    def end(self) -> None:
        self._has_skipped, self._until = False, -inf

    def goes_on(self, point: Point | None) -> bool:
        alike = dist(point, self._point) <= _NEAR if point and self._point else point == self._point
        if not alike or perf_counter() >= self._until:
            return False
        self._until = perf_counter() + AFTER_A_SKIP_S
        return True
