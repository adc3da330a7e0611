"""The values that something new in a pack starts with."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from festival_desktop.engine.language import tr
from festival_desktop.storage.packs.schema import Node, forms, inside, keys, words

NAMES = "name", "title"
FEW_WORDS = 6
"""A list of so few different words is filled by clicking them."""


def choices(node: Node) -> list[Any]:
    """The fixed or usual values of a field."""
    return list(node.get("choices", ())) or [
        each for form in forms(node) for each in form.get("choices") or words(form)
    ]


def is_picked(node: Node) -> bool:
    """A list that is filled by clicking words, and so starts empty."""
    return node.get("minItems", 0) != node.get("maxItems") and 0 < len(choices(inside(node, 0))) <= FEW_WORDS


def bounds(form: Node) -> tuple[int, int]:
    return form.get("minimum", 0), form.get("maximum", form.get("exclusiveMaximum", 100) - 1)


def blank(node: Node, holder: Mapping[str, Any] | None = None) -> Any:
    """`holder` is the table that it is for."""
    if (start := node.get("starts_as")) and holder and str(holder.get(start["by"])) in start["values"]:
        return start["values"][holder[start["by"]]]
    if offered := choices(node):
        return offered[0]
    form = forms(node)[0]
    match form.get("type"):
        case "integer":
            return max(bounds(form)[0], min(1, bounds(form)[1]))
        case "boolean":
            return False
        case "array":
            return [] if is_picked(form) else [blank(inside(form, at)) for at in range(form.get("minItems", 0))]
        case "object":
            needed = form.get("required", ()) if "properties" in form else keys(form)
            return {key: blank(inside(form, key)) for key in needed}
    return next(iter(form.get("examples", ())), tr("New")[: form.get("maxLength")] if form.get("minLength") else "")


def distinct(node: Node, entry: dict[str, Any], data: Mapping[str, Any]) -> dict[str, Any]:
    """With a name and an id that nothing else in the pack has."""
    others = [each for part in data.values() if isinstance(part, list) for each in part if isinstance(each, dict)]
    for key, space in (*((name, " ") for name in NAMES), ("id", "-")):
        if isinstance(text := entry.get(key), str):
            taken, room = {str(each.get(key)).lower() for each in others}, inside(node, key).get("maxLength", 30) - 3
            stem = text.rstrip("0123456789").rstrip(space)[:room].rstrip()
            tries = (f"{stem}{space}{number}".strip() if number > 1 else text for number in count(1))
            entry = entry | {key: next(each for each in tries if each.lower() not in taken)}
    return entry
