"""Replay: the table at any step of a game, under a timeline."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent

from festival_desktop.engine.events import Weight
from festival_desktop.engine.language import tr, tr_as
from festival_desktop.live.beats import PAUSE_MS, recap
from festival_desktop.live.findings import effect_of, kind_of
from festival_desktop.live.moment import Curtain
from festival_desktop.live.timeline import Timeline, Watcher
from festival_desktop.ui.input.arrows import GROUP_KEYS
from festival_desktop.ui.input.keyboard import latin_key
from festival_desktop.ui.pages.replay.table import ReplayTable
from festival_desktop.ui.pages.review.cards import BRIGHT
from festival_desktop.ui.pages.widgets.boxes import Row, sized
from festival_desktop.ui.pages.widgets.controls import Dropdown, PushButton, Slider
from festival_desktop.ui.pages.widgets.labels import Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import BAR_HEIGHT, CREAM, WIDTH
from festival_desktop.ui.runtime.timers import timer

_LEAST_PACE = 0.45
"""A replay is there to be watched, even by those who play with no pauses."""


class ReplayPage(SidePage):
    branched = Signal(int, object)
    """The stop to play on from, and who is looking at it."""
    hands_asked = Signal(list)
    """A view for each seat, with everything open."""

    def __init__(self, timeline: Timeline, pace: float) -> None:
        self.timeline, self._pace = timeline, max(pace, _LEAST_PACE)
        super().__init__(tr("Replay"))
        self.viewer: Watcher = None
        self._awaited: int | None = None
        self._hand: int | None = None
        self._clock = timer(self, self._play_one, once=True)
        self.table = ReplayTable(timeline)
        self.table.lifted.connect(self._lift)
        self.table.seat_picked.connect(self._show_hand_of)
        self._back = _icon("step-backward", tr("Previous step"), lambda: self._step(-1))
        self._play = _icon("play", tr_as("run a replay", "Play"), self._play_or_pause)
        self._on = _icon("step-forward", tr("Next step"), lambda: self._step(1))
        self.first_focus = self.slider = Slider(tr("Timeline"), len(timeline.stops) - 1)
        self.slider.valueChanged.connect(lambda: self._show())
        self.slider.actionTriggered.connect(self._pause)
        self.slider.marks = {stop: BRIGHT[finding.kind] for stop, (_, finding) in timeline.marks.items()}
        to_mark = [_icon("flag", tr("Next moment of the review"), self._go_to_mark)] * bool(timeline.marks)
        self.viewers = Dropdown(tr("Watch as"), [self._label(viewer) for viewer in timeline.viewers])
        self.viewers.currentIndexChanged.connect(self._change_viewer)
        self._branch = PushButton("", "", self._play_on, size=(44, 40))
        self._hands = PushButton(tr("All hands"), "cards", self._ask_for_hands, size=(44, 40))
        self._progress = Text("", 18, CREAM, BOLD)
        self._controls = Row(
            _icon("arrow-left", tr("Back"), self.closed.emit),
            heading(timeline.sitting.driver.setup.game.title, 23),
            sized(self._progress, 280),
            *(
                self._back,
                self._play,
                self._on,
                sized(self.slider, 160, grow=1),
                *to_mark,
                self.viewers,
                self._hands,
                self._branch,
            ),
            space=6,
            pad=3,
        )
        self.scroller.hide()
        self.table.setParent(self)
        self._controls.setParent(self)
        self._show()

    def event(self, event: QEvent) -> bool:
        """The controls lie on the table's bar, which is as tall as they need."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.FontChange) and hasattr(
            self, "_controls"
        ):
            self.table.setGeometry(self.rect())
            self._controls.setFont(self.font())
            fit, power = Fit.of(self), self.table.magnifier.power
            bar = fit.to_pixels(QRectF(0, 0, WIDTH, 0))
            bar.setHeight(self._controls.heightForWidth(bar.width()))
            self._controls.setGeometry(bar)
            self.table.magnify(power, BAR_HEIGHT if power == 1 else bar.height() / fit.zoom / power)
        return super().event(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def cover_secrets(self) -> None:
        if self.timeline.needs_curtain:
            self.viewers.setCurrentIndex(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if latin_key(event) in GROUP_KEYS:
            self.table.setFocus()
            self.table.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and self.table.hasFocus():
            self.slider.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                (self._play_or_pause if self._awaited is None else self._lift)()
        else:
            super().keyPressEvent(event)

    def _label(self, viewer: Watcher) -> str:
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

    def _go_to_mark(self) -> None:
        self._pause()
        marks = sorted(self.timeline.marks)
        self.slider.setValue(next((stop for stop in marks if stop > self.slider.value()), marks[0]))

    def _play_or_pause(self) -> None:
        if self._clock.isActive():
            self._pause()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._play.relabel("", "pause", name=tr("Pause"))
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
        self._play.relabel("", "play", name=tr_as("run a replay", "Play"))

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
        if at in timeline.marks:
            (seat, finding), names = timeline.marks[at], timeline.sitting.party.names
            choice, effect = finding.played.name.text(names), effect_of(finding, moment.view.setup.game)
            caption = f"{kind_of(finding)} · {names[seat]}: {choice} · {effect}"
        self.slider.setAccessibleDescription(caption)
        self._hands.setHidden(self.viewer != "open")
        setup = moment.view.setup
        self._progress.setText(tr("Game over") if moment.is_over else str(setup.rules.progress(moment.view.state)))
        self._back.setEnabled(at > 0)
        self._on.setEnabled(at < last)
        self._play.setEnabled(last > 0)
        self._branch.setEnabled(not moment.is_over)
        self._branch.relabel(tr("Play on from here"), "source-branch", "dark" if moment.is_over else "main")
        self.table.present(moment, caption, step, moment.view.seat != self.table.moment.view.seat)


def _icon(icon: str, name: str, clicked: Callable[[], object]) -> PushButton:
    return PushButton("", icon, clicked, size=(44, 40), name=name)
