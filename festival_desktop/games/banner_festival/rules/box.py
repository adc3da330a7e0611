"""The constants of one pack, in the form that the rules look them up.

A card is `10 * suit + number`. A place for banners is `4 * quadrant + space` on a dock, or `TOWERS + region`.
A quadrant has the index of its suit.
"""

from festival_desktop.engine.steps import Move
from festival_desktop.games.banner_festival.pack import DOCK, SUITS, TRACK, BannerPack, Character, Race

TOWERS = DOCK * len(SUITS)
REGIONS = 2
PLACES = TOWERS + REGIONS


def suit_of(card: int) -> int:
    return card // 10


def number_of(card: int) -> int:
    return card % 10


def strength(card: int, quadrant: int) -> int:
    """Greater is higher: the quadrant's own suit first, the others clockwise after it, then by number."""
    return 10 * ((quadrant - 1 - card // 10) % 4) + card % 10


def suit_order(quadrant: int) -> list[int]:
    """The suits from highest to lowest."""
    return sorted(range(len(SUITS)), key=lambda suit: -strength(10 * suit, quadrant))


def region_of(quadrant: int) -> int:
    return quadrant // 2


def tower_of(quadrant: int) -> int:
    return TOWERS + quadrant // 2


def dock_of(quadrant: int) -> range:
    return range(DOCK * quadrant, DOCK * (quadrant + 1))


class PlayCard(Move):
    card: int


class MoveGate(Move):
    space: int


CARD_MOVES = tuple(PlayCard(f"{SUITS[suit_of(card)]} {number_of(card)}", card) for card in range(10 * len(SUITS)))
GATE_MOVES = tuple(MoveGate(f"gate {space + 1}", space) for space in range(TRACK))


class Box:
    __slots__ = ("basics", "cards", "characters", "fits", "pack", "quadrants", "seating", "spaces", "stunts_race")

    def __init__(self, pack: BannerPack) -> None:
        self.pack = pack
        self.basics = pack.basics
        self.characters = pack.characters
        self.stunts_race = any(isinstance(effect, Race) for card in pack.characters for effect in card.effects)
        self.cards = {card.number: card for card in pack.cards}
        self.seating = {seating.seats: seating for seating in pack.seating}
        self.quadrants = tuple(SUITS.index(colour) for colour in pack.ring.colours)
        docks = {dock.quadrant: dock.spaces for dock in pack.docks}
        self.spaces = tuple(space for suit in SUITS for space in docks[suit])
        self.fits = tuple(
            frozenset(
                card
                for card in range(len(CARD_MOVES))
                if space.takes == ("even", "odd")[number_of(card) % 2]
                or (isinstance(space.takes, tuple) and SUITS[suit_of(card)] in space.takes)
            )
            for space in self.spaces
        )

    def deck(self, players: int) -> list[int]:
        numbers = sorted(number for number, card in self.cards.items() if card.from_seats <= players)
        return [10 * suit + number for suit in range(len(SUITS)) for number in numbers]

    def covered(self, players: int) -> list[bool]:
        """Which dock spaces a neutral banner blocks."""
        return [self.seating[players].neutral_banners and isinstance(space.takes, str) for space in self.spaces]

    def neutral_banners(self, players: int) -> int:
        """The neutral colour's count in each region: one in each of its two quadrants."""
        return 2 if self.seating[players].neutral_banners else 0

    def top_character(self, laps: int) -> Character | None:
        return self.characters[min(laps, len(self.characters)) - 1] if laps else None

    def racer_profit(self, laps: int) -> int:
        return self.characters[min(laps, len(self.characters)) - 1].profit if laps else 0

    def stunt_space(self, laps: int) -> int | None:
        """The stunt space, counted from 0, on the top character card after that many laps."""
        stunt = self.characters[min(laps, len(self.characters)) - 1].stunt if laps else None
        return None if stunt is None else stunt - 1
