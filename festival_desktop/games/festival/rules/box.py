"""The constants of one pack, in the form that the rules look them up."""

from festival_desktop.games.festival.cards import (
    ARRANGER,
    CATEGORIES,
    COMPOSER,
    DIRECTOR,
    DRAGON,
    EXOTIC,
    MEMBERS,
    MINSTREL,
    POWERS,
)
from festival_desktop.games.festival.pack import FestivalPack
from festival_desktop.games.festival.rules.sets import Prices

PREPARATION, FESTIVAL = 0, 1


class Box:
    __slots__ = (
        "basics",
        "ensemble",
        "festival_deck",
        "finale",
        "finale_deck",
        "members",
        "pack",
        "palace_deck",
        "prices",
        "steals",
    )

    def __init__(self, pack: FestivalPack) -> None:
        self.pack, self.basics, self.finale = pack, pack.basics, pack.finale
        sets = sorted(pack.sets, key=lambda entry: CATEGORIES.index(entry.category))
        self.prices = Prices(
            pack.basics.card_points,
            pack.basics.exotic_points,
            tuple(entry.bonus for entry in sets),
            pack.basics.superset_bonus,
        )
        self.members = {
            kind: member
            for kinds, entry in zip(MEMBERS, sets, strict=True)
            for kind, member in zip(kinds, entry.members or (), strict=False)
        }
        """The kinds that the pack describes for itself."""
        copies = dict(enumerate(count for entry in sets for count in entry.counts))
        copies |= {EXOTIC: pack.ensemble.exotic, MINSTREL: pack.ensemble.minstrels}
        copies |= dict(enumerate(pack.ensemble.dragons, DRAGON))
        self.ensemble = _deck(copies)
        self.festival_deck = _deck(
            {PREPARATION: pack.festival_deck.preparations, FESTIVAL: pack.festival_deck.festivals}
        )
        self.palace_deck = _deck({power: pack.palace.copies[name] for power, name in enumerate(POWERS)})
        self.finale_deck = _deck({card: entry.copies for card, entry in enumerate(pack.finale)})
        self.steals = {
            ARRANGER: pack.palace.arranger_steals,
            COMPOSER: pack.palace.composer_steals,
            DIRECTOR: pack.palace.director_steals,
        }


def _deck(copies: dict[int, int]) -> tuple[int, ...]:
    return tuple(card for card, count in copies.items() for _ in range(count))
