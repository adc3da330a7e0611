"""Runs one sitting at the table: takes moves from people and bots, and publishes what the viewer may see."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from festival_desktop.bots.worker import Question
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import Weight, journal
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Who, spell
from festival_desktop.engine.view import View
from festival_desktop.live.beats import PAUSE_MS, Beat, concerns_others, opens_a_chapter, play_in_beats, recap
from festival_desktop.live.hints import Hints
from festival_desktop.live.history import History, RewindPoint
from festival_desktop.live.journals import Journals
from festival_desktop.live.laptop import HandOver
from festival_desktop.live.tips import Tips
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.runtime.bot_runner import BotRunner
from festival_desktop.ui.runtime.job_runner import seed_for
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.table.model import Curtain, Moment, TableModel

LAST_LOOK_MS = 100
"""The final table is painted before the results, which take a moment to open."""


class Controller(QObject):
    """It starts paused. Screens read `model`, and never `sitting`, until the game is over."""

    decided = Signal()
    """The sitting has changed, and should be saved."""
    finished = Signal()

    def __init__(self, sitting: Sitting, bots: BotRunner, resumed: bool = False) -> None:
        super().__init__()
        self.sitting = sitting
        self.pace = 1.0
        """Multiplies every pause. At 0 there are none."""
        self._bots = bots
        self._history = History(sitting.driver, sitting.party.people, sitting.origin)
        last = self._history.last_chooser(sitting.driver.moves)
        self._handover = HandOver(sitting.party.people, sitting.party.open_hands, resumed, last)
        if not (self._history.is_whole or sitting.is_over):
            sitting.origin = self._history.origin
        self.attempt: tuple[int, str] | None = None
        """The move that is being made, or that the rules failed in."""
        self._halted = False
        self._journals = Journals()
        self._tips, self._hints = Tips(sitting), Hints(bots.adviser, self._publish)
        self._beats: deque[Beat] = deque()
        """The first is on screen."""
        self._own_beats = 0
        """How many of them the person who has just moved gets to watch alone. The last of those waits for them."""
        self._person: int | None = None
        self._looking: int | None = None
        """Who has asked to see their hand at a decision that needs none."""
        self._hurried = False
        """After a skip, moves get no pause until something major happens or a person is asked."""
        self._in_play = False
        """The waiting decision has come up in play, and was not opened or gone back to."""
        self._paused = True
        self.results_shown = False
        self._clock = timer(self, self._next_beat, once=True)
        bots.answered.connect(self._play)
        self.model = TableModel(self._moment(), self)

    @property
    def _driver(self) -> Driver:
        return self.sitting.driver

    @property
    def keeps_secrets(self) -> bool:
        """Several people share the table, and hide their hands from each other."""
        return self._handover.shared

    @property
    def is_practice(self) -> bool:
        """It is no real game, and has no undo and no hints."""
        return False

    @property
    def can_replay(self) -> bool:
        return self._history.is_whole

    @property
    def asking(self) -> str:
        """The tag of the decision that the game has come to, if it has not ended."""
        return "" if self.sitting.is_over else self._driver.decision.tag

    @property
    def _waits(self) -> bool:
        """The beat on screen is the person's own news, and stays until they have seen it."""
        return self._own_beats == 1

    def pause(self) -> None:
        """Nothing plays while the table is out of sight."""
        self._paused = True
        self._clock.stop()
        self._bots.cancel()
        self._hints.put_away()

    def resume(self) -> None:
        self._paused = self._halted
        self._advance()

    def halt(self) -> None:
        """After a fault, nothing more is played."""
        self._halted = True
        self.pause()

    def close(self) -> None:
        self.pause()
        self._bots.answered.disconnect(self._play)

    def choose(self, notation: str) -> None:
        """Play one of the moves on offer, for the person who is choosing."""
        if (actor := self.model.moment.actor) is not None:
            if not self._is_draft(notation):
                self._tips.put_away(actor)
                self._hints.put_away()
            self._play(actor, notation)

    def heed(self) -> None:
        """The advice on screen has been read."""
        if not self._hints.put_away():
            self._tips.put_away(self.model.moment.actor)
        self._publish()
        self.decided.emit()

    @property
    def can_hint(self) -> bool:
        return self.model.moment.actor is not None and not self.is_practice

    def ask_for_hint(self) -> None:
        """A hint draws on the hand, so at a choice in the open it brings the curtain."""
        if self.can_hint and (actor := self.model.moment.actor) is not None:
            self.sitting.assisted = True
            self._hints.ask(self._driver, actor)
            if self.model.moment.view.seat == actor:
                self._publish()
            else:
                self.show_hand()
            self.decided.emit()

    def refusal(self, notation: str) -> str:
        moment, names = self.model.moment, self.sitting.party.names
        if moment.actor is not None:
            return self._driver.refusal(moment.actor, notation).text(names)
        if moment.is_over:
            return tr("The game is over.")
        if moment.waits:
            return tr("Your turn is over. Press “Done looking” when you are ready.")
        if moment.curtain:
            return tr("{name} has to lift the curtain first.", name=names[moment.curtain.seat])
        return tr("Not yet: it is up to {names} now.", names=spell(tuple(map(Who, self._driver.to_act)), names))

    def is_final(self, notation: str) -> bool:
        """Whether the move needs confirming, as it could not be undone. Settling a draft is a confirmation already."""
        actor, trial = self.model.moment.actor, self._driver.copy()
        assert actor is not None
        if any(move.deliberate and move.notation == notation for move in self.model.moment.moves):
            return False
        self.attempt = actor, notation
        trial.play(actor, notation)
        played = len(trial.moves) - 1
        while usual := self._usual_move(trial):
            trial.play(*usual)
        self.attempt = None
        if trial.draft(actor) or self._driver.draft(actor):
            return False
        undoable = self._driver.setup.rules.allows_undo or self.sitting.party.teaching
        return (
            not undoable
            or any(made.revealed for made in trial.moves[played:])
            or actor not in trial.to_act
            or trial.forced_move(actor) is not None
        )

    def switch_asking(self) -> None:
        """Whether the person who is choosing is asked even where there is a usual answer."""
        if (actor := self.model.moment.actor) is not None:
            self.sitting.asked ^= {actor}
            self.decided.emit()

    def may_retract(self) -> bool:
        return bool(self.model.moment.moves)

    def retract(self, notation: str) -> None:
        """Take one part out of the draft that the person is putting together."""
        actor = self.model.moment.actor
        if actor is not None and notation in (parts := self._driver.draft(actor)):
            parts.remove(notation)
            with self._all_or_nothing():
                self._driver.redraft(actor, parts)
            self._start_afresh()

    def skip(self) -> None:
        """Jump past the steps that are playing, as far as the next chapter in which something major happens."""
        if self._waits:
            self._next_beat()
            return
        while self._beats and not self._waits:
            self._drop_beat()
            if opens_a_chapter(self._beats):
                break
        self._hurried = not self._beats
        self._advance()

    def lift_curtain(self) -> None:
        self._handover.lift()
        self._publish()

    def hide_hand(self) -> None:
        self._handover.hide()
        if self._looking is None:
            self._publish()
        else:
            self._looking = None
            self._advance()

    def show_hand(self) -> None:
        """Bring the curtain for the person who is choosing in the open."""
        if (actor := self.model.moment.actor) is not None:
            self._looking = actor
            self._advance()

    def undo(self) -> None:
        if (point := self._undo_point()) is not None:
            self.rewind(point)

    def rewind_points(self) -> list[RewindPoint]:
        return list(self._history.rewind_points(self._driver.moves))

    def rewind(self, moves: int) -> None:
        """Go back to just before a person's choice."""
        sitting, seat = self.sitting, self._driver.moves[moves].seat
        sitting.driver, sitting.ended_early = self._history.position(self._driver.moves[:moves]), False
        sitting.looked = {who: min(at, len(self._driver.context.events)) for who, at in sitting.looked.items()}
        self._hints.put_away()
        self._person, self._looking, self.results_shown = seat, None, False
        self._start_afresh()

    def end_early(self) -> None:
        self.sitting.ended_early = not self._driver.is_over
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._beats.clear()
        self._own_beats, self._in_play = 0, False
        self._bots.cancel()
        self._advance()
        self.decided.emit()

    def _is_draft(self, notation: str) -> bool:
        return any(move.draft and move.notation == notation for move in self.model.moment.moves)

    def _undo_point(self) -> int | None:
        if self.is_practice:
            return None
        moves = self._driver.moves
        last = self._history.last_choice(moves)
        if last is None or self.sitting.party.teaching:
            return last
        if self.sitting.is_over or not self._driver.setup.rules.allows_undo:
            return None
        return self._history.undo_point(moves, self._handover.holder if self._handover.shared else moves[last].seat)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """If the rules fail halfway, or leave a position that could not be opened again, the game is as it was."""
        before, rules = self._driver.copy(), self._driver.setup.rules
        try:
            yield
            if (faults := rules.faults(self._driver.state)) and not rules.faults(before.state):
                raise RuntimeError(f"the rules have left an impossible position: {faults[0]}")
        except BaseException:
            self.sitting.driver = before
            raise

    def _play(self, seat: int, notation: str) -> None:
        if self._halted:
            return
        self._make(seat, notation)
        self._advance()
        self.decided.emit()

    def _make(self, seat: int, notation: str) -> None:
        """Play a move, and queue its beats unless they would only interrupt the person who is choosing."""
        self._bots.cancel()
        driver, start = self._driver, len(self._driver.context.events)
        self.attempt, in_the_open = (seat, notation), not driver.decision.private
        with self._all_or_nothing():
            beats = play_in_beats(driver, seat, notation)
        self.attempt, self._in_play = None, True
        made, fresh = driver.moves[-1], driver.context.events[start:]
        own_doing = not any(concerns_others(event, seat, in_the_open) for event in fresh)
        unseen = made.concealed and not made.revealed
        if not (self._person in driver.to_act and own_doing and (seat == self._person or unseen)):
            alone = self._handover.shared and self._handover.viewer == seat
            self._own_beats = max(
                (at + 1 for at, beat in enumerate(beats) if alone and beat.news_for == seat), default=0
            )
            self._hurried = (
                self._hurried and not self._own_beats and all(beat.weight is not Weight.MAJOR for beat in beats)
            )
            self._beats.extend(() if self._hurried else beats)
            self._person = self._looking = None
            if not self._own_beats:
                self._handover.show_public()

    def _drop_beat(self) -> None:
        self._beats.popleft()
        self._own_beats = max(0, self._own_beats - 1)
        if not self._own_beats:
            self._handover.show_public()

    def _next_beat(self) -> None:
        if self._beats:
            self._drop_beat()
            self._advance()
        else:
            self.results_shown = True
            self.finished.emit()

    def _advance(self) -> None:
        """Go on until something has to be watched or waited for."""
        self._clock.stop()
        if self._paused:
            return
        if self._play_forced_moves():
            self.decided.emit()
        if not self._beats:
            self._ask()
        elif not self._waits:
            self._clock.start(round(PAUSE_MS[self._beats[0].weight] * self.pace))
        self._publish()
        if self.model.moment.is_over and not self.results_shown:
            self._clock.start(LAST_LOOK_MS)

    def _play_forced_moves(self) -> bool:
        before = len(self._driver.moves)
        while True:
            while self._beats and not self.pace and not self._waits:
                self._drop_beat()
            if self._beats or self.sitting.is_over:
                break
            if (forced := self._automatic_move()) is None:
                break
            if forced[0] == self._person and self._driver.any_forced_move():
                self._person = None
            self._make(*forced)
        return len(self._driver.moves) > before

    def _automatic_move(self) -> tuple[int, str] | None:
        return self._driver.any_forced_move() or (self._usual_move(self._driver) if self._in_play else None)

    def _usual_move(self, driver: Driver) -> tuple[int, str] | None:
        return None if self.is_practice else driver.any_usual_move(set(self.sitting.party.people) - self.sitting.asked)

    def _ask(self) -> None:
        driver, players = self._driver, self.sitting.party.players
        to_act = () if self.sitting.is_over else driver.to_act
        if self._person not in to_act:
            self._person = self._handover.next_person(to_act)
        if self._person is None:
            self._handover.show_public()
        else:
            self._hurried = False
            if any(move.secret for move in driver.decision.draft(driver.state, self._person)):
                self._looking = self._person
            self._handover.ask(self._person, driver.decision.private or self._looking == self._person)
        for seat in to_act:
            if (level := players[seat].bot) and not self._bots.is_thinking:
                seed = seed_for(driver, seat)
                self._bots.ask(seat, Question(level, seed, driver.view(seat)))

    def _publish(self) -> None:
        moment = self._moment()
        if moment.view.seat is not None:
            self.sitting.looked[moment.view.seat] = len(moment.journal)
        self.model.publish(moment)

    def public_moment(self) -> Moment:
        """What an onlooker would see now."""
        driver, beat = self._driver, self._beats[0] if self._beats else None
        entries = tuple(journal(driver.context.events[: beat.events if beat else None], None, self.sitting.party.names))
        if beat:
            view = View(driver.setup, None, driver.setup.rules.redact(beat.state, None), (), ())
            return Moment(view, entries, entries[beat.told])
        return Moment(driver.view(None), entries, is_over=self.sitting.is_over)

    def _moment(self) -> Moment:
        driver, viewer, names = self._driver, self._handover.viewer, self.sitting.party.names
        beat = self._beats[0] if self._beats else None
        entries = self._journals.read(driver.context.events[: beat.events if beat else None], viewer, names)
        curtain = None
        if (awaited := self._handover.curtain) is not None and not self.sitting.is_over:
            missed = entries[self.sitting.looked.get(awaited, 0) :]
            curtain = Curtain(awaited, self._handover.is_passing, recap(missed, awaited))
        point = self._undo_point()
        undoer = None if point is None else driver.moves[point].seat
        if beat:
            view = View(driver.setup, viewer, driver.setup.rules.redact(beat.state, viewer), (), ())
            return Moment(view, entries, entries[beat.told], curtain=curtain, undoer=undoer, waits=self._waits)
        actor = None if curtain or self.sitting.is_over else self._person
        moves = tuple(move for move in driver.options(actor) if viewer == actor or not move.secret)
        moment = Moment(driver.view(viewer), entries, None, actor, moves, curtain, undoer, self.sitting.is_over)
        return replace(moment, advice=self._hints.advice(driver, actor, viewer) or self._tips.advice(moment))
