"""The game's nouns."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Argument, Message, say
from festival_desktop.games.the_festivals.box import Box

ISLAND_NAMES = ("Sumatera", "Kalimantan", "Sulawesi", "Maluku", "Papua", "Jawa", "Bali", "Nusa Tenggara")
COLOUR_NAMES = (say("yellow"), say("black"), say("blue"))
_NONE = say("no tickets")


def tickets(counts: Sequence[int]) -> Argument:
    """Such as "2 yellow and 1 blue"."""
    parts = [
        say("{count} {colour}", count=count, colour=COLOUR_NAMES[colour])
        for colour, count in enumerate(counts)
        if count
    ]
    return tuple(parts) or _NONE


def route_name(box: Box, route: int) -> Message:
    first, second = box.routes[route]
    return say("{first}–{second}", first=ISLAND_NAMES[first], second=ISLAND_NAMES[second])
