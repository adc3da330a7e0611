"""The pictures on the rules pages."""

from collections.abc import Iterable, Sequence

from festival_desktop.games.banner_festival.presenter import articles
from festival_desktop.games.banner_festival.rules.box import TOWERS, Box, dock_of, suit_order
from festival_desktop.ui.games.banner_festival import layout, looks
from festival_desktop.ui.games.banner_festival.racers import CharacterCard
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint.theme import GOLD, MUTED, SeatStyle
from festival_desktop.ui.scene.game_table import Figures

_COIN, _FRUIT = Picture(56, 56, "art/coin"), Picture(56, 56, "art/fruit")


def _dock(box: Box) -> list[Look]:
    return [looks.dock_tile(box, place) for place in dock_of(0)]


def _tower(seats: Iterable[SeatStyle], counts: Iterable[int]) -> Look:
    """With those counts in the region, half of each of them on the tower."""
    rows = tuple((seat, count // 2, count) for seat, count in zip(seats, counts, strict=False))
    rect = layout.place_rect(TOWERS)
    return looks.TowerPlaque(rect.width(), rect.height(), 0, rows)


def figures(box: Box, seats: Sequence[SeatStyle]) -> Figures:
    deck, numbers, characters = box.deck(len(seats)), sorted(box.cards), box.characters
    seating, quadrant = box.seating[len(seats)], box.quadrants[box.basics.gate_start - 1]
    cards, order = [card for card in deck if card < 10], suit_order(quadrant)
    high, low, banners = 10 * order[0] + min(cards), 10 * order[1] + max(cards), articles.EXAMPLE_BANNERS
    return {
        "how-play-card": (looks.small_card(box, numbers[1]), looks.small_card(box, 30 + numbers[-2])),
        "how-highest-race": (looks.Boat(seats[0]), looks.Gate()),
        "how-middle-hang": (looks.dock_tile(box, 3), looks.Banner(seats[0])),
        "how-lowest-use": (looks.full_card(box, 10 + numbers[-1], 116, 160),),
        "how-feasts": (Picture(56, 56, "art/fruit"), Picture(50, 50, "art/coin")),
        "how-banner-majorities": (looks.Banner(seats[0]), looks.Banner(seats[0]), looks.Banner(seats[1])),
        "goal": [looks.Boat(seats[0]), looks.Banner(seats[0]), _FRUIT, _COIN],
        "board": [looks.Gate(), *_dock(box), _tower(seats, [0] * len(seats))],
        "setting-up": [CardBack(50, 70, str(len(deck))), *map(looks.Boat, seats), looks.Gate()],
        "moving-gate": [looks.Gate(), looks.SuitOrder(quadrant)],
        "playing-ranking": [looks.SuitOrder(quadrant), looks.small_card(box, high), looks.small_card(box, low)],
        "highest-race": [looks.Boat(seats[0]), Picture(44, 44, "arrow-right", GOLD), looks.Gate()],
        "laps-stunts": [CharacterCard.of(card, seats[0]) for card in characters[:7]],
        "b-middle": [*_dock(box), looks.Banner(seats[0])],
        "c-lowest": [looks.full_card(box, 10 * suit + number) for suit, number in enumerate(cards[::-2][:4])],
        "fruit-feasts": [looks.FruitPool(120, 120, seating.pool, seating.pool), _COIN],
        "scoring-round": [_tower(seats, banners), _COIN],
        "between-rounds": [looks.Banner(seats[0]), looks.Banner(seats[1]), CardBack(50, 70)],
        "end-game": [_FRUIT, _COIN, Picture(56, 56, "trophy", GOLD)],
        "dummies-neutral": [Badge(56, 56, "drama-masks", MUTED), CardBack(50, 70), looks.NeutralBanner(137, 44)],
        **{f"card {card}": [looks.full_card(box, card)] for card in range(40) if card % 10 in numbers},
        **{f"character {lap}": [CharacterCard.of(card, seats[0])] for lap, card in enumerate(characters, 1)},
        **{f"space {place}": [looks.dock_tile(box, place)] for place in range(TOWERS)},
    }
