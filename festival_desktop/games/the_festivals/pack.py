"""The schema of a pack for The Festivals."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackCard, PackEntry, PackFile, expect_each, first_repeat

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
    rest_for_two: Tickets | None = None

    def spaces_with(self, seats: int) -> tuple[Colour, ...]:
        return self.spaces_for_two if seats == 2 else self.spaces

    def rest_with(self, seats: int) -> tuple[Colour, ...]:
        return self.rest_for_two if seats == 2 and self.rest_for_two else self.rest


class Route(PackEntry):
    between: tuple[IslandId, IslandId]
    connector: bool = False
    typhoon: Annotated[int, Field(ge=1, le=3)] | None = None

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if self.between[0] == self.between[1]:
            raise ValueError(tr("a route must join two different islands"))
        return self


class Festival(PackCard):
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
        expect_each("seating", (seating.seats for seating in self.seating), range(2, 5))
        for seating in self.seating:
            if seating.seats * (3 * seating.of_each_colour + seating.at_random) > 3 * self.basics.tickets:
                raise ValueError(tr("seating: there are too few tickets to deal to {seats} seats", seats=seating.seats))
        expect_each("islands", (island.island for island in self.islands), ISLANDS)
        if twins := first_repeat(frozenset(route.between) for route in self.routes):
            raise ValueError(
                tr("routes: #{first} and #{second} join the same islands", first=twins[0], second=twins[1])
            )
        expect_each("routes typhoon", (route.typhoon for route in self.routes), range(1, 4))
        for island in ISLANDS:
            if all(route.typhoon for route in self.routes if island in route.between):
                raise ValueError(tr("routes: {island} needs a route on which no typhoon starts", island=island))
        return self

    def doubts(self) -> Iterator[str]:
        reached = {self.basics.start}
        for _ in ISLANDS:
            reached.update(*(route.between for route in self.routes if reached.intersection(route.between)))
        if cut_off := [island for island in ISLANDS if island not in reached]:
            yield tr("routes: none leads from the start to {islands}", islands=", ".join(cut_off))
        most = sum(max(festival.points) for festival in self.festivals)
        for seating in self.seating:
            if seating.target > most:
                yield tr(
                    "seating: {seats} seats play to {target} points, but all the festivals together pay {most} at most",
                    seats=seating.seats,
                    target=seating.target,
                    most=most,
                )


SCHEMA = FestivalsPack
