"""The Festivals for the search. A period is a round."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.bot import knowledge
from festival_desktop.games.the_festivals.bot.knowledge import affordable, hand_worth
from festival_desktop.games.the_festivals.pack import PLACES
from festival_desktop.games.the_festivals.rules.box import counts_at
from festival_desktop.games.the_festivals.rules.planning import Bid
from festival_desktop.games.the_festivals.rules.state import State

_PLACES = (
    say("takes first place at the festival"),
    say("takes second place at the festival"),
    say("takes third place at the festival"),
)


def _bids(state: State, seat: int, start: int, festival: int) -> frozenset[int]:
    """The sizes of the bids with which the seat could get to that festival."""
    spaces, hand = state.box.spaces[state.players], counts_at(state.hands, seat)
    return affordable(state.neighbours, spaces, start, state.box.island_of(festival), hand)


class FestivalsStrategy(Strategy[State]):
    def casual(self, view: View[State], chance: Chance) -> Move:
        return knowledge.Planner(view, looks_ahead=False).choose(chance)

    def skilled(self, view: View[State], chance: Chance) -> Move:
        return knowledge.Planner(view, looks_ahead=True).choose(chance)

    def period(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        return max(0, 1 - max(state.scores()) / state.box.seating[state.players].target)

    def features(self, state: State, seat: int) -> Sequence[float]:
        here = state.travellers[seat]
        hand = counts_at(state.hands, seat)
        points = state.box.festivals[state.active].points
        longest = [max(_bids(state, s, state.travellers[s], state.active), default=-1) for s in range(state.players)]
        own, coming = longest[seat], state.deck[-1] if state.deck else state.active
        ahead = sum(
            size > own or (size == own and other == state.airplane != seat) for other, size in enumerate(longest)
        )
        prize = points[ahead] if own >= 0 and ahead < len(points) else 0
        shortest = min(_bids(state, seat, here, state.active), default=0)
        later, start = state.box.festivals[coming].points[0], state.festival_island if own >= 0 else here
        return (
            hand_worth(hand),
            sum(hand),
            min(hand),
            sum(map(bool, hand)),
            prize,
            points[0] * (own >= 0),
            points[0] * max(0, own),
            prize * (longest.count(own) > 1),
            shortest,
            here == state.festival_island,
            later * bool(_bids(state, seat, start, coming)),
            later * (start == state.box.island_of(coming)),
            len(state.neighbours[here]),
            sum(counts_at(state.piles, here)),
            sum(counts_at(state.piles, here)) * (own < 0),
            state.travellers.count(here) - 1,
            state.airplane == seat,
        )

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        for place, told in enumerate(_PLACES):
            if after.points[PLACES * seat + place] > before.points[PLACES * seat + place]:
                yield told
        if after.agenda and _bids(after, seat, after.travellers[seat], after.active):
            yield say("leaves you the tickets to reach the next festival")
        if sum(counts_at(after.hands, seat)) > sum(counts_at(before.hands, seat)):
            yield say("leaves you with more tickets than you have now")

    def reopen(self, state: State, seat: int, chance: Chance) -> None:
        if isinstance(state.agenda[-1], Bid):
            own = counts_at(state.bids, seat)
            state.bidding, state.bids = list(range(state.players)), [0] * len(state.bids)
            state.bids[3 * seat : 3 * seat + 3] = own


STRATEGY = FestivalsStrategy()
