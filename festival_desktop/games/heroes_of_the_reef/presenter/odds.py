"""The exact chances of the next roll, for teaching. They work on a view's state.

A big fight has too many rolls to match one by one within a click. By König's theorem, the most spots that a roll covers
is the least, over sets of spots, of the set's size plus the number of rolled symbols that fit something outside it.
A set of rolls is a number with one bit for each, so that each of those sums is found for all the rolls at once.
The theorem knows nothing of paired spots, so against those, the dice are added one by one.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from math import factorial, inf, prod
from operator import add, mul, or_

from festival_desktop.games.heroes_of_the_reef.rules.matching import NO_DICE, Target
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import Reroll, aim, kept_dice
from festival_desktop.games.heroes_of_the_reef.terms import SIDES

Fit = tuple[int, ...]
"""A face as a target sees it: for each of its symbols, the set of spots that it could cover."""
Sides = tuple[tuple[int, ...], ...]
Throw = tuple[tuple[int, tuple[int, ...]], ...]
"""Each die's kind, and the faces that it may come to show: all of them, or the one that is kept."""


@dataclass(frozen=True, slots=True)
class Odds:
    """For a seat that blocks the danger if it can, and otherwise gives up the die that matters least."""

    complete: Fraction
    """That they match all that a challenge requires. It is 0 in a fight, as is `push`."""
    push: Fraction
    """That they match its Push It as well, if it has one."""
    hits: Fraction
    """How many of a monster's spots, or of the required symbols, they will match on average."""
    danger: Fraction
    """That the roll has to be paid for."""


class _Rolls:
    """Every way for some dice to fall. Dice that are alike are a group, within which the order makes no difference."""

    def __init__(self, dice: Iterable[tuple[Fit, ...]]) -> None:
        self._groups: list[list[tuple[Fit, ...]]] = []
        ways = []
        for die, count in Counter(dice).most_common():
            falls = list(combinations_with_replacement(dict.fromkeys(die), count))
            self._groups.append(falls)
            ways.append([self._ways(die, fall) for fall in falls])
        self.faces = {face for falls in self._groups for fall in falls for face in fall}
        self.every = (1 << prod(map(len, self._groups))) - 1
        self._by_ways = self._split(ways, mul, 1)

    @staticmethod
    def _ways(die: tuple[Fit, ...], fall: tuple[Fit, ...]) -> int:
        orders = factorial(len(fall)) // prod(map(factorial, Counter(fall).values()))
        return orders * prod(map(die.count, fall))

    @staticmethod
    def _split(
        groups: Iterable[list[int]], combine: Callable[[int, int], int], start: int, most: float = inf
    ) -> dict[int, int]:
        """Given a value for each fall of each group: the rolls that come to each total, up to `most`."""
        found, width = {start: 1}, 1
        for values in groups:
            before, found = found, defaultdict(int)
            for at, value in enumerate(values):
                for so_far, rolls in before.items():
                    if (total := combine(so_far, value)) <= most:
                        found[total] |= rolls << at * width
            width *= len(values)
        return found

    def by_sum(self, start: int, worth: dict[Fit, int], most: int) -> dict[int, int]:
        values = ([sum(map(worth.__getitem__, fall)) for fall in falls] for falls in self._groups)
        return self._split(values, add, start, most)

    def showing(self, face: Fit) -> int:
        return self._split(([face in fall for fall in falls] for falls in self._groups), or_, 0).get(1, 0)

    def count(self, rolls: int) -> int:
        """In how many ways the dice can fall so."""
        return sum(ways * (rolls & alike).bit_count() for ways, alike in self._by_ways.items()) if rolls else 0


_Sum = tuple[dict[Fit, int], dict[int, int]]
"""For one set of spots: how many of each face's symbols fit outside it, and the rolls that have each König sum."""


def _sums(rolls: _Rolls, side: tuple[int, ...]) -> Iterator[_Sum]:
    """Only a set that is all that some symbols fit can have the least sum."""
    whole, unions = sum(1 << at for at in side), {0}
    for spots in {spots for face in rolls.faces for spots in face}:
        unions |= {union | (spots & whole) for union in unions}
    for inside in unions:
        outside = whole & ~inside
        worth = {face: sum([bool(spots & outside) for spots in face]) for face in rolls.faces}
        yield worth, rolls.by_sum(inside.bit_count(), worth, len(side) + 1)


