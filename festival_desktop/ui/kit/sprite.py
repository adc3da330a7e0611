"""A scene item that shows one piece.

Its picture is painted once, at the screen's resolution with its tilt and shadow baked in, so that a frame is a few
pixmap copies and runs no Python. Qt's own item caches repaint a tilted item on every frame.
"""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from festival_desktop.ui.kit import motion
from festival_desktop.ui.kit.canvas import Canvas
from festival_desktop.ui.kit.highlight import draw_marked
from festival_desktop.ui.kit.motion import Pose
from festival_desktop.ui.kit.piece import Piece

SPILL = 22
"""How far a look may paint outside its size."""


def bake(piece: Piece, zoom: float, pixel_ratio: float) -> QPixmap:
    """The piece's picture, centred in a pixmap."""
    key = repr((piece.look, piece.mark, piece.angle, piece.scale, zoom, pixel_ratio))
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    scale, (width, height) = piece.scale * zoom * pixel_ratio, piece.look.size
    bounds = QTransform().rotate(piece.angle).mapRect(QRectF(0, 0, width + 2 * SPILL, height + 2 * SPILL))
    half = ceil(bounds.width() * scale / 2), ceil(bounds.height() * scale / 2)
    pixmap = QPixmap(2 * half[0], 2 * half[1])
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        canvas = Canvas(painter)
        with canvas.at(half, scale, piece.angle), canvas.at((-width / 2, -height / 2)):
            draw_marked(canvas, piece.look, piece.mark)
    pixmap.setDevicePixelRatio(pixel_ratio)
    QPixmapCache.insert(key, pixmap)
    return pixmap


class Sprite(QGraphicsPixmapItem):
    """The scene is measured in screen pixels; `zoom` turns the design's units into them."""

    def __init__(self, piece: Piece, pose: Pose, zoom: float, pixel_ratio: float) -> None:
        super().__init__()
        self.piece = piece
        self.painted: Piece | None = None
        """The piece whose picture is on screen. It lags behind `piece` until `repaint`, or halfway through a flip."""
        self.pose = self.goal = self._start = pose
        self.zoom, self.pixel_ratio = zoom, pixel_ratio
        self.flipping = False
        self._began = self._lasts = 0.0
        self._squeeze = 1.0
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)

    @property
    def is_stale(self) -> bool:
        old, new = self.painted, self.piece
        return old is None or (old.look, old.mark, old.angle, old.scale) != (new.look, new.mark, new.angle, new.scale)

    def repaint(self) -> None:
        self.painted, pixmap = self.piece, bake(self.piece, self.zoom, self.pixel_ratio)
        size = pixmap.deviceIndependentSize()
        self.setPixmap(pixmap)
        self.setOffset(-size.width() / 2, -size.height() / 2)
        self._place()

    def glide(self, goal: Pose, now: float, lasts: float) -> None:
        self._start, self.goal, self._began, self._lasts = self.pose, goal, now, lasts
        self.step(now)

    def step(self, now: float) -> bool:
        """Move to where it should be by `now`. Returns whether there is further to go."""
        time = min(1, (now - self._began) / self._lasts) if self._lasts else 1
        self.pose = motion.between(self._start, self.goal, time)
        self._squeeze = max(0.02, abs(1 - 2 * time)) if self.flipping else 1
        if self.flipping and time >= 0.5 and self.is_stale:
            self.repaint()
        self.flipping = self.flipping and time < 1
        self._place()
        return time < 1

    def _place(self) -> None:
        pose, painted, pixels = self.pose, self.painted or self.piece, self.zoom * self.pixel_ratio
        self.setPos(round(pose.at[0] * pixels) / self.pixel_ratio, round(pose.at[1] * pixels) / self.pixel_ratio)
        scale = pose.scale / painted.scale
        self.setTransform(QTransform().rotate(pose.angle - painted.angle).scale(scale * self._squeeze, scale))
        self.setOpacity(pose.opacity)
