"""Festival! for the search. A period is a round."""

from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.engine.strategy import RIVALS, Choices, Features, Outcomes, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.festival.bot import instinct, knowledge
from festival_desktop.games.festival.bot.knowledge import (
    Road,
    in_prospect,
    points_now,
    promise,
    usual_play,
)
from festival_desktop.games.festival.cards import FAMILIES, POWERS
from festival_desktop.games.festival.pack import Grandeur, Prestige, Symmetry
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.drawing import Discard
from festival_desktop.games.festival.rules.finale import finale_worth
from festival_desktop.games.festival.rules.locations import Travel, reach
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PLACES
from festival_desktop.games.festival.rules.rounds import is_last_festival, turn_order
from festival_desktop.games.festival.rules.state import State

_STRETCH = 3
SHOW, HAND, FINALE = say("your performances"), say("the sets in your hand"), say("your Finale cards")
ROAD, ORDER, PALACE = say("your next journeys"), say("the turn order"), say("your Palace cards")


def _turns_left(state: State) -> int:
    return sum(isinstance(step, Travel) for step in state.agenda)


class FestivalStrategy(Strategy[State]):
    casual = staticmethod(knowledge.casual)
    skilled = staticmethod(knowledge.skilled)
    instinct_worlds = judge_worlds = 10
    looks_ahead = True
    move_ms = 0.1
    score_themes = SHOW, SHOW, FINALE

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

    def features(self, state: State, seat: int) -> Features:
        hand, place, today, order = state.hands[seat], state.places[seat], state.today == FESTIVAL, turn_order(state)
        kinds, held = state.box.kinds, state.finale_parts(seat)
        cards, prices, road = kinds.count(hand), state.box.prices, Road.of(state, seat)
        near = [other for other in order if BETWEEN in reach(state, other)] if today else []
        staged, can_play = seat in near[: state.players - 1], CITY in reach(state, seat)
        worth, now, kept = promise(prices, cards), points_now(prices, cards), len(hand) - sum(usual_play(state, seat))
        open_places = (to for to in reach(state, seat) if to != BETWEEN or staged)
        lowest, last = min(order, key=state.score), is_last_festival(state)
        places, groups = [place == each for each in range(len(PLACES))], state.groups_of(seat)
        soon = 0 if road.quiet_rounds else road.festival_chance
        yield HAND, (max(road.worth_now(to, len(hand), kept) for to in open_places),)
        yield HAND, (len(hand), max(0, len(hand) - 5), kept, worth, now)
        yield ROAD, (now * can_play, now * (last and not staged and not can_play))
        yield HAND, (hand.count(kinds.minstrel), hand.count(kinds.exotic))
        yield FINALE, (finale_worth(state, seat),)
        yield FINALE, [sum(isinstance(part, kind) for part in held) for kind in (Grandeur, Symmetry, Prestige)]
        yield FINALE, (sum(in_prospect(kinds, part, cards) for part in held),)
        yield SHOW, (state.card_points[seat], state.loose_cards(seat, kinds.exotic))
        yield SHOW, [sum(group.category in family for group in groups) for family in FAMILIES.values()]
        yield SHOW, (state.supersets(seat),)
        yield ROAD, places
        yield HAND, [there * len(hand) for there in places]
        yield ROAD, [there * soon for there in places]
        yield ROAD, (staged, staged * now, staged * (seat in near[:1]), near.index(seat) if staged else 0)
        yield ORDER, (order.index(seat) / state.players, seat == order[-1], (seat == order[-1]) * (not today))
        yield ORDER, ((not last) * (seat - lowest) % state.players / state.players,)
        yield ORDER, ((not last) * (seat == (lowest - 1) % state.players),)
        yield ORDER, (min(10, state.score(seat) - state.score(lowest)) * (not last),)
        yield PALACE, [state.has(seat, power) for power in range(len(POWERS))]

    def choices(self, view: View[State]) -> Choices:
        return instinct.choices(view)

    def is_worth_weighing(self, view: View[State]) -> bool:
        return isinstance(view.decision, Travel)

    def align_luck(self, start: State, state: State) -> None:
        """Each turn draws from a stretch of the deck that is its own, however many cards earlier turns took."""
        if isinstance(state.agenda[-1], Travel) and len(state.deck) <= len(start.deck):
            turns = _turns_left(start) - _turns_left(state) + (not isinstance(start.agenda[-1], Travel))
            skipped = _STRETCH * turns - (len(start.deck) - len(state.deck))
            if skipped > 0 and len(start.deck) > _STRETCH * state.players:
                state.deck, state.discards = state.deck[:-skipped], state.discards + state.deck[-skipped:]
                state.discarders += [NOBODY] * skipped

    def forget(self) -> None:
        knowledge.forget()

    def outcomes(self, before: State, after: State, seat: int) -> Outcomes:
        points = after.card_points[seat] + after.set_points[seat] - before.card_points[seat] - before.set_points[seat]
        yield SHOW, say_count("scores {n} point", "scores {n} points", points)
        if len(after.finales[seat]) > len(before.finales[seat]) and not before.offer:
            yield FINALE, say("wins you a Finale card")
        worth = finale_worth(after, seat)
        yield (
            FINALE,
            say_count("leaves your Finale cards worth {n} point", "leaves your Finale cards worth {n} points", worth),
        )
        for rival in range(after.players):
            if rival != seat and len(after.finales[rival]) == len(before.finales[rival]):
                yield RIVALS, say("leaves {who} without a Finale card", who=Who(rival))
        if not after.agenda:
            return
        if after.powers[seat] != before.powers[seat]:
            yield PALACE, say("gains a Palace card")
        hand, within = after.hands[seat], reach(after, seat)
        held = points_now(after.box.prices, after.box.kinds.count(hand))
        yield HAND, say_count("leaves you a hand worth {n} point", "leaves you a hand worth {n} points", held)
        yield HAND, say_count("leaves you with {n} card", "leaves you with {n} cards", len(hand))
        for kind in sorted({*hand} & {*before.hands[seat]}) if isinstance(before.agenda[-1], Discard | Perform) else ():
            yield HAND, say("saves {card} for later", card=wording.kind_name(after.box, kind))
        if BETWEEN in within:
            yield ROAD, say("leaves the stages within reach")
        if CITY in within:
            yield ROAD, say("leaves the City within reach, for performing")
        if COUNTRY in within:
            yield ROAD, say("leaves the Country within reach, for drawing")
        if turn_order(after)[-1] != seat:
            yield ORDER, say("keeps you from being the last to play")


STRATEGY = FestivalStrategy()
