"""A link as a picture to scan."""

from functools import lru_cache

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import around, middle
from festival_desktop.ui.paint.theme import NIGHT


@lru_cache(maxsize=1)
def _modules(link: str) -> list[bytearray]:
    return list(segno.make_qr(link, error="m").matrix)


def draw_code(link: str, canvas: Canvas, rect: QRectF) -> None:
    """With the four modules of white round it that a camera needs."""
    side, count = min(rect.width(), rect.height()), len(_modules(link))
    canvas.box(square := around(middle(rect), side, side), "#ffffff", 16)
    step = side / (count + 8)
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    with canvas.at((square.left() + 4 * step, square.top() + 4 * step), step):
        for y, row in enumerate(_modules(link)):
            for x in (x for x, is_dark in enumerate(row) if is_dark):
                canvas.box(QRectF(x, y, 1, 1), NIGHT)
