"""Owners' photos of their cards. One that is missing is simply not drawn."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImageReader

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
    reader = QImageReader(str(_path(name)), b"jpeg")
    if not has_photo(name) or not 0 < max(reader.size().width(), reader.size().height()) <= LONGEST_SIDE:
        return False
    pixels = area.size() * abs(canvas.painter.deviceTransform().determinant()) ** 0.5
    reader.setScaledSize(reader.size().scaled(pixels.toSize(), Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    if (picture := reader.read()).isNull():
        return False
    shown = shapes.around((picture.width() / 2, picture.height() / 2), pixels.width(), pixels.height())
    with canvas.inside(shapes.rounded(area, radius)):
        canvas.painter.drawImage(area, picture, shown)
    return True


def _path(name: str) -> Path:
    return _folder[0] / f"{name}.jpg"
