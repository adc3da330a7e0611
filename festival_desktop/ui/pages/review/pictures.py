"""Pictures of a position and of a choice, from the view of the seat that chose."""

from collections.abc import Iterator, Mapping, Sequence
from time import perf_counter
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPixmap, QResizeEvent

from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View
from festival_desktop.ui.looks.piece import Area, Look, Piece
from festival_desktop.ui.pages.library.thumbnails import board_area
from festival_desktop.ui.pages.widgets.boxes import framed
from festival_desktop.ui.pages.widgets.labels import Drawing
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import HEIGHT, MUTED, NIGHT, WIDTH
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.scene.game_table import Table

_MOST_FANNED = 3
_SCENERY, _BOARD_SHARE = QRectF(0, -HEIGHT / 4, WIDTH, 1.5 * HEIGHT), 0.5
"""What can show behind a board, and about how large a board is beside the real table."""
_SLICE_SECONDS, _AFTER_THE_PAGE_MS = 0.008, 240


def chosen_looks(pieces: Sequence[Piece], parts: Parts) -> tuple[Look, ...]:
    """The cards or dice that were picked. Buttons and bare places have no picture worth showing."""
    left = [each for each in pieces if not isinstance(each.look, Area) and each.look.size[0] < 1.7 * each.look.size[1]]
    found = []
    for part in parts:
        if piece := next((each for each in left if each.move == part), None):
            left.remove(piece)
            found.append(piece.look)
    return tuple(found[:_MOST_FANNED])


def draw_looks(looks: Sequence[Look], icon: str, colour: str, canvas: Canvas, area: QRectF) -> None:
    """With none, the icon stands in."""
    x, y = shapes.middle(area)
    if not looks:
        canvas.icon(icon, (x, y), 0.6 * min(area.width(), area.height()), colour)
    for at, look in enumerate(looks):
        offset, room = at - (len(looks) - 1) / 2, 0.92 - 0.1 * (len(looks) - 1)
        scale = min(1.5, room * area.width() / look.size[0], room * area.height() / look.size[1])
        look.draw_at(canvas, (x + offset * area.width() / 7, y), scale, 9 * offset - 3)


def painted_scenery(table: Table[Any]) -> QPixmap:
    """It takes a few frames, so one serves for all of a page's boards."""
    screen = QGuiApplication.primaryScreen()
    scale = _BOARD_SHARE * screen.devicePixelRatio() * screen.size().width() / WIDTH
    picture = QPixmap((_SCENERY.size() * scale).toSize())
    picture.fill(QColor(NIGHT))
    with QPainter(picture) as painter, (canvas := Canvas(painter)).at((0, -_SCENERY.top() * scale), scale):
        table.draw_backdrop(canvas, _SCENERY)
    return picture


class BoardPicture(Drawing):
    """The board and the hand. It is painted a little at a time, so that the window never stalls."""

    def __init__(
        self, table: Table[Any], scenery: QPixmap, view: View[Any], rings: Mapping[Parts, str], words: str
    ) -> None:
        """`rings` has a colour for the pieces of each choice."""
        super().__init__(framed(self._draw_picture, 14, MUTED), 600, 300, words)
        self._table, self._scenery, self._view, self._rings = table, scenery, view, rings
        self._picture = QPixmap()
        self._steps: Iterator[bool] = iter(())
        self._clock = timer(self, self._paint_some, 1)

    @property
    def is_painted(self) -> bool:
        return not (self._picture.isNull() or self._clock.isActive())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._steps = self._painting()
        self._clock.start(_AFTER_THE_PAGE_MS)

    def _draw_picture(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, NIGHT)
        canvas.painter.drawPixmap(rect, self._picture, QRectF(self._picture.rect()))

    def _paint_some(self) -> None:
        self._clock.setInterval(1)
        deadline = perf_counter() + _SLICE_SECONDS
        while perf_counter() < deadline:
            if not next(self._steps, False):
                self._clock.stop()
                self.update()
                return

    def _painting(self) -> Iterator[bool]:
        picture, board = QPixmap(self.size() * self.devicePixelRatioF()), board_area(self._table)
        picture.fill(QColor(NIGHT))
        board.setBottom(HEIGHT)
        scale = min(picture.width() / board.width(), picture.height() / board.height())
        pieces = sorted(self._table.pieces(self._view, self._view.seat, None), key=lambda piece: piece.z)
        on_board = [piece for piece in pieces if shapes.grown(board, 24).contains(piece.bounds)]
        for piece in (None, *on_board, *(each for each in on_board if self._ring_of(each))):
            yield True
            with (
                QPainter(picture) as painter,
                (canvas := Canvas(painter)).at((picture.width() / 2, picture.height() / 2), scale),
            ):
                painter.translate(-board.center())
                if piece is None:
                    painter.drawPixmap(_SCENERY, self._scenery, QRectF(self._scenery.rect()))
                    continue
                piece.look.draw_at(canvas, piece.at, piece.scale, piece.angle)
                if colour := self._ring_of(piece):
                    for line, width in ((NIGHT, 13), (colour, 7)):
                        canvas.box(shapes.grown(piece.bounds, 6), None, piece.look.radius + 6, line, width)
        self._picture = picture

    def _ring_of(self, piece: Piece) -> str:
        return next((colour for parts, colour in self._rings.items() if piece.move in parts), "")
