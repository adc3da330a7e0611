"""The kinds of card. In a state each is a number: its place in the pack's `Kinds`, or in `POWERS` for a Palace card."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise, starmap
from typing import Literal, TypeAlias, get_args

Category: TypeAlias = Literal["percussion", "melodic", "female", "male"]
Musician: TypeAlias = Literal[
    "tabor", "tambourine", "cymbals", "lute", "harp", "flute", "fiddle", "soprano", "alto", "tenor", "bass"
]
Power: TypeAlias = Literal["captain", "caravan", "governor", "knight", "patroness", "arranger", "composer", "director"]
Family: TypeAlias = Literal["percussion", "melodic", "choir"]

CATEGORIES: tuple[Category, ...] = get_args(Category)
PERCUSSION, MELODIC, FEMALE, MALE = range(4)
USUAL_MEMBERS: dict[Category, tuple[Musician, ...]] = {
    "percussion": ("tabor", "tambourine", "cymbals"),
    "melodic": ("lute", "harp", "flute", "fiddle"),
    "female": ("soprano", "alto"),
    "male": ("tenor", "bass"),
}
"""Of a set for which the pack lists none."""
FAMILIES: dict[Family, tuple[int, ...]] = {"percussion": (PERCUSSION,), "melodic": (MELODIC,), "choir": (FEMALE, MALE)}
"""Principals and Finale cards treat the two choirs as one."""

POWERS: tuple[Power, ...] = get_args(Power)
CAPTAIN, CARAVAN, GOVERNOR, KNIGHT, PATRONESS, ARRANGER, COMPOSER, DIRECTOR = range(8)
PRINCIPALS = (ARRANGER, COMPOSER, DIRECTOR)


@dataclass(frozen=True, slots=True, eq=False)
class Kinds:
    """How Ensemble cards are numbered: each set's members, then exotic instruments, Minstrels and Dragons."""

    names: tuple[str, ...]
    """In moves, for each kind that a hand can hold."""
    members: tuple[range, ...]
    """The kinds that make up a set of each category."""
    category_of: tuple[int, ...]
    in_family: dict[Family, tuple[int, ...]]
    exotic: int
    minstrel: int
    dragon: int
    """One that takes `n` cards is `dragon + n - 1`. It is never in a hand."""

    def count(self, cards: list[int]) -> tuple[int, ...]:
        """How many there are of each kind."""
        counts = [0] * len(self.names)
        for card in cards:
            counts[card] += 1
        return tuple(counts)


@cache
def kinds_for(sizes: tuple[int, ...]) -> Kinds:
    """Packs whose sets have the same sizes share one. A member beyond the usual ones is named like `male-3`."""
    members = tuple(starmap(range, pairwise(accumulate(sizes, initial=0))))
    names = [
        usual[at] if at < len(usual) else f"{category}-{at + 1}"
        for (category, usual), size in zip(USUAL_MEMBERS.items(), sizes, strict=True)
        for at in range(size)
    ]
    return Kinds(
        (*names, "exotic", "minstrel"),
        members,
        tuple(category for category, kinds in enumerate(members) for _ in kinds),
        {family: tuple(kind for each in within for kind in members[each]) for family, within in FAMILIES.items()},
        exotic=len(names),
        minstrel=len(names) + 1,
        dragon=len(names) + 2,
    )
