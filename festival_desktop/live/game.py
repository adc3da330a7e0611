"""A game being played: it takes moves from people and bots, and shows each viewer what that viewer may see."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import BaseState, Move
from festival_desktop.engine.view import View
from festival_desktop.live.beats import Beat, concerns_others, play_in_beats
from festival_desktop.live.bot_seats import BotSeats
from festival_desktop.live.finality import is_final
from festival_desktop.live.hints import Hints
from festival_desktop.live.history import History
from festival_desktop.live.host import Alarm, Host
from festival_desktop.live.journals import Journals
from festival_desktop.live.mode import Mode
from festival_desktop.live.moment import CALL, Advice, Moment, Occasion
from festival_desktop.live.pacing import Pacing
from festival_desktop.live.questions import Questions
from festival_desktop.live.tips import Tips
from festival_desktop.live.viewer import Viewer
from festival_desktop.storage.sitting import Sitting

LAST_LOOK_MS = 100
"""The final table is painted before the results, which take a moment to open."""


class LiveGame:
    """It starts paused. Screens read their moments, and never `sitting`'s driver, until the game is over."""

    def __init__(self, sitting: Sitting, host: Host, mode: Mode | None = None) -> None:
        self.sitting, self.mode = sitting, mode or Mode()
        self.viewers: list[Viewer] = []
        self.on_decision: Callable[[], None] = lambda: None
        """The sitting has changed, and should be saved."""
        self.on_finish: Callable[[], None] = lambda: None
        self.pace = 1.0
        """Multiplies every pause. At 0 there are none."""
        self.history = History(sitting.driver, sitting.party.people, sitting.origin)
        if not (self.history.is_whole or sitting.is_over):
            sitting.origin = self.history.origin
        self.attempt: tuple[int, str] | None = None
        """The move that is being made, or that the rules failed in."""
        self.results_shown = False
        self._pacing, self._journals, self._questions = Pacing(), Journals(), Questions(sitting.driver)
        self._tips, self._hints = Tips(sitting), Hints(host.adviser, self.publish)
        self._bots, self._alarm = BotSeats(host, self.advance), Alarm(host.clock, self._next_beat)
        self._in_play = self._halted = False
        self.is_paused = True

    @property
    def _driver(self) -> Driver:
        return self.sitting.driver

    @property
    def _note(self) -> Advice | None:
        """It holds the beat on screen until it has been read."""
        return self.mode.note(beat.events) if (beat := self._pacing.beat) else None

    @property
    def _eyes_are_averted(self) -> bool:
        return bool(self.pace) and any(viewer.others_look_away for viewer in self.viewers)

    @property
    def _calls(self) -> bool:
        """The next beat is held back until everyone has been asked to look."""
        return bool((beat := self._pacing.beat) and beat.is_for_everyone and self._eyes_are_averted)

    @property
    def earliest_last_round(self) -> int:
        return self._driver.setup.rules.earliest_last_round(self._driver.state)

    def pause(self) -> None:
        self.is_paused = True
        self._alarm.stop()
        self._bots.cancel()
        self.mode.stop()
        for seat in self.sitting.party.people:
            self._hints.put_away(seat)

    def resume(self) -> None:
        self.is_paused = self._halted
        self.advance()

    def halt(self) -> None:
        """After a fault, nothing more is played."""
        self._halted = True
        self.pause()

    def play(self, seat: int, notation: str, revision: int) -> None:
        """A person's move. Raises `IllegalMove`, and changes nothing, unless it answers the seat's present question."""
        if self._halted:
            return
        self._check_question(seat, revision)
        if why := self.mode.refusal(self.sitting, notation):
            raise IllegalMove(why)
        offered = self._driver.options(seat)
        if (
            move := next((move for move in (*offered, *self._open_moves(seat)) if str(move) == notation), None)
        ) is None:
            raise IllegalMove(self.refusal(seat, notation))
        if move not in offered:
            self._driver.redraft(seat, ())
        if not move.draft:
            self._tips.put_away(seat)
            self._hints.put_away(seat)
        if self.mode.takes_over(self.sitting, seat, move):
            self._note_change({seat})
        else:
            self._make(seat, notation)
        self.advance()
        self.on_decision()

    def retract(self, seat: int, notation: str, revision: int) -> None:
        """Take one part out of the draft that a person is putting together."""
        self._check_question(seat, revision)
        if notation in (parts := self._driver.draft(seat)) and self.mode.may_retract:
            parts.remove(notation)
            with self._all_or_nothing():
                self._driver.redraft(seat, parts)
            self.start_afresh({seat})

    def refusal(self, seat: int, notation: str) -> str:
        """Why the seat may not make that move now."""
        why = self.mode.refusal(self.sitting, notation)
        return why or self._driver.refusal(seat, notation).text(self.sitting.party.names)

    def needs_confirming(self, seat: int, move: Move) -> bool:
        unasked = set() if self.mode.is_practice else set(self.sitting.party.people) - self.sitting.asked
        self.attempt = seat, move.notation
        is_needed = self.mode.confirms and is_final(self.sitting, seat, move, unasked, self._eyes_are_averted)
        self.attempt = None
        return is_needed

    def switch_asking(self, seat: int) -> None:
        """Whether the seat is asked even where there is a usual answer."""
        self.sitting.asked ^= {seat}
        self.on_decision()

    def ask_for_hint(self, seat: int) -> None:
        self.sitting.helped = tuple(sorted({*self.sitting.helped, seat}))
        self._hints.ask(self._driver, seat)
        self.publish()
        self.on_decision()

    def heed(self, seat: int | None) -> None:
        """The advice on that seat's screen has been read."""
        if seat is not None and not self._hints.put_away(seat):
            self._tips.put_away(seat)
        if self._note:
            self.mode.heed_note()
            (self.publish if self._note else self._next_beat)()
        elif not self._pacing.beat:
            self.mode.heed(self.sitting)
            self.advance()
        self.on_decision()

    def skip(self) -> None:
        if self._calls or self._pacing.waits or self.mode.is_practice:
            self.go_on()
        else:
            self._show_public(self._pacing.skip())
            self.advance()

    def go_on(self) -> None:
        """Past whatever is on screen, and no further. In practice, as far as the next note."""
        was_calling = self._calls
        for viewer in self.viewers if was_calling or self._pacing.waits else ():
            viewer.others_look_away = False
        while self._pacing.beat and not (was_calling or self._note):
            self._show_public(self._pacing.drop())
            if not self.mode.is_practice:
                break
        self.advance()

    def undo(self, viewer: Viewer) -> None:
        if (point := self._undo_point(viewer)) is None:
            return
        moves = self._driver.moves
        if self._undo_point(viewer, freely=False) is None:
            self.sitting.assisted = True
            self.rewind(point)
        else:
            self._go_back(self.history.without(moves, point), moves[point].seat, {moves[point].seat})

    def rewind(self, moves: int) -> None:
        """Go back to just before a person's choice."""
        made = self._driver.moves
        self._go_back(self.history.position(made[:moves]), made[moves].seat, None)

    def end_early(self) -> None:
        self.sitting.ended_early = not self._driver.is_over
        self.start_afresh()

    def start_afresh(self, changed: Container[int] | None = None) -> None:
        """After the position was changed by other means than a move, for those seats or else for all."""
        self._pacing, self._in_play = Pacing(), False
        self._note_change(changed or range(self._driver.setup.players))
        self.advance()
        self.on_decision()

    def advance(self) -> None:
        """Go on until something has to be watched or waited for."""
        self._alarm.stop()
        if self.is_paused:
            return
        if self._play_automatic_moves():
            self.on_decision()
        if not (beat := self._pacing.beat):
            self._ask()
        elif not (self._pacing.waits or self._calls or self._note):
            self._alarm.start(round(self._pacing.pause_ms * self.pace))
        self.publish()
        if self.sitting.is_over and not (beat or self.results_shown or self.is_paused):
            self._alarm.start(LAST_LOOK_MS)

    def publish(self) -> None:
        for viewer in self.viewers:
            moment = self.moment_for(viewer)
            if viewer.seat is not None:
                self.sitting.looked[viewer.seat] = len(moment.journal)
            viewer.show(moment)

    def moment_for(self, viewer: Viewer) -> Moment:
        sitting, driver, seat, beat = self.sitting, self._driver, viewer.seat, self._pacing.beat
        told = None if beat is None else beat.before.events if self._calls else beat.events
        entries = self._journals.read(driver.context.events[:told], seat, sitting.party.names)
        point = self._undo_point(viewer)
        undoer = None if point is None else driver.moves[point].seat
        undo_assists = not (point is None or sitting.assisted) and self._undo_point(viewer, freely=False) is None
        if beat:
            return replace(self._narrated(beat, viewer, entries), undoer=undoer, undo_assists=undo_assists)
        moment = Moment(driver.view(seat), entries, undoer=undoer, undo_assists=undo_assists, is_over=sitting.is_over)
        if (actor := viewer.actor) is not None and not sitting.is_over:
            moves = driver.options(actor) if seat == actor else self._open_moves(actor)
            allowed = tuple(move for move in moves if not self.mode.refusal(sitting, move.notation))
            moment = replace(moment, actor=actor, moves=allowed, revision=self._questions.revisions[actor])
        if self.mode.is_practice:
            return replace(moment, advice=None if seat is None else self.mode.advice(sitting))
        if not viewer.takes_advice:
            return moment
        hint = (
            self._hints.advice(driver, seat, sitting.party.names) if seat is not None and seat == moment.actor else None
        )
        return replace(moment, advice=hint or self._tips.advice(moment))

    def _narrated(self, beat: Beat, viewer: Viewer, entries: tuple[Entry, ...]) -> Moment:
        def seen(state: BaseState) -> View[Any]:
            return View(self._driver.setup, viewer.seat, self._driver.setup.rules.redact(state, viewer.seat), (), ())

        if self._calls:
            return Moment(seen(beat.before.state), entries, CALL, waits=viewer.is_shared)
        occasion = Occasion(beat.billing, seen(beat.before.state)) if beat.billing else None
        waits = self._pacing.waits and viewer.is_shared
        return Moment(seen(beat.state), entries, entries[beat.told], waits=waits, advice=self._note, occasion=occasion)

    def _open_moves(self, seat: int) -> list[Move]:
        """What can be chosen for the seat without its hand. That does not show whether it has picked up a card."""
        driver = self._driver
        if seat in driver.to_act and any(part.secret for part in driver.decision.draft(driver.state, seat)):
            (driver := driver.copy()).redraft(seat, ())
        return [move for move in driver.options(seat) if not move.secret]

    def _check_question(self, seat: int, revision: int) -> None:
        if self.sitting.is_over:
            raise IllegalMove(tr("The game is over."))
        if seat not in self.mode.people(self.sitting) or revision != self._questions.revisions[seat]:
            raise IllegalMove(tr("That choice is no longer open."))

    def _undo_point(self, viewer: Viewer, freely: bool = True) -> int | None:
        """`freely`, a teaching game and a person alone among bots can go back past what has been revealed."""
        moves, party, beat = self._driver.moves, self.sitting.party, self._pacing.beat
        if self.mode.is_practice or (last := self.history.last_choice(moves, party.people)) is None:
            return None
        seat, is_over = viewer.undoer(moves[last].seat), self.sitting.is_over
        if party.teaching:
            return self.history.last_choice(moves, (seat,)) if freely else None
        if beat and self._calls and not beat.before.is_revealed:
            moves, is_over = [*moves[:-1], replace(moves[-1], revealed=False)], False
        point = None if is_over else self.history.undo_point(moves, seat)
        if point is None and freely and len(party.people) == 1 and not is_over:
            return self.history.last_choice(moves, (seat,))
        return point

    def _go_back(self, driver: Driver, seat: int, changed: Container[int] | None) -> None:
        sitting = self.sitting
        sitting.driver, sitting.ended_early, self.results_shown = driver, False, False
        sitting.reviews = {}
        sitting.looked = {who: min(at, len(driver.context.events)) for who, at in sitting.looked.items()}
        for person in sitting.party.people:
            if changed is None or person in changed or person not in driver.to_act:
                self._hints.put_away(person)
        for viewer in self.viewers:
            viewer.interrupt()
            viewer.turn_to((seat,))
        self.start_afresh(changed)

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

    def _make(self, seat: int, notation: str, was_chosen: bool = True) -> None:
        """Play a move, and queue its beats unless they would only interrupt someone who is choosing."""
        driver, start = self._driver, len(self._driver.context.events)
        self.attempt, in_the_open = (seat, notation), not driver.decision.is_private(driver.state, seat)
        with self._all_or_nothing():
            beats = play_in_beats(driver, seat, notation, is_staged=not self.mode.is_practice)
        self.attempt, self._in_play = None, True
        self._note_change({seat})
        made, fresh = driver.moves[-1], driver.context.events[start:]
        choosing = {viewer.person for viewer in self.viewers}.intersection(driver.to_act)
        goes_on = was_chosen if seat in choosing else bool(choosing) and made.concealed and not made.revealed
        is_news = any(concerns_others(event, seat, in_the_open) for event in fresh)
        is_news = is_news or bool(self.mode.note(len(driver.context.events)))
        if goes_on and not (is_news or any(beat.is_for_everyone for beat in beats)):
            self._pacing.add_asides([beat for beat in beats if beat.billing and seat in choosing])
            return
        alone = any(viewer.hides(seat) for viewer in self.viewers)
        self._pacing.add(beats, seat if alone else None)
        for viewer in self.viewers:
            viewer.interrupt()
        self._show_public(not self._pacing.is_private)

    def _note_change(self, seats: Container[int]) -> None:
        if self._bots.seat in self._questions.update(self._driver, seats):
            self._bots.cancel()

    def _show_public(self, is_time: bool) -> None:
        for viewer in self.viewers if is_time else ():
            viewer.show_public()

    def _next_beat(self) -> None:
        if self._pacing.beat:
            self._show_public(self._pacing.drop())
            self.advance()
        else:
            self.results_shown = True
            self.on_finish()

    def _play_automatic_moves(self) -> bool:
        before, pacing = len(self._driver.moves), self._pacing
        while True:
            while pacing.beat and not (self.pace or pacing.waits or self._note):
                self._show_public(pacing.drop())
            if pacing.beat or self.sitting.is_over:
                break
            if (move := self._bots.answer or self.mode.automatic_move(self.sitting, self._in_play)) is None:
                break
            self._make(*move, was_chosen=self._driver.forced_move(move[0]) is None)
        return len(self._driver.moves) > before

    def _ask(self) -> None:
        driver, players = self._driver, self.sitting.party.players
        to_act = () if self.sitting.is_over else driver.to_act
        self._note_change(())
        for viewer in self.viewers:
            viewer.turn_to([seat for seat in to_act if seat in self.mode.people(self.sitting)])
            self._pacing.hurried &= viewer.person is None
        for seat in () if self.mode.is_practice else to_act:
            if (level := players[seat].bot) and self._bots.seat is None:
                self._bots.ask(driver, seat, level)
