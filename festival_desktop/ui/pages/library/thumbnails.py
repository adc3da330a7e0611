"""A picture of a game's board, from an onlooker's view alone."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from festival_desktop.engine.view import View
from festival_desktop.storage.party import Party
from festival_desktop.ui.pages.widgets.boxes import framed
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import JOURNAL, NIGHT, SEATS, SHELF_TOP, seat_styles
from festival_desktop.ui.scene.game_table import Table, table_type


def board_area(table: Table[Any]) -> QRectF:
    span = (JOURNAL.right() - 48 if table.wide else JOURNAL.left()) - SEATS.right() - 6
    return QRectF(SEATS.right() + 4, 108, span, SHELF_TOP - 108)


def thumbnail(view: View[Any], party: Party, width: int) -> QPixmap:
    """The board alone, twice as wide as it is high."""
    assert view.seat is None
    table = table_type(view.setup.game)(view.setup, seat_styles(party))
    board = board_area(table)
    board.moveTop(min(SHELF_TOP - board.width() / 2, (SHELF_TOP + 108 - board.width() / 2) / 2))
    board.setHeight(board.width() / 2)
    pieces = table.pieces(View(view.setup, None, view.state, (), ()), None, None)
    picture = QPixmap(width, width // 2)
    picture.fill(QColor(NIGHT))
    with QPainter(picture) as painter:
        canvas = Canvas(painter)
        with canvas.at((0, 0), width / board.width()), canvas.at((-board.left(), -board.top())):
            table.draw_backdrop(canvas, QRectF(0, 0, 1600, 900))
            for piece in sorted(pieces, key=lambda piece: piece.z):
                if board.contains(*piece.at):
                    piece.look.draw_at(canvas, piece.at, piece.scale, piece.angle)
    return picture


def draw_thumbnail(canvas: Canvas, rect: QRectF, picture: QPixmap | None, icon: str) -> None:
    """Until there is a picture, or where there can be none, an icon stands in."""

    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, ("#12566a", "#0c2f4a"))
        if picture is None:
            canvas.icon(icon, shapes.middle(rect), rect.height() / 2.4, "#7fd0d8")
        else:
            pixels = round(canvas.painter.deviceTransform().mapRect(rect).width())
            small = picture.scaledToWidth(max(1, pixels), Qt.TransformationMode.SmoothTransformation)
            canvas.painter.drawPixmap(rect, small, QRectF(small.rect()))

    framed(draw, 12)(canvas, rect)
