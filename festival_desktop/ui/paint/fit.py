"""Fitting the 1600 x 900 design into a window of any shape."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import HEIGHT, NIGHT, WIDTH


@dataclass(frozen=True, slots=True)
class Fit:
    """The design is centred, and the scenery runs on to the window's edges."""

    width: int
    height: int
    pixel_ratio: float

    @classmethod
    def of(cls, widget: QWidget) -> "Fit":
        return cls(max(1, widget.width()), max(1, widget.height()), widget.devicePixelRatioF())

    @property
    def zoom(self) -> float:
        return min(self.width / WIDTH, self.height / HEIGHT)

    @property
    def origin(self) -> QPoint:
        return QPoint(round((self.width - WIDTH * self.zoom) / 2), round((self.height - HEIGHT * self.zoom) / 2))

    @property
    def visible(self) -> QRectF:
        """The whole window, in the design's units."""
        return QRectF(*self.to_design(QPointF()), self.width / self.zoom, self.height / self.zoom)

    def to_design(self, pixel: QPointF) -> Point:
        return (pixel.x() - self.origin.x()) / self.zoom, (pixel.y() - self.origin.y()) / self.zoom

    def to_pixel(self, point: Point) -> QPoint:
        return self.origin + QPoint(round(point[0] * self.zoom), round(point[1] * self.zoom))

    def to_pixels(self, rect: QRectF) -> QRect:
        return QRect(self.to_pixel((rect.left(), rect.top())), (rect.size() * self.zoom).toSize())

    def painted(self, draw: Callable[[Canvas, QRectF], None]) -> QPixmap:
        """A picture the size of the window. `draw` is given the visible area."""
        pixmap = QPixmap(round(self.width * self.pixel_ratio), round(self.height * self.pixel_ratio))
        pixmap.setDevicePixelRatio(self.pixel_ratio)
        pixmap.fill(QColor(NIGHT))  # It is then known to be opaque, which makes it quicker to copy.
        self.paint_over(pixmap, self.visible, draw)
        return pixmap

    def paint_over(self, pixmap: QPixmap, area: QRectF, draw: Callable[[Canvas, QRectF], None]) -> None:
        """Bring one area of such a picture up to date."""
        with QPainter(pixmap) as painter:
            pixels = self.to_pixels(area).adjusted(-2, -2, 2, 2)
            painter.setClipRect(pixels)
            painter.fillRect(pixels, QColor(NIGHT))
            canvas = Canvas(painter)
            with canvas.at((self.origin.x(), self.origin.y()), self.zoom):
                draw(canvas, self.visible.adjusted(-2, -2, 2, 2))
