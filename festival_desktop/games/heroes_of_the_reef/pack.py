"""The schema of a pack for Heroes of the Reef.

Each kind of card takes only the effects that cannot set it off again, so no pack can make a turn endless.
"""

from itertools import combinations, combinations_with_replacement, pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import MOST_PARTS, PackCard, PackEntry, PackFile, PackModel, expect_each, too_few
from festival_desktop.games.heroes_of_the_reef import terms
from festival_desktop.games.heroes_of_the_reef.terms import (
    BOOSTS,
    DEEDS,
    DICE_TRICKS,
    PURCHASES,
    SIDES,
    TRAITS,
    Boost,
    DiceTrick,
    Gain,
    HeroId,
    Penalty,
    Purchase,
    Trait,
)

MOST_SPOTS = 12
_ANY_TRAIT = "(" + "|".join(TRAITS) + ")"
_FACES = ["focus", "focus/spirit", "focus+focus", "wild", "blank"]
FACES = (
    *TRAITS,
    "wild",
    "blank",
    *map("/".join, combinations(TRAITS, 2)),
    *map("+".join, combinations_with_replacement(TRAITS, 2)),
)
Name = Annotated[str, Field(min_length=1, max_length=30, pattern=r"^\S+( \S+)*$")]
Count = Annotated[int, Field(ge=0, le=20)]
Some = Annotated[int, Field(ge=1, le=20)]
Face = Annotated[
    str,
    Field(
        pattern=rf"^(blank|wild|{_ANY_TRAIT}([/+]{_ANY_TRAIT})?)$",
        examples=_FACES,
        json_schema_extra={"choices": list(FACES)},
    ),
]


class Effect(PackModel):
    do: terms.Deed
    n: Annotated[int, Field(ge=1, le=6)] = 1
    trait: Trait | None = None

    @model_validator(mode="after")
    def _trait_has_a_use(self) -> Self:
        if self.trait and self.do not in ("train", "turn"):
            raise ValueError(tr("only “train” and “turn” take a trait"))
        return self


class Reward(Effect):
    """For the seat whose turn it is, with no dice on the table."""

    do: Literal[Gain, "boat", Purchase, Boost, Penalty]


class SharedReward(Effect):
    """It may come outside the seat's own turn."""

    do: Literal[Gain, "boat", Purchase, Penalty]


class BoatReward(Effect):
    do: Literal[Gain, Boost, Penalty]


class WareReward(Effect):
    do: Literal[Gain, "boat", DiceTrick, Boost, Penalty]


class Harm(Effect):
    do: Penalty


_PARTS = Field(min_length=1, max_length=MOST_PARTS)
Rewards = Annotated[tuple[Reward, ...], _PARTS]
_NOT_FOR_POWERS: dict[terms.Trigger, tuple[terms.Deed, ...]] = {
    "always": tuple(deed for deed in DEEDS if deed not in BOOSTS),
    "use": ("shells", "boat", *PURCHASES),
    "block": (),
    "lose": (),
    "stunt": (),
    "buy": (*PURCHASES, *DICE_TRICKS),
    "night": (*BOOSTS, *DICE_TRICKS),
}
"""At any other moment, there are no rolled dice."""


class Basics(PackEntry):
    novice_dice: Annotated[int, Field(ge=0, le=6)]
    fruit: Count
    shells: Count
    extra_fruit: tuple[Count, Count, Count, Count]
    extra_shells: tuple[Count, Count, Count, Count]
    dice_limit: Annotated[int, Field(ge=1, le=6)]
    pool: Annotated[int, Field(ge=1, le=5)]
    market: Annotated[int, Field(ge=1, le=3)]
    opening_powers: Annotated[int, Field(ge=1, le=3)]
    synergy_powers: Annotated[int, Field(ge=1, le=3)]
    diversity_bonus: Count
    judge_bonus: Count
    flee_penalty: Count
    invasion_die: Some
    inner_reef_up_to: Count
    rank_points: Annotated[tuple[Count, ...], Field(max_length=4)]
    goal_points: tuple[Count, Count]


class Shield(PackCard):
    start: Count
    limit: Annotated[int, Field(ge=1, le=6)]
    leap_cost: Some
    memory_cost: Some
    memory_dice: Some


class Variants(PackEntry):
    up_to_seats: Annotated[int, Field(ge=0, le=4)]
    neutral_spots: Count
    rival_steps: Count
    medals: tuple[Annotated[int, Field(ge=1, le=999)], ...] = Field(min_length=3, max_length=3)


