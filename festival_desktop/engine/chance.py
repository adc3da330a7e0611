"""Seeded luck that is the same on every platform and Python version."""

import secrets
from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1


def fresh_seed() -> int:
    """It has 64 bits, so that nobody can search for it from the cards that they see."""
    return secrets.randbits(64)


class Chance:
    """SplitMix64. Its whole state is one integer, so it costs nothing to copy and fits in a save.

    Every draw goes through `below`, which is all that a test overrides to script the dice.
    """

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * limit) >> 64

    def fraction(self) -> float:
        """A number from 0 up to 1."""
        return self.below(2**53) / 2**53

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def derive_seed(seed: int, *parts: int) -> int:
    """A seed for one purpose, unrelated to the seeds derived for any other `parts`."""
    for part in parts:
        seed = Chance(Chance(seed).below(2**64) + part).below(2**64)
    return seed
