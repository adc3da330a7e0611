"""The exact chances of the next roll, for teaching. They work on a view's state.

A big fight has too many rolls to match one by one within a click. By König's theorem, the most spots that a roll covers
is the least, over sets of spots, of the set's size plus the number of rolled symbols that fit something outside it.
Those sums are kept side by side, a byte each, in one number, so that adding a die is one addition.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from festival_desktop.games.heroes_of_the_reef.attempts import aim, kept_dice
from festival_desktop.games.heroes_of_the_reef.matching import Target
from festival_desktop.games.heroes_of_the_reef.state import State, plus
from festival_desktop.games.heroes_of_the_reef.terms import SIDES

Sides = tuple[tuple[int, ...], ...]
Throw = tuple[tuple[int, tuple[int, ...]], ...]
"""Each die's kind, and the faces that it may come to show: all of them, or the one that is kept."""


@dataclass(frozen=True, slots=True)
class Odds:
    """For a seat that blocks the danger if it can, and otherwise gives up the die that matters least."""

    complete: Fraction
    """That they match all that a challenge requires. It is 0 in a fight, as is `push`."""
    push: Fraction
    """That they match its Push It as well."""
    hits: Fraction
    """How many of a monster's spots, or of the required symbols, they will match on average."""
    danger: Fraction
    """That the roll has to be paid for."""


class _Sums:
    """The König sums of some sides of a target, for the symbols that some dice can show."""

    def __init__(self, sides: Sides, fitted: set[int]) -> None:
        self._sets: list[tuple[int, int]] = []
        self._parts = []
        for side in sides:
            whole, unions = sum(1 << at for at in side), {0}
            for spots in fitted:
                unions |= {union | (spots & whole) for union in unions}
            self._parts.append(slice(len(self._sets), len(self._sets) + len(unions)))
            self._sets += [(union, whole & ~union) for union in unions]
        self.empty = int.from_bytes(inside.bit_count() for inside, _ in self._sets)

    def step(self, face: tuple[int, ...]) -> int:
        return int.from_bytes(sum(bool(spots & outside) for spots in face) for _, outside in self._sets)

    def covered(self, sums: int) -> list[int]:
        """On each side."""
        row, counts = sums.to_bytes(len(self._sets)), []
        for part in self._parts:
            side, least = row[part], 0
            while least not in side:  # Several times as fast as `min`.
                least += 1
            counts.append(least)
        return counts


@lru_cache(maxsize=64)
def _coverings(target: Target, sides: Sides, throw: Throw, may_lose: bool) -> tuple[list[int], list[int]]:
    """In how many ways the best side has each number of spots covered: by all the dice, and if one must be lost."""
    dice = [Counter(target.fitting(die, face) for face in faces) for die, faces in throw]
    sums = _Sums(sides, {spots for die in dice for face in die for spots in face})
    by_doubles: dict[tuple[int, ...], dict[int, int]] = {(): {sums.empty: 1}}
    for die in sorted(dice, key=len, reverse=True):
        before, by_doubles = by_doubles, {}
        for face, count in die.items():
            step = sums.step(face)
            for doubles, ways in before.items():
                after = by_doubles.setdefault(plus(doubles, [step] * (may_lose and len(face) > 1)), {})
                for total, so_far in ways.items():
                    after[total + step] = after.get(total + step, 0) + so_far * count
    whole, short = [0] * (len(target.symbols) + 1), [0] * (len(target.symbols) + 1)
    for doubles, ways in by_doubles.items():
        singles = len(dice) - len(doubles)
        # Losing a die that shows one symbol or none costs nothing, unless the match needs every such die.
        limits = [covered + singles - 1 if singles else 0 for covered in sums.covered(sums.empty + sum(doubles))]
        for total, count in ways.items():
            covered = sums.covered(total)
            whole[most := max(covered)] += count
            if may_lose:
                left = max(map(min, covered, limits))
                for step in doubles:
                    if left < most:
                        left = max(left, *sums.covered(total - step))
                short[left] += count
    return whole, short


def chance_of_danger(state: State, beyond: int = 0) -> Fraction:
    """That the next roll has more than `beyond` marks to pay for."""
    if state.boost("calm"):
        return Fraction(0)
    return Fraction(sum(marks > state.boost("guard") + beyond for marks in state.danger_faces), SIDES)


def odds_of(
    state: State, target: Target, rolled: Sequence[int], kept: Sequence[tuple[int, int]] = (), shells: int | None = None
) -> Odds:
    """For one roll of these kinds of dice. `kept` has the kind and the face of each that is set aside.

    The roller has `shells`, or else those of the seat whose turn it is.
    """
    throw = (*((die, (face,)) for die, face in kept), *((die, tuple(range(SIDES))) for die in sorted(rolled)))
    loss = chance_of_danger(state, state.shells[state.turn] if shells is None else shells)

    def chances(sides: Sides) -> list[Fraction]:
        whole, short = _coverings(target, sides, throw, loss > 0)
        return [((1 - loss) * w + loss * s) / SIDES ** len(rolled) for w, s in zip(whole, short, strict=True)]

    covered, complete, push = chances(target.sides), Fraction(0), Fraction(0)
    if target.push:
        everything = target.sides[0] + target.push
        complete, push = covered[len(target.sides[0])], chances((everything,))[len(everything)]
    return Odds(complete, push, Fraction(sum(n * chance for n, chance in enumerate(covered))), chance_of_danger(state))


def next_roll(state: State) -> Odds | None:
    """For the dice chosen so far, or after a roll for those that are not kept. None outside an attempt."""
    if not state.is_attempting:
        return None
    if not state.faces:
        return odds_of(state, aim(state), state.tray + state.draft)
    kept = kept_dice(state)
    rolled = [die for at, die in enumerate(state.tray) if at not in kept]
    return odds_of(state, aim(state), rolled, [(state.tray[at], state.faces[at]) for at in kept])
