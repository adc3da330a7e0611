"""Outlines that the kit draws again and again. Angles are degrees clockwise from straight up."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

Point: TypeAlias = tuple[float, float]


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * sin(radians(angle)), centre[1] - radius * cos(radians(angle))


def around(centre: Point, width: float, height: float) -> QRectF:
    return QRectF(centre[0] - width / 2, centre[1] - height / 2, width, height)


def middle(rect: QRectF) -> Point:
    return rect.center().x(), rect.center().y()


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def ellipse(centre: Point, width: float, height: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(around(centre, width, height))
    return path


def polyline(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


def polygon(points: Iterable[Point]) -> QPainterPath:
    path = polyline(points)
    path.closeSubpath()
    return path


def star(centre: Point, outer: float, inner: float, points: int) -> QPainterPath:
    return polygon(polar(centre, (outer, inner)[corner % 2], 180 * corner / points) for corner in range(2 * points))


def sector(centre: Point, inner: float, outer: float, start: float, sweep: float) -> QPainterPath:
    """Part of a ring."""
    path = QPainterPath(QPointF(*polar(centre, outer, start)))
    path.arcTo(around(centre, 2 * outer, 2 * outer), 90 - start, -sweep)
    path.arcTo(around(centre, 2 * inner, 2 * inner), 90 - start - sweep, sweep)
    path.closeSubpath()
    return path


def pennant(rect: QRectF) -> QPainterPath:
    """A hanging banner with a notch in its foot."""
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    notch = rect.center().x(), bottom - rect.height() / 5
    return polygon([(left, top), (right, top), (right, bottom), notch, (left, bottom)])


def symbol(name: str, centre: Point, radius: float) -> QPainterPath:
    """A seat's symbol."""
    x, y = centre
    match name:
        case "circle":
            return ellipse(centre, 2 * radius, 2 * radius)
        case "square":
            return rounded(around(centre, 1.75 * radius, 1.75 * radius), radius / 4)
        case "triangle":
            return polygon(
                [(x, y - 1.1 * radius), (x + 1.1 * radius, y + 0.8 * radius), (x - 1.1 * radius, y + 0.8 * radius)]
            )
        case "diamond":
            return polygon(polar(centre, 1.15 * radius, 90 * corner) for corner in range(4))
        case "hexagon":
            return polygon(polar(centre, 1.08 * radius, 60 * corner) for corner in range(6))
        case "star":
            return star((x, y + radius / 12), 1.2 * radius, 0.68 * radius, 5)
    arm = rounded(around(centre, 2 * radius, radius), radius / 6)
    return arm.united(rounded(around(centre, radius, 2 * radius), radius / 6))
