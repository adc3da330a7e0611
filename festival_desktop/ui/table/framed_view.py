"""What a live table and a replay share: the game's scene between the seats, the journal and the shelf."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from PySide6.QtCore import QPointF, QRect, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from festival_desktop.engine.game import Setup
from festival_desktop.engine.steps import Move
from festival_desktop.live.moment import Moment
from festival_desktop.storage.party import Party
from festival_desktop.ui.input.arrows import ARROWS
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.shapes import grown
from festival_desktop.ui.paint.theme import BAR_HEIGHT, HEIGHT, SEATS, SHELF_TOP, WIDTH, seat_styles
from festival_desktop.ui.scene.game_table import table_type
from festival_desktop.ui.scene.piece_cache import PieceCache
from festival_desktop.ui.scene.scene_view import SceneView
from festival_desktop.ui.table.bar import draw_bar
from festival_desktop.ui.table.frame import Frame
from festival_desktop.ui.table.journal import Journal, news
from festival_desktop.ui.table.magnifier import PANNED, SCROLL_BAR, Magnifier
from festival_desktop.ui.table.roll_call import roll_call
from festival_desktop.ui.table.squeeze import Squeeze


class FramedView(SceneView):
    def __init__(self, setup: Setup, party: Party, is_practice: bool) -> None:
        super().__init__()
        self.table = table_type(setup.game)(setup, seat_styles(party))
        self.frame = Frame(self.table, party, is_practice)
        self.journal = Journal(self.table.seats, self.table.wide)
        self.magnifier = Magnifier()
        self._on_table, self._news = PieceCache(self.table.pieces), PieceCache(self._lay_news)
        self._board: QPixmap | None = None
        """The board's backdrop, while it is magnified."""
        self.bars = QScrollBar(Qt.Orientation.Horizontal, self), QScrollBar(Qt.Orientation.Vertical, self)
        for bar in self.bars:
            bar.setProperty("pans", True)
            bar.setSingleStep(30)
            bar.hide()
            bar.valueChanged.connect(self._pan)

    @property
    def squeeze(self) -> Squeeze:
        return Squeeze.of(self.table, self.journal)

    def magnify(self, power: float, bar_height: float = BAR_HEIGHT) -> None:
        if (power, bar_height) != (self.magnifier.power, self.magnifier.bar_height):
            self.magnifier, self.picker.text_scale = Magnifier(power, (0, 54), bar_height), power
            if self._backdrop is not None:
                self.repaint_backdrop()
                self._pan()

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        if self.magnifier.power == 1:
            self.squeeze.draw_backdrop(self.table, canvas, visible)
        scenery.shelf(canvas, QRectF(visible.left(), SHELF_TOP, visible.width(), visible.bottom() - SHELF_TOP))
        draw_bar(canvas, visible, self.magnifier.bar_height * self.magnifier.power)

    def repaint_backdrop(self) -> None:
        super().repaint_backdrop()
        fit, power, window = self.fit, self.magnifier.power, self.magnifier.window
        self._board = None
        if power > 1:
            whole = Fit(round(WIDTH * fit.zoom * power), round(HEIGHT * fit.zoom * power), fit.pixel_ratio)
            self._board = whole.painted(partial(self.squeeze.draw_backdrop, self.table))
        self.picker.board_window = window
        self.sprite_scene.board_window.setRect(QRectF(window.topLeft() * fit.zoom, window.size() * fit.zoom))
        places = (
            QRectF(window.left(), window.bottom(), window.width(), SCROLL_BAR),
            QRectF(window.right(), window.top(), SCROLL_BAR, window.height()),
        )
        spans = (PANNED.left(), PANNED.right(), window.width()), (PANNED.top(), PANNED.bottom(), window.height())
        for bar, place, (start, end, seen), at in zip(self.bars, places, spans, self.magnifier.pan, strict=True):
            with QSignalBlocker(bar):
                bar.setGeometry(fit.to_pixels(place))
                bar.setRange(round(start), round(end - seen / power))
                bar.setPageStep(round(seen / power))
                bar.setValue(round(at))
            bar.setVisible(power > 1)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawBackground(painter, rect)
        if self._board:
            window, scale = self.sprite_scene.board_window.rect(), self.fit.zoom * self.magnifier.power
            ratio, corner = self.fit.pixel_ratio, QPointF(*self.magnifier.pan) * scale
            painter.drawPixmap(window, self._board, QRectF(corner * ratio, window.size() * ratio))

    def board(self, moment: Moment, preview: Move | None) -> Iterable[Piece]:
        pieces = self._on_table(moment.view, moment.actor, preview)
        if room := self._room_for_phones(moment):
            pieces = [piece for piece in pieces if not room.contains(*piece.at)]
        return self.magnifier.pieces(self.squeeze.pieces(pieces))

    def side_panels(self, moment: Moment) -> Iterable[Piece]:
        seats = self.frame.seat_panels(moment, (self.picker.hovered, self.picker.opened))
        return self.magnifier.pieces(chain(seats, self.journal.pieces(), self._news(moment)))

    def prompt_place(self) -> QRectF:
        """For `Magnifier.pinned`."""
        power, top = self.magnifier.power, self.magnifier.bar_height + 10
        left, right = (SEATS.right(), self.journal.rect.left()) if power == 1 else (0, WIDTH / power)
        return QRectF(left + 12, top, right - left - 24, 46)

    def wanted_in_sight(self) -> Piece | None:
        """What a magnified board should pan to."""
        return self.picker.focused

    def refresh(self, new_viewer: bool = False, events: Sequence[str] = ()) -> None:
        super().refresh(new_viewer, events)
        if self.magnifier.power > 1 and (piece := self.wanted_in_sight()) and piece.pans:
            rect, window = grown(piece.bounds, 24), self.magnifier.window
            across = min(max(0, rect.right() - window.right()), rect.left() - window.left())
            down = min(max(0, rect.bottom() - window.bottom()), rect.top() - window.top())
            for bar, way in zip(self.bars, (across, down), strict=True):
                bar.setValue(bar.value() + round(way / self.magnifier.power))

    def turn_journal(self, action: str) -> None:
        """For one of the journal's own buttons."""
        if action == "fold":
            self.journal.fold()
            self.repaint_backdrop()
        else:
            self.journal.page(-1 if action == "newer" else 1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        journal, turn = self.picker.pieces.get("journal"), event.angleDelta()
        if journal and journal.contains(self.fit.to_design(event.position())):
            self.journal.roll(turn.y())
            self.refresh()
        elif self.magnifier.power > 1:
            sideways = abs(turn.x()) > abs(turn.y()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            bar = self.bars[not sideways]
            bar.setValue(bar.value() - (turn.x() or turn.y() if sideways else turn.y()) // 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.turn_journal("fold" if self.journal.folded else "newer" if key == Qt.Key.Key_PageUp else "older")
            self.refresh()
        elif key in ARROWS and event.modifiers() & Qt.KeyboardModifier.AltModifier and self.magnifier.power > 1:
            for bar, way in zip(self.bars, ARROWS[key], strict=True):
                bar.setValue(bar.value() + way * bar.pageStep() // 4)
        else:
            super().keyPressEvent(event)

    def _lay_news(self, moment: Moment) -> Iterator[Piece]:
        if taken := self._room_for_phones(moment):
            yield from roll_call(moment, self.table.seats, taken)
        if (room := self.table.room_for_news(moment.view, moment.actor)) and room != taken:
            yield news(moment.journal, self.table.seats, room)

    def _room_for_phones(self, moment: Moment) -> QRectF | None:
        is_spare = moment.phones and moment.view.seat is None and not moment.curtain
        return self.table.spare_room(moment.view, moment.actor) if is_spare else None

    def _pan(self) -> None:
        """The pieces keep up with the backdrop, and do not glide after it."""
        self.magnifier = replace(self.magnifier, pan=(self.bars[0].value(), self.bars[1].value()))
        tempo, self.sprite_scene.tempo = self.sprite_scene.tempo, 0
        super().refresh()
        self.sprite_scene.tempo = tempo
        self.viewport().update()
