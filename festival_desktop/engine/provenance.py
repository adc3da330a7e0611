"""Which of a card's values are the printed game's, and which are ours."""

import tomllib
from functools import cache
from typing import Any

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Message, Words, say
from festival_desktop.engine.pack import PackEntry
from festival_desktop.resources import ASSETS

_PARTS = {
    "arena": say("its arena"),
    "copies": say("the number of copies"),
    "dice": say("its dice"),
    "effect": say("its effect"),
    "first_two_points": say("the points for first and second"),
    "invasion": say("its invasion"),
    "needs": say("the symbols that it needs"),
    "points": say("its points"),
    "reward": say("its reward"),
    "weakness": say("its weakness"),
}


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "printed.toml").read_text("utf-8"))


def printed_parts(game_id: str, entry: PackEntry) -> tuple[Message, ...]:
    """Of a card that is marked as ours. None unless a rulebook shows that card."""
    values = entry.model_dump(mode="json", exclude_defaults=True)
    if isinstance(points := values.get("points"), list):
        values["first_two_points"] = points[:2]
    if (facts := _facts()[game_id].get(values.get("name") or values.get("title"))) is None:
        return ()
    return say("its name"), *(_PARTS[part] for part, fact in facts.items() if values.get(part) == fact)


def provenance(game_id: str, entry: PackEntry, if_all_ours: Words = "") -> Words:
    """A sentence, unless all of the card is printed."""
    if entry.source != "house":
        return ""
    if not (parts := printed_parts(game_id, entry)):
        return if_all_ours or say("Its values are ours, not the printed card’s.")
    if _PARTS["effect"] in parts and hasattr(entry, "copies"):
        return say("It is as printed, and only the number of copies is ours.")
    return say("From the printed card: {parts}. The rest is ours.", parts=parts)


def marked(game_id: str, entry: PackEntry, kind: str) -> str:
    """The kind of card, with a word on whose it is."""
    if entry.source != "house":
        return kind
    if len(printed_parts(game_id, entry)) > 1:
        return tr("{kind} · partly ours", kind=kind)
    return tr("{kind} · house card", kind=kind)
