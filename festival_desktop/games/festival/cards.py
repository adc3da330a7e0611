"""The kinds of card. In a state each is a number: its position in `KINDS`, or in `POWERS` for a Palace card."""

from typing import Literal, TypeAlias, get_args

Category: TypeAlias = Literal["percussion", "melodic", "female", "male"]
Musician: TypeAlias = Literal[
    "tabor", "tambourine", "cymbals", "lute", "harp", "flute", "fiddle", "soprano", "alto", "tenor", "bass"
]
Power: TypeAlias = Literal["captain", "caravan", "governor", "knight", "patroness", "arranger", "composer", "director"]
Family: TypeAlias = Literal["percussion", "melodic", "choir"]

CATEGORIES: tuple[Category, ...] = get_args(Category)
PERCUSSION, MELODIC, FEMALE, MALE = range(4)
MEMBERS = (range(3), range(3, 7), range(7, 9), range(9, 11))
"""The kinds that make up a set of each category."""
FAMILIES: dict[Family, tuple[int, ...]] = {"percussion": (PERCUSSION,), "melodic": (MELODIC,), "choir": (FEMALE, MALE)}
"""Principals and Finale cards treat the two choirs as one."""

MUSICIANS = len(get_args(Musician))
KINDS: tuple[str, ...] = (*get_args(Musician), "exotic", "minstrel")
EXOTIC, MINSTREL = MUSICIANS, MUSICIANS + 1
DRAGON = len(KINDS)
"""A Dragon that takes `n` cards is `DRAGON + n - 1`. It is never in a hand."""
CATEGORY_OF = tuple(category for category, members in enumerate(MEMBERS) for _ in members)

POWERS: tuple[Power, ...] = get_args(Power)
CAPTAIN, CARAVAN, GOVERNOR, KNIGHT, PATRONESS, ARRANGER, COMPOSER, DIRECTOR = range(8)
PRINCIPALS = (ARRANGER, COMPOSER, DIRECTOR)


def kinds_in(family: Family) -> list[int]:
    return [kind for category in FAMILIES[family] for kind in MEMBERS[category]]


def counts_of(cards: list[int]) -> tuple[int, ...]:
    """How many there are of each kind."""
    counts = [0] * len(KINDS)
    for card in cards:
        counts[card] += 1
    return tuple(counts)
