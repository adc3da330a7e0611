"""Drawing in the app's own style. Every shape, picture and word on every screen goes through a `Canvas`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from math import ceil, hypot
from typing import Literal, TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from festival_desktop.resources import ASSETS
from festival_desktop.ui.paint import lettering, shapes
from festival_desktop.ui.paint.picture_cache import PICTURES
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    CREAM,
    HAIRLINE,
    INK,
    NIGHT,
    PANEL,
    PAPER,
    SMALLEST_TEXT,
    SeatStyle,
    faded,
    lighter,
)

Fill: TypeAlias = str | tuple[str, ...] | QBrush | None
"""A colour, colours that blend from top to bottom, a brush, or nothing."""
Align: TypeAlias = Literal["left", "centre", "right"]
ART = "art/"
"""The start of an icon's name if it is one of our own drawings, and not from the icon font."""


@lru_cache(maxsize=8)
def _drawing(name: str, recolour: tuple[tuple[str, str], ...]) -> QSvgRenderer:
    source = (ASSETS / "art" / f"{name}.svg").read_text("utf-8")
    for number, (old, _) in enumerate(recolour):
        source = source.replace(old, f"<{number}>")
    for number, (_, new) in enumerate(recolour):
        source = source.replace(f"<{number}>", new)
    return QSvgRenderer(source.encode())


def blend(start: Point, end: Point, stops: Mapping[float, str]) -> QBrush:
    gradient = QLinearGradient(*start, *end)
    for at, colour in stops.items():
        gradient.setColorAt(at, QColor(colour))
    return QBrush(gradient)


