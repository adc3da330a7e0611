"""Bones & Banners for the search. A period is a round."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import fmean
from typing import get_args

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.strategy import Choices, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.bot import instinct, knowledge
from festival_desktop.games.bones_and_banners.bot.belief import BLUFFING
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.pack import Benefit, Deed
from festival_desktop.games.bones_and_banners.rules.secrets import out_of_sight
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.strength import banners, flaw
from festival_desktop.games.bones_and_banners.terms import ADVISOR, ATTACK, BUILDING, DEFEND, FOE, SYMBOLS, UNIT

_DEEDS, _BENEFITS = get_args(Deed), get_args(Benefit)


def _owned(state: State, seat: int, kind: int) -> int:
    cards = (
        *out_of_sight(state, seat),
        *state.built[seat],
        *(u.card for u in state.units if u.seat == seat and u.face_up),
    )
    return sum(state.box.kinds[card] == kind for card in cards)


def _readiness(state: State, units: list[int], aim: int) -> float:
    """How strongly a hand can answer a die of any symbol with that aim."""
    best = [0] * len(SYMBOLS)
    for face in map(state.box.faces.__getitem__, units):
        for symbol in face.symbols if aim in face.actions[1] else ():
            best[symbol] = max(best[symbol], 4 if face.actions[1][aim] == "slay" else face.banners[1] + 1)
    return sum(best) / len(best)


class BonesStrategy(Strategy[State]):
    casual = staticmethod(knowledge.casual)
    skilled = staticmethod(knowledge.skilled)

    def period(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        return 1 - max(state.cubes) / max(1, state.box.basics.cubes_to_win - 1)

    def features(self, state: State, seat: int) -> Sequence[float]:
        box, (units, buildings, advisors) = state.box, state.hands[seat]
        held, built = ([box.effects[card].does for card in cards] for cards in (advisors, state.built[seat]))
        return (
            len(units),
            min(4, len(units)),
            sum(worth(state, card) for card in units),
            len({symbol for card in units for symbol in box.faces[card].symbols}),
            fmean([worth(state, card) for card in state.decks[seat] or state.unders[seat]] or [0]),
            min(1, len(buildings)),
            sum(banners(state, unit) for unit in state.units if unit.seat == seat),
            state.initiative == seat,
            state.cubes[seat],
            state.cubes[seat] == box.basics.cubes_to_win - 1,
            max(0, len(units) - 4),
            *(_readiness(state, units, aim) for aim in (ATTACK, DEFEND, FOE)),
            sum(worth(state, card) for card in buildings),
            max(0, len(advisors) - 2),
            *map(held.count, _DEEDS),
            *map(built.count, (*_DEEDS, *_BENEFITS)),
        )

    def choices(self, view: View[State]) -> Choices:
        return instinct.choices(view)

    def reopen(self, state: State, seat: int, chance: Chance) -> None:
        """A face-down unit is far likelier to be honest than a card dealt at random."""
        rival = 1 - seat
        for unit in state.units:
            if unit.seat == seat or unit.face_up or unit.spied:
                continue
            played, hand, deck, under = [unit.card], state.hands[rival][UNIT], state.decks[rival], state.unders[rival]
            unseen = (Counter(under) - Counter(state.seen_under[rival])).elements()
            places = [(zone, card) for zone in (played, hand, deck) for card in zone] + [
                (under, card) for card in unseen
            ]
            weights = [BLUFFING if flaw(state, unit._replace(card=card)) else 1 for _, card in places]
            zone, card = places[bisect(list(accumulate(weights)), chance.fraction() * sum(weights), hi=len(places) - 1)]
            zone[zone.index(card)] = unit.card
            state.update(unit._replace(card=card))
            hand.sort()
            under.sort()

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        rival = 1 - seat
        stormed = after.attack_cubes[seat] > before.attack_cubes[seat]
        held = after.cubes[seat] - before.cubes[seat] > stormed
        if stormed and held:
            yield say("wins both cubes this round")
        if stormed:
            yield say("wins the cube at the rival’s village")
        if held:
            yield say("wins the cube at your village")
        if after.attack_cubes[rival] == before.attack_cubes[rival] and not held:
            yield say("keeps the rival from winning at your village")
        if _owned(after, rival, UNIT) < _owned(before, rival, UNIT):
            yield say("costs the rival a unit")
        if len(after.built[seat]) > len(before.built[seat]):
            yield say("gets a building finished")
        gains = {
            UNIT: say("adds a unit to your army"),
            BUILDING: say("gains a building"),
            ADVISOR: say("leaves you one more advisor"),
        }
        yield from (told for kind, told in gains.items() if _owned(after, seat, kind) > _owned(before, seat, kind))


STRATEGY = BonesStrategy()