class Round(PackEntry):
    discs: Annotated[int, Field(ge=1, le=6)]
    danger: Annotated[int, Field(ge=1, le=3)]


class DangerDie(PackEntry):
    faces: Annotated[tuple[Annotated[int, Field(ge=0, le=2)], ...], Field(min_length=SIDES, max_length=SIDES)]

    @model_validator(mode="after")
    def _is_dangerous(self) -> Self:
        if not any(self.faces):
            raise ValueError(tr("at least one face must show danger"))
        return self


class Die(PackEntry):
    die: terms.DieId
    count: Count
    faces: Annotated[tuple[Face, ...], Field(min_length=SIDES, max_length=SIDES)]


class Dial(PackEntry):
    trait: Trait
    start: Annotated[int, Field(ge=0, le=4)]
    rises: Annotated[tuple[Some, ...], Field(max_length=4)]
    points: Annotated[tuple[Count, ...], Field(min_length=2, max_length=13)]

    @model_validator(mode="after")
    def _rises_are_on_it(self) -> Self:
        if any(notch >= len(self.points) for notch in self.rises):
            raise ValueError(tr("a rise lies beyond the end of the dial"))
        return self


class Champion(PackEntry):
    points: Annotated[tuple[Count, ...], Field(min_length=3, max_length=15)]


class BoatSpace(PackEntry):
    reward: Annotated[tuple[BoatReward, ...], _PARTS]


class Space(PackEntry):
    name: Name
    island: terms.IslandId
    reward: Rewards
    open: bool = False


class Island(PackEntry):
    island: Literal[terms.Arena, "citadel"]
    bonus: Rewards


class Challenge(PackCard):
    name: Name
    arena: terms.Arena
    needs: Annotated[tuple[Trait, ...], Field(min_length=1, max_length=5)]
    push: Trait | None = None
    points: Count
    reward: Annotated[tuple[Reward, ...], Field(max_length=MOST_PARTS)] = ()
    hero: HeroId | None = None


class Stunt(PackCard):
    name: Name
    copies: Some
    effect: Annotated[tuple[Effect, ...], _PARTS]


class Ware(PackCard):
    name: Name
    copies: Some
    cost: Annotated[int, Field(ge=0, le=9)]
    kept: bool = False
    reward: Annotated[tuple[WareReward, ...], _PARTS]

    @model_validator(mode="after")
    def _can_wait_for_a_roll(self) -> Self:
        if not self.kept and any(effect.do in DICE_TRICKS for effect in self.reward):
            raise ValueError(tr("only a market card that is kept can change rolled dice"))
        return self


class Spot(PackModel):
    trait: Trait
    armour: terms.Armour = "none"
    champion: Annotated[int, Field(ge=0, le=1)] = 0
    paired: bool = False


class Side(PackModel):
    spots: Annotated[tuple[Spot, ...], Field(min_length=1, max_length=MOST_SPOTS)]
    kill: Rewards

    @model_validator(mode="after")
    def _pairs_are_twos(self) -> Self:
        if self.spots[-1].paired or any(first.paired and second.paired for first, second in pairwise(self.spots)):
            raise ValueError(tr("a spot is paired with the next one in its row, so mark only the first of the two"))
        return self


class Monster(PackCard):
    name: Name
    picture: terms.MonsterPicture
    hard: bool
    weakness: terms.Arena
    reward: Annotated[tuple[SharedReward, ...], _PARTS]
    invasion: Annotated[tuple[Harm, ...], _PARTS]
    sides: Annotated[tuple[Side, ...], Field(min_length=1, max_length=2)]


class Filtered(PackCard):
    """A hero's card that may care about some challenges only."""

    name: Name
    hero: HeroId
    first_game: bool = False
    island: terms.IslandId | None = None
    trait: Trait | None = None
    symbols: Annotated[int, Field(ge=0, le=6)] = 0


class Power(Filtered):
    when: terms.Trigger
    only: terms.Circumstance | None = None
    cost: Count = 0
    effect: Annotated[tuple[Effect, ...], _PARTS]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        barred = _NOT_FOR_POWERS.get(self.when, DICE_TRICKS)
        if misfit := next((effect.do for effect in self.effect if effect.do in barred), None):
            allowed = ", ".join(deed for deed in DEEDS if deed not in barred)
            raise ValueError(tr("“{effect}” cannot be used here; use {allowed}", effect=misfit, allowed=allowed))
        if (self.when == "use") != (self.cost > 0):
            raise ValueError(tr("a power has a cost if its “when” is “use”, and not otherwise"))
        about_a_challenge = self.when in ("attempt", "complete", "withdraw")
        if (
            ((self.trait or self.symbols) and not about_a_challenge)
            or ((self.island or self.only) and not (about_a_challenge or self.when == "visit"))
            or (self.only in ("pushed", "first-roll") and self.when != "complete")
        ):
            raise ValueError(tr("its conditions do not apply to “{when}”", when=self.when))
        return self


