"""The constants of one pack, in the form that the rules look them up.

Tickets are counted, never listed: three numbers, for yellow, black and blue. A list of such counts for every seat or
island is flat, with the counts of number `n` at `3 * n`.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from festival_desktop.engine.steps import Move, Plain
from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS, Colour, FestivalsPack

Counts: TypeAlias = tuple[int, ...]


def counted(colours: Sequence[Colour]) -> Counts:
    return tuple(colours.count(colour) for colour in COLOURS)


def counts_at(flat: Sequence[int], number: int) -> Counts:
    return tuple(flat[3 * number : 3 * number + 3])


def with_one(counts: Counts, colour: int, change: int = 1) -> Counts:
    return (*counts[:colour], counts[colour] + change, *counts[colour + 1 :])


class AddTicket(Move):
    draft = True
    colour: int


class SailTo(Move):
    colour: int
    island: int


class PickSeat(Move):
    seat: int


class ReturnTicket(Move):
    colour: int


class LiftTyphoon(Move):
    draft = True
    route: int


class PlaceTyphoon(Move):
    route: int


BID, LEAVE = Plain("bid"), Plain("leave typhoons")
REST_ON_ISLAND, REST_FROM_POOL = Move("rest island"), Move("rest pool")
ADD = tuple(AddTicket(f"add {name}", colour) for colour, name in enumerate(COLOURS))
RETURN = tuple(ReturnTicket(f"return {name}", colour) for colour, name in enumerate(COLOURS))
PICK = tuple(PickSeat(f"pick {seat}", seat) for seat in range(4))
SAIL = tuple(
    SailTo(f"{name} to {place}", colour, island)
    for island, place in enumerate(ISLANDS)
    for colour, name in enumerate(COLOURS)
)
"""At `3 * island + colour`, like the spaces that they fill."""


class Box:
    __slots__ = (
        "_neighbours",
        "festivals",
        "islands",
        "lifts",
        "pack",
        "placings",
        "rests",
        "routes",
        "seating",
        "spaces",
    )

    def __init__(self, pack: FestivalsPack) -> None:
        self.pack = pack
        self.festivals = pack.festivals
        self.seating = {seating.seats: seating for seating in pack.seating}
        self.islands = sorted(pack.islands, key=lambda island: ISLANDS.index(island.island))
        self.rests = {
            seats: tuple(counted(island.rest_with(seats)) for island in self.islands) for seats in self.seating
        }
        self.spaces = {
            seats: tuple(count for island in self.islands for count in counted(island.spaces_with(seats)))
            for seats in self.seating
        }
        self.routes = tuple((ISLANDS.index(route.between[0]), ISLANDS.index(route.between[1])) for route in pack.routes)
        names = [" ".join(route.between) for route in pack.routes]
        self.lifts = tuple(LiftTyphoon(f"lift {name}", route) for route, name in enumerate(names))
        self.placings = tuple(PlaceTyphoon(f"close {name}", route) for route, name in enumerate(names))
        self._neighbours: dict[tuple[int, ...], tuple[tuple[int, ...], ...]] = {}

    def island_of(self, festival: int) -> int:
        return ISLANDS.index(self.festivals[festival].island)

    def first_typhoons(self, count: int) -> list[int]:
        return [at for at, route in enumerate(self.pack.routes) if route.typhoon and route.typhoon <= count]

    def neighbours(self, typhoons: Iterable[int]) -> tuple[tuple[int, ...], ...]:
        """For each island, those one ticket away while these routes are closed."""
        closed = tuple(typhoons)
        if closed not in self._neighbours:
            routes = [ends for route, ends in enumerate(self.routes) if route not in closed]
            self._neighbours[closed] = tuple(
                tuple(sorted(sum(ends) - island for ends in routes if island in ends)) for island in range(len(ISLANDS))
            )
        return self._neighbours[closed]
