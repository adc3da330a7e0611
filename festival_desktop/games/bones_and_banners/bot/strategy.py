"""Bones & Banners for the search. A period is a round."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from statistics import fmean
from typing import get_args

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import say, say_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.engine.strategy import RIVALS, Choices, Features, Outcomes, Parts, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.bot import instinct, knowledge
from festival_desktop.games.bones_and_banners.bot.belief import BLUFFING
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.pack import DEEDS, Benefit
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.moves import KEEP, CardMove, Numbered
from festival_desktop.games.bones_and_banners.rules.secrets import out_of_sight
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.strength import banners, flaw, suits
from festival_desktop.games.bones_and_banners.terms import ADVISOR, ATTACK, BUILDING, DEFEND, FOE, SYMBOLS, UNIT

_BENEFITS = get_args(Benefit)
CUBES, ARMY, BUILDINGS, ADVISORS = say("winning cubes"), say("your army"), say("your buildings"), say("your advisors")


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
    move_ms = 1.2
    score_themes = CUBES, CUBES

    def period(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        return 1 - max(state.cubes) / max(1, state.box.basics.cubes_to_win - 1)

    def features(self, state: State, seat: int) -> Features:
        box, (units, buildings, advisors) = state.box, state.hands[seat]
        held, built = (
            [part.does for card in cards for part in box.effects[card].parts] for cards in (advisors, state.built[seat])
        )
        yield ARMY, (len(units), min(4, len(units)), sum(worth(state, card) for card in units))
        yield ARMY, (len({symbol for card in units for symbol in box.faces[card].symbols}),)
        yield ARMY, (fmean([worth(state, card) for card in state.decks[seat] or state.unders[seat]] or [0]),)
        yield BUILDINGS, (min(1, len(buildings)),)
        yield ARMY, (sum(banners(state, unit) for unit in state.units if unit.seat == seat),)
        yield CUBES, (state.initiative == seat, state.cubes[seat], state.cubes[seat] == box.basics.cubes_to_win - 1)
        yield ARMY, (max(0, len(units) - 4), *(_readiness(state, units, aim) for aim in (ATTACK, DEFEND, FOE)))
        yield BUILDINGS, (sum(worth(state, card) for card in buildings),)
        yield ADVISORS, (max(0, len(advisors) - 2), *map(held.count, DEEDS))
        yield BUILDINGS, [*map(built.count, (*DEEDS, *_BENEFITS))]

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

    def at_once(self, view: View[State], parts: Parts) -> Outcomes:
        state, seat = view.state, view.seat or 0
        move = next(each for each in view.legal_moves if each.notation == parts[0])
        if isinstance(view.decision, PickDie) and isinstance(move, Numbered):
            suited = sum(suits(state, seat, card, move.number) for card in state.hands[seat][UNIT])
            yield CUBES, say_count("suits {n} of your units", "suits {n} of your units", suited)
            if move.number in state.ready_dice(seat):
                yield CUBES, say("makes a pair, for bolstering")
            if state.ready_dice(NOBODY).count(move.number) == 1:
                yield RIVALS, say("leaves the rival no {symbol} to pick", symbol=wording.SYMBOL_NAMES[move.number])
        card = state.drawn if move == KEEP else move.card if isinstance(move, CardMove) else NOBODY
        if state.drawn != NOBODY and card != NOBODY and state.box.kinds[card] == UNIT:
            count = state.box.faces[card].entry.banners
            yield ARMY, say_count("gains a unit with {n} banner", "gains a unit with {n} banners", count)

    def outcomes(self, before: State, after: State, seat: int) -> Outcomes:
        rival = 1 - seat
        stormed, sacked = (after.attack_cubes[each] > before.attack_cubes[each] for each in (seat, rival))
        if stormed:
            yield CUBES, say("wins the cube at the rival’s village")
        if after.cubes[seat] - before.cubes[seat] > stormed:
            yield CUBES, say("wins the cube at your village")
        if not sacked:
            yield RIVALS, say("keeps the rival from winning at your village")
        if after.cubes[rival] - before.cubes[rival] == sacked:
            yield RIVALS, say("keeps the rival from winning at their own village")
        if _owned(after, rival, UNIT) < _owned(before, rival, UNIT):
            yield RIVALS, say("costs the rival a unit")
        if not after.agenda:
            return
        grown = _owned(after, seat, UNIT) - _owned(before, seat, UNIT)
        if grown > 0:
            yield ARMY, say("adds a unit to your army")
        if grown >= 0:
            yield ARMY, say("keeps your army whole")
        held = len(after.hands[seat][UNIT])
        yield ARMY, say_count("leaves you {n} unit in hand", "leaves you {n} units in hand", held)
        if len(after.built[seat]) > len(before.built[seat]):
            yield BUILDINGS, say("gets a building finished")
        if _owned(after, seat, BUILDING) > _owned(before, seat, BUILDING):
            yield BUILDINGS, say("gains a building")
        if _owned(after, seat, ADVISOR) > _owned(before, seat, ADVISOR):
            yield ADVISORS, say("gains an advisor")
        if isinstance(before.agenda[-1], PickDie):
            return
        for theme, kind in ((ARMY, UNIT), (ADVISORS, ADVISOR)):
            for card in sorted({*after.hands[seat][kind]} & {*before.hands[seat][kind]}):
                yield theme, say("saves {card} for later", card=after.box.names[card])


STRATEGY = BonesStrategy()
