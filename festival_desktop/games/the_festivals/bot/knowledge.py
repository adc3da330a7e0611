"""How the casual and skilled bots choose."""

from functools import cache, lru_cache

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.rules.action import BreakTie, pool_offer
from festival_desktop.games.the_festivals.rules.box import (
    ADD,
    BID,
    LEAVE,
    REST_ON_ISLAND,
    Counts,
    LiftTyphoon,
    PickSeat,
    PlaceTyphoon,
    ReturnTicket,
    SailTo,
    counts_at,
)
from festival_desktop.games.the_festivals.rules.outlook import exact_fares, outlook, outlook_after
from festival_desktop.games.the_festivals.rules.refresh import Trim, destinations
from festival_desktop.games.the_festivals.rules.state import State

LONGEST_BID = 4
TICKET = 0.62
"""The worth in points of one more ticket in a small hand."""
KEENNESS = 0.8
"""How often a rival who can reach the festival goes there."""
CLEAR_WAY = 0.8
"""The chance that one earlier mover leaves a route open."""
NEXT_FESTIVAL = 0.5
"""How much the next festival counts beside this one."""


class Planner:
    """Weighs moves for one seat. Without `looks_ahead` it looks neither at rivals nor at the next festival."""

    def __init__(self, view: View[State], looks_ahead: bool) -> None:
        assert view.seat is not None
        self.view, self.state, self.seat, self.looks_ahead = view, view.state, view.seat, looks_ahead
        self.hand = counts_at(view.state.hands, view.seat)
        self._standing = cache(self._standing_at)

    def choose(self, chance: Chance) -> Move:
        if BID in self.view.legal_moves:
            return self._next_part_of_bid()
        return max(self.view.legal_moves, key=lambda move: self._worth(move) + 0.01 * chance.fraction())

    def _next_part_of_bid(self) -> Move:
        """The best bid with the tickets added so far is the same each time, so one ticket a call gets there."""
        state, added = self.state, counts_at(self.state.bids, self.seat)
        fares = self._fares(state.travellers[self.seat])
        rivals = [self._bid_odds(seat) for seat in range(state.players) if seat != self.seat and self.looks_ahead]
        bids = [bid for bid in fares if _within(added, bid) and _within(bid, self.hand)]
        best = max(bids, key=lambda bid: self._bid_worth(bid, fares[bid], rivals), default=added)
        return next((move for move in ADD if added[move.colour] < best[move.colour]), BID)

    def _bid_worth(self, bid: Counts, ends: frozenset[int], rivals: list[tuple[int, list[float]]]) -> float:
        state, size, here = self.state, sum(bid), self.state.travellers[self.seat]
        hand = _minus(self.hand, bid)
        if not size:
            hand = _plus(hand, max(counts_at(state.piles, here), tuple(pool_offer(state, here)), key=sum))
        elsewhere = max(self._standing(end, hand) for end in ends)
        if state.festival_island not in ends:
            return elsewhere
        ahead = [1.0]
        for rival, sizes in rivals:
            tie = 0 if state.airplane == self.seat else 1 if state.airplane == rival else 0.5
            beats = sum(sizes[size + 1 :]) + tie * sizes[size]
            ahead = [a * (1 - beats) + b * beats for a, b in zip([*ahead, 0], [0, *ahead], strict=True)]
        points = state.box.festivals[state.active].points
        clear = CLEAR_WAY if size else 1
        prize = sum(odd * clear**place * worth for place, (odd, worth) in enumerate(zip(ahead, points, strict=False)))
        return max(elsewhere, prize + self._standing(state.festival_island, hand))

    def _bid_odds(self, rival: int) -> tuple[int, list[float]]:
        """The chance that a rival ends on the festival with each number of tickets, from what it is known to hold."""
        state, held = self.state, counts_at(self.state.known, rival)
        way = state.neighbours, state.box.spaces[state.players], state.travellers[rival], state.festival_island
        sizes = affordable(*way, held, state.unknown[rival])
        weights = [(size in sizes) * (1 if size else 2) * 0.7**size for size in range(LONGEST_BID + 1)]
        return rival, [KEENNESS * weight / (sum(weights) or 1) for weight in weights]

    def _standing_at(self, island: int, hand: Counts) -> float:
        """The worth of ending the round on that island with that hand."""
        state, worth = self.state, hand_worth(hand)
        if not state.deck:
            return 0
        if not self.looks_ahead:
            return worth
        return (
            worth + NEXT_FESTIVAL * self._prospect(island, hand, state.deck[-1]) + 0.08 * len(state.neighbours[island])
        )

    def _prospect(self, island: int, hand: Counts, festival: int, typhoons: tuple[int, ...] | None = None) -> float:
        """What a festival promises from there, less the tickets that it would take."""
        state = self.state
        neighbours = state.neighbours if typhoons is None else state.box.neighbours(typhoons)
        sizes = affordable(neighbours, state.box.spaces[state.players], island, state.box.island_of(festival), hand)
        first = state.box.festivals[festival].points[0]
        return max((first * (0.5 + 0.1 * size) - TICKET * (size or -2) for size in sizes), default=0)

    def _worth(self, move: Move) -> float:
        state, here = self.state, self.state.travellers[self.seat]
        match move:
            case SailTo():
                ends = {
                    journey.end for journey in outlook_after(state, counts_at(state.bids, self.seat), move).journeys
                }
                return max(
                    (
                        self._standing(end, self.hand) + state.next_prize * (end == state.festival_island)
                        for end in ends
                    ),
                    default=0,
                )
            case PickSeat(seat=seat):
                return 99 if seat == self.seat else -state.scores()[seat] - 50 * self._could_score(seat)
            case ReturnTicket(colour=colour):
                assert isinstance(self.view.decision, Trim)
                return (
                    self.hand[colour]
                    if self.view.decision.island == here
                    else -state.piles[3 * self.view.decision.island + colour]
                )
            case LiftTyphoon(route=route):
                return max(self._weather(route, to) for to in destinations(state, route)) - 0.05
            case PlaceTyphoon(route=route):
                return self._weather(state.lifted, route)
        if move == LEAVE:
            return self._weather(state.typhoons[0], state.typhoons[0])
        taken = counts_at(state.piles, here) if move == REST_ON_ISLAND else tuple(pool_offer(state, here))
        return self._standing(here, _plus(self.hand, taken))

    def _could_score(self, seat: int) -> bool:
        state = self.state
        if not (self.looks_ahead and isinstance(self.view.decision, BreakTie)):
            return False
        return bool(
            outlook(state, state.travellers[seat], counts_at(state.bids, seat)).ending_on(state.festival_island)
        )

    def _weather(self, old: int, new: int) -> float:
        """How well the coming round looks for this seat, beside its rivals, with a typhoon moved."""
        state = self.state
        typhoons = tuple(sorted(new if route == old else route for route in state.typhoons))
        worth = self._prospect(state.travellers[self.seat], self.hand, state.active, typhoons)
        for rival in range(state.players) if self.looks_ahead else ():
            if rival != self.seat:
                worth -= self._prospect(
                    state.travellers[rival], counts_at(state.known, rival), state.active, typhoons
                ) / (state.players - 1)
        return worth

    def _fares(self, island: int) -> dict[Counts, frozenset[int]]:
        return exact_fares(self.state.neighbours, self.state.box.spaces[self.state.players], island, LONGEST_BID)


