"""Banner Festival for the search. A period is a bout."""

from bisect import insort
from collections.abc import Iterator, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.strategy import Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.banner_festival.bot import knowledge
from festival_desktop.games.banner_festival.pack import TRACK
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.box import REGIONS, TOWERS, number_of
from festival_desktop.games.banner_festival.rules.state import State, ranking

_NUMBERS = 10


def _leads(state: State, seat: int, region: int) -> bool:
    counts = [state.banners_in_region(other, region) for other in range(state.players)]
    return counts[seat] == max(counts) > 0 and counts.count(counts[seat]) == 1


class BannerStrategy(Strategy[State]):
    casual = staticmethod(knowledge.casual)
    skilled = staticmethod(knowledge.skilled)

    def period(self, state: State) -> tuple[int, int]:
        return state.round, state.bout

    def remaining(self, state: State) -> float:
        bouts = state.box.seating[state.players].hand
        return 1 - ((state.round - 1) * bouts + state.bout - 1) / (state.box.basics.rounds * bouts)

    def features(self, state: State, seat: int) -> Sequence[float]:
        hand, numbers = state.hands[seat], [0] * _NUMBERS
        for card in hand:
            numbers[number_of(card)] += 1
        towers = sum(state.banners_on(seat, TOWERS + region) for region in range(REGIONS))
        hung = state.box.basics.banners - state.supply[seat]
        racer, *others = knowledge.prospects(state, seat, state.box.seating[state.players].hand - state.bout + 1)
        return (
            racer - state.racer_profit(seat),
            *others,
            state.boats[seat] / TRACK,
            state.boats[seat] % TRACK / TRACK,
            state.fruit[seat],
            towers,
            hung - towers,
            max(0, 3 - state.supply[seat]),
            state.lead == seat,
            len({card - number_of(card) for card in hand}),
            *numbers,
        )

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        order = ranking(after.last_bout, after.last_quadrant)
        rank = Rank.at(order.index(seat), len(order))
        if rank == Rank.HIGHEST and after.laps(seat) > before.laps(seat):
            yield say("comes highest, and finishes a lap")
        elif rank == Rank.HIGHEST:
            yield say("comes highest, and sails your boat to the gate")
        elif rank == Rank.LOWEST:
            yield say("comes lowest, which uses the card’s ability and wins the lead")
        else:
            yield say("lands in the middle, and hangs a banner")
        for region in range(REGIONS):
            if after.round == before.round and _leads(after, seat, region) and not _leads(before, seat, region):
                yield say("puts you ahead on banners in {region}", region=wording.REGION_NAMES[region])
        if after.fruit[seat] > before.fruit[seat] + 1:
            yield say("brings two fruit or more")

    def play(self, view: View[State], chance: Chance) -> Move:
        return knowledge.brisk(view, chance)

    def reopen(self, state: State, seat: int, chance: Chance) -> None:
        for other in range(state.players):
            if other != seat and state.played[other] != NOBODY:
                insort(state.hands[other], state.played[other])
                state.played[other] = NOBODY


STRATEGY = BannerStrategy()
