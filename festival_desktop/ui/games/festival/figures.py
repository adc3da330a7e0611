"""The pictures on the rules pages."""

from collections.abc import Sequence

from festival_desktop.games.festival.cards import (
    CAPTAIN,
    CARAVAN,
    EXOTIC,
    FEMALE,
    GOVERNOR,
    KNIGHT,
    MALE,
    MELODIC,
    MEMBERS,
    MINSTREL,
    PATRONESS,
    PERCUSSION,
    PRINCIPALS,
)
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.ui.games.festival import looks
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint.theme import EMBER, GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Figures


def _cards(box: Box, *kinds: int) -> list[Look]:
    return [looks.ensemble_card(box, kind) for kind in kinds]


def figures(box: Box, seats: Sequence[SeatStyle]) -> Figures:
    basics, stages, (soprano, alto), (tenor, bass) = box.basics, len(seats) - 1, MEMBERS[FEMALE], MEMBERS[MALE]
    tolls = [toll for toll, copies in enumerate(box.pack.ensemble.dragons, 1) if copies]
    samples = {card.card: card for card in box.finale if card.copies}
    return {
        "how-walk-one": (Picture(90, 90, "art/castle"), Pawn(seats[0]), Picture(70, 70, "art/windmill")),
        "how-draw-cards": (CardBack(50, 70), CardBack(50, 70), Badge(54, 54, "fire", EMBER)),
        "how-perform-sets": tuple(looks.tile(box, kind, 52) for kind in MEMBERS[PERCUSSION]),
        "how-minstrels-exotics": (looks.tile(box, MINSTREL, 52), looks.tile(box, EXOTIC, 52)),
        "how-palace-cards": tuple(
            Badge(54, 54, looks.POWER_ICONS[power], looks.POWER_COLOUR) for power in (CARAVAN, KNIGHT, PATRONESS)
        ),
        "how-festivals": (looks.StageBooth(True), Badge(54, 54, "trophy", GOLD)),
        "goal": [*_cards(box, *MEMBERS[PERCUSSION]), Badge(72, 72, "trophy", GOLD)],
        "turn": [Picture(90, 90, "art/castle"), *map(Pawn, seats), Picture(70, 70, "art/windmill")],
        "drawing-discarding": [CardBack(72, 96)] * basics.country_draw,
        "dragons": [*map(looks.dragon_card, tolls), looks.palace_card(KNIGHT)],
        "palace": list(map(looks.palace_card, (CAPTAIN, CARAVAN, GOVERNOR, KNIGHT, PATRONESS))),
        "performing": _cards(box, *MEMBERS[PERCUSSION], EXOTIC),
        "sets": _cards(box, *MEMBERS[MELODIC]),
        "supersets": _cards(box, soprano, alto, tenor, bass),
        "minstrels": _cards(box, soprano, MINSTREL),
        "when-festival": [looks.day_card(PREPARATION), looks.day_card(FESTIVAL)],
        "stages": [looks.StageBooth(True)] * stages,
        "stealing": list(map(looks.palace_card, PRINCIPALS)),
        "finale-cards": [looks.finale_card(card, 160) for card in samples.values()] or [CardBack(72, 96)],
        "end-game": [looks.day_card(FESTIVAL), Badge(72, 72, "trophy", GOLD)],
        **{f"card {kind}": _cards(box, kind) for kind in range(MINSTREL + 1)},
        **{f"dragon {toll}": [looks.dragon_card(toll)] for toll in tolls},
        **{f"power {power}": [looks.palace_card(power)] for power in box.palace_deck},
        **{f"finale {at}": [looks.finale_card(card, 160)] for at, card in enumerate(box.finale)},
        **{f"day {day}": [looks.day_card(day)] for day in (FESTIVAL, PREPARATION)},
    }
