"""Matching dice to symbols.

A set of symbols is a number with one bit for each. A *reach* is a number with one bit for each such set, which is 1 if
the dice can cover all of that set at once. Adding a die to a reach is then a few shifts.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from festival_desktop.games.heroes_of_the_reef.rules.box import Faces, Symbol
from festival_desktop.games.heroes_of_the_reef.terms import DIE_COLOURS, DIE_LEVELS, SIDES, TRAIT_COLOURS

NO_DICE = 1
"""The reach that covers only the empty set."""


def fits(die: int, shown: int, symbol: Symbol, pierce: int = 0) -> bool:
    """Whether one symbol shown by that kind of die can cover `symbol`, if armour is `pierce` levels weaker."""
    trait, level = symbol[0], symbol[1] - pierce
    return bool(shown >> trait & 1) and (
        level <= 1 or (DIE_LEVELS[die] >= level and DIE_COLOURS[die] == TRAIT_COLOURS[trait])
    )


def _by_size(symbols: Iterable[int]) -> list[int]:
    """For each size, a reach of all the sets of these symbols that have it."""
    sizes = [NO_DICE]
    for at in symbols:
        sizes = [same | smaller << (1 << at) for same, smaller in zip([*sizes, 0], [0, *sizes], strict=True)]
    return sizes


class Target:
    """A challenge, or what is left of a monster. Matches count on only one of its `sides`, and never on `push`.

    Each of `pairs` is a symbol that counts only together with the next one.
    """

    def __init__(
        self,
        faces: Faces,
        symbols: tuple[Symbol, ...],
        sides: tuple[tuple[int, ...], ...],
        push: tuple[int, ...],
        pierce: int = 0,
        pairs: tuple[int, ...] = (),
        is_challenge: bool = False,
    ) -> None:
        self.symbols, self.sides, self._faces, self.push = symbols, sides, faces, push
        self._pierce, self.is_challenge = pierce, is_challenge
        self._open = sorted({*push, *(at for side in sides for at in side)})
        self._lacking = {at: sum(_by_size(other for other in self._open if other != at)) for at in self._open}
        self._sizes = [_by_size(side) for side in sides]
        self.pairs = tuple(at for at in pairs if at in self._open)
        self._units = [[(at, at + 1) if at in pairs else (at,) for at in side if at - 1 not in pairs] for side in sides]
        self._twins = [
            [
                (first[0], second[0])
                for first, second in combinations(units, 2)
                if len(first) == len(second)
                and (symbols[first[0]], symbols[first[-1]]) == (symbols[second[0]], symbols[second[-1]])
            ]
            for units in self._units
        ]
        self._unbroken = -1
        """The sets that have both symbols of each pair, or neither."""
        for at in self.pairs:
            self._unbroken &= ~(self._lacking[at] ^ self._lacking[at + 1])
        self._needed = sum(1 << at for at in sides[0])
        self._shifts: dict[tuple[int, int], list[list[tuple[int, int]]]] = {}

    def fitting(self, die: int, face: int) -> tuple[int, ...]:
        """For each symbol on that face, the set of those that it could cover."""
        return tuple(
            sum(1 << at for at in self._open if fits(die, shown, self.symbols[at], self._pierce))
            for shown in self._faces[die][face]
        )

    def add(self, reach: int, die: int, face: int) -> int:
        if (shifts := self._shifts.get((die, face))) is None:
            shifts = self._shifts[die, face] = [
                [(self._lacking[at], 1 << at) for at in self._open if fitted >> at & 1]
                for fitted in self.fitting(die, face)
            ]
        for ways in shifts:
            before = reach
            for lacking, shift in ways:
                reach |= (before & lacking) << shift
        return reach

    def reach(self, dice: Sequence[int], faces: Sequence[int], among: Iterable[int] | None = None) -> int:
        reach = NO_DICE
        for at in range(len(dice)) if among is None else among:
            reach = self.add(reach, dice[at], faces[at])
        return reach

    def _count_on(self, side: int, reach: int) -> int:
        sizes, count = self._sizes[side], 0
        while count + 1 < len(sizes) and reach & sizes[count + 1]:
            count += 1
        return count

    def count(self, reach: int) -> int:
        """The most symbols that can be covered, even if some are half of a pair."""
        return max(self._count_on(side, reach) for side in range(len(self.sides)))

    def _hits_on(self, side: int, reach: int) -> int:
        unbroken, sizes = reach & self._unbroken, self._sizes[side]
        return next(count for count in reversed(range(len(sizes))) if unbroken & sizes[count])

    def hits(self, reach: int) -> int:
        """The most symbols that would count."""
        return max(self._hits_on(side, reach) for side in range(len(self.sides)))

    def completes(self, reach: int) -> bool:
        return bool(reach >> self._needed & 1)

    def pushes(self, reach: int) -> bool:
        return bool(self.push) and self.is_perfect(reach)

    def is_perfect(self, reach: int) -> bool:
        """Whether it completes a challenge, with the Push It if there is one."""
        return bool(reach >> (self._needed | sum(1 << at for at in self.push)) & 1)

    def _fullest(self, side: int, reach: int) -> int:
        """The matches that nothing can be added to. Only with pairs can they differ in size."""
        if not self.pairs:
            return reach & self._sizes[side][self._count_on(side, reach)]
        sets = fullest = reach & self._unbroken & sum(self._sizes[side])
        for unit in self._units[side]:
            fullest &= ~((sets & ~self._lacking[unit[0]]) >> sum(1 << at for at in unit))
        return fullest

    def outcomes(self, reach: int) -> list[frozenset[int]]:
        """The fullest matches on each side, counting those that differ only in which twin they cover as one."""
        found = []
        for side, symbols in enumerate(self.sides):
            sets = self._fullest(side, reach) & ~NO_DICE
            for first, second in self._twins[side]:
                sets &= ~self._lacking[first] | self._lacking[second]
            while sets:
                chosen = sets.bit_length() - 1
                sets ^= 1 << chosen
                found.append(frozenset(at for at in symbols if chosen >> at & 1))
        return found or [frozenset()]

    def matching_dice(self, dice: Sequence[int], faces: Sequence[int], with_push: bool = True) -> tuple[int, ...]:
        """The dice of a best match. One on the Push It is among them if that leaves enough to roll for the rest."""
        whole = self.reach(dice, faces)
        sides = range(len(self.sides))
        side = max(
            sides, key=lambda side: (self._hits_on(side, whole) if self.pairs else 0, self._count_on(side, whole))
        )
        covered, kept = self._count_on(side, whole), list(range(len(dice)))
        missing = len(self.sides[side]) - covered
        pushed = bool(self.push) and with_push and self._with_push(whole, covered)
        promise = {die: self._promise(whole, die) if len(set(dice)) > 1 else 0 for die in set(dice)}
        for at in sorted(kept, key=lambda at: (promise[dice[at]], at), reverse=True):
            rest = self.reach(dice, faces, [other for other in kept if other != at])
            if self._with_push(rest, covered) if pushed else self._count_on(side, rest) == covered:
                kept.remove(at)
        if pushed and len(dice) - len(kept) < missing:
            return self.matching_dice(dice, faces, with_push=False)
        return tuple(kept)

    def _promise(self, reach: int, die: int) -> int:
        """How much another die of that kind could add. Of two dice that match alike, the more promising is rolled."""
        return sum(self.count(after) + self.pushes(after) for after in (self.add(reach, die, f) for f in range(SIDES)))

    def _with_push(self, reach: int, covered: int) -> bool:
        return bool(reach & self._sizes[0][covered] << (1 << self.push[0]))


target = lru_cache(maxsize=512)(Target)
