"""The widget that shows a scene, and turns the mouse and keys into picks."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import dist

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from festival_desktop.ui.access import listening
from festival_desktop.ui.access.narrator import Narrator
from festival_desktop.ui.input.arrows import ARROWS, GROUP_KEYS, is_touch, time_of
from festival_desktop.ui.input.focus import Focus
from festival_desktop.ui.input.keyboard import latin_key
from festival_desktop.ui.input.picker import Picker
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.scene.sprite_scene import SpriteScene

_NEAR = 14
"""How far the pointer may stray and still be in the same place."""
_PICK_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


@dataclass(frozen=True, slots=True)
class Press:
    """A press of the mouse button, or with no point, of Enter."""

    point: Point | None
    time: int
    key: Hashable
    repeat: bool
    """It is the second or a later press of a double click."""


class SceneView(QGraphicsView):
    refreshed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sprite_scene = SpriteScene(self)
        self.picker = Picker()
        self.focus = Focus(self.picker)
        self.fit = Fit.of(self)
        self.narrator: Narrator | None = None
        self._backdrop: QPixmap | None = None
        self._press: Press | None = None
        self._held = self._touched = self._seen = False
        self._tip_clock = timer(self, self._show_tip, 600, once=True)
        self.setScene(self.sprite_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.viewport().setMouseTracking(True)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        raise NotImplementedError

    def pieces(self) -> Iterable[Piece]:
        raise NotImplementedError

    def pressed(self, press: Press) -> bool:
        """Called first for every press. Returns whether it may go on to pick something."""
        raise NotImplementedError

    def picked(self, piece: Piece | None, press: Press) -> None:
        raise NotImplementedError

    def dropped(self, piece: Piece, move: str) -> None:
        raise NotImplementedError

    def picked_up(self, piece: Piece) -> None:
        """A drag has begun."""

    def deeds(self) -> dict[str, str]:
        """Each legal move, and what it would do if there are words for that."""
        return {}

    def preview_words(self) -> str:
        """What the move that is pointed at would do."""
        return ""

    def press_piece(self, key: Hashable) -> None:
        """As Enter on that piece, for a screen reader's own way of pressing."""
        self.picker.hover(key, by_keyboard=True)
        self.refresh()
        self._press = None
        self._enter(0)

    def read_out(self, events: Sequence[str] = ()) -> None:
        """Bring screen readers up to date, if there are any."""
        if self.narrator is None and listening.is_active():
            self.narrator = Narrator(self, self.picker, self.press_piece)
        if self.narrator:
            self.narrator.follow(self.fit, self.deeds(), self.preview_words(), events)

    def refresh(self, new_viewer: bool = False, events: Sequence[str] = ()) -> None:
        if new_viewer:
            self.picker.forget()
        if self._backdrop is not None:
            held = self.picker.hovered if self.picker.dragged_to else None
            self.sprite_scene.present(self.picker.dress(self.pieces()), new_viewer, held)
            if not self._seen:  # The first frame is whole, or a curtain would be put up piece by piece.
                self.sprite_scene.paint_all()
            piece = self.picker.pieces.get(self.picker.hovered)
            live = piece is not None and bool(
                piece.action or piece.switches or piece.contents or self.picker.is_choice(piece)
            )
            shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            if shape != self.viewport().cursor().shape():
                self.viewport().setCursor(shape)
            self.read_out(events)
            self.refreshed.emit()

    def repaint_backdrop(self) -> None:
        self._backdrop = self.fit.painted(self.draw_backdrop)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._refit()
        return super().event(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._seen = True
        if self._backdrop is not None:
            painter.drawPixmap(-self.fit.origin, self._backdrop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = self.fit.to_design(event.position())
            self._touched = is_touch(event)
            self._point_at(point)
            if self._touched:
                self._tip_clock.start()
            self._held = self.pressed(self._note_press(point, event.timestamp()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, press = self.fit.to_design(event.position()), self._press
        self._touched = is_touch(event)
        piece = self.picker.pieces.get(press.key) if press and self._held else None
        if (
            piece
            and piece.drops
            and press
            and press.point
            and (self.picker.dragged_to or dist(point, press.point) > _NEAR)
        ):
            if not self.picker.dragged_to:
                self.picked_up(piece)
            self.picker.hover(piece.key)
            self.picker.dragged_to = point
            self.refresh()
        else:
            self._point_at(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self._held or self._press is None:
            return
        self._held = False
        point = self.fit.to_design(event.position())
        piece, move = self.picker.pieces.get(self._press.key), self.picker.drop_move()
        under, self.picker.dragged_to = self.picker.piece_at(point), None
        if piece and move and under is not piece:
            self.dropped(piece, move)
        elif (under.key if under else None) == self._press.key:
            self.picked(under, self._press)
        else:
            self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """A menu, a page or another window has come up, and will get the button's release."""
        super().focusOutEvent(event)
        self._held = False
        if self.picker.dragged_to:
            self.picker.hover(None)
            self.refresh()

    def leaveEvent(self, event: QEvent) -> None:
        if not (self._held or self._touched or self.picker.by_keyboard):
            self.picker.hover(None)
            self.refresh()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = latin_key(event)
        step = -1 if key == Qt.Key.Key_Backtab or event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        if key in ARROWS:
            self.focus.arrow(ARROWS[key])
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.focus.tab(step)
        elif key in GROUP_KEYS:
            self.focus.next_group(step)
        elif key == Qt.Key.Key_Escape:
            self._held = False
            event.setAccepted(self.focus.back_out())
        elif key in _PICK_KEYS:
            if not event.isAutoRepeat():
                self._enter(time_of(event))
            return
        else:
            event.ignore()
            return
        self._tip_clock.start()
        self.refresh()

    def _enter(self, time: int) -> None:
        press, opened = self._note_press(None, time), self.picker.opened
        if self.pressed(press):
            self.picked(self.picker.pieces.get(press.key), press)
        if opened is None and self.picker.opened is not None:
            self.focus.go_to_first()
            self._tip_clock.start()
            self.refresh()

    def _note_press(self, point: Point | None, time: int) -> Press:
        last = self._press
        repeat = last is not None and 0 <= time - last.time < QApplication.doubleClickInterval()
        if last and repeat:
            repeat = dist(point, last.point) <= _NEAR if point and last.point else point == last.point
        key = self.picker.hovered if point or self.picker.by_keyboard else None
        self._press = Press(point, time, key, repeat)
        return self._press

    def _point_at(self, point: Point) -> None:
        piece = self.picker.piece_at(point)
        key = piece.key if piece else None
        strayed = self.picker.refusal is not None and not self.picker.refusal[1].contains(*point)
        if key != self.picker.hovered or self.picker.by_keyboard or strayed:
            self.picker.hover(key)
            self._tip_clock.start()
            self.refresh()

    def _show_tip(self) -> None:
        if self.picker.hovered is not None:
            if self._touched and not self.picker.dragged_to:
                self._held = False  # A finger that rests on a piece is reading it, and picks nothing when it lifts.
            self.picker.tip_shown = True
            self.refresh()

    def _refit(self) -> None:
        fit = Fit.of(self)
        if fit != self.fit or self._backdrop is None:
            self.fit = fit
            self.setSceneRect(QRectF(-fit.origin.x(), -fit.origin.y(), fit.width, fit.height))
            self.repaint_backdrop()
            self.sprite_scene.set_resolution(fit.zoom, fit.pixel_ratio)
            self.refresh()
