"""The Festivals for the search. A period is a round."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import RIVALS, Features, Outcomes, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.bot import knowledge
from festival_desktop.games.the_festivals.bot.knowledge import affordable, hand_worth
from festival_desktop.games.the_festivals.pack import PLACES
from festival_desktop.games.the_festivals.rules.box import counts_at
from festival_desktop.games.the_festivals.rules.planning import Bid
from festival_desktop.games.the_festivals.rules.state import State

FESTIVAL, NEXT, TICKETS = say("this festival"), say("the coming festivals"), say("your tickets")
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
    move_ms = 0.4
    score_themes = (FESTIVAL,) * PLACES

    def casual(self, view: View[State], chance: Chance) -> Move:
        return knowledge.Planner(view, looks_ahead=False).choose(chance)

    def skilled(self, view: View[State], chance: Chance) -> Move:
        return knowledge.Planner(view, looks_ahead=True).choose(chance)

    def period(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        return max(0, 1 - max(state.scores()) / state.box.seating[state.players].target)

    def features(self, state: State, seat: int) -> Features:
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
        pile = sum(counts_at(state.piles, here))
        yield TICKETS, (hand_worth(hand), sum(hand), min(hand), sum(map(bool, hand)))
        yield NEXT, (prize, points[0] * (own >= 0), points[0] * max(0, own), prize * (longest.count(own) > 1))
        yield NEXT, (shortest, here == state.festival_island, later * bool(_bids(state, seat, start, coming)))
        yield NEXT, (later * (start == state.box.island_of(coming)), len(state.neighbours[here]))
        yield TICKETS, (pile, pile * (own < 0))
        yield NEXT, (state.travellers.count(here) - 1, state.airplane == seat)

    def outcomes(self, before: State, after: State, seat: int) -> Outcomes:
        gains = [now - then for now, then in zip(after.scores(), before.scores(), strict=True)]
        for place, told in enumerate(_PLACES):
            if after.points[PLACES * seat + place] > before.points[PLACES * seat + place]:
                yield FESTIVAL, told
        yield FESTIVAL, say_count("scores {n} point", "scores {n} points", gains[seat])
        for rival, gain in enumerate(gains):
            if rival != seat and not gain:
                yield RIVALS, say("keeps {who} from scoring", who=Who(rival))
            if rival != seat and after.points[PLACES * rival] == before.points[PLACES * rival]:
                yield RIVALS, say("keeps {who} out of first place", who=Who(rival))
        if not after.agenda:
            return
        here, hand = after.travellers[seat], counts_at(after.hands, seat)
        longest = [max(_bids(after, s, after.travellers[s], after.active), default=-1) for s in range(after.players)]
        if longest[seat] >= 0:
            yield NEXT, say("leaves you the tickets to reach the next festival")
        if longest[seat] == max(longest) > 0 and longest.count(longest[seat]) == 1:
            yield NEXT, say("lets you outbid everyone for the next festival")
        if here == after.festival_island:
            yield NEXT, say("ends on the island of the next festival")
        for rival, size in enumerate(longest):
            if rival != seat and size < 0:
                yield RIVALS, say("leaves {who} no way to the next festival", who=Who(rival))
        yield TICKETS, say_count("leaves you with {n} ticket", "leaves you with {n} tickets", sum(hand))
        if all(hand):
            yield TICKETS, say("leaves you tickets of every colour")
        pile = sum(counts_at(after.piles, here))
        yield TICKETS, say_count("ends beside a pile of {n} ticket", "ends beside a pile of {n} tickets", pile)

    def reopen(self, state: State, seat: int, chance: Chance) -> None:
        if isinstance(state.agenda[-1], Bid):
            own = counts_at(state.bids, seat)
            state.bidding, state.bids = list(range(state.players)), [0] * len(state.bids)
            state.bids[3 * seat : 3 * seat + 3] = own


STRATEGY = FestivalsStrategy()
