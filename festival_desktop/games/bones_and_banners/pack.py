"""The schema of a Bones & Banners pack."""

from collections import Counter
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import MOST_PARTS, PackCard, PackEntry, PackFile, PackModel, too_few
from festival_desktop.games.bones_and_banners.pictures import PICTURES
from festival_desktop.games.bones_and_banners.terms import Action, Symbol

Banners = Annotated[int, Field(ge=0, le=9)]
Amount = Annotated[int, Field(ge=1, le=9)]
Condition: TypeAlias = Literal[
    "against", "alone", "together", "attacking", "defending", "behind", "ahead", "initiative", "building", "duelling"
]
Immunities = Annotated[tuple[Literal["slay", "duel"], ...], Field(max_length=2)]
Deed: TypeAlias = Literal["add-banners", "turn-die", "peek", "expose", "redirect", "withdraw", "repel", "draw"]
"""What an advisor does, or a building that has an action."""
Benefit: TypeAlias = Literal["defence", "assault", "rally", "wild", "win-ties", "draw-on-loss"]
"""What a building does by standing there."""
DEEDS: tuple[Deed, ...] = get_args(Deed)


class Basics(PackEntry):
    cubes_to_win: Annotated[int, Field(ge=1, le=7)]
    dice_each: Annotated[int, Field(ge=2, le=4)]
    rally_draw: Annotated[int, Field(ge=1, le=4)]
    hand_limit: Amount
    tableau_units: Annotated[int, Field(ge=1, le=3)]
    tableau_buildings: Annotated[int, Field(ge=1, le=2)]
    tableau_advisors: Literal[1]


class NoProgress(PackEntry):
    rounds: Annotated[int, Field(ge=1, le=30)]


class CardEntry(PackCard):
    title: Annotated[str, Field(min_length=1, max_length=30)]
    id: Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=30, examples=["war-camp"])]
    picture: Annotated[
        str,
        Field(
            pattern=r"^[a-z0-9-]+$",
            max_length=60,
            examples=["chess-knight"],
            json_schema_extra={"choices": [*PICTURES]},
        ),
    ]
    copies: Annotated[int, Field(ge=1, le=6)] = 1


class Bolstered(PackModel):
    banners: Banners = 0
    actions: Annotated[tuple[Action, ...], Field(max_length=len(get_args(Action)))] = ()
    immune: Immunities = ()


class Bonus(PackModel):
    when: Condition
    banners: Amount
    symbol: Symbol | None = None

    @model_validator(mode="after")
    def _names_its_symbol(self) -> Self:
        if (self.when == "against") != (self.symbol is not None):
            raise ValueError(tr("a symbol goes with “against”, and with nothing else"))
        return self


class UnitEntry(CardEntry):
    dice: Annotated[tuple[Symbol, ...], Field(min_length=1, max_length=2)]
    banners: Banners
    actions: Annotated[tuple[Action, ...], Field(min_length=1, max_length=MOST_PARTS)]
    bolstered: Bolstered | None = None
    immune: Immunities = ()
    bonus: Bonus | None = None
    more_bonuses: Annotated[tuple[Bonus, ...], Field(max_length=MOST_PARTS - 1)] = ()
    trait: Literal["elusive", "piercing", "both"] | None = None
    draw_when_lost: Annotated[int, Field(ge=0, le=9)] = 0

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        return (self.bonus, *self.more_bonuses) if self.bonus else self.more_bonuses

    @property
    def traits(self) -> tuple[str, ...]:
        return ("elusive", "piercing") if self.trait == "both" else (self.trait,) if self.trait else ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        actions = {*self.actions, *(self.bolstered.actions if self.bolstered else ())}
        if {"slay", "duel"} <= actions:
            raise ValueError(tr("a unit cannot both slay and duel, as its target would not tell which"))
        if actions & {"attack", "defend"} and not self.banners:
            raise ValueError(tr("a unit that attacks or defends needs at least 1 banner"))
        if self.bolstered == Bolstered():
            raise ValueError(tr("bolstered needs banners, actions or an immunity"))
        if self.draw_when_lost and "elusive" in self.traits:
            raise ValueError(tr("an elusive unit is never lost from the table, so it cannot draw for that"))
        return self


class AdvisorPart(PackModel):
    does: Deed
    amount: Amount = 1


class BuildingPart(PackModel):
    does: Literal[Deed, Benefit]
    amount: Amount = 1
    symbol: Symbol | None = None
    when: Literal["behind"] | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if (self.does == "wild") != (self.symbol is not None):
            raise ValueError(tr("a symbol goes with “wild”, and with nothing else"))
        if self.when and self.does in DEEDS:
            raise ValueError(tr("an action cannot have a condition"))
        if self.when and self.does == "wild":
            raise ValueError(tr("“wild” cannot have a condition, or a play could turn into a bluff"))
        return self


Part: TypeAlias = AdvisorPart | BuildingPart


class AdvisorEntry(AdvisorPart, CardEntry):
    """It is its own first part."""

    more: Annotated[tuple[AdvisorPart, ...], Field(max_length=MOST_PARTS - 1)] = ()

    @property
    def parts(self) -> tuple[AdvisorPart, ...]:
        return self, *self.more


class BuildingEntry(BuildingPart, CardEntry):
    """It is its own first part. All of its deeds make one action, with one cost."""

    more: Annotated[tuple[BuildingPart, ...], Field(max_length=MOST_PARTS - 1)] = ()
    cost: Literal["retreat", "lose"] | None = None

    @property
    def parts(self) -> tuple[BuildingPart, ...]:
        return self, *self.more

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        does = [part.does for part in self.parts]
        if any(each in DEEDS for each in does) != (self.cost is not None):
            raise ValueError(tr("a cost goes with an action, and with nothing else"))
        if self.cost == "retreat" and ("draw" in does or "withdraw" in does):
            raise ValueError(tr("this action gives its cost back, so it could be used for ever: use the cost “lose”"))
        if does.count("rally") > 1:
            raise ValueError(tr("“rally” can be on a card only once: raise its amount instead"))
        return self


class BonesPack(PackFile):
    basics: Basics
    no_progress: NoProgress
    loyalists: Annotated[tuple[UnitEntry, ...], Field(min_length=1, max_length=10)]
    reserves: Annotated[tuple[UnitEntry, ...], Field(max_length=22)]
    buildings: Annotated[tuple[BuildingEntry, ...], Field(max_length=10)]
    advisors: Annotated[tuple[AdvisorEntry, ...], Field(max_length=10)]

    @property
    def cards(self) -> tuple[CardEntry, ...]:
        return *self.loyalists, *self.reserves, *self.buildings, *self.advisors

    @model_validator(mode="after")
    def _has_distinct_ids(self) -> Self:
        card, count = Counter(card.id for card in self.cards).most_common(1)[0]
        if count > 1:
            raise ValueError(tr("more than one card has the id “{card}”", card=card))
        return self

    def obstacles(self) -> list[str]:
        return [
            *too_few("loyalists", _copies(self.loyalists), self.basics.rally_draw),
            *too_few("reserves", _copies(self.reserves), self.basics.tableau_units),
        ]

    def doubts(self) -> list[str]:
        return [
            *too_few("buildings", _copies(self.buildings), self.basics.tableau_buildings),
            *too_few("advisors", _copies(self.advisors), self.basics.tableau_advisors),
        ]


def _copies(cards: tuple[CardEntry, ...]) -> int:
    return sum(card.copies for card in cards)


SCHEMA = BonesPack
