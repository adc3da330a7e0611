"""A scene item that shows one piece.

Its picture is painted once, at the screen's resolution with its tilt and shadow baked in, so that a frame is a few
pixmap copies and runs no Python. Qt's own item caches repaint a tilted item on every frame.
"""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from festival_desktop.ui.looks.highlight import draw_mark
from festival_desktop.ui.looks.piece import Mark, Piece
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.picture_cache import PICTURES
from festival_desktop.ui.paint.shapes import grown
from festival_desktop.ui.scene import motion
from festival_desktop.ui.scene.motion import Pose

SPILL = 22
"""How far a look may paint outside its size."""


def bake(piece: Piece, zoom: float, pixel_ratio: float) -> QPixmap:
    """The piece's picture, centred in a pixmap. A highlight that comes or goes leaves the rest of it as it was."""
    look, scale, key = piece.look, piece.scale * zoom * pixel_ratio, _key(piece, zoom, pixel_ratio)

    def drawn_on(pixmap: QPixmap, draw: Callable[[Canvas], None]) -> QPixmap:
        centre, (width, height) = (pixmap.width() / 2, pixmap.height() / 2), look.size
        pixmap.setDevicePixelRatio(1)
        with QPainter(pixmap) as painter:
            canvas = Canvas(painter)
            with canvas.at(centre, scale, piece.angle), canvas.at((-width / 2, -height / 2)):
                draw(canvas)
        pixmap.setDevicePixelRatio(pixel_ratio)
        return pixmap

    def blank() -> QPixmap:
        bounds = QTransform().rotate(piece.angle).mapRect(grown(look.rect, SPILL))
        pixmap = QPixmap(2 * ceil(bounds.width() * scale / 2), 2 * ceil(bounds.height() * scale / 2))
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap

    plain = PICTURES.get(key, lambda: drawn_on(blank(), look.draw), look.returns)
    if piece.mark is Mark.NONE:
        return plain
    return drawn_on(plain.copy(), lambda canvas: draw_mark(canvas, look, piece.mark, piece.is_locked))


def _key(piece: Piece, zoom: float, pixel_ratio: float) -> str:
    return repr((piece.look, float(piece.angle), float(piece.scale), zoom, pixel_ratio))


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
        if old is None or old is new:
            return old is None
        is_marked_alike = (old.mark, old.is_locked) == (new.mark, new.is_locked)
        return not is_marked_alike or (old.look, old.angle, old.scale) != (new.look, new.angle, new.scale)

    @property
    def is_at_hand(self) -> bool:
        """Its picture has been painted before, so `repaint` will take next to no time."""
        return _key(self.piece, self.zoom, self.pixel_ratio) in PICTURES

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
