"""A bot's estimate, in cubes, of how the round will go with a given set of its own units on the table."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.bot.belief import Beliefs, Guess
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import pierces
from festival_desktop.games.bones_and_banners.rules.steps.showdown import victor
from festival_desktop.games.bones_and_banners.rules.strength import action, banners, flaw, is_immune, side_bonus
from festival_desktop.games.bones_and_banners.terms import (
    ATTACK,
    BUILDING,
    DEFEND,
    FOE,
    FRIEND,
    SEATS,
    SHOWDOWN,
    UNIT,
)

Units = tuple[Unit, ...]
Odds = dict[int, float]
"""The chance of each number of banners. Bluffs alone show 0, and a side with no unit is ABSENT."""
ABSENT = -1

PLAYS_IT = 0.55
"""The chance that a rival who holds a unit that suits a die and a village plays it there."""
BLUFFS_IT = (0.35, 0.1)
"""The chance that one who holds none bluffs there: if the village looks free, and if not."""
SITE = 0.3
"""What a building under way adds to the stakes at its village."""
CAUTION = 4.0
"""What a called bluff costs beyond its card. With much less, risky bluffs lose more than safe ones win."""
LOSS = 0.5
"""The part of a unit's worth that its owner misses when it is lost, rather than retreating."""


class Forecast:
    """`state` is the seat's view. With `looks_ahead` it also expects something of the rival's unused dice."""

    def __init__(self, state: State, seat: int, beliefs: Beliefs, looks_ahead: bool) -> None:
        self.state, self.seat, self.beliefs, self.looks_ahead = state, seat, beliefs, looks_ahead
        self.own = tuple(unit for unit in state.units if unit.seat == seat)
        self.rivals = [unit for unit in state.units if unit.seat != seat]
        self.guesses = {unit.number: beliefs.guesses(unit) for unit in self.rivals}
        self._scratch = state.copy()
        self._open = [village for village in SEATS if not _is_settled(state, village)]
        # A search asks the same few questions hundreds of times.
        self.is_bluff = cache(lambda unit: flaw(state, unit) is not None)
        self._contest, self._scuffle = cache(self._contest_at), cache(self._scuffle_worth)
        self._peril, self._payoff = cache(self._peril_of), cache(self._payoff_for)
        self._opposition, self._expected = cache(self._opposition_at), cache(self._arrivals_at)

    def value(self, own: Sequence[Unit]) -> float:
        """For the seat, if these were all of its units."""
        groups: dict[int, Units] = {NOBODY: (), 0: (), 1: ()}
        for unit in own:
            groups[unit.village] += (unit,)
        total = self._scuffle(groups[NOBODY])
        for village in self._open:
            total += self._contest(village, groups[village], groups[NOBODY])
        return total

    def rival_dice(self) -> list[int]:
        """During the draft, some of the pool stands in for the dice that the rival has yet to pick."""
        state, rival = self.state, 1 - self.seat
        return (
            state.ready_dice(rival)
            + state.ready_dice(NOBODY)[: state.box.basics.dice_each - state.holders.count(rival)]
        )

    def _scuffle_worth(self, scufflers: Units) -> float:
        """What units that are aimed at units are worth, apart from this round's cubes."""
        return sum(self._spoils(unit) - self._loss(unit) * self._peril(unit, scufflers) for unit in scufflers)

    def _contest_at(self, village: int, units: Units, scufflers: Units) -> float:
        self._scratch.units = [*self.rivals, *units]
        mine, total = {ABSENT: 1.0}, 0.0
        for unit in units:
            peril, shown = self._peril(unit, scufflers), 0 if self.is_bluff(unit) else banners(self._scratch, unit)
            mine = _together(mine, {ABSENT: peril, shown: 1 - peril})
            called = 0 if shown else 1 - self._opposition(village, True, scufflers).get(ABSENT, 0)
            total -= self._loss(unit) * max(peril, called) + CAUTION * called
        return total + sum(chance * self._payoff(village, own, bool(units), scufflers) for own, chance in mine.items())

    def _payoff_for(self, village: int, own: int, opposed: bool, scufflers: Units) -> float:
        """What comes of showing that many banners."""
        state, seat, total = self.state, self.seat, 0.0
        building = state.sites[village] != NOBODY or bool(state.hands[village][BUILDING])
        bonus, rival_bonus = side_bonus(state, village, seat), side_bonus(state, village, 1 - seat)
        for other, chance in self._opposition(village, opposed, scufflers).items():
            if ABSENT in (own, other):
                winner = NOBODY if own == other else seat if other == ABSENT else 1 - seat
            else:
                sides = own and own + bonus, other and other + rival_bonus
                winner = victor(state, village, *(sides if seat == village else sides[::-1]))
            if winner != NOBODY:
                total += chance * (1 + SITE * (building and winner != village)) * (1 if winner == seat else -1)
        return total

    def _opposition_at(self, village: int, opposed: bool, scufflers: Units) -> Odds:
        odds = self._expected(village, opposed)
        for rival in self.rivals:
            if rival.village == village:
                odds = _together(odds, self._showing(rival, scufflers))
        return odds

    def _showing(self, rival: Unit, scufflers: Units) -> Odds:
        odds: Odds = defaultdict(float)
        for guess in self.guesses[rival.number]:
            chance, unit, honest = guess
            left = chance * self._survival(guess, scufflers)
            odds[banners(self.state, unit) if honest else 0] += left
            odds[ABSENT] += chance - left
        return odds

    def _survival(self, guess: Guess, scufflers: Units) -> float:
        """The chance that a rival's unit outlasts the seat's attacks on it."""
        _, target, honest = guess
        left = 1.0
        for unit in scufflers:
            if unit.target == target.number and not unit.acted and not self.is_bluff(unit):
                guarded = self._can_shelter(unit, honest) and any(
                    other.aim == FRIEND and other.target == target.number for other in self.rivals
                )
                falls = not honest or self._fells(unit, target)
                left *= 1 - falls * (0.2 if guarded else 1) * (1 - self._peril(unit, ()))
        return left

    def _peril_of(self, unit: Unit, scufflers: Units) -> float:
        """The chance that one of the seat's units does not outlast the scuffle."""
        left = 1.0
        if unit.village == NOBODY and self.is_bluff(unit):
            return 1
        for rival in self.rivals:
            if rival.target == unit.number and not rival.acted:
                bluffing = self.is_bluff(unit)
                guarded = any(other.target == unit.number and not self.is_bluff(other) for other in scufflers)
                left *= 1 - sum(
                    guess[0] * self._survival(guess, scufflers)
                    for guess in self.guesses[rival.number]
                    if guess[2]
                    and (bluffing or self._fells(guess[1], unit))
                    and not (guarded and self._can_shelter(guess[1], not bluffing))
                )
        return 1 - left

    def _can_shelter(self, attacker: Unit, honest: bool) -> bool:
        """Whether a protector saves its ward from that attacker. A duel turns the ward over first."""
        return not pierces(self.state, attacker) and (honest or action(self.state, attacker) == "slay")

    def _fells(self, unit: Unit, target: Unit) -> bool:
        state = self.state
        deed = action(state, unit)
        if is_immune(state, target, deed):
            return False
        return deed == "slay" or banners(state, unit, target) >= banners(state, target, unit)

    def _spoils(self, unit: Unit) -> float:
        if unit.aim != FOE or unit.acted or self.is_bluff(unit):
            return 0
        return sum(
            chance * (0.05 if not honest else self._loss(target) if self._fells(unit, target) else -self._loss(unit))
            for chance, target, honest in self.guesses.get(unit.target, ())
        )

    def _loss(self, unit: Unit) -> float:
        return 0 if self.state.box.faces[unit.card].elusive else LOSS * worth(self.state, unit.card)

    def _arrivals_at(self, village: int, opposed: bool) -> Odds:
        """What the rival's unused dice will bring to a village."""
        state, rival, odds = self.state, 1 - self.seat, {ABSENT: 1.0}
        dice, held = self.rival_dice() if self.looks_ahead else [], len(state.hands[rival][UNIT])
        for symbol in dice if held else ():
            honest = self.beliefs.honest(symbol, 1, DEFEND if village == rival else ATTACK)
            share, able = sum(honest.values()), min(1, held / len(dice))
            holds = 1 - (1 - share) ** held
            one: Odds = defaultdict(float, {0: able * (1 - holds) * BLUFFS_IT[opposed]})
            for card, chance in honest.items():
                one[state.box.faces[card].banners[1]] += able * holds * PLAYS_IT * chance / share
            odds = _together(odds, {**one, ABSENT: 1 - sum(one.values())})
        return odds


def _is_settled(state: State, village: int) -> bool:
    return state.phase == SHOWDOWN and village == state.initiative != state.contested


def _together(first: Odds, second: Odds) -> Odds:
    odds: Odds = defaultdict(float)
    for one, chance in first.items():
        for other, other_chance in second.items():
            if other_chance:
                odds[max(one, other) if ABSENT in (one, other) else one + other] += chance * other_chance
    return odds
