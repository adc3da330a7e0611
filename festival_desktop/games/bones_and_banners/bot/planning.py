"""How a bot spends its dice: a short beam search over what each could play or recruit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from statistics import fmean
from typing import NamedTuple

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.bones_and_banners.bot.forecast import Forecast, Units
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.aiming import aimed
from festival_desktop.games.bones_and_banners.rules.secrets import never_seen
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import lost_units
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from festival_desktop.games.bones_and_banners.terms import ATTACK, DEFEND, FOE, KINDS, LOST_PILE, TACTICAL, UNIT

Numbers = tuple[int, ...]
Play = tuple[Unit, tuple[Move, ...], float, bool]
"""A unit, the moves that play it, what that is worth apart from this round's cubes, and whether it is honest."""

BEAM, GLANCE = 5, 2
"""How many plans are followed up: for the die that is acting, and when weighing something else."""
PLANNED = 1000
"""Units that are only planned have numbers above this."""
_VALUE = itemgetter(0)
REVIVED = 0.7
SPENT = 0.9
"""The part of a unit's worth that playing it costs, as it is then out of the hand for some rounds."""
AMBUSH = 0.45
"""What a slayer is worth on a die that acts after the rival has played, while there is no target for it yet."""


@dataclass(frozen=True, slots=True)
class Style:
    """A way of playing. The last three are for measuring whether a trivial plan wins."""

    looks_ahead: bool
    """It plans for all of its dice, and expects something of the rival's."""
    noise: float
    villages: tuple[int, ...] = (ATTACK, DEFEND)
    bluffs: bool = True
    recruits: bool = True


class Plan(NamedTuple):
    value: float
    first: tuple[Move, ...]
    """The parts of the choice for the next die."""
    units: Units
    hand: Numbers
    dice: Numbers
    extra: float
    """Its worth apart from this round's cubes."""


def recruitments(state: State, seat: int) -> list[tuple[float, Move]]:
    """What a die could get from each pile, or from the face-up cards of an empty one."""
    found: list[tuple[float, Move]] = []
    unseen = list(never_seen(state).elements())
    for kind in KINDS:
        glut = 1 + len(state.hands[seat][kind]) * (0.15, 1.0, 0.3)[kind]
        row = [(worth(state, card) / glut, card) for card in state.tableau[kind]]
        if state.piles[kind]:
            best = max((value for value, _ in row), default=0)
            drawn = (max(best, worth(state, card) / glut) for card in unseen if state.box.kinds[card] == kind)
            found.append((fmean(drawn), moves.RECRUIT[kind]))
        else:
            found += [(value, state.box.takes[card]) for value, card in row]
    return found


class Planner:
    def __init__(self, forecast: Forecast, style: Style, offers: Sequence[tuple[float, Move]]) -> None:
        self.forecast, self.style, self.offers = forecast, style, offers
        self.state, self.seat = forecast.state, forecast.seat
        self._idle = 0.8 * max((value for value, _ in offers), default=0)
        """What a later die is worth if it plays no unit."""
        self._plays, self._ambush = cache(self._plays_for), cache(self._lies_in_wait)
        self._bluffs = style.bluffs and self.state.phase == TACTICAL
        """Dice are picked for honest uses."""
        self._hand = tuple(sorted(self.state.hands[self.seat][UNIT], key=self._bluff_cost))

    def best(
        self, dice: Sequence[int], chance: Chance | None = None, draft: Sequence[Move] = (), spare: int = NOBODY
    ) -> Plan | None:
        """The best plan that begins with `draft` and does without the card `spare`.

        With `chance`, the choice for the first die is a little erratic.
        """
        start = Plan(0, (), self.forecast.own, _without(self._hand, spare), tuple(sorted(dice)), 0)
        plans = [plan for plan in self._next(start) if plan.first[: len(draft)] == tuple(draft)]
        if chance:
            whims = (self.style.noise * chance.fraction() for _ in plans)
            plans = [p._replace(value=p.value + w, extra=p.extra + w) for p, w in zip(plans, whims, strict=True)]
        while self.style.looks_ahead and any(plan.dice for plan in plans):
            plans = sorted(plans, key=_VALUE, reverse=True)[: BEAM if chance else GLANCE]
            plans = [after for plan in plans for after in (self._next(plan) if plan.dice else (plan,))]
        return max(plans, key=_VALUE, default=None)

    def _next(self, plan: Plan) -> Iterator[Plan]:
        """A bluff is made with one die, and with the card that would be missed least."""
        _, first, units, hand, dice, extra = plan
        for card in dict.fromkeys(hand):
            rest, bluffs = _without(hand, card), self._bluffs and card == hand[0]
            for count in (1, 2) if dice[1:2] == dice[:1] else (1,):
                for unit, parts, gain, honest in self._plays(card, dice[0], count, len(dice)):
                    if honest or (bluffs and count == 1):
                        yield self._scored(first or parts, (*units, unit), rest, dice[count:], extra + gain)
            if first and self._ambush(card, dice[0]):
                yield self._scored(first, units, rest, dice[1:], extra + AMBUSH - SPENT * worth(self.state, card))
        if first:
            yield plan._replace(dice=dice[1:], extra=extra + self._idle)
        elif self.offers or not hand:
            value, move = max(self.offers, key=_VALUE, default=(0, moves.PASS))
            yield self._scored((move,), units, hand, dice[1:], extra + value)

    def _scored(self, first: tuple[Move, ...], units: Units, hand: Numbers, dice: Numbers, extra: float) -> Plan:
        return Plan(self.forecast.value(units) + extra + self._idle * len(dice), first, units, hand, dice, extra)

    def _plays_for(self, card: int, symbol: int, dice: int, left: int) -> list[Play]:
        """Both villages, bluff or not, and whatever else the card can honestly aim at."""
        state, lost = self.state, lost_units(self.state)
        blank, parts = Unit(PLANNED + left, self.seat, card, symbol, dice, ATTACK), [moves.BOLSTER] * (dice - 1)
        aims = [move for move in (moves.AIM_ATTACK, moves.AIM_DEFEND) if move.aim in self.style.villages]
        if state.box.faces[card].actions[dice].keys() - {ATTACK, DEFEND}:
            aims += [*(moves.at_unit(other.number) for other in state.units), *[moves.AIM_LOST] * bool(lost)]
        plays = []
        for move in aims:
            unit = aimed(state, blank, move)
            honest = not self.forecast.is_bluff(unit)
            if honest or unit.village != NOBODY:
                gain = REVIVED * max(worth(state, other) for other in lost) if unit.aim == LOST_PILE else 0
                plays.append((unit, (state.box.chooses[card], *parts, move), gain - SPENT * worth(state, card), honest))
        return plays

    def _lies_in_wait(self, card: int, symbol: int) -> bool:
        unit, rival = Unit(0, self.seat, card, symbol, 1, FOE), 1 - self.seat
        if flaw(self.state, unit) or not self.state.hands[rival][UNIT]:
            return False
        return any(other < symbol for other in self.forecast.rival_dice())

    def _bluff_cost(self, card: int) -> float:
        return worth(self.state, card) * (0.6 if self.state.box.faces[card].elusive else 1)


def _without(hand: Numbers, card: int) -> Numbers:
    at = hand.index(card) if card in hand else len(hand)
    return hand[:at] + hand[at + 1 :]
