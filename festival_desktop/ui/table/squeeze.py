"""A wide board shrinks to make room for the open journal, which would otherwise cover some of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from festival_desktop.ui.looks.piece import Drop, Flight, Layer, Piece
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import SEATS, SHELF_TOP, WIDTH
from festival_desktop.ui.scene.game_table import Table
from festival_desktop.ui.table.journal import FOLDED, Journal

_BOARD = QRectF(QPointF(SEATS.right() + 6, 106), QPointF(WIDTH, SHELF_TOP))
_ANCHOR = _BOARD.left(), _BOARD.center().y()


@dataclass(frozen=True, slots=True)
class Squeeze:
    scale: float

    @classmethod
    def of(cls, table: Table[Any], journal: Journal) -> "Squeeze":
        return cls((journal.rect.left() - _BOARD.left()) / (FOLDED.left() - _BOARD.left()) if table.wide else 1)

    def draw_backdrop(self, table: Table[Any], canvas: Canvas, visible: QRectF) -> None:
        with canvas.at(_ANCHOR, self.scale), canvas.at((-_ANCHOR[0], -_ANCHOR[1])):
            table.draw_backdrop(canvas, Squeeze(1 / self.scale)._scaled(visible))

    def pieces(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        return iter(pieces) if self.scale == 1 else map(self._piece, pieces)

    def flight(self, flight: Flight) -> Flight:
        return Flight(flight.look, self._point(flight.start), self._point(flight.end))

    def _piece(self, piece: Piece) -> Piece:
        """Notes that follow the pointer keep their size."""
        return replace(
            piece,
            at=self._point(piece.at),
            scale=piece.scale * (self.scale if piece.z < Layer.TIP and _BOARD.contains(*piece.at) else 1),
            enter=piece.enter and self._point(piece.enter),
            leave=piece.leave and self._point(piece.leave),
            drops=tuple(
                Drop(self._scaled(drop.area), drop.move) if _BOARD.contains(*middle(drop.area)) else drop
                for drop in piece.drops
            ),
        )

    def _point(self, point: Point) -> Point:
        return self._towards_anchor(*point) if _BOARD.contains(*point) else point

    def _towards_anchor(self, x: float, y: float) -> Point:
        return _ANCHOR[0] + (x - _ANCHOR[0]) * self.scale, _ANCHOR[1] + (y - _ANCHOR[1]) * self.scale

    def _scaled(self, rect: QRectF) -> QRectF:
        return QRectF(QPointF(*self._towards_anchor(rect.left(), rect.top())), rect.size() * self.scale)
