"""Where a bid or a step could lead, as the board stands: the routes, and a few words."""

from dataclasses import dataclass
from itertools import pairwise

from festival_desktop.engine.messages import Who, Words, listed, say, say_count, together
from festival_desktop.engine.presenter import Preview
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.action import BreakTie, Rest, Sail, pool_offer
from festival_desktop.games.the_festivals.rules.box import (
    LEAVE,
    REST_ON_ISLAND,
    AddTicket,
    Counts,
    LiftTyphoon,
    PickSeat,
    PlaceTyphoon,
    ReturnTicket,
    SailTo,
    counts_at,
    with_one,
)
from festival_desktop.games.the_festivals.rules.outlook import Journey, Outlook, outlook, outlook_after
from festival_desktop.games.the_festivals.rules.planning import Bid
from festival_desktop.games.the_festivals.rules.rounds import EndRound
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES

_MOST_ROUTES = 3


@dataclass(frozen=True, slots=True)
class Forecast(Preview):
    ends: tuple[int, ...] = ()
    """The islands on which the traveller could stop."""
    legs: tuple[tuple[int, int], ...] = ()
    """The steps, from island to island, of the routes that end on the festival."""
    step: tuple[int, int] | None = None


def forecast(view: View[State], actor: int | None, preview: Move | None) -> Forecast:
    state, decision = view.state, view.decision
    if actor is not None and isinstance(decision, Bid):
        bid = counts_at(state.bids, actor)
        forecast = bid_forecast(state, actor, bid)
        if isinstance(preview, AddTicket):
            more = bid_forecast(state, actor, with_one(bid, preview.colour))
            text = say("One more {colour}: {outcome}.", colour=COLOUR_NAMES[preview.colour], outcome=more.title)
            return Forecast(forecast.title, text, forecast.warning, more.ends, more.legs)
        return forecast
    if actor is not None and isinstance(decision, Sail):
        return step_forecast(state, actor, preview if isinstance(preview, SailTo) else None)
    if preview is not None and actor is not None:
        return Forecast(say("If you choose this"), _consequence(view, actor, preview))
    prize = state.next_prize
    if state.shown and not any(isinstance(step, EndRound) for step in state.agenda):
        return Forecast(say("The round is over"), say("Spent tickets join the piles, and the next festival begins."))
    if not prize:
        return Forecast(say("The prizes are gone"), say("Get ready for the next festival."))
    text = say_count(
        "The next to stop on {island} scores {n} point.",
        "The next to stop on {island} scores {n} points.",
        prize,
        island=ISLAND_NAMES[state.festival_island],
    )
    return Forecast(say("Up for grabs"), text)


def _consequence(view: View[State], actor: int, move: Move) -> Words:
    state, decision = view.state, view.decision
    if isinstance(move, PickSeat):
        who = Who(move.seat)
        return (
            say("{name} goes next.", name=who)
            if isinstance(decision, BreakTie)
            else say("{name} may move a typhoon.", name=who)
        )
    if isinstance(move, ReturnTicket):
        return say("One {colour} ticket goes to the pool.", colour=COLOUR_NAMES[move.colour])
    if isinstance(decision, Rest):
        here = state.travellers[actor]
        taken = counts_at(state.piles, here) if move == REST_ON_ISLAND else pool_offer(state, here)
        return say("You take {tickets}.", tickets=listed(wording.tickets(taken)))
    if move == LEAVE:
        return say("The same routes stay closed.")
    assert isinstance(move, LiftTyphoon | PlaceTyphoon)
    route = wording.route_name(state.box, move.route)
    return (
        say("{route} closes.", route=route)
        if isinstance(move, PlaceTyphoon)
        else say("{route} opens again.", route=route)
    )


