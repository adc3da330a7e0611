"""The games' covers as ready pictures, so that home can show them without loading any game."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, Qt

from festival_desktop.resources import ASSETS
from festival_desktop.ui.kit.canvas import Canvas

_coming: dict[str, Future[QImage]] = {}


def cover_path(game_id: str) -> Path:
    return ASSETS / "covers" / f"{game_id}.png"


def _decoded(game_id: str) -> QImage:
    return QImage(str(cover_path(game_id)))


def decode_ahead(game_ids: Iterable[str]) -> None:
    """On another core, while the window is being built. The pictures are kept until `forget`."""
    QImage()  # PySide sets a class up on its first use, which two threads must not do at once.
    decoder = ThreadPoolExecutor(1, "covers")
    _coming.update({game_id: decoder.submit(_decoded, game_id) for game_id in game_ids})
    decoder.shutdown(wait=False)


def forget() -> None:
    _coming.clear()


def draw_cover(game_id: str, canvas: Canvas, area: QRectF) -> None:
    """As much of its middle as fills the area."""
    picture = _coming[game_id].result() if game_id in _coming else _decoded(game_id)
    shown = QRectF(picture.rect())
    middle = shown.center()
    shown.setSize(area.size().scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio))
    shown.moveCenter(middle)
    canvas.painter.drawImage(area, picture, shown)
