"""Where a bid or a step could lead, as the board stands: ghosts and arrows on the chart, and a few words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.action import pool_offer
from festival_desktop.games.the_festivals.rules.box import Counts, SailTo, counts_at
from festival_desktop.games.the_festivals.rules.outlook import Journey, Outlook, outlook, outlook_after
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.looks.preview import Arrow
from festival_desktop.ui.looks.tokens import Pawn
from festival_desktop.ui.paint.theme import CREAM, GOLD, SeatStyle

_MOST_ROUTES = 3


@dataclass(frozen=True, slots=True)
class Forecast:
    title: str
    text: str
    warning: bool = False
    ends: tuple[int, ...] = ()
    """The islands on which the traveller could stop."""
    legs: tuple[tuple[int, int], ...] = ()
    """The steps, from island to island, of the routes that end on the festival."""
    step: tuple[int, int] | None = None

    def pieces(self, state: State, style: SeatStyle) -> Iterator[Piece]:
        for island in self.ends:
            here = state.travellers.count(island)
            yield Piece(
                ("ghost", island),
                Pawn(style, ghost=True),
                layout.berth(island, here, here + 1),
                Layer.PREVIEW,
                solid=False,
            )
        for leg in self.legs:
            if leg != self.step:
                yield Arrow.piece(("leg", leg), layout.course(*leg), GOLD, dashed=self.step is not None)
        if self.step:
            yield Arrow.piece("step", layout.course(*self.step), CREAM)


def bid_forecast(state: State, seat: int, bid: Counts) -> Forecast:
    here, goal = state.travellers[seat], state.festival_island
    if not any(bid):
        return _rest_forecast(state, here)
    view = outlook(state, here, bid)
    ends, winning, festival = _ends(view), view.ending_on(goal), ISLAND_NAMES[goal]
    if winning and not winning[0].unspent:
        text = tr("Gold arrows lead to {island}, if nobody takes the spaces first.", island=festival)
        return Forecast(tr("Can reach the festival"), text, False, ends, _legs(here, winning))
    if winning and view.complete:
        text = tr("You could stop on {island}, but only by being blocked and losing tickets.", island=festival)
        return Forecast(tr("Stranded at the festival"), text, True, ends, _legs(here, winning))
    if not view.complete:
        return Forecast(tr("A very long trip"), tr("No route that was tried ends at the festival."), True, ends)
    if all(journey.unspent for journey in view.journeys):
        return Forecast(
            tr("You would be stranded"), tr("These tickets cannot all be spent. The rest would be lost."), True, ends
        )
    if here == goal or view.passes(goal):
        text = tr("Every ticket must be spent, and these cannot stop on {island}.", island=festival)
        return Forecast(tr("This would overshoot"), text, True, ends)
    return Forecast(
        tr("Short of the festival"),
        tr("These cannot reach {island}. Ghosts show where you could stop.", island=festival),
        False,
        ends,
    )


def _rest_forecast(state: State, here: int) -> Forecast:
    offer = spell(wording.tickets(pool_offer(state, here)))
    if here == state.festival_island:
        return Forecast(tr("Rest at the festival"), tr("You take tickets, and score after those who move here."))
    if any(counts_at(state.piles, here)):
        return Forecast(
            tr("No tickets: you rest"), tr("Take the pile here, or from the pool {tickets}.", tickets=offer)
        )
    return Forecast(tr("No tickets: you rest"), tr("You take {tickets} from the pool.", tickets=offer))


def step_forecast(state: State, seat: int, step: SailTo | None) -> Forecast:
    """With no step, all that the seat's tickets can still do."""
    here, goal, tickets = state.travellers[seat], state.festival_island, counts_at(state.bids, seat)
    view = outlook_after(state, tickets, step) if step else outlook(state, here, tickets)
    winning, prize = view.ending_on(goal), state.next_prize
    title = tr("To {island}", island=ISLAND_NAMES[step.island]) if step else tr("Spend every ticket")
    if not winning:
        ends = _ends(view)
        text = (
            tr("You would stop on {island}.", island=ISLAND_NAMES[ends[0]])
            if len(ends) == 1
            else tr("Ghosts show where you could stop.")
        )
        if view.complete:
            text += " " + tr("That misses the festival.")
        if view.complete and all(journey.unspent for journey in view.journeys):
            text += " " + tr("You would be blocked, and lose tickets.")
    elif not prize:
        text = tr("You can reach the festival, but its points are gone.")
    elif steps := winning[0].steps:
        way = tuple(
            tr("{colour} to {island}", colour=COLOUR_NAMES[move.colour], island=ISLAND_NAMES[move.island])
            for move in steps
        )
        if len(way) > 2 or not step:
            text = tr("Gold arrows lead to the festival: +{points}.", points=prize)
        else:
            text = tr("Then {way}: +{points}.", way=spell(way), points=prize)
    else:
        text = tr_count(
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