def bid_forecast(state: State, seat: int, bid: Counts) -> Forecast:
    here, goal = state.travellers[seat], state.festival_island
    if not any(bid):
        return _rest_forecast(state, here)
    view = outlook(state, here, bid)
    ends, winning, festival = _ends(view), view.ending_on(goal), ISLAND_NAMES[goal]
    if winning and not winning[0].unspent:
        text = say("Gold arrows lead to {island}, if nobody takes the spaces first.", island=festival)
        return Forecast(say("Can reach the festival"), text, False, ends, _legs(here, winning))
    if winning and view.complete:
        text = say("You could stop on {island}, but only by being blocked and losing tickets.", island=festival)
        return Forecast(say("Stranded at the festival"), text, True, ends, _legs(here, winning))
    if not view.complete:
        return Forecast(say("A very long trip"), say("No route that was tried ends at the festival."), True, ends)
    if all(journey.unspent for journey in view.journeys):
        return Forecast(
            say("You would be stranded"), say("These tickets cannot all be spent. The rest would be lost."), True, ends
        )
    if here == goal or view.passes(goal):
        text = say("Every ticket must be spent, and these cannot stop on {island}.", island=festival)
        return Forecast(say("This would overshoot"), text, True, ends)
    return Forecast(
        say("Short of the festival"),
        say("These cannot reach {island}. Ghosts show where you could stop.", island=festival),
        False,
        ends,
    )


def _rest_forecast(state: State, here: int) -> Forecast:
    offer = listed(wording.tickets(pool_offer(state, here)))
    if here == state.festival_island:
        return Forecast(say("Rest at the festival"), say("You take tickets, and score after those who move here."))
    if any(counts_at(state.piles, here)):
        return Forecast(
            say("Bid nothing, and rest"), say("Take the pile here, or from the pool {tickets}.", tickets=offer)
        )
    return Forecast(say("Bid nothing, and rest"), say("You take {tickets} from the pool.", tickets=offer))


def step_forecast(state: State, seat: int, step: SailTo | None) -> Forecast:
    """With no step, all that the seat's tickets can still do."""
    here, goal, tickets = state.travellers[seat], state.festival_island, counts_at(state.bids, seat)
    view = outlook_after(state, tickets, step) if step else outlook(state, here, tickets)
    winning, prize = view.ending_on(goal), state.next_prize
    title = say("To {island}", island=ISLAND_NAMES[step.island]) if step else say("Spend every ticket")
    if not winning:
        ends = _ends(view)
        text: Words = (
            say("You would stop on {island}.", island=ISLAND_NAMES[ends[0]])
            if len(ends) == 1
            else say("Ghosts show where you could stop.")
        )
        if view.complete:
            blocked = all(journey.unspent for journey in view.journeys)
            lost = say("You would be blocked, and lose tickets.") if blocked else ""
            text = together((text, say("That misses the festival."), lost))
    elif not prize:
        text = say("You can reach the festival, but its points are gone.")
    elif steps := winning[0].steps:
        way = tuple(
            say("{colour} to {island}", colour=COLOUR_NAMES[move.colour], island=ISLAND_NAMES[move.island])
            for move in steps
        )
        if len(way) > 2 or not step:
            text = say("Gold arrows lead to the festival: +{points}.", points=prize)
        else:
            text = say("Then {way}: +{points}.", way=listed(way), points=prize)
    else:
        text = say_count(
            "You stop at the festival, and score {n} point.", "You stop at the festival, and score {n} points.", prize
        )
    missed = step is not None and not winning and bool(prize and outlook(state, here, tickets).ending_on(goal))
    return Forecast(
        title,
        text,
        missed,
        _ends(view) if step else (),
        _legs(step.island if step else here, winning),
        (here, step.island) if step else None,
    )


def _ends(view: Outlook) -> tuple[int, ...]:
    return tuple(sorted({journey.end for journey in view.journeys}))


def _legs(start: int, journeys: list[Journey]) -> tuple[tuple[int, int], ...]:
    """The steps of the most direct journey, and of others so long as no arrow then points both ways."""
    best = (journey for journey in journeys if journey.unspent == journeys[0].unspent)
    routes = {(start, *(step.island for step in journey.steps)) for journey in best}
    legs: set[tuple[int, int]] = set()
    for route in sorted(routes, key=lambda route: (-len(set(route)), route))[:_MOST_ROUTES]:
        merged = legs.union(pairwise(route))
        if not legs or not any(leg[::-1] in merged for leg in merged):
            legs = merged
    return tuple(sorted(legs))
