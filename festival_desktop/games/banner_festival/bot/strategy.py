"""Banner Festival for the search. A period is a bout."""

from bisect import insort

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.strategy import RIVALS, Features, Outcomes, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.banner_festival.bot import knowledge
from festival_desktop.games.banner_festival.pack import TRACK
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.box import REGIONS, TOWERS, number_of
from festival_desktop.games.banner_festival.rules.state import State, ranking

_NUMBERS = 10
RACE, FRUIT, BANNERS = say("the race"), say("fruit and feasts"), say("your banners")
KEPT, LEAD, HAND = say("cards that are kept for profit"), say("choosing the next gate"), say("your later bouts")


def _leads(state: State, seat: int, region: int) -> bool:
    counts = [state.banners_in_region(other, region) for other in range(state.players)]
    return counts[seat] == max(counts) > 0 and counts.count(counts[seat]) == 1


class BannerStrategy(Strategy[State]):
    casual = staticmethod(knowledge.casual)
    skilled = staticmethod(knowledge.skilled)
    move_ms = 0.7
    score_themes = BANNERS, FRUIT, RACE, KEPT

    def period(self, state: State) -> tuple[int, int]:
        return state.round, state.bout

    def remaining(self, state: State) -> float:
        bouts = state.box.seating[state.players].hand
        return 1 - ((state.round - 1) * bouts + state.bout - 1) / (state.box.basics.rounds * bouts)

    def features(self, state: State, seat: int) -> Features:
        hand, numbers = state.hands[seat], [0] * _NUMBERS
        for card in hand:
            numbers[number_of(card)] += 1
        towers = sum(state.banners_on(seat, TOWERS + region) for region in range(REGIONS))
        hung = state.box.basics.banners - state.supply[seat]
        bouts = state.box.seating[state.players].hand - state.bout + 1
        racer, fruit, *majorities = knowledge.prospects(state, seat, bouts)
        yield RACE, (racer - state.racer_profit(seat),)
        yield FRUIT, (fruit,)
        yield BANNERS, majorities
        yield RACE, (state.boats[seat] / TRACK, state.boats[seat] % TRACK / TRACK)
        yield FRUIT, (state.fruit[seat],)
        yield BANNERS, (towers, hung - towers, max(0, 3 - state.supply[seat]))
        yield LEAD, (state.lead == seat,)
        yield HAND, (len({card - number_of(card) for card in hand}), *numbers)

    def outcomes(self, before: State, after: State, seat: int) -> Outcomes:
        order, same_round = ranking(after.last_bout, after.last_quadrant), after.round == before.round and after.agenda
        rank = Rank.at(order.index(seat), len(order))
        if after.laps(seat) > before.laps(seat):
            yield RACE, say("finishes a lap")
        if rank == Rank.HIGHEST:
            yield RACE, say("comes highest, and sails your boat to the gate")
        elif rank == Rank.LOWEST:
            yield LEAD, say("comes lowest, and wins the lead")
        sailed = after.boats[seat] - before.boats[seat]
        yield RACE, say_count("sails your boat {n} space", "sails your boat {n} spaces", sailed)
        for region in range(REGIONS) if same_round else ():
            if _leads(after, seat, region):
                yield BANNERS, say("leaves you ahead in {region}", region=wording.REGION_NAMES[region])
            if after.banners_on(seat, TOWERS + region) > before.banners_on(seat, TOWERS + region):
                yield BANNERS, say("hangs a banner on a tower, where it stays for good")
        if same_round:
            hung = before.supply[seat] - after.supply[seat]
            yield BANNERS, say_count("hangs {n} banner", "hangs {n} banners", hung)
            if hung:
                yield BANNERS, say("hangs a banner")
        else:
            earned = after.banner_profit[seat] - before.banner_profit[seat]
            yield BANNERS, say_count("earns {n} profit from banners", "earns {n} profit from banners", earned)
        feasted = after.feast_profit[seat] - before.feast_profit[seat]
        yield FRUIT, say_count("earns {n} profit at a feast", "earns {n} profit at a feast", feasted)
        yield FRUIT, say_count("leaves you with {n} fruit", "leaves you with {n} fruit", after.fruit[seat])
        if feasted or after.fruit[seat] > before.fruit[seat]:
            yield FRUIT, say("brings you fruit")
        if kept := after.kept_profit(seat) - before.kept_profit(seat):
            yield KEPT, say("comes lowest, and is kept for {profit} profit", profit=kept)
        for card in after.hands[seat] if same_round else ():
            yield HAND, say("saves {card} for later", card=wording.CARD_NAMES[card])
        for rival in range(after.players):
            if rival != seat and after.laps(rival) == before.laps(rival):
                yield RIVALS, say("keeps {who} from finishing a lap", who=Who(rival))
            for region in range(REGIONS) if rival != seat and same_round else ():
                if not _leads(after, rival, region):
                    name = wording.REGION_NAMES[region]
                    yield RIVALS, say("keeps {who} from leading in {region}", who=Who(rival), region=name)

    def play(self, view: View[State], chance: Chance) -> Move:
        return knowledge.brisk(view, chance)

    def reopen(self, state: State, seat: int, chance: Chance) -> None:
        for other in range(state.players):
            if other != seat and state.played[other] != NOBODY:
                insort(state.hands[other], state.played[other])
                state.played[other] = NOBODY


STRATEGY = BannerStrategy()
