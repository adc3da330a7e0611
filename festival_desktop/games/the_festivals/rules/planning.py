"""Phase 1: everyone puts together a bid in secret, and the bids are shown together."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import Automatic, Context, Decision, Move
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.box import ADD, BID, SAIL, AddTicket, counts_at
from festival_desktop.games.the_festivals.rules.state import State

_SAILINGS = frozenset(move.notation for move in SAIL)


class Bid(Decision[State], tag="bid"):
    concealed = True
    binding = True

    def is_countable(self, state: State, seat: int) -> bool:
        """Anyone can count that a seat has no tickets."""
        return not (state.unknown[seat] or any(counts_at(state.known, seat)))

    def seats(self, state: State) -> tuple[int, ...]:
        return tuple(state.bidding)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        hands, bids, first = state.hands, state.bids, 3 * seat
        return [*[move for move in ADD if bids[first + move.colour] < hands[first + move.colour]], BID]

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        state.agenda.append(self)
        if isinstance(move, AddTicket):
            state.bids[3 * seat + move.colour] += 1
            return
        state.bidding.remove(seat)
        if context.telling:
            who = Who(seat)
            private = say("{who} bid {tickets}.", who=who, tickets=wording.tickets(counts_at(state.bids, seat)))
            context.tell("bid", seat, say("{who} is ready.", who=who), Weight.MINOR, private)

    def draft(self, state: State, seat: int) -> Sequence[Move]:
        return [move for move in ADD for _ in range(state.bids[3 * seat + move.colour])]

    def clear_draft(self, state: State, seat: int) -> None:
        state.bids[3 * seat : 3 * seat + 3] = 0, 0, 0

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        for move in ADD:
            if move.notation == notation:
                return say("You have no {colour} ticket left to add.", colour=wording.COLOUR_NAMES[move.colour])
        if notation in _SAILINGS:
            return say("Nobody moves until all the bids are shown. Put tickets in your bid first.")
        return say("Now everyone bids: add tickets, and then settle the bid.")


class ShowBids(Automatic[State], tag="show-bids"):
    def run(self, state: State, context: Context) -> None:
        context.reveal()
        for at, count in enumerate(state.bids):
            if count:
                state.hands[at] -= count
                surprises = max(0, count - state.known[at])
                state.known[at] -= count - surprises
                state.unknown[at // 3] -= surprises
        state.shown = [sum(counts_at(state.bids, seat)) for seat in range(state.players)]
        state.waiting = sorted(range(state.players), key=lambda seat: -state.shown[seat])
        if context.telling:
            bids = tuple([say("{who} ({count})", who=Who(seat), count=state.shown[seat]) for seat in state.waiting])
            context.tell("bids-shown", None, say("Tickets shown: {bids}.", bids=bids), Weight.MAJOR)
