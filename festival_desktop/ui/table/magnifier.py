"""Larger text at a table. The bar and the prompt grow in place, the board pans, and the whole shelf stays in sight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Drop, Flight, Layer, Orbit, Piece
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import BAR_HEIGHT, SHELF_TOP, WIDTH

PANNED = QRectF(0, 8, WIDTH, SHELF_TOP - 8)
"""It starts above the seats, so that nothing has to stay under a prompt of two rows."""
SCROLL_BAR = 40


@dataclass(frozen=True, slots=True)
class Magnifier:
    power: float = 1
    pan: Point = 0, 0
    """The point of the board that is at its window's top left corner."""
    bar_height: float = BAR_HEIGHT

    @property
    def window(self) -> QRectF:
        top = (self.bar_height + 60) * self.power
        return QRectF(0, top, WIDTH - SCROLL_BAR, SHELF_TOP - 14 - SCROLL_BAR - top)

    def pinned(self, pieces: Iterable[Piece]) -> Iterable[Piece]:
        """Pieces that were laid out for a screen `power` times smaller."""
        power = self.power
        return (
            pieces
            if power == 1
            else (replace(p, at=(p.at[0] * power, p.at[1] * power), scale=p.scale * power) for p in pieces)
        )

    def pieces(self, pieces: Iterable[Piece]) -> Iterable[Piece]:
        return pieces if self.power == 1 else map(self._piece, pieces)

    def flight(self, flight: Flight) -> Flight:
        return Flight(flight.look, self.point(flight.start), self.point(flight.end))

    def point(self, point: Point) -> Point:
        if self.power == 1 or point[1] >= SHELF_TOP:
            return point
        return (point[0] - self.pan[0]) * self.power, self.window.top() + (point[1] - self.pan[1]) * self.power

    def _piece(self, piece: Piece) -> Piece:
        placed = replace(
            piece,
            enter=piece.enter and self.point(piece.enter),
            leave=piece.leave and self.point(piece.leave),
            drops=tuple(map(self._drop, piece.drops)),
            contents=tuple(map(_readable, piece.contents)),
        )
        if piece.at[1] >= SHELF_TOP and piece.z < Layer.TIP:
            return _readable(placed)
        placed.at, placed.scale = self.point(piece.at), piece.scale * self.power
        placed.pans = piece.z < Layer.TIP and not (isinstance(piece.look, Button) and piece.look.kind == "main")
        placed.orbit = piece.orbit and Orbit(self.point(piece.orbit.centre), piece.orbit.angle)
        if not placed.pans:  # A main button, and a note that follows the pointer, stay in sight.
            across, down = placed.bounds.width() / 2 + 4, placed.bounds.height() / 2 + 4
            room = self.window.adjusted(across, down, -across, -down)
            x, y = max(placed.at[0], room.left()), max(placed.at[1], room.top())
            placed.at = min(x, room.right()), max(down, min(y, room.bottom()))
        return placed

    def _drop(self, drop: Drop) -> Drop:
        if drop.area.center().y() >= SHELF_TOP:
            return drop
        area = QRectF(QPointF(*self.point((drop.area.left(), drop.area.top()))), drop.area.size() * self.power)
        return Drop(area.intersected(self.window), drop.move)


def _readable(piece: Piece) -> Piece:
    """It keeps its size, and is enlarged when it is pointed at."""
    return replace(piece, zoom=piece.zoom or (piece.look if piece.solid and piece.look.spoken else None))
