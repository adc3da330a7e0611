"""The pictures on the rules pages."""

from collections.abc import Sequence
from functools import partial

from festival_desktop.games.festival.cards import (
    CAPTAIN,
    CARAVAN,
    FEMALE,
    GOVERNOR,
    KNIGHT,
    MELODIC,
    PATRONESS,
    PERCUSSION,
    PRINCIPALS,
)
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.ui.games.festival import cards, looks
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint.theme import EMBER, GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Figures


def _cards(box: Box, *kinds: int) -> list[Look]:
    return [cards.ensemble_card(box, kind) for kind in kinds]


def figures(box: Box, seats: Sequence[SeatStyle]) -> Figures:
    basics, stages, kinds, members = box.basics, len(seats) - 1, box.kinds, box.kinds.members
    dragon, day = partial(cards.dragon_card, box.pack.ensemble), partial(cards.day_card, box.pack.festival_deck)
    palace, choirs = partial(cards.palace_card, box.pack.palace), kinds.in_family["choir"]
    tolls = [toll for toll, copies in enumerate(box.pack.ensemble.dragons, 1) if copies]
    samples = {card.card: card for card in box.finale if card.copies}
    return {
        "how-walk-one": (Picture(90, 90, "art/castle"), Pawn(seats[0]), Picture(70, 70, "art/windmill")),
        "how-draw-cards": (CardBack(50, 70), CardBack(50, 70), Badge(54, 54, "fire", EMBER)),
        "how-perform-sets": tuple(looks.tile(box, kind, 52) for kind in members[PERCUSSION]),
        "how-minstrels-exotics": (looks.tile(box, kinds.minstrel, 52), looks.tile(box, kinds.exotic, 52)),
        "how-palace-cards": tuple(
            Badge(54, 54, looks.POWER_ICONS[power], looks.POWER_COLOUR) for power in (CARAVAN, KNIGHT, PATRONESS)
        ),
        "how-festivals": (looks.StageBooth(True), Badge(54, 54, "trophy", GOLD)),
        "goal": [*_cards(box, *members[PERCUSSION]), Badge(72, 72, "trophy", GOLD)],
        "turn": [Picture(90, 90, "art/castle"), *map(Pawn, seats), Picture(70, 70, "art/windmill")],
        "drawing-discarding": [CardBack(72, 96)] * basics.country_draw,
        "dragons": [*map(dragon, tolls), palace(KNIGHT)],
        "palace": list(map(palace, (CAPTAIN, CARAVAN, GOVERNOR, KNIGHT, PATRONESS))),
        "performing": _cards(box, *members[PERCUSSION], kinds.exotic),
        "sets": _cards(box, *members[MELODIC]),
        "supersets": _cards(box, *choirs) if len(choirs) <= 6 else [looks.tile(box, kind, 52) for kind in choirs],
        "minstrels": _cards(box, *members[FEMALE][:-1], kinds.minstrel),
        "when-festival": [day(PREPARATION), day(FESTIVAL)],
        "stages": [looks.StageBooth(True)] * stages,
        "stealing": list(map(palace, PRINCIPALS)),
        "finale-cards": [cards.finale_card(card) for card in samples.values()] or [CardBack(72, 96)],
        "end-game": [day(FESTIVAL), Badge(72, 72, "trophy", GOLD)],
        **{f"card {kind}": _cards(box, kind) for kind in range(kinds.minstrel + 1)},
        **{f"dragon {toll}": [dragon(toll)] for toll in tolls},
        **{f"power {power}": [palace(power)] for power in box.palace_deck},
        **{f"finale {at}": [cards.finale_card(card)] for at, card in enumerate(box.finale)},
        **{f"day {card}": [day(card)] for card in (FESTIVAL, PREPARATION)},
    }
