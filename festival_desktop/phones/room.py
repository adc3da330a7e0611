"""Who is on which phone, and what each is shown. It runs on the table's thread."""

import pickle
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import current_language, tr
from festival_desktop.live.laptop import Laptop
from festival_desktop.phones import limits
from festival_desktop.phones.door import Door, digest_of, person_in
from festival_desktop.phones.requests import Act, Claim, Code, Hello, Point, Request, Sit
from festival_desktop.phones.results import results
from festival_desktop.phones.screens import Hand, Occupancy, Parts, Screen, Seats, Venue
from festival_desktop.phones.seat import PhoneSeat
from festival_desktop.phones.words import page_words
from festival_desktop.storage.party import Party, Player, name_key

_NOTHING = Point(do="point")


class Connection(Protocol):
    def show(self, screen: Screen) -> None: ...

    def close(self) -> None: ...


@dataclass(slots=True)
class _Visitor:
    digest: str
    link: str
    answered: int = 0
    pointed: Point = _NOTHING
    pointed_at: str = ""
    """The question at which it was pointed."""
    note: str = ""
    wants_rules: bool = False
    shown: Screen = field(default_factory=lambda: Screen({}))


@dataclass(frozen=True, slots=True)
class Knock:
    """A device asks for a seat, or with None, to be let in. It shows its `mark`, and so does the laptop."""

    digest: str
    seat: int | None
    mark: int


