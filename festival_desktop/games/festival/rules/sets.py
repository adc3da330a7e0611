"""Grouping the cards that are played together into sets.

Real cards always make as many sets as they can, so the only choice is what each Minstrel is played as: its role.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from festival_desktop.games.festival.cards import FEMALE, MALE, Kinds


class Prices(NamedTuple):
    card: int
    exotic: int
    bonuses: tuple[int, ...]
    superset: int
    kinds: Kinds


@dataclass(frozen=True, slots=True)
class Grouping:
    roles: tuple[int, ...]
    """The kind that each Minstrel plays, in order."""
    sets: tuple[int, ...]
    """How many there are in each category."""
    card_points: int
    set_points: int
    superset_points: int

    @property
    def supersets(self) -> int:
        return min(self.sets[FEMALE], self.sets[MALE])

    @property
    def points(self) -> int:
        return self.card_points + self.set_points + self.superset_points

    def casts(self, pinned: tuple[int, ...]) -> bool:
        """Whether it has a Minstrel in each of these roles."""
        return all(pinned.count(kind) <= self.roles.count(kind) for kind in pinned)


@lru_cache(maxsize=20_000)
def groupings(prices: Prices, counts: tuple[int, ...]) -> tuple[Grouping, ...]:
    """Every way to play these cards together, the best first. There is none if a Minstrel would be left over."""
    kinds, found = prices.kinds, []
    minstrels, exotic = counts[kinds.minstrel], counts[kinds.exotic]
    card_points = prices.card * (sum(counts) - exotic) + prices.exotic * exotic
    castings = [_castings(members, counts[members.start : members.stop], minstrels) for members in kinds.members]
    for choice in product(*castings):
        roles = choice[0][0] + choice[1][0] + choice[2][0] + choice[3][0]
        if len(roles) == minstrels:
            sets = tuple([count for _, count in choice])
            set_points = sum([count * bonus for count, bonus in zip(sets, prices.bonuses, strict=True)])
            found.append(
                Grouping(roles, sets, card_points, set_points, prices.superset * min(sets[FEMALE], sets[MALE]))
            )
    return tuple(sorted(found, key=lambda grouping: (-grouping.points, grouping.roles)))


def best_grouping(prices: Prices, counts: tuple[int, ...], pinned: tuple[int, ...] = ()) -> Grouping | None:
    for grouping in groupings(prices, counts):
        if grouping.casts(pinned):
            return grouping
    return None


def with_minstrels(counts: tuple[int, ...], minstrels: int) -> tuple[int, ...]:
    return (*counts[:-1], minstrels)


@lru_cache(maxsize=4096)
def _castings(members: range, real: tuple[int, ...], most: int) -> list[tuple[tuple[int, ...], int]]:
    """Within one category: each cast of up to `most` Minstrels that all end up in sets, and how many sets there are."""
    found = []
    for minstrels in range(most + 1):
        for roles in combinations_with_replacement(members, minstrels):
            sets = min(count + roles.count(kind) for kind, count in zip(members, real, strict=True))
            every_set_has_a_real_card = minstrels <= sets * (len(members) - 1)
            if every_set_has_a_real_card and all(roles.count(kind) <= sets for kind in members):
                found.append((roles, sets))
    return found
