"""Replay: the table at any step of a game, under a timeline."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QWheelEvent

from festival_desktop.engine.events import Weight
from festival_desktop.engine.language import tr, tr_as
from festival_desktop.live.beats import PAUSE_MS, recap
from festival_desktop.live.timeline import Timeline, Viewer
from festival_desktop.ui.games import table_type
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.pages.setup.party_editor import seat_styles
from festival_desktop.ui.pages.widgets.controls import Dropdown, LookButton, Slider
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import BAR_HEIGHT, SEATS, SHELF_TOP
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.scene.scene_view import Press, SceneView
from festival_desktop.ui.table.bar import Heading, PromptLine, draw_bar
from festival_desktop.ui.table.camera import Squeeze
from festival_desktop.ui.table.curtain import curtain_pieces
from festival_desktop.ui.table.frame import Frame
from festival_desktop.ui.table.journal import Journal, news
from festival_desktop.ui.table.model import Curtain, Moment

_HANDS = QRectF(1164, 58, 180, 46)
_LEAST_PACE = 0.45
"""A replay is there to be watched, even by those who play with no pauses."""


class ReplayTable(SceneView):
    """It shows the moment that it is given. Pieces can be read and spread out, but not moved."""

    lifted = Signal()
    seat_picked = Signal(int)

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        setup, party = timeline.sitting.driver.setup, timeline.sitting.party
        self.table = table_type(setup.game)(setup, seat_styles(party))
        self.moment, self._caption, self._step = timeline.moment(0, None), "", ""
        self.is_open = False
        """Everything is shown, and the prompt leaves room for the button that shows all hands."""
        self._frame = Frame(self.table, party, True)
        self._journal = Journal(self.table.seats, self.table.wide)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def present(self, moment: Moment, caption: str, step: str, new_viewer: bool) -> None:
        self.moment, self._caption, self._step = moment, caption, step
        self._journal.show(moment.journal)
        self.refresh(new_viewer)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        Squeeze.of(self.table, self._journal).draw_backdrop(self.table, canvas, visible)
        scenery.shelf(canvas, QRectF(visible.left(), SHELF_TOP, visible.width(), visible.bottom() - SHELF_TOP))
        draw_bar(canvas, visible)

    def pieces(self) -> Iterator[Piece]:
        moment, table, told = self.moment, self.table, self.moment.narration
        view = moment.view
        yield from Squeeze.of(table, self._journal).pieces(table.pieces(view, None, None))
        progress = tr("Game over") if moment.is_over else str(view.setup.rules.progress(view.state))
        heading = Heading(530, 40, view.setup.game.title, progress)
        yield Piece("heading", heading, (64 + 265, BAR_HEIGHT / 2), Layer.FRAME, solid=False)
        rect = QRectF(SEATS.right() + 12, 58, self._journal.rect.left() - SEATS.right() - 24, 46)
        if self.is_open:
            rect.setRight(_HANDS.left() - 10)
        seat = table.seats[told.seat] if told and told.seat is not None else None
        line = PromptLine(rect.width(), rect.height(), seat, self._caption, self._step, 0)
        yield Piece("prompt", line, middle(rect), Layer.FRAME)
        yield from self._frame.seat_panels(moment, (self.picker.hovered, self.picker.opened))
        yield from self._journal.pieces()
        if room := table.room_for_news(view, None):
            yield news(moment.journal, table.seats, room)
        if moment.curtain:
            yield from curtain_pieces(moment.curtain, table.seats, self.fit.visible, False, None)

    def pressed(self, press: Press) -> bool:
        return not (press.repeat and self.moment.curtain)

    def picked(self, piece: Piece | None, press: Press) -> None:
        action = piece.action if piece else ""
        if piece and isinstance(piece.key, tuple) and piece.key[0] == "seat":
            self.seat_picked.emit(piece.key[1])
        if self.picker.open(piece):
            self.picker.hover(None)
        elif action == "lift":
            self.lifted.emit()
        elif action == "fold":
            self._journal.fold()
            self.repaint_backdrop()
        elif action in ("newer", "older"):
            self._journal.page(-1 if action == "newer" else 1)
        else:
            self.picker.tip_shown = True
        self.refresh()

    def dropped(self, piece: Piece, move: str) -> None:
        self.picker.hover(None)
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._journal.rect.contains(*self.fit.to_design(event.position())):
            self._journal.roll(event.angleDelta().y())
            self.refresh()


class ReplayPage(SidePage):
    branched = Signal(int, object)
    """The stop to play on from, and who is looking at it."""
    hands_asked = Signal(list)
    """A view for each seat, with everything open."""

    def __init__(self, timeline: Timeline, tempo: float, pace: float) -> None:
        self.timeline, self._pace = timeline, max(pace, _LEAST_PACE)
        super().__init__(tr("Replay"))
        self.viewer: Viewer = None
        self._awaited: int | None = None
        self._hand: int | None = None
        self._clock = timer(self, self._play_one, once=True)
        self.table = ReplayTable(timeline)
        self.table.setParent(self)
        self.table.lower()
        self.table.sprite_scene.tempo = tempo
        self.table.lifted.connect(self._lift)
        self.table.seat_picked.connect(self._show_hand_of)
        self._back = self._icon(600, "step-backward", tr("Previous step"), lambda: self._step(-1))
        self._play = self._icon(646, "play", tr_as("run a replay", "Play"), self._play_or_pause)
        self._on = self._icon(692, "step-forward", tr("Next step"), lambda: self._step(1))
        self.slider = self.put(Slider(tr("Timeline"), len(timeline.stops) - 1), QRectF(744, 4, 356, 40))
        self.slider.valueChanged.connect(lambda: self._show())
        self.slider.actionTriggered.connect(self._pause)
        labels = [self._label(viewer) for viewer in timeline.viewers]
        self.viewers = self.put(Dropdown(tr("Watch as"), labels), QRectF(1108, 4, 226, 40))
        self.viewers.currentIndexChanged.connect(self._change_viewer)
        self._branch = self.button(
            QRectF(1342, 4, 248, 40), tr("Play on from here"), "source-branch", self._play_on, "main"
        )
        self._hands = self.button(_HANDS, tr("All hands"), "cards", self._ask_for_hands)
        self.setFocusProxy(self.slider)
        self._show()

    def add_back_button(self) -> None:
        self._icon(10, "arrow-left", tr("Back"), self.closed.emit)

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        """The table covers it all."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.table.setGeometry(self.rect())

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def cover_secrets(self) -> None:
        if self.timeline.needs_curtain:
            self.viewers.setCurrentIndex(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                (self._play_or_pause if self._awaited is None else self._lift)()
        else:
            super().keyPressEvent(event)

    def _icon(self, left: float, icon: str, name: str, clicked: Callable[[], object]) -> LookButton:
        return self.look_button(QRectF(left, 4, 44, 40), Button(44, 40, "", icon), name, clicked)

    def _label(self, viewer: Viewer) -> str:
        if isinstance(viewer, int):
            return tr("As {name}", name=self.timeline.sitting.party.names[viewer])
        return tr("Everything open") if viewer else tr("As an onlooker")

    def _change_viewer(self, index: int) -> None:
        viewer, self._hand = self.timeline.viewers[index], None
        if isinstance(viewer, int) and self.timeline.needs_curtain:
            self._pause()
            self.viewer, self._awaited = None, viewer
        else:
            self.viewer, self._awaited = viewer, None
        self._show()

    def _lift(self) -> None:
        self.viewer, self._awaited = self._awaited, None
        self.slider.setFocus()
        self._show()

    def _show_hand_of(self, seat: int) -> None:
        if self.viewer == "open":
            self._hand = None if seat == self._hand else seat
            self._show()

    def _ask_for_hands(self) -> None:
        seats = range(len(self.table.table.seats))
        self.hands_asked.emit([self.timeline.moment(self.slider.value(), "open", seat).view for seat in seats])

    def _step(self, direction: int) -> None:
        self._pause()
        self.slider.setValue(self.slider.value() + direction)

    def _play_or_pause(self) -> None:
        if self._clock.isActive():
            self._pause()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._play.set_look(Button(44, 40, "", "pause"))
        self._play.setAccessibleName(tr("Pause"))
        self._play_one()

    def _play_one(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        told = self.table.moment.narration
        if self.slider.value() == self.slider.maximum():
            self._pause()
        else:
            self._clock.start(round(self._pace * (400 + PAUSE_MS[told.weight if told else Weight.NORMAL])))

    def _pause(self) -> None:
        self._clock.stop()
        self._play.set_look(Button(44, 40, "", "play"))
        self._play.setAccessibleName(tr_as("run a replay", "Play"))

    def _play_on(self) -> None:
        self._pause()
        self.branched.emit(self.slider.value(), self.viewer)

    def _show(self) -> None:
        at, last, timeline = self.slider.value(), self.slider.maximum(), self.timeline
        moment = timeline.moment(at, self.viewer, self._hand)
        if self._awaited is not None:
            moment = replace(moment, curtain=Curtain(self._awaited, True, recap(moment.journal, self._awaited)))
        caption = str(moment.narration) if moment.narration and at else tr("The replay starts here.")
        if at == timeline.gap:
            caption = tr("Some moves before this are left out, as the rules have changed since.")
        step = tr("Step {step} of {steps}", step=at, steps=last)
        if self.viewer == "open" and moment.view.seat is not None:
            name = timeline.sitting.party.names[moment.view.seat]
            step = tr("Step {step} of {steps} · {name}’s hand", step=at, steps=last, name=name)
        self.slider.setAccessibleDescription(caption)
        self.table.is_open = self.viewer == "open"
        self._hands.setVisible(self.table.is_open)
        self._back.setEnabled(at > 0)
        self._on.setEnabled(at < last)
        self._play.setEnabled(last > 0)
        self._branch.setEnabled(not moment.is_over)
        self._branch.set_look(
            Button(248, 40, tr("Play on from here"), "source-branch", "dark" if moment.is_over else "main")
        )
        self.table.present(moment, caption, step, moment.view.seat != self.table.moment.view.seat)
