"""Showing what a move would do: dashed ghosts on the board, and a panel that says it in words."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import atan2, degrees

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Layer, Look, Piece, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, INK, NIGHT, SOFT_INK, faded


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    icon: str
    text: str
    possible: bool = True


class Outcomes(Sized):
    """A title, and a row for each way in which things could turn out."""

    title: str
    rows: tuple[Row, ...]
    badge: Look | None = None
    role = "words"

    @property
    def phrases(self) -> tuple[str, ...]:
        return self.title, *(joined((row.label, row.text), ":") for row in self.rows)

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        left = 50 if self.badge else 14
        if self.badge:
            self.badge.draw_at(canvas, (27, 22))
        canvas.text(QRectF(left, 7, self.width - left - 12, 30), self.title, 21, INK, HEADING)
        step = (self.height - 42) / max(3, len(self.rows))
        for number, row in enumerate(self.rows):
            top = 38 + number * step
            Chip(row.label, row.icon, NIGHT if row.possible else SOFT_INK, line="", width=120).draw_at(
                canvas, (71, top + step / 2)
            )
            canvas.text(QRectF(140, top, self.width - 146, step), row.text, colour=INK if row.possible else SOFT_INK)


class DashedFrame(Sized):
    corner: float = 16
    role = "holder"

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, None, self.corner, faded(NIGHT, 0.6), 6)
        canvas.box(self.rect, None, self.corner, CREAM, 3, dashed=True)


class DashedArc(Look):
    """An arrow clockwise round the look's centre."""

    reach: float
    start: float
    sweep: float

    @property
    def size(self) -> Point:
        return 2 * self.reach, 2 * self.reach

    def draw(self, canvas: Canvas) -> None:
        centre, sweep = (self.reach, self.reach), min(self.sweep, 345)
        points = [shapes.polar(centre, self.reach, self.start + sweep * step / 48) for step in range(49)]
        canvas.shape(shapes.polyline(points), None, CREAM, 3, dashed=True)
        with canvas.at(points[-1], angle=self.start + sweep):
            _draw_arrowhead(canvas, CREAM)


def spread_out(labels: Iterable[Piece], away_from: float) -> list[Piece]:
    """Shift labels up or down, away from the height `away_from`, until none covers another."""
    placed: list[Piece] = []
    for label in labels:
        step = 6 if label.at[1] >= away_from else -6
        while any(shapes.grown(other.bounds, 2).intersects(label.bounds) for other in placed):
            label.at = label.at[0], label.at[1] + step
        placed.append(label)
    return placed


class Arrow(Look):
    """An arrow along some points, which are measured from its top left corner."""

    points: tuple[Point, ...]
    colour: str = CREAM
    dashed: bool = False

    @classmethod
    def piece(cls, key: Hashable, points: Sequence[Point], colour: str = CREAM, dashed: bool = False) -> Piece:
        bounds = shapes.polyline(points).boundingRect()
        look = cls(tuple((round(x - bounds.left()), round(y - bounds.top())) for x, y in points), colour, dashed)
        return Piece(key, look, shapes.middle(bounds), Layer.TOKENS - 1, solid=False)

    @property
    def size(self) -> Point:
        return max(x for x, _ in self.points), max(y for _, y in self.points)

    def draw(self, canvas: Canvas) -> None:
        path, (before, tip) = shapes.polyline(self.points), self.points[-2:]
        canvas.shape(path, None, faded(NIGHT, 0.7), 8)
        canvas.shape(path, None, self.colour, 4, self.dashed)
        with canvas.at(tip, angle=degrees(atan2(tip[1] - before[1], tip[0] - before[0]))):
            _draw_arrowhead(canvas, self.colour)


def _draw_arrowhead(canvas: Canvas, colour: str) -> None:
    canvas.shape(shapes.polygon([(10, 0), (-8, -9), (-4, 0), (-8, 9)]), colour, NIGHT, 1.5)
