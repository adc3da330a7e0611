"""The schema of a Festival! pack."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import (
    MOST_PARTS,
    Note,
    PackCard,
    PackEntry,
    PackFile,
    PackModel,
    Photo,
    expect_each,
    too_few,
)
from festival_desktop.games.festival.cards import CATEGORIES, POWERS, USUAL_MEMBERS, Category, Family, Musician, Power

_MOST_SEATS = 7
Count = Annotated[int, Field(ge=0, le=99)]
Draw = Annotated[int, Field(ge=1, le=3)]
Picture: TypeAlias = Literal[Musician, "bell", "horn", "keyboard", "pipe"]
HandLimit = Annotated[int, Field(ge=1, le=9)]


class Basics(PackEntry):
    hand_limit: HandLimit
    city_draw: Draw
    village_draw: Draw
    country_draw: Draw
    patroness_draw: Draw
    quiet_rounds: Count
    festivals: Annotated[int, Field(ge=1, le=4)]
    second_palace_seat_from: Count
    card_points: Count
    exotic_points: Count
    superset_bonus: Count


class Face(PackModel):
    """What an owner adds to one kind of card."""

    note: Note = ""
    photo: Photo = ""


class Member(PackModel):
    """One kind of card in a set. It has the usual picture for its place in the set, unless it has its own."""

    name: Annotated[str, Field(min_length=1, max_length=12)]
    picture: Picture | None = None
    copies: Count | None = None
    note: Note = ""
    photo: Photo = ""


_USUAL_MEMBERS: dict[str, Any] = {
    "by": "category",
    "values": {
        category: [{"name": name.title(), "picture": name} for name in names]
        for category, names in USUAL_MEMBERS.items()
    },
}


class SetCards(PackEntry):
    category: Category
    copies: Count
    bonus: Count
    members: Annotated[
        Annotated[tuple[Member, ...], Field(min_length=2, max_length=5)] | None,
        Field(json_schema_extra={"starts_as": _USUAL_MEMBERS}),
    ] = None

    @property
    def counts(self) -> list[int]:
        """The copies of each of its kinds."""
        if self.members:
            return [self.copies if member.copies is None else member.copies for member in self.members]
        return [self.copies] * len(USUAL_MEMBERS[self.category])


class Ensemble(PackEntry):
    exotic: Count
    minstrels: Count
    dragons: Annotated[tuple[Count, ...], Field(max_length=3)]
    exotic_card: Face | None = None
    minstrel_card: Face | None = None
    dragon_1: Face | None = None
    dragon_2: Face | None = None
    dragon_3: Face | None = None

    def dragon(self, toll: int) -> Face | None:
        return (self.dragon_1, self.dragon_2, self.dragon_3)[toll - 1]


class FestivalDeck(PackEntry):
    festivals: Count
    preparations: Count
    festival_card: Face | None = None
    preparation_card: Face | None = None


class Palace(PackEntry):
    copies: dict[Power, Count]
    governor_hand_limit: HandLimit
    arranger_steals: Family
    composer_steals: Family
    director_steals: Family
    captain: Face | None = None
    caravan: Face | None = None
    governor: Face | None = None
    knight: Face | None = None
    patroness: Face | None = None
    arranger: Face | None = None
    composer: Face | None = None
    director: Face | None = None

    def face(self, power: int) -> Face | None:
        found: Face | None = getattr(self, POWERS[power])
        return found


class Prize(PackModel):
    card: Literal["first-place", "second-place"]
    points: Count


class Bonus(PackModel):
    """A fixed sum, as a further part of a card."""

    card: Literal["points"]
    points: Count


class Grandeur(PackModel):
    card: Literal["grandeur"]
    of: Literal[Family, "exotic"]
    points: Count


class Prestige(PackModel):
    card: Literal["prestige"]
    points: Count


class Symmetry(PackModel):
    card: Literal["symmetry"]
    of: Literal[Family, "superset"]
    points: Count


Part: TypeAlias = Prize | Bonus | Grandeur | Prestige | Symmetry
"""One way in which a Finale card pays."""
_Further: TypeAlias = Annotated[Bonus | Grandeur | Prestige | Symmetry, Field(discriminator="card")]


class _Finale(PackCard):
    """A Finale card is its own first part, which gives it its title."""

    also: Annotated[tuple[_Further, ...], Field(max_length=MOST_PARTS - 1)] = ()
    copies: Count


class PrizeCard(_Finale, Prize):
    pass


class GrandeurCard(_Finale, Grandeur):
    pass


class PrestigeCard(_Finale, Prestige):
    pass


class SymmetryCard(_Finale, Symmetry):
    pass


Finale: TypeAlias = PrizeCard | GrandeurCard | PrestigeCard | SymmetryCard


def parts_of(card: Finale) -> tuple[Part, ...]:
    return card, *card.also


class FestivalPack(PackFile):
    basics: Basics
    sets: tuple[SetCards, ...]
    ensemble: Ensemble
    festival_deck: FestivalDeck
    palace: Palace
    finale: Annotated[tuple[Annotated[Finale, Field(discriminator="card")], ...], Field(max_length=40)]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        expect_each("sets", (entry.category for entry in self.sets), CATEGORIES)
        expect_each("palace copies", self.palace.copies, POWERS)
        if self.festival_deck.festivals < self.basics.festivals:
            raise ValueError(tr("festival_deck: the game needs {count} Festival cards", count=self.basics.festivals))
        return self

    def obstacles(self) -> list[str]:
        """There must be a first draw for every seat, at the largest table."""
        cards = self.ensemble.exotic + self.ensemble.minstrels + sum(sum(entry.counts) for entry in self.sets)
        return too_few("sets", cards, _MOST_SEATS * self.basics.village_draw)


SCHEMA = FestivalPack