def _covering(rolls: _Rolls, sums: Sequence[_Sum], most: int) -> list[int]:
    """For each number up to `most`, the rolls that cover at least that many spots."""
    at_least = [rolls.every]
    for total in range(most):
        no_more = 0
        for _, by_sum in sums:
            if total in by_sum:
                no_more |= by_sum[total]
        at_least.append(at_least[-1] & ~no_more)
    return at_least


def _after_loss(rolls: _Rolls, sums: Sequence[_Sum], at_least: list[int]) -> list[int]:
    """Likewise, without the die that matters least. A die takes its worth from each sum, and that is 2 at most."""
    exactly = [some ^ more for some, more in pairwise([*at_least, 0])]
    costs_any, costs_two = dict.fromkeys(rolls.faces, 0), dict.fromkeys(rolls.faces, 0)
    for worth, by_sum in sums:
        least = one_more = 0
        for covered, those in enumerate(exactly):
            if covered in by_sum:
                least |= those & by_sum[covered]
            if covered + 1 in by_sum:
                one_more |= those & by_sum[covered + 1]
        for face, symbols in worth.items():
            if symbols:
                costs_any[face] |= least
            if symbols == 2:
                costs_any[face] |= one_more
                costs_two[face] |= least
    free = cheap = 0
    for face in rolls.faces:
        showing = rolls.showing(face)
        free |= showing & ~costs_any[face]
        cheap |= showing & ~costs_two[face]
    padded = [*at_least, 0, 0]
    return [rolls.every, *(padded[n] & free | padded[n + 1] & cheap | padded[n + 2] for n in range(1, len(at_least)))]


def _paired_coverings(target: Target, throw: Throw, may_lose: bool) -> tuple[list[int], list[int]]:
    """Each roll has two reaches: of all its dice, and of all but any one. Rolls that share both are added up."""
    found: dict[tuple[int, int], int] = {(NO_DICE, 0): 1}
    for die, faces in throw:
        fits = [target.fitting(die, face) for face in faces]
        before, found = found, defaultdict(int)
        for fit, count in Counter(fits).items():
            face = faces[fits.index(fit)]
            for (whole, short), ways in before.items():
                lessened = whole | target.add(short, die, face) if may_lose else 0
                found[target.add(whole, die, face), lessened] += ways * count
    by_all, by_rest = [0] * (len(target.symbols) + 1), [0] * (len(target.symbols) + 1)
    for (whole, short), ways in found.items():
        by_all[target.hits(whole)] += ways
        by_rest[target.hits(short | NO_DICE)] += ways
    return by_all, by_rest


@lru_cache(maxsize=64)
def _coverings(target: Target, sides: Sides, throw: Throw, may_lose: bool) -> tuple[list[int], list[int]]:
    """In how many ways the best side has each number of spots covered: by all the dice, and if one must be lost."""
    if target.pairs:
        return _paired_coverings(target, throw, may_lose)
    rolls = _Rolls(tuple(sorted(target.fitting(die, face) for face in faces)) for die, faces in throw)
    whole, short = [0] * (len(target.symbols) + 2), [0] * (len(target.symbols) + 2)
    for side in sides:
        sums = list(_sums(rolls, side))
        at_least = _covering(rolls, sums, len(side))
        whole[: len(at_least)] = map(or_, whole, at_least)
        if may_lose:
            short[: len(at_least)] = map(or_, short, _after_loss(rolls, sums, at_least))

    def counted(at_least: list[int]) -> list[int]:
        return [rolls.count(some ^ more) for some, more in pairwise(at_least)]

    return counted(whole), counted(short)


def chance_of_danger(state: State, beyond: int = 0) -> Fraction:
    """That the next roll has more than `beyond` marks to pay for."""
    if state.boost("calm") or (state.agenda and isinstance(state.agenda[-1], Reroll)):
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
    if target.is_challenge:
        complete = covered[len(target.sides[0])]
    if target.push:
        everything = target.sides[0] + target.push
        push = chances((everything,))[len(everything)]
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
