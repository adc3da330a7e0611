"""For a finished game: every seat's shelf at one step of its replay, one under another."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.engine.view import View
from festival_desktop.ui.pages.widgets.boxes import sized
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import CREAM, HEIGHT, SHELF_TOP, WIDTH
from festival_desktop.ui.scene.game_table import Table

_NAME = 44


class HandsPage(SidePage):
    def __init__(self, table: Table[Any], views: Sequence[View[Any]]) -> None:
        """There is a view for each seat."""
        super().__init__(tr("All hands"))
        self._seats = table.seats
        self._shelves = [
            sorted((piece for piece in table.pieces(view, None, None) if piece.at[1] > SHELF_TOP), key=lambda p: p.z)
            for view in views
        ]
        self.first_focus = self.list = RowList(
            tr("All hands"), HEIGHT - SHELF_TOP + _NAME + 10, self._words, self._draw_row
        )
        self.list.fill(range(len(views)))
        self.lay_out(sized(self.list, height=260, tall=True))

    def _words(self, seat: int) -> str:
        return "\n".join([self._seats[seat].name, *filter(None, (piece.about for piece in self._shelves[seat]))])

    def _draw_row(self, canvas: Canvas, rect: QRectF, seat: int) -> None:
        canvas.token(self._seats[seat], (32, rect.top() + 26), 15)
        canvas.text(QRectF(58, rect.top() + 8, rect.width() - 60, 36), self._seats[seat].name, 24, CREAM, HEADING)
        with canvas.at((0, _NAME), rect.width() / WIDTH), canvas.at((0, -SHELF_TOP)):
            for piece in self._shelves[seat]:
                piece.look.draw_at(canvas, piece.at, piece.scale, piece.angle)
