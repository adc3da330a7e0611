"""Festival! for the search. A period is a round."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import NOBODY
from festival_desktop.engine.strategy import Choices, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.festival.bot import knowledge
from festival_desktop.games.festival.bot.knowledge import Road, everything, promise, ripe_cards, usual_play
from festival_desktop.games.festival.cards import EXOTIC, FAMILIES, MINSTREL, POWERS, counts_of, kinds_in
from festival_desktop.games.festival.pack import Finale, Grandeur, Prestige, Symmetry
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.finale import finale_worth
from festival_desktop.games.festival.rules.locations import Travel, reach
from festival_desktop.games.festival.rules.performing import PERFORM, SELECT, Perform
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, PLACES, VILLAGE
from festival_desktop.games.festival.rules.rounds import is_last_festival, turn_order
from festival_desktop.games.festival.rules.sets import Prices, best_grouping
from festival_desktop.games.festival.rules.state import State

_STRETCH = 3


def _turns_left(state: State) -> int:
    return sum(isinstance(step, Travel) for step in state.agenda)


@lru_cache(maxsize=20_000)
def _points(prices: Prices, hand: tuple[int, ...]) -> int:
    grouping = best_grouping(prices, everything(prices, hand))
    return grouping.points if grouping else 0


def _in_prospect(card: Finale, hand: tuple[int, ...]) -> float:
    """Roughly what a hand will add to a Finale card."""
    if isinstance(card, Grandeur):
        return card.points * sum(hand[kind] for kind in ([EXOTIC] if card.of == "exotic" else kinds_in(card.of)))
    if isinstance(card, Symmetry):
        kinds = kinds_in("choir" if card.of == "superset" else card.of)
        return card.points * min(1, (sum(hand[kind] > 0 for kind in kinds) + hand[MINSTREL]) / len(kinds)) ** 2
    return 0


class FestivalStrategy(Strategy[State]):
    casual = staticmethod(knowledge.casual)
    skilled = staticmethod(knowledge.skilled)

    def period(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        """In rounds, on average."""
        box, today = state.box, state.today == FESTIVAL
        basics, festivals = box.basics, box.pack.festival_deck.festivals

        def rounds(held: int, cards: int) -> float:
            return (basics.festivals - held) * (1 + (cards + 1) / (festivals - held + 1))

        quiet = max(0, basics.quiet_rounds - state.round)
        left = quiet + rounds(state.festivals, len(state.festival_deck)) - (not today)
        return min(1, left / (basics.quiet_rounds + rounds(0, len(box.festival_deck))))

    def features(self, state: State, seat: int) -> Sequence[float]:
        hand, place, today, order = state.hands[seat], state.places[seat], state.today == FESTIVAL, turn_order(state)
        cards, prices, road = counts_of(hand), state.box.prices, Road.of(state, seat)
        held = [state.box.finale[card] for card in state.finales[seat]]
        near = [other for other in order if BETWEEN in reach(state, other)] if today else []
        staged, can_play = seat in near[: state.players - 1], CITY in reach(state, seat)
        worth, now, kept = promise(prices, cards), _points(prices, cards), len(hand) - sum(usual_play(state, seat))
        open_places = (to for to in reach(state, seat) if to != BETWEEN or staged)
        lowest, last = min(order, key=state.score), is_last_festival(state)
        places, groups = [place == each for each in range(len(PLACES))], state.groups_of(seat)
        soon = 0 if road.quiet_rounds else road.festival_chance
        return (
            max(road.worth_now(to, len(hand), kept) for to in open_places),
            len(hand),
            max(0, len(hand) - 5),
            kept,
            worth,
            now,
            now * can_play,
            now * (last and not staged and not can_play),
            hand.count(MINSTREL),
            hand.count(EXOTIC),
            finale_worth(state, seat),
            *(sum(isinstance(card, kind) for card in held) for kind in (Grandeur, Symmetry, Prestige)),
            sum(_in_prospect(card, cards) for card in held),
            state.card_points[seat],
            state.loose_cards(seat, EXOTIC),
            *(sum(group.category in family for group in groups) for family in FAMILIES.values()),
            state.supersets(seat),
            *places,
            *(there * len(hand) for there in places),
            *(there * soon for there in places),
            staged,
            staged * now,
            staged * (seat in near[:1]),
            staged * near.index(seat) if staged else 0,
            order.index(seat) / state.players,
            seat == order[-1],
            (seat == order[-1]) * (not today),
            (not last) * (seat - lowest) % state.players / state.players,
            (not last) * (seat == (lowest - 1) % state.players),
            min(10, state.score(seat) - state.score(lowest)) * (not last),
            *(state.has(seat, power) for power in range(len(POWERS))),
        )

    def choices(self, view: View[State]) -> Choices:
        """Performing everything, or only what is ripe with more or fewer cards kept."""
        if not isinstance(view.decision, Perform) or view.seat is None:
            return {}
        prices, hand = view.state.box.prices, counts_of(view.state.hands[view.seat])
        plays = (everything(prices, hand), *(ripe_cards(prices, hand, most) for most in range(sum(hand))))
        picks = ([SELECT[kind] for kind, count in enumerate(play) for _ in range(count)] for play in plays)
        return {tuple(map(str, (*picked, PERFORM))): {} for picked in picks}

    def align_luck(self, start: State, state: State) -> None:
        """Each turn draws from a stretch of the deck that is its own, however many cards earlier turns took."""
        if isinstance(state.agenda[-1], Travel) and len(state.deck) <= len(start.deck):
            turns = _turns_left(start) - _turns_left(state) + (not isinstance(start.agenda[-1], Travel))
            skipped = _STRETCH * turns - (len(start.deck) - len(state.deck))
            if skipped > 0 and len(start.deck) > _STRETCH * state.players:
                state.deck, state.discards = state.deck[:-skipped], state.discards + state.deck[-skipped:]
                state.discarders += [NOBODY] * skipped

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        points = after.card_points[seat] + after.set_points[seat] - before.card_points[seat] - before.set_points[seat]
        drawn = len(after.hands[seat]) - len(before.hands[seat])
        if points:
            yield say("scores {points} at once", points=wording.points(points))
        if len(after.finales[seat]) > len(before.finales[seat]):
            yield say("wins you a Finale card")
        if (gain := finale_worth(after, seat) - finale_worth(before, seat)) > 0:
            yield say("raises what your Finale cards are worth by {points}", points=wording.points(gain))
        if after.powers[seat] != before.powers[seat]:
            yield say("gains a Palace card")
        if drawn > 0:
            yield say("adds {cards} to your hand", cards=wording.cards(drawn))
        if drawn < 0 and (held := _points(after.box.prices, counts_of(after.hands[seat]))) and after.agenda:
            yield say("keeps a hand that would score {points}", points=wording.points(held))
        if after.places[seat] in (CITY, VILLAGE) and after.agenda:
            yield say("leaves you one step from the stages")


STRATEGY = FestivalStrategy()
