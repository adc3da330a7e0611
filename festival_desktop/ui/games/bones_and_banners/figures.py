"""The pictures on the rules pages."""

from collections.abc import Iterable, Sequence

from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, KINDS, SYMBOLS, UNIT
from festival_desktop.ui.games.bones_and_banners import looks
from festival_desktop.ui.games.bones_and_banners.cards import Back, Face, Fielded, Print
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.theme import GOLD, SAND, SeatStyle
from festival_desktop.ui.scene.game_table import Figures


def _faces(box: Box, cards: Iterable[int]) -> list[Look]:
    return [Face(132, 160, Print.of(box, card)) for card in list(cards)[:4]]


def figures(box: Box, seats: Sequence[SeatStyle]) -> Figures:
    first, dice = Print.of(box, 0), [looks.Die(symbol, 52) for symbol in range(len(SYMBOLS))]
    return {
        "how-rally-then": (Face(116, 130, first), looks.Die(0, 52), looks.Die(1, 52), looks.Die(4, 52)),
        "how-send-units": (Fielded(96, 124, seats[0], 1, 0, 2), Fielded(96, 124, seats[1], 2, 3, 1)),
        "how-bluff-if": (looks.verdict(True), looks.verdict(False)),
        "how-recruit": tuple(Back(60, 80, kind) for kind in (UNIT, BUILDING, ADVISOR)),
        "how-scuffle": (Picture(64, 64, "sword-cross"), Picture(64, 64, "shield"), Picture(64, 64, "skull", SAND)),
        "how-showdown": (looks.Village(130, 128, seats[0]), Picture(56, 56, "cube", GOLD)),
        "goal": [looks.Village(130, 128, seats[0]), Picture(56, 56, "cube", GOLD), looks.Village(130, 128, seats[1])],
        "reading-unit": _faces(box, range(len(box.pack.loyalists))),
        "rally": [Back(104, 132, UNIT, len(box.army))],
        "strategy": dice,
        "tactical": [Fielded(96, 124, seats[0], 1, 0, 2), Fielded(96, 124, seats[1], 2, 3, 1)],
        "bluffing": [looks.verdict(True), looks.verdict(False)],
        "recruiting": [Back(72, 96, kind) for kind in KINDS],
        "building": _faces(box, box.buildings) or [Back(72, 96, BUILDING)],
        "advisors": _faces(box, box.advisors) or [Back(72, 96, ADVISOR)],
        "scuffle": [Picture(64, 64, "sword-cross"), Picture(64, 64, "bow-arrow")],
        "protection-revival": [Picture(64, 64, "shield"), Picture(64, 64, "skull", SAND)],
        "showdown": [looks.Village(130, 128, seats[0]), looks.Tally(((seats[0], 4), (seats[1], 3)))],
        "round-end": [Picture(56, 56, "cube", GOLD), Picture(56, 56, "flag-variant", GOLD)],
        **{f"card {card}": _faces(box, [card]) for card in range(len(box.cards))},
    }
