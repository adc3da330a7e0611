"""The Festivals in words."""

from collections.abc import Sequence

from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Who, Words, say, say_count
from festival_desktop.engine.presenter import Guide, Presenter, Preview, Prompt, SeatSummary
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.presenter import guide, previews
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.action import BreakTie, Rest, Sail
from festival_desktop.games.the_festivals.rules.box import (
    BID,
    LEAVE,
    REST_ON_ISLAND,
    AddTicket,
    LiftTyphoon,
    PickSeat,
    PlaceTyphoon,
    ReturnTicket,
    SailTo,
    counts_at,
)
from festival_desktop.games.the_festivals.rules.refresh import BreakTyphoonTie, MoveTyphoon, Trim, excess
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES


class FestivalsPresenter(Presenter[State]):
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
        counts: list[int | str] = [count if state.shown else "?" for count in counts_at(state.bids, seat)]
        stats = tuple(zip(counts, COLOUR_NAMES, strict=True))
        status: Words = say("Ready") if state.bidding and seat not in state.bidding else ""
        if state.shown:
            status = say("Bid {count}", count=state.shown[seat]) if state.shown[seat] else say("Resting")
        return SeatSummary(
            stats, status, say("The three numbers are the tickets of its bid that are still to be spent.")
        )

    def guide(self, setup: Setup) -> Guide:
        return guide.guide(setup.pack.box, setup.players)


PRESENTER = FestivalsPresenter()
