"""A laptop that is passed round: who holds it, whose secrets are on screen, and when a curtain comes between."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from festival_desktop.live.beats import recap
from festival_desktop.live.client import Client
from festival_desktop.live.game import LiveGame
from festival_desktop.live.moment import Curtain, Moment


class Laptop(Client):
    def __init__(self, game: LiveGame, resumed: bool = False) -> None:
        party, last = game.sitting.party, game.history.last_chooser(game.sitting.driver.moves)
        self.is_shared = len(party.people) > 1 and not party.open_hands
        self.phones: Mapping[int, bool] | None = None
        """While phones are let in: the seats that are on one, and whether that is in reach."""
        self.holder = last if self.is_shared or last is not None or not party.people else party.people[0]
        self._covered = self.is_shared or (resumed and not party.open_hands)
        self._awaited: int | None = None
        self._taken_up = not self.is_shared
        """Someone has had the laptop since the table was laid."""
        self._looking: int | None = None
        """Who has asked to see their hand at a decision that needs none."""
        self._lifter: int | None = None
        """Who has lifted the curtain since the last choice in the open."""
        super().__init__(game, None if self._covered else self.holder)

    @property
    def curtain(self) -> int | None:
        """Whom the curtain is waiting for, if it is down."""
        if not self._covered:
            return None
        return self._awaited if self.is_shared else self.holder

    @property
    def actor(self) -> int | None:
        return self.person if self.curtain is None else None

    @property
    def takes_advice(self) -> bool:
        return self.person not in (self.phones or ())

    def share_with(self, phones: Mapping[int, bool]) -> None:
        """Their hands are never shown here, but a choice in the open can still be made for them."""
        before, self.phones, party = self.phones, phones, self.game.sitting.party
        if phones.keys() != (before or {}).keys():
            self.is_shared = bool(len(party.people) > 1 or phones) and not party.open_hands
            self.interrupt()
            self._set(None if self.holder in phones else self.holder, covered=not party.open_hands)
            self.game.advance()
        if phones != before:
            self.game.publish()

    def turn_to(self, waiting: Sequence[int]) -> None:
        """Whoever holds the laptop goes first, and then it goes clockwise. Only secrets can take a curtain."""
        here, driver = [seat for seat in waiting if seat not in (self.phones or ())], self.game.sitting.driver
        self.others_look_away &= bool(here) or not waiting
        if waiting and not here and not driver.decision.private:
            self.person, self._looking = waiting[0], None
            self._set(self.holder if self.is_shared else None, covered=self.is_shared)
            return
        if self.person not in here:
            self.person = min(here, key=self._turn, default=None)
        person = self.person
        if person is None:
            self.show_public()
            return
        if any(move.secret for move in driver.decision.draft(driver.state, person)):
            self._looking = person
        if not self.is_shared:
            self._set(person, self._covered)
        elif self._is_open(person) or not (self._looking == person or self._needs_secrets(person)):
            self._taken_up, self._lifter, self.others_look_away = True, None, False
            self._set(person, covered=not self._is_open(person))
        elif self.seat != person:
            self._set(self.holder, covered=True, awaited=person)

    def hides(self, seat: int) -> bool:
        return self.is_shared and self.seat == seat and not self._is_open(seat)

    def interrupt(self) -> None:
        self.person = self._looking = None

    def show_public(self) -> None:
        if self.is_shared and not self._is_open(self.seat):
            self._set(self.holder, covered=True)

    def undoer(self, last_chooser: int) -> int | None:
        party = self.game.sitting.party
        seat = last_chooser if party.teaching or self._lifter is None else self._lifter
        return seat if party.teaching or seat not in (self.phones or ()) else None

    def show(self, moment: Moment) -> None:
        sitting = self.game.sitting
        if (awaited := self.curtain) is not None and not sitting.is_over:
            missed = recap(moment.journal[sitting.looked.get(awaited, 0) :], awaited)
            moment = replace(moment, curtain=Curtain(awaited, awaited != self.holder or not self._taken_up, missed))
        super().show(replace(moment, phones=self.phones))

    def lift_curtain(self) -> None:
        if self.curtain is not None:
            self._taken_up, self._lifter = True, self.curtain if self.is_shared else None
            self.others_look_away = self.is_shared and not self._is_open(self.curtain)
            self._set(self.curtain, covered=False)
        self.game.publish()

    def hide_hand(self) -> None:
        if self.seat is not None:
            self._set(self.holder, covered=True, awaited=self.holder)
        if self._looking is None:
            self.game.publish()
        else:
            self._looking = None
            self.game.advance()

    def show_hand(self) -> None:
        """Bring the curtain for the person who is choosing in the open."""
        if self.moment.actor is not None and not self.moment.stands_in:
            self._looking = self.moment.actor
            self.game.advance()

    def ask_for_hint(self) -> None:
        """A hint draws on the hand, so at a choice in the open it brings the curtain."""
        super().ask_for_hint()
        if self.can_hint and self.seat != self.moment.actor:
            self.show_hand()

    def _is_open(self, seat: int | None) -> bool:
        return seat is not None and self.game.sitting.party.players[seat].open_hand

    def _needs_secrets(self, seat: int) -> bool:
        """A hand that is on screen stays there for the rest of its turn, even once it is empty."""
        driver = self.game.sitting.driver
        return driver.decision.private if self.seat == seat else driver.decision.is_private(driver.state, seat)

    def _turn(self, seat: int) -> tuple[bool, bool, int]:
        """An open hand chooses last, so that nobody can answer what it chose."""
        return self.is_shared and self._is_open(seat), seat < (self.holder or 0), seat

    def _set(self, holder: int | None, covered: bool, awaited: int | None = None) -> None:
        self.holder, self._covered, self._awaited = holder, covered, awaited
        self.seat = None if covered else holder
