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
from festival_desktop.games.heroes_of_the_reef.state import State
from festival_desktop.games.heroes_of_the_reef.terms import SIDES

Throw = tuple[tuple[int, tuple[int, ...]], ...]
"""Each die's kind, and the faces that it may come to show: all of them, or the one that is kept."""


@dataclass(frozen=True, slots=True)
class Odds:
    """What the dice will show, with those that are kept, before any is lost to danger."""

    complete: Fraction
    """That they match all that a challenge requires. It is 0 in a fight, as is `push`."""
    push: Fraction
    """That they match its Push It as well."""
    hits: Fraction
    """How many of a monster's spots, or of the required symbols, they will match on average."""
    danger: Fraction
    """That the roll has to be paid for."""


@lru_cache(maxsize=64)
def _coverings(target: Target, sides: tuple[tuple[int, ...], ...], throw: Throw) -> Counter[int]:
    """In how many ways the dice can fall so that their best side has each number of spots covered."""
    dice = [Counter(target.fitting(die, face) for face in faces) for die, faces in throw]
    fitted = {spots for die in dice for face in die for spots in face}
    sets: list[tuple[int, int]] = []
    parts = []
    for side in sides:
        whole, unions = sum(1 << at for at in side), {0}
        for spots in fitted:
            unions |= {union | (spots & whole) for union in unions}
        parts.append(slice(len(sets), len(sets) + len(unions)))
        sets += [(union, whole & ~union) for union in unions]
    ways = {int.from_bytes(inside.bit_count() for inside, _ in sets): 1}
    for die in sorted(dice, key=len, reverse=True):
        before, ways = ways, {}
        for face, count in die.items():
            step = int.from_bytes(sum(bool(spots & outside) for spots in face) for _, outside in sets)
            for sums, so_far in before.items():
                ways[sums + step] = ways.get(sums + step, 0) + so_far * count
    covered: Counter[int] = Counter()
    for sums, count in ways.items():
        row = sums.to_bytes(len(sets))
        covered[min(row) if len(parts) == 1 else max(min(row[part]) for part in parts)] += count
    return covered


def chance_of_danger(state: State) -> Fraction:
    if state.boost("calm"):
        return Fraction(0)
    return Fraction(sum(marks > state.boost("guard") for marks in state.danger_faces), SIDES)


def odds_of(state: State, target: Target, rolled: Sequence[int], kept: Sequence[tuple[int, int]] = ()) -> Odds:
    """For one roll of these kinds of dice. `kept` has the kind and the face of each that is set aside."""
    throw = (*((die, (face,)) for die, face in kept), *((die, tuple(range(SIDES))) for die in sorted(rolled)))
    covered, rolls = _coverings(target, target.sides, throw), SIDES ** len(rolled)
    complete = push = 0
    if target.push:
        everything = target.sides[0] + target.push
        complete, push = covered[len(target.sides[0])], _coverings(target, (everything,), throw)[len(everything)]
    hits = sum(count * ways for count, ways in covered.items())
    return Odds(Fraction(complete, rolls), Fraction(push, rolls), Fraction(hits, rolls), chance_of_danger(state))


def next_roll(state: State) -> Odds | None:
    """For the dice chosen so far, or after a roll for those that are not kept. None outside an attempt."""
    if not state.is_attempting:
        return None
    if not state.faces:
        return odds_of(state, aim(state), state.tray + state.draft)
    kept = kept_dice(state)
    rolled = [die for at, die in enumerate(state.tray) if at not in kept]
    return odds_of(state, aim(state), rolled, [(state.tray[at], state.faces[at]) for at in kept])
