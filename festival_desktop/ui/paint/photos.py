"""Owners' photos of their cards. One that is missing is simply not drawn."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader

from festival_desktop.storage.packs.photos import LONGEST_SIDE
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas

_folder = [Path()]


def look_in(folder: Path) -> None:
    _folder[0] = folder


def photo_folder() -> Path:
    return _folder[0]


def has_photo(name: str) -> bool:
    return bool(name) and _path(name).is_file()


def draw_photo(canvas: Canvas, area: QRectF, name: str, radius: float = 0) -> bool:
    """As much of its middle as fills the area. Returns whether it is there."""
    if not has_photo(name) or (picture := _picture(_path(name))).isNull():
        return False
    shown = QRectF(picture.rect())
    middle = shown.center()
    shown.setSize(area.size().scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio))
    shown.moveCenter(middle)
    scale = max(1, area.width() * abs(canvas.painter.deviceTransform().determinant()) ** 0.5)
    small = picture.copy(shown.toRect()).scaledToWidth(round(scale), Qt.TransformationMode.SmoothTransformation)
    with canvas.inside(shapes.rounded(area, radius)):
        canvas.painter.drawImage(area, small)
    return True


def _path(name: str) -> Path:
    return _folder[0] / f"{name}.jpg"


@lru_cache(maxsize=8)
def _picture(path: Path) -> QImage:
    reader = QImageReader(str(path), b"jpeg")
    return reader.read() if max(reader.size().width(), reader.size().height()) <= LONGEST_SIDE else QImage()
