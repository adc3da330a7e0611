"""Dealing again the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN


def shuffled_rest(chance: Chance, deck: Iterable[int], *seen: Iterable[int]) -> list[int]:
    """The cards of a deck that are in none of those places."""
    cards = sorted((Counter(deck) - Counter(chain(*seen))).elements())
    chance.shuffle(cards)
    return cards


def dealt(zone: Iterable[int], cards: list[int]) -> list[int]:
    """The zone, with one of `cards` taken for each that is HIDDEN."""
    return [cards.pop() if card == HIDDEN else card for card in zone]
