"""The schema of a pack for The Festivals."""

from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry, PackFile

Colour: TypeAlias = Literal["yellow", "black", "blue"]
IslandId: TypeAlias = Literal["sumatera", "kalimantan", "sulawesi", "maluku", "papua", "jawa", "bali", "nusa-tenggara"]
Picture: TypeAlias = Literal[
    "boat",
    "bull",
    "carving",
    "dance",
    "dragon",
    "fish",
    "flower",
    "horse",
    "mask",
    "music",
    "poles",
    "shield",
    "stage",
    "tower",
    "volcano",
]
COLOURS: tuple[Colour, ...] = get_args(Colour)
ISLANDS: tuple[IslandId, ...] = get_args(IslandId)
PLACES = 3
"""A festival pays its first, second and third arrival."""

Count = Annotated[int, Field(ge=0, le=99)]
Tickets = Annotated[tuple[Colour, ...], Field(min_length=1, max_length=4)]


class Basics(PackEntry):
    tickets: Annotated[int, Field(ge=1, le=99)]
    start: IslandId


class Seating(PackEntry):
    seats: Annotated[int, Field(ge=2, le=4)]
    target: Annotated[int, Field(ge=1, le=999)]
    of_each_colour: Count
    at_random: Count


class Island(PackEntry):
    island: IslandId
    spaces: Tickets
    spaces_for_two: Tickets
    rest: Tickets


class Route(PackEntry):
    between: tuple[IslandId, IslandId]
    connector: bool = False
    typhoon: Annotated[int, Field(ge=1, le=3)] | None = None


class Festival(PackEntry):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    island: IslandId
    points: Annotated[tuple[Count, ...], Field(min_length=1, max_length=PLACES)]
    about: Annotated[str, Field(max_length=80)]
    picture: Picture


class FestivalsPack(PackFile):
    basics: Basics
    seating: tuple[Seating, ...]
    islands: tuple[Island, ...]
    routes: tuple[Route, ...]
    festivals: Annotated[tuple[Festival, ...], Field(min_length=1, max_length=60)]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if sorted(seating.seats for seating in self.seating) != [2, 3, 4]:
            raise ValueError(tr("seating: expected one entry each for 2, 3 and 4 seats"))
        for seating in self.seating:
            if seating.seats * (3 * seating.of_each_colour + seating.at_random) > 3 * self.basics.tickets:
                raise ValueError(tr("seating: there are too few tickets to deal to {seats} seats", seats=seating.seats))
        if sorted(island.island for island in self.islands) != sorted(ISLANDS):
            raise ValueError(tr("islands: expected one entry for each of the eight islands"))
        ends = [frozenset(route.between) for route in self.routes]
        if len(set(ends)) != len(ends) or any(len(pair) != 2 for pair in ends):
            raise ValueError(tr("routes: each must join two islands that no other route joins"))
        if sorted(route.typhoon for route in self.routes if route.typhoon) != [1, 2, 3]:
            raise ValueError(tr("routes: expected one route each with typhoon 1, 2 and 3"))
        if {island for route in self.routes if not route.typhoon for island in route.between} != set(ISLANDS):
            raise ValueError(tr("routes: every island needs a route on which no typhoon starts"))
        return self