@lru_cache(maxsize=50_000)
def affordable(
    neighbours: tuple[tuple[int, ...], ...], spaces: Counts, start: int, end: int, hand: Counts, spare: int = 0
) -> frozenset[int]:
    """The sizes of bids that lead from `start` to `end` on an empty board, from that hand and any `spare` more."""
    fares = exact_fares(neighbours, spaces, start, LONGEST_BID)
    return frozenset(sum(bid) for bid, ends in fares.items() if end in ends and _short_of(hand, bid) <= spare)


@lru_cache(maxsize=10_000)
def hand_worth(hand: Counts) -> float:
    """Each further ticket of a colour is worth a little less."""
    return TICKET * sum((1 - 0.8**count) / 0.2 for count in hand)


def _within(part: Counts, whole: Counts) -> bool:
    return part[0] <= whole[0] and part[1] <= whole[1] and part[2] <= whole[2]


def _short_of(held: Counts, bid: Counts) -> int:
    return sum(max(0, missing) for missing in _minus(bid, held))


def _plus(first: Counts, second: Counts) -> Counts:
    return first[0] + second[0], first[1] + second[1], first[2] + second[2]


def _minus(first: Counts, second: Counts) -> Counts:
    return first[0] - second[0], first[1] - second[1], first[2] - second[2]
