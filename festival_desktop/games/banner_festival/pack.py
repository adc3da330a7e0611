"""The schema of a Banner Festival pack."""

from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import MOST_PARTS, PackCard, PackEntry, PackFile, PackModel, expect_each, first_repeat

Suit: TypeAlias = Literal["teal", "purple", "orange", "yellow"]
SUITS: tuple[Suit, ...] = get_args(Suit)
"""Clockwise round the ring. The first two share a region, and so do the last two."""
TRACK = 8
DOCK = 4

Amount = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
TrackSpace = Annotated[int, Field(ge=1, le=TRACK)]


class Race(PackModel):
    """Boat to the gate, or a full lap from the gate."""

    do: Literal["race"]


class Gain(PackModel):
    """Spaces to sail or fruit to take: `amount`, or that much for each own banner in an area."""

    do: Literal["sail", "fruit"]
    amount: Positive
    per_banner_in: Literal["quadrant", "region"] | None = None
    at_least: Amount = 0
    at_most: Positive | None = None

    @property
    def stated(self) -> int:
        """The number on the card. A fixed amount is as its limits leave it."""
        return self.amount if self.per_banner_in else self.times(1)

    def times(self, count: int) -> int:
        amount = self.amount * count
        return max(self.at_least, min(amount, self.at_most or amount))


class Dock(PackModel):
    """A banner on the dock's first free space, whatever that space asks for."""

    do: Literal["dock"]


class Tower(PackModel):
    do: Literal["tower"]
    banners: Positive


class Keep(PackModel):
    """The card leaves the deck and scores."""

    do: Literal["keep"]
    profit: Positive


Reward: TypeAlias = Race | Gain | Dock | Tower
"""What a stunt may bring."""
Effect: TypeAlias = Reward | Keep


class Card(PackCard):
    """One number, which exists in each suit."""

    number: Annotated[int, Field(ge=0, le=9)]
    from_seats: Annotated[int, Field(ge=2, le=5)] = 2
    effects: Annotated[
        tuple[Annotated[Effect, Field(discriminator="do")], ...], Field(min_length=1, max_length=MOST_PARTS)
    ]

    @property
    def profit(self) -> int:
        return sum(effect.profit for effect in self.effects if isinstance(effect, Keep))


class Space(PackModel):
    takes: Literal["even", "odd"] | Annotated[tuple[Suit, ...], Field(min_length=1, max_length=2)]
    banners: Annotated[int, Field(ge=1, le=2)] = 1
    fruit: Annotated[int, Field(ge=0, le=4)] = 0


class Quadrant(PackEntry):
    quadrant: Suit
    spaces: Annotated[tuple[Space, ...], Field(min_length=DOCK, max_length=DOCK)]


class Character(PackCard):
    """Its `effects` are what its stunt brings, in place of the usual fruit."""

    profit: Amount
    stunt: TrackSpace | None = None
    effects: Annotated[tuple[Annotated[Reward, Field(discriminator="do")], ...], Field(max_length=MOST_PARTS)] = ()

    @model_validator(mode="after")
    def _can_be_earned(self) -> Self:
        if self.effects and self.stunt is None:
            raise ValueError(tr("its effects are for its stunt, so it needs a stunt space"))
        return self


class Ring(PackEntry):
    colours: Annotated[tuple[Suit, ...], Field(json_schema_extra={"minItems": TRACK, "maxItems": TRACK})]

    @property
    def turn(self) -> int:
        """How many spaces clockwise of teal's first space the track's space 1 lies."""
        clockwise = [suit for suit in SUITS for _ in range(2)]
        for turn in range(TRACK):
            if list(self.colours) == clockwise[turn:] + clockwise[:turn]:
                return turn
        raise ValueError(tr("expected 8 colours, two of each, running clockwise teal, purple, orange, yellow"))

    @model_validator(mode="after")
    def _runs_clockwise(self) -> Self:
        _ = self.turn
        return self


class Seating(PackEntry):
    """What depends on the number of seats."""

    seats: Annotated[int, Field(ge=2, le=5)]
    hand: Annotated[int, Field(ge=1, le=8)]
    pool: Positive
    majority: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=5)]
    open_dummies: Amount = 0
    hidden_dummies: Amount = 0
    neutral_banners: bool = False

    @property
    def cards_in_bout(self) -> int:
        return self.seats + self.open_dummies + self.hidden_dummies


class Basics(PackEntry):
    rounds: Annotated[int, Field(ge=1, le=9)]
    banners: Positive
    gate_start: TrackSpace
    gate_reach: Annotated[int, Field(ge=1, lt=TRACK)]
    gate_drift: Annotated[int, Field(ge=1, lt=TRACK)]
    stunt_fruit: Amount
    spare_lap_fruit: Amount


class BannerPack(PackFile):
    basics: Basics
    ring: Ring
    seating: tuple[Seating, ...]
    docks: tuple[Quadrant, ...]
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=20)]
    cards: tuple[Card, ...]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        expect_each("seating", (seating.seats for seating in self.seating), range(2, 6))
        expect_each("docks", (dock.quadrant for dock in self.docks), SUITS)
        if twins := first_repeat(card.number for card in self.cards):
            raise ValueError(tr("cards: #{first} and #{second} have the same number", first=twins[0], second=twins[1]))
        for seating in self.seating:
            if seating.cards_in_bout > 5:
                raise ValueError(tr("seating: {seats} seats and their dummies make more than 5", seats=seating.seats))
            needed = seating.cards_in_bout * seating.hand
            lasting = len(SUITS) * sum(card.from_seats <= seating.seats and not card.profit for card in self.cards)
            if lasting < needed:
                raise ValueError(
                    tr(
                        "cards: a round for {seats} seats needs {needed} cards, but only {lasting} cannot be kept",
                        seats=seating.seats,
                        needed=needed,
                        lasting=lasting,
                    )
                )
        return self


SCHEMA = BannerPack
