"""The Festivals in words."""

from collections.abc import Iterator, Mapping, Sequence
from operator import sub

from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Who, Words, say, say_count, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Guide, Presenter, Preview, Prompt, SeatSummary, Shortcut
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.pack import Festival
from festival_desktop.games.the_festivals.presenter import guide, previews
from festival_desktop.games.the_festivals.presenter.articles import festival_text
from festival_desktop.games.the_festivals.presenter.billings import BILLINGS, NOISES
from festival_desktop.games.the_festivals.presenter.pack_words import PACK_WORDS
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.action import BreakTie, Rest, Sail
from festival_desktop.games.the_festivals.rules.box import (
    ADD,
    BID,
    LEAVE,
    REST_ON_ISLAND,
    AddTicket,
    Box,
    LiftTyphoon,
    PickSeat,
    PlaceTyphoon,
    ReturnTicket,
    SailTo,
    counts_at,
)
from festival_desktop.games.the_festivals.rules.outlook import exact_fares
from festival_desktop.games.the_festivals.rules.refresh import BreakTyphoonTie, MoveTyphoon, Trim, excess
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES

_LONGEST_FARE = 4


def _fares(view: View[State]) -> Iterator[Shortcut]:
    """The fewest tickets that lead to the festival, of the colours that the hand can best spare."""
    state, seat = view.state, view.seat
    if seat is None or any(counts_at(state.bids, seat)):
        return
    hand, goal = counts_at(state.hands, seat), state.festival_island
    fares = exact_fares(state.neighbours, state.box.spaces[state.players], state.travellers[seat], _LONGEST_FARE)
    left = {bid: sorted(map(sub, hand, bid)) for bid, ends in fares.items() if goal in ends}
    bid = max((bid for bid in left if left[bid][0] >= 0), key=lambda bid: (-sum(bid), left[bid]), default=())
    if any(bid):
        moves = *(ADD[colour].notation for colour, count in enumerate(bid) for _ in range(count)), BID.notation
        yield Shortcut(
            say("Bid {tickets}, for {island}", tickets=wording.tickets(bid), island=ISLAND_NAMES[goal]), moves
        )


class FestivalsPresenter(Presenter[State]):
    billings, noises = BILLINGS, NOISES

    def prompt(self, view: View[State], actor: int) -> Prompt:
        who, decision = Who(actor), view.decision
        match decision:
            case Sail():
                return Prompt(
                    say("{name}, spend a ticket to move on.", name=who),
                    say("Pick a marked space on a neighbouring island."),
                )
            case Rest():
                return Prompt(
                    say("{name}, rest and take tickets.", name=who), say("Pick the pile on your island, or the pool.")
                )
            case BreakTie():
                return Prompt(
                    say("{name}, break the tie: who goes next?", name=who),
                    say("You hold the airplane. Pick a marked traveller."),
                )
            case BreakTyphoonTie():
                return Prompt(
                    say("{name}, pick who may move a typhoon.", name=who),
                    say("Last place is tied. Pick a marked traveller."),
                )
            case Trim(island=island):
                hint = say_count(
                    "{island} has {n} too many.",
                    "{island} has {n} too many.",
                    excess(view.state, island),
                    island=ISLAND_NAMES[island],
                )
                return Prompt(say("{name}, send a ticket back to the pool.", name=who), hint)
            case MoveTyphoon() if view.state.lifted == NOBODY:
                return Prompt(
                    say("{name}, you may move a typhoon.", name=who),
                    say("Pick one up."),
                    ((say("Leave them"), LEAVE.notation),),
                )
            case MoveTyphoon():
                return Prompt(
                    say("{name}, pick a route to close.", name=who), say("Or pick the typhoon to put it back.")
                )
        return Prompt(
            say("{name}, bid tickets in secret, or rest.", name=who),
            say("Each ticket is one step, and the biggest bid moves first."),
            shortcuts=tuple(_fares(view)),
        )

    def label(self, view: View[State], move: Move) -> Words:
        match move:
            case AddTicket(colour=colour):
                return say("Add a {colour} ticket", colour=COLOUR_NAMES[colour])
            case SailTo(colour=colour, island=island):
                return say("Take {colour} to {island}", colour=COLOUR_NAMES[colour], island=ISLAND_NAMES[island])
            case PickSeat(seat=seat):
                return say("Pick {name}", name=Who(seat))
            case ReturnTicket(colour=colour):
                return say("Send a {colour} ticket to the pool", colour=COLOUR_NAMES[colour])
            case LiftTyphoon(route=route):
                return say("Lift the typhoon from {route}", route=wording.route_name(view.state.box, route))
            case PlaceTyphoon(route=route):
                return say("Close {route}", route=wording.route_name(view.state.box, route))
        if move == BID and view.seat is not None:
            count = sum(counts_at(view.state.bids, view.seat))
            return say_count("Bid {n} ticket", "Bid {n} tickets", count) if count else say("Bid no tickets, and rest")
        if move == LEAVE:
            return say("Leave the typhoons")
        return say("Take the island’s pile") if move == REST_ON_ISLAND else say("Take tickets from the pool")

    def whole_choice(self, view: View[State], move: Move, labels: Sequence[Words]) -> Words:
        return say("Bid {tickets}", tickets=wording.tickets(counts_at(view.state.bids, view.seat or 0)))

    def preview(self, view: View[State], actor: int, move: Move) -> Preview:
        return previews.forecast(view, actor, move)

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        state = view.state
        if not state.shown:
            is_ready = state.bidding and seat not in state.bidding
            return SeatSummary((), say("Ready") if is_ready else "", title=say("Tickets and bid are secret"))
        status = say("Bid {count}", count=state.shown[seat]) if state.shown[seat] else say("Resting")
        stats = tuple(zip(counts_at(state.bids, seat), COLOUR_NAMES, strict=True))
        return SeatSummary(stats, status, title=say("Left of the bid"))

    def pack_words(self) -> Mapping[str, Words]:
        return PACK_WORDS

    def card_text(self, entry: PackEntry, box: Box) -> Words:
        return together(festival_text(entry)) if isinstance(entry, Festival) else ""

    def guide(self, setup: Setup) -> Guide:
        return guide.guide(setup.pack.box, setup.players)


PRESENTER = FestivalsPresenter()