class Goal(Filtered):
    count: terms.Measure
    levels: tuple[Some, Some]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.levels[0] >= self.levels[1]:
            raise ValueError(tr("the second level must be higher than the first"))
        if self.count != "challenges" and (self.island or self.symbols or (self.trait and self.count != "notches")):
            raise ValueError(tr("its conditions do not apply to “{count}”", count=self.count))
        return self


class HeroesPack(PackFile):
    basics: Basics
    shield: Shield
    variants: Variants
    champion: Champion
    rounds: Annotated[tuple[Round, ...], Field(min_length=1, max_length=6)]
    danger: tuple[DangerDie, DangerDie, DangerDie]
    dice: tuple[Die, ...]
    dials: tuple[Dial, ...]
    boat: Annotated[tuple[BoatSpace, ...], Field(min_length=2, max_length=8)]
    islands: tuple[Island, ...]
    spaces: tuple[Space, ...]
    challenges: Annotated[tuple[Challenge, ...], Field(max_length=60)]
    stunts: Annotated[tuple[Stunt, ...], Field(max_length=30)]
    market: Annotated[tuple[Ware, ...], Field(max_length=25)]
    monsters: Annotated[tuple[Monster, ...], Field(max_length=16)]
    powers: Annotated[tuple[Power, ...], Field(max_length=99)]
    goals: Annotated[tuple[Goal, ...], Field(max_length=40)]

    @model_validator(mode="after")
    def _has_every_part(self) -> Self:
        expect_each("dice", (die.die for die in self.dice), terms.DICE)
        expect_each("dials", (dial.trait for dial in self.dials), TRAITS)
        expect_each("islands", (island.island for island in self.islands), terms.ISLANDS[: terms.FOLD])
        expect_each("powers with first_game", (card.hero for card in self.powers if card.first_game), terms.HEROES)
        expect_each("goals with first_game", (card.hero for card in self.goals if card.first_game), terms.HEROES)
        for part in ("spaces", "challenges", "stunts", "market", "powers"):
            names = ["deck", *(entry.name.lower() for entry in getattr(self, part))]
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise ValueError(tr("{part}: the name “{name}” is already in use", part=part, name=twice))
        if next(die.count for die in self.dice if die.die == "novice") < len(terms.HEROES) * self.basics.novice_dice:
            raise ValueError(tr("dice: there are too few Novice dice to deal to four seats"))
        if list(self.variants.medals) != sorted(set(self.variants.medals)):
            raise ValueError(tr("variants: each medal must need more points than the one before"))
        return self

    @model_validator(mode="after")
    def _fits_the_board(self) -> Self:
        for island, most in zip(terms.ISLANDS[: terms.FOLD], (3, 3, 3, 4), strict=True):
            if sum(space.island == island for space in self.spaces) > most:
                raise ValueError(tr("spaces: {island} has room for {most} at most", island=island, most=most))
        if [space.open for space in self.spaces if space.island == "fold"] != [True, True]:
            raise ValueError(tr("spaces: the fold needs exactly two, both open"))
        if len({(monster.hard, monster.weakness) for monster in self.monsters}) < 2 * len(terms.ARENAS):
            raise ValueError(tr("monsters: expected an easy one and a hard one with each weakness"))
        for monster in self.monsters:
            if sum(len(side.spots) for side in monster.sides) > MOST_SPOTS:
                raise ValueError(tr("monsters: {name} has more than {most} spots", name=monster.name, most=MOST_SPOTS))
            if any(len(side.spots) <= self.variants.neutral_spots for side in monster.sides):
                raise ValueError(tr("monsters: neutral tokens could cover a whole side of {name}", name=monster.name))
        return self

    def obstacles(self) -> list[str]:
        return too_few("challenges", sum(not card.hero for card in self.challenges), self.basics.pool)

    def doubts(self) -> list[str]:
        return [
            *too_few("market", sum(card.copies for card in self.market), self.basics.market),
            *too_few("stunts", len(self.stunts), 1),
        ]


SCHEMA = HeroesPack