class Room:
    def __init__(self, door: Door, setup: Setup, party: Party) -> None:
        self.door, self.slot = door, ""
        self.on_change: Callable[[], None] = lambda: None
        """`refresh` is due."""
        self.on_seating: Callable[[], None] = lambda: None
        self.on_knock: Callable[[Knock], None] = lambda _: None
        self.family: Sequence[Player] = ()
        self.laptop: Laptop | None = None
        """There is none until the game begins."""
        self._visitors: dict[Connection, _Visitor] = {}
        self._seats: dict[int, PhoneSeat] = {}
        self._knock: Knock | None = None
        self._deaf_until = door.now()
        self.expect(setup, party)

    def expect(self, setup: Setup, party: Party) -> None:
        """Get ready for a new game. Whoever has a phone keeps it."""
        self.door.change_locks()
        self.venue = Venue(pickle.dumps(setup), party, current_language())
        self.laptop, self._seats, self.wanted = None, {}, set(party.people)
        """`wanted` are the seats that are meant for phones."""
        self._note_seating()

    def begin(self, laptop: Laptop, slot: str) -> None:
        """Or go on, at a table that has been laid again. A seat with no phone is on the laptop."""
        sitting = laptop.game.sitting
        self.venue = Venue(pickle.dumps(sitting.driver.setup), sitting.party, current_language())
        self.laptop, self.slot, self._seats = laptop, slot, {}
        self.wanted = set(self.phones)
        self._note_seating()

    @property
    def phones(self) -> dict[int, bool]:
        """The seats that have a phone, and whether it is in reach."""
        party, present = self.venue.party, {visitor.digest for visitor in self._visitors.values()}
        digests = {seat: self.door.digests.get(person_in(party, seat)) for seat in party.people}
        return {seat: digest in present for seat, digest in digests.items() if digest}

    def place(self, seat: int, on_phone: bool) -> None:
        """A seat that leaves its phone takes that phone's token with it."""
        if on_phone:
            self.wanted.add(seat)
        else:
            self.wanted.discard(seat)
            self.door.take_away(person_in(self.venue.party, seat))
        self._note_seating()

    def reseat(self, party: Party) -> None:
        """Before the game, when a seat is given to a bot or taken from one."""
        self.venue = replace(self.venue, party=party)
        self._note_seating()

    def receive(self, line: Connection, request: Request | None) -> None:
        """With None, the line has ended."""
        if request is None:
            self._visitors.pop(line, None)
        elif isinstance(request, Hello) and line not in self._visitors:
            self._visitors[line] = _Visitor(digest_of(request.token), request.link)
        elif (visitor := self._visitors.get(line)) and not isinstance(request, Hello):
            visitor.answered, visitor.note = request.number or visitor.answered, ""
            self._answer(visitor, request)
        else:
            line.close()
        self._follow_reach()
        self.on_change()

    def answer_knock(self, yes: bool) -> None:
        knock, self._knock = self._knock, None
        if knock and not yes:
            self._deaf_until = self.door.now() + limits.REFUSED_SECONDS
            for visitor in self._visitors.values():
                if visitor.digest == knock.digest:
                    visitor.note = tr("The laptop has said no.")
        elif knock and knock.seat is None:
            self.door.guests.add(knock.digest)
        elif knock and knock.seat in self.venue.party.people:
            self._give(knock.seat, knock.digest)
        self.on_change()

    def hang_up(self) -> None:
        """The server has gone, and its lines with it."""
        self._visitors.clear()
        self._follow_reach()

    def refresh(self) -> None:
        for line, visitor in self._visitors.items():
            screen = self._screen_for(visitor)
            if screen.subject == visitor.shown.subject:
                screen = replace(screen, subject=visitor.shown.subject)
            if screen != visitor.shown:
                visitor.shown = screen
                line.show(screen)

    def seats_for(self, digest: str) -> Seats:
        phones, mine = self.phones, self._seat_of(digest)

        def occupancy(seat: int) -> Occupancy:
            if seat not in self.venue.party.people:
                return "bot"
            if seat in phones:
                return "mine" if seat == mine else "taken"
            return "free" if seat in self.wanted else "laptop"

        seats = tuple(map(occupancy, range(len(self.venue.party.players))))
        return Seats(self.venue, seats, self.laptop is not None, self._claimable(digest))

    def _nameless_seat(self, digest: str) -> int | None:
        """Before the game: the device's own seat if that has no name, or else a free one."""
        party, mine = self.venue.party, self._seat_of(digest)
        free = [seat for seat in sorted(self.wanted - self.phones.keys()) if seat in party.people]
        seats = () if self.laptop else free if mine is None else [mine]
        return next((seat for seat in seats if not party.players[seat].name), None)

    def _claimable(self, digest: str) -> tuple[Player, ...]:
        seated = {name_key(name) for name in self.venue.party.names}
        has_room = self._nameless_seat(digest) is not None
        return tuple(each for each in self.family if has_room and name_key(each.name) not in seated)

    def _claim(self, digest: str, person_id: str) -> None:
        seat = self._nameless_seat(digest)
        for player in self._claimable(digest):
            if seat is not None and player.person == person_id:
                self.venue = replace(self.venue, party=self.venue.party.with_player(seat, player))
                self._give(seat, digest)

    def _seat_of(self, digest: str) -> int | None:
        party = self.venue.party
        return next((seat for seat in party.people if self.door.digests.get(person_in(party, seat)) == digest), None)

    def _playing(self, visitor: _Visitor) -> PhoneSeat | None:
        seat = self._seat_of(visitor.digest)
        return None if seat is None else self._seats.get(seat)

    def _answer(self, visitor: _Visitor, request: Request) -> None:
        is_in = self.door.admits(visitor.digest, visitor.link)
        if seat := self._playing(visitor):
            if isinstance(request, Act):
                visitor.pointed, visitor.note = _NOTHING, seat.act(request)
            elif isinstance(request, Point):
                visitor.pointed = request
            visitor.pointed_at, visitor.wants_rules = seat.question, visitor.wants_rules or request.do == "rules"
        elif isinstance(request, Sit) and is_in and request.seat in self.venue.party.people:
            if self.laptop is None and self.seats_for(visitor.digest).occupancy[request.seat] in ("free", "mine"):
                self._give(request.seat, visitor.digest)
            else:
                self._ask_laptop(visitor, request.seat)
        elif isinstance(request, Claim) and is_in:
            self._claim(visitor.digest, request.person)
        elif isinstance(request, Code) and not is_in and visitor.digest not in self.door.dead:
            if self.door.is_code(request.code):
                self._ask_laptop(visitor, None)
            elif self.door.is_locked:
                visitor.note = tr("There have been too many wrong codes. Wait a minute, and type the new one.")
            else:
                visitor.note = tr("That is not the code on the laptop.")

    def _ask_laptop(self, visitor: _Visitor, seat: int | None) -> None:
        if self._knock is None and self.door.now() >= self._deaf_until:
            self._knock = Knock(visitor.digest, seat, 10 + secrets.randbelow(90))
            self.on_knock(self._knock)
        elif self._knock is None or self._knock.digest != visitor.digest:
            visitor.note = tr("The laptop is busy with another request. Try again in a moment.")

    def _give(self, seat: int, digest: str) -> None:
        self.door.give(person_in(self.venue.party, seat), digest)
        self.wanted.add(seat)
        self._note_seating()

    def _note_seating(self) -> None:
        if self.laptop:
            game, phones = self.laptop.game, self.phones
            for seat in self._seats.keys() - phones:
                game.viewers.remove(self._seats.pop(seat))
            for seat in phones.keys() - self._seats:
                self._seats[seat] = PhoneSeat(game, seat, self.slot, lambda: self.on_change())
            self._follow_reach()
        self.on_seating()
        self.on_change()

    def _follow_reach(self) -> None:
        if self.laptop:
            self.laptop.share_with(self.phones)

    def _screen_for(self, visitor: _Visitor) -> Screen:
        parts: Parts = {"words": page_words(), "answered": visitor.answered}
        if seat := self._playing(visitor):
            return self._hand_for(visitor, seat, parts)
        parts |= {"note": visitor.note, "renew": visitor.digest in self.door.dead}
        if self._knock and self._knock.digest == visitor.digest:
            parts["note"] = tr(
                "Say yes on the laptop. It asks about the phone that shows {mark}.", mark=self._knock.mark
            )
        if self.door.admits(visitor.digest, visitor.link):
            return Screen(parts | {"state": "seats"}, self.seats_for(visitor.digest))
        return Screen(parts | {"state": "door"})

    def _hand_for(self, visitor: _Visitor, seat: PhoneSeat, parts: Parts) -> Screen:
        game, moment = seat.game, seat.moment
        pointed, refusal = (visitor.pointed, visitor.note) if visitor.pointed_at == seat.question else (_NOTHING, "")
        is_paused = game.is_paused and not moment.is_over
        if pointed.move and not (is_paused or pointed.move in map(str, moment.moves)):
            refusal = (
                tr("Wait a moment: the table is still playing this out.")
                if moment.narration
                else seat.refusal(pointed.move)
            )
        parts |= {"state": "over" if moment.is_over else "playing", "question": seat.question, "journal": seat.journal}
        if moment.is_over:
            parts["results"] = results(game.sitting)
        hand = Hand(
            self.venue,
            replace(moment, revision=0),
            is_paused,
            seat.closes_turn,
            seat.seat in game.sitting.asked,
            pointed.move,
            pointed.piece,
            refusal,
            visitor.wants_rules,
        )
        return Screen(parts, hand)
