"""What a seat can reason out about the rival's cards, from the dice and targets that it sees."""

from functools import cache

from festival_desktop.engine.steps import HIDDEN
from festival_desktop.games.bones_and_banners.rules.secrets import never_seen, out_of_sight, remembered
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from festival_desktop.games.bones_and_banners.terms import BUILDING, UNIT

Guess = tuple[float, Unit, bool]
"""A chance, the unit as it would be, and whether that is honest."""

BLUFFING = 0.025
"""How likely a card is to be played where it is a bluff, beside one that would be honest there."""


class Beliefs:
    """`state` is a view."""

    def __init__(self, state: State, rival: int) -> None:
        self.state, self.rival, kinds = state, rival, state.box.kinds
        owned = {card: float(count) for card, count in remembered(state, rival).items() if kinds[card] == UNIT}
        others = sum(map(len, state.hands[rival][BUILDING:])) + (state.sites[rival] == HIDDEN)
        if (strangers := [*out_of_sight(state, rival)].count(HIDDEN) - others - sum(owned.values())) > 0:
            unseen = [card for card in never_seen(state).elements() if kinds[card] == UNIT]
            for card in unseen:
                owned[card] = owned.get(card, 0) + strangers / len(unseen)
        total = sum(owned.values())
        self.shares = {card: owned[card] / total for card in sorted(owned)}
        """The chance that any one of the rival's unseen units is that card."""
        self.honest = cache(self._honest)

    def guesses(self, unit: Unit) -> list[Guess]:
        """Every bluff comes to the same, so one of them stands for them all."""
        if unit.card != HIDDEN:
            return [(1.0, unit, not flaw(self.state, unit))]
        honest = self.honest(unit.symbol, unit.dice, unit.aim)
        share = sum(honest.values())
        total = share + BLUFFING * (1 - share)
        guesses = [(chance / total, unit._replace(card=card), True) for card, chance in honest.items()]
        return [*guesses, (1 - share / total, unit, False)]

    def _honest(self, symbol: int, dice: int, aim: int) -> dict[int, float]:
        """The shares of the cards that would be honest with those dice and that target."""
        state = self.state
        suited = (card for card in self.shares if aim in state.box.faces[card].actions[dice])
        return {
            card: self.shares[card] for card in suited if not flaw(state, Unit(0, self.rival, card, symbol, dice, aim))
        }
