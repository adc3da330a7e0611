"""The schema of a Festival! pack."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry, PackFile, PackModel, expect_each, too_few
from festival_desktop.games.festival.cards import CATEGORIES, MEMBERS, POWERS, Category, Family, Musician, Power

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


class Member(PackModel):
    """One kind of card in a set. It keeps the picture of the kind that it replaces, unless it has its own."""

    name: Annotated[str, Field(min_length=1, max_length=12)]
    picture: Picture | None = None
    copies: Count | None = None


class SetCards(PackEntry):
    category: Category
    copies: Count
    bonus: Count
    members: Annotated[tuple[Member, ...], Field(min_length=2, max_length=4)] | None = None

    @property
    def counts(self) -> list[int]:
        """The copies of each of its kinds."""
        if self.members:
            return [self.copies if member.copies is None else member.copies for member in self.members]
        return [self.copies] * len(MEMBERS[CATEGORIES.index(self.category)])

    @model_validator(mode="after")
    def _has_its_size(self) -> Self:
        size = len(MEMBERS[CATEGORIES.index(self.category)])
        if self.members and len(self.members) != size:
            raise ValueError(tr("a {category} set has exactly {count} members", category=self.category, count=size))
        return self


class Ensemble(PackEntry):
    exotic: Count
    minstrels: Count
    dragons: Annotated[tuple[Count, ...], Field(max_length=3)]


class FestivalDeck(PackEntry):
    festivals: Count
    preparations: Count


class Palace(PackEntry):
    copies: dict[Power, Count]
    governor_hand_limit: HandLimit
    arranger_steals: Family
    composer_steals: Family
    director_steals: Family


class _Finale(PackEntry):
    copies: Count
    points: Count


class Prize(_Finale):
    card: Literal["first-place", "second-place"]


class Grandeur(_Finale):
    card: Literal["grandeur"]
    of: Family | Literal["exotic"]


class Prestige(_Finale):
    card: Literal["prestige"]


class Symmetry(_Finale):
    card: Literal["symmetry"]
    of: Family | Literal["superset"]


Finale: TypeAlias = Prize | Grandeur | Prestige | Symmetry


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
