"""The constants of one pack, in the form that the rules look them up."""

from festival_desktop.games.festival.cards import ARRANGER, CATEGORIES, COMPOSER, DIRECTOR, POWERS, kinds_for
from festival_desktop.games.festival.pack import Face, FestivalPack, Member, parts_of
from festival_desktop.games.festival.rules.sets import Prices

PREPARATION, FESTIVAL = 0, 1


class Box:
    __slots__ = (
        "basics",
        "ensemble",
        "faces",
        "festival_deck",
        "finale",
        "finale_deck",
        "kinds",
        "pack",
        "palace_deck",
        "parts",
        "prices",
        "sets",
        "steals",
    )

    def __init__(self, pack: FestivalPack) -> None:
        self.pack, self.basics, self.finale = pack, pack.basics, pack.finale
        sets = self.sets = sorted(pack.sets, key=lambda entry: CATEGORIES.index(entry.category))
        kinds = self.kinds = kinds_for(tuple(len(entry.counts) for entry in sets))
        self.prices = Prices(
            pack.basics.card_points,
            pack.basics.exotic_points,
            tuple(entry.bonus for entry in sets),
            pack.basics.superset_bonus,
            kinds,
        )
        self.faces: tuple[Member | Face | None, ...] = (
            *(member for entry in sets for member in entry.members or [None] * len(entry.counts)),
            pack.ensemble.exotic_card,
            pack.ensemble.minstrel_card,
        )
        """By kind: what the pack says of it, if anything."""
        copies = dict(enumerate(count for entry in sets for count in entry.counts))
        copies |= {kinds.exotic: pack.ensemble.exotic, kinds.minstrel: pack.ensemble.minstrels}
        copies |= dict(enumerate(pack.ensemble.dragons, kinds.dragon))
        self.ensemble = _deck(copies)
        self.festival_deck = _deck(
            {PREPARATION: pack.festival_deck.preparations, FESTIVAL: pack.festival_deck.festivals}
        )
        self.palace_deck = _deck({power: pack.palace.copies[name] for power, name in enumerate(POWERS)})
        self.finale_deck = _deck({card: entry.copies for card, entry in enumerate(pack.finale)})
        self.parts = tuple(map(parts_of, pack.finale))
        self.steals = {
            ARRANGER: pack.palace.arranger_steals,
            COMPOSER: pack.palace.composer_steals,
            DIRECTOR: pack.palace.director_steals,
        }


def _deck(copies: dict[int, int]) -> tuple[int, ...]:
    return tuple(card for card, count in copies.items() for _ in range(count))
