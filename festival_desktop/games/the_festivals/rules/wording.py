"""The game's nouns."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Argument, Message, say, say_count
from festival_desktop.games.the_festivals.rules.box import Box

ISLAND_NAMES = ("Sumatera", "Kalimantan", "Sulawesi", "Maluku", "Papua", "Jawa", "Bali", "Nusa Tenggara")
COLOUR_NAMES = (say("yellow"), say("black"), say("blue"))
_COUNTED = (
    say_count("{n} yellow", "{n} yellow", 0),
    say_count("{n} black", "{n} black", 0),
    say_count("{n} blue", "{n} blue", 0),
)
_IN_OLDER_SAVES = say("{count} {colour}"), say("{who} {count}")
"""They are here so that they stay in the catalogues."""
_NONE = say("no tickets")


def tickets(counts: Sequence[int]) -> Argument:
    """Such as "2 yellow and 1 blue"."""
    parts = [
        Message(words.template, {"n": count}, words.plural)
        for words, count in zip(_COUNTED, counts, strict=True)
        if count
    ]
    return tuple(parts) or _NONE


def route_name(box: Box, route: int) -> Message:
    first, second = box.routes[route]
    return say("{first}–{second}", first=ISLAND_NAMES[first], second=ISLAND_NAMES[second])
