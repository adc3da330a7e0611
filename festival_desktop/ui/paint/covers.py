"""The games' covers as ready pictures, so that home can show them without loading any game."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, Qt

from festival_desktop.resources import ASSETS
from festival_desktop.ui.paint.canvas import Canvas


def cover_path(game_id: str) -> Path:
    return ASSETS / "covers" / f"{game_id}.png"


@cache
def _picture(game_id: str) -> QImage:
    return QImage(str(cover_path(game_id)))


def forget_covers() -> None:
    _picture.cache_clear()


def draw_cover(game_id: str, canvas: Canvas, area: QRectF) -> None:
    """As much of its middle as fills the area."""
    picture = _picture(game_id)
    shown = QRectF(picture.rect())
    middle = shown.center()
    shown.setSize(area.size().scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio))
    shown.moveCenter(middle)
    canvas.painter.drawImage(area, picture, shown)