class Canvas:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    @contextmanager
    def at(self, point: Point, scale: float = 1, angle: float = 0, opacity: float = 1) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(*point)
        self.painter.rotate(angle)
        self.painter.scale(scale, scale)
        self.painter.setOpacity(self.painter.opacity() * opacity)
        try:
            yield
        finally:
            self.painter.restore()

    @contextmanager
    def inside(self, path: QPainterPath) -> Iterator[None]:
        """Clip to a path. Clipping is not smoothed, so draw a line over its edge afterwards."""
        with self.at((0, 0)):
            self.painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
            yield

    def shape(
        self, path: QPainterPath, fill: Fill = None, line: str = "", width: float = 1, dashed: bool = False
    ) -> None:
        if isinstance(fill, tuple):
            bounds = path.boundingRect()
            stops = {at / (len(fill) - 1): colour for at, colour in enumerate(fill)}
            fill = blend((0, bounds.top()), (0, bounds.bottom()), stops)
        if fill is not None:
            self.painter.fillPath(path, QColor(fill) if isinstance(fill, str) else fill)
        if line:
            pen = QPen(QColor(line), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
            if dashed:
                pen.setDashPattern([2.0, 2.4])
            self.painter.strokePath(path, pen)

    def box(
        self, rect: QRectF, fill: Fill, radius: float = 0, line: str = "", width: float = 1, dashed: bool = False
    ) -> None:
        self.shape(shapes.rounded(rect, radius), fill, line, width, dashed)

    def disc(self, centre: Point, radius: float, fill: Fill, line: str = "", width: float = 1) -> None:
        self.shape(shapes.ellipse(centre, 2 * radius, 2 * radius), fill, line, width)

    def line(self, start: Point, end: Point, colour: str, width: float = 1) -> None:
        self.shape(shapes.polyline([start, end]), None, colour, width)

    def glow(self, centre: Point, radius: float, colour: str, opacity: float) -> None:
        gradient = QRadialGradient(QPointF(*centre), radius)
        for at, share in ((0, 1), (0.5, 0.35), (1, 0)):
            gradient.setColorAt(at, QColor(faded(colour, opacity * share)))
        self.disc(centre, radius, QBrush(gradient))

    def stamp(self, key: object, area: QRectF, draw: Callable[["Canvas"], None]) -> None:
        """Paint `area` with `draw` once, and copy that picture whenever the same `key` is stamped again.

        It is for backgrounds that outlive the words on them. Text stays out of it, as a tilted copy is a little soft.
        """
        transform = self.painter.deviceTransform()
        scale = hypot(transform.m11(), transform.m12())

        def paint() -> QPixmap:
            pixmap = QPixmap(ceil(area.width() * scale), ceil(area.height() * scale))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.scale(scale, scale)
                painter.translate(-area.topLeft())
                draw(Canvas(painter))
            return pixmap

        pixmap = PICTURES.get(repr((key, area.size().toTuple(), round(scale, 4))), paint, returns=4)
        with self.at((area.left(), area.top()), 1 / scale):
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, transform.isRotating())
            self.painter.drawPixmap(0, 0, pixmap)

    def raised(
        self, rect: QRectF, fill: str | tuple[str, ...], radius: float, line: str = "", width: float = 1
    ) -> None:
        """A box that casts a shadow."""

        def draw(canvas: Canvas) -> None:
            for spread in (0, 3, 6):
                canvas.box(shapes.grown(rect, spread).translated(0, 4), "#1a08041a", radius + spread)
            canvas.box(rect, fill, radius, line, width)

        self.stamp(("raised", fill, radius, line, width), shapes.grown(rect, 11), draw)

    def panel(self, rect: QRectF, fill: str | tuple[str, ...] = PANEL, radius: float = 16) -> None:
        self.raised(rect, fill, radius, HAIRLINE)

    def paper(self, rect: QRectF, radius: float = 16) -> None:
        self.raised(rect, PAPER, radius)

    def text(
        self,
        rect: QRectF,
        text: str,
        size: int = SMALLEST_TEXT,
        colour: str = CREAM,
        weight: int = lettering.BODY,
        align: Align = "left",
        top: bool = False,
    ) -> lettering.Fitted:
        """Fit the text into `rect`, centred from top to bottom unless `top` is set."""
        fitted = lettering.fit(text, size, weight, rect.width(), rect.height())
        step = fitted.size * lettering.LINE_HEIGHT
        y = (rect.top() if top else rect.center().y() - step * len(fitted.lines) / 2) + step / 2 + 0.35 * fitted.size
        self.painter.setFont(lettering.font(fitted.size, weight))
        self.painter.setPen(QColor(colour))
        for line in fitted.lines:
            spare = 0 if align == "left" else rect.width() - lettering.text_width(line, fitted.size, weight)
            self.painter.drawText(QPointF(rect.left() + (spare / 2 if align == "centre" else spare), y), line)
            y += step
        return fitted

    def icon(self, name: str, centre: Point, size: float, colour: str = CREAM) -> None:
        if name.startswith(ART):
            drawing = name.removeprefix(ART)
            box = _drawing(drawing, ()).viewBoxF()
            self.art(drawing, centre, size / max(box.width(), box.height()))
            return
        self.painter.setFont(lettering.icon_font(round(size)))
        self.painter.setPen(QColor(colour))
        self.painter.drawText(
            shapes.around(centre, 2 * size, 2 * size), Qt.AlignmentFlag.AlignCenter, lettering.glyph(name)
        )

    def art(self, name: str, centre: Point, scale: float = 1, recolour: Mapping[str, str] | None = None) -> None:
        """One of the drawings in assets/art, with some of its colours swapped."""
        drawing = _drawing(name, tuple((recolour or {}).items()))
        size = drawing.viewBoxF().size()
        drawing.render(self.painter, shapes.around(centre, size.width() * scale, size.height() * scale))

    def token(self, seat: SeatStyle, centre: Point, radius: float) -> None:
        """A seat's symbol in its colour, with its initial if there is room to read one."""
        outline = shapes.symbol(seat.symbol, centre, radius)
        self.shape(outline, (lighter(seat.colour, 0.18), seat.colour), NIGHT, max(1.5, radius / 14))
        if radius >= 15 and seat.initial:
            size = max(SMALLEST_TEXT, round(radius * (0.8 if seat.second else 0.95)))
            low = radius / 6 if seat.symbol == "triangle" else 0
            box = shapes.around((centre[0], centre[1] + low), 2 * size, size)
            self.text(box, seat.initial, size, INK, lettering.BLACK, "centre")
