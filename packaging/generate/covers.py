"""Paints each game's cover into assets/covers/."""

import os

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from festival_desktop import GAMES
from festival_desktop.engine.game import Game
from festival_desktop.ui import app
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.covers import cover_path
from festival_desktop.ui.scene.game_table import table_type

WIDTH, HEIGHT, SHARPNESS = 276, 250, 2


def painted(game: Game) -> QImage:
    picture = QImage(SHARPNESS * WIDTH, SHARPNESS * HEIGHT, QImage.Format.Format_RGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.scale(SHARPNESS, SHARPNESS)
        table_type(game).draw_cover(Canvas(painter), QRectF(0, 0, WIDTH, HEIGHT))
    return picture


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.application()
    for each in GAMES.values():
        painted(each).save(str(cover_path(each.id)))
