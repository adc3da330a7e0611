"""What a game's schema expects at each place in a pack, and what a person must have meant there."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeAlias

from festival_desktop.engine.pack import PackFile

Node: TypeAlias = Mapping[str, Any]
"""Part of a JSON Schema. An empty one expects nothing in particular."""
Route: TypeAlias = tuple[str | int, ...]
"""The keys and positions that lead to a value."""


@cache
def outline(schema: type[PackFile]) -> Node:
    """The JSON Schema, with every reference replaced by what it refers to."""
    whole = schema.model_json_schema()
    definitions = whole.pop("$defs")

    def inlined(node: Any) -> Any:
        if isinstance(node, dict):
            if "$ref" in node:
                own = {key: value for key, value in node.items() if key != "$ref"}
                return inlined(definitions[node["$ref"].rpartition("/")[2]] | own)
            return {key: inlined(value) for key, value in node.items()}
        return list(map(inlined, node)) if isinstance(node, list) else node

    found: Node = inlined(whole)
    return found


def forms(node: Node) -> list[Node]:
    """The forms that a value may take."""
    return [form for form in node.get("anyOf") or node.get("oneOf") or [node] if form.get("type") != "null"]


def words(node: Node) -> list[Any]:
    """The fixed values that it allows."""
    return [word for form in forms(node) for word in form.get("enum", [form["const"]] if "const" in form else [])]


def keys(node: Node) -> list[str]:
    return list(node.get("properties") or words(node.get("propertyNames", {})))


def form_for(node: Node, value: object) -> Node:
    """The form that a table or a list is trying to have."""
    if isinstance(value, dict) and "discriminator" in node:
        tag = node["discriminator"]["propertyName"]
        given = value.get(meant(tag, value))
        tags = [word for form in forms(node) for word in words(form["properties"][tag])]
        chosen = (form for form in forms(node) if meant(given, tags) in words(form["properties"][tag]))
        return next(chosen, {"properties": {tag: {"enum": tags}}})
    kind = "object" if isinstance(value, dict) else "array"
    return next((form for form in forms(node) if form.get("type") == kind), {})


def inside(form: Node, part: str | int) -> Node:
    found: Any
    if isinstance(part, int):
        found = form["prefixItems"][part] if part < len(form.get("prefixItems", ())) else form.get("items")
    else:
        found = form.get("properties", {}).get(part) or form.get("additionalProperties")
    return found if isinstance(found, dict) else {}


def folded(value: object) -> str:
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", str(value))).casefold()


def meant(value: Any, known: Iterable[Any]) -> Any:
    """The known word that differs from a text only in letter case, spaces and hyphens, or else the value itself."""
    if not isinstance(value, str):
        return value
    plain = folded(value)
    # In a number, a hyphen is a minus sign.
    return next(
        (word for word in known if (folded(word) == plain if isinstance(word, str) else str(word) == value.strip())),
        value,
    )


def tidied(node: Node, value: Any) -> Any:
    """With keys and words as the schema spells them, and no stray spaces. Validation reads numbers in quotes."""
    if isinstance(value, dict):
        form, table = form_for(node, value), dict[str, Any]()
        for key, part in value.items():
            name = meant(key, keys(form))
            # A second spelling of one key stays as it is, and so is reported.
            name = key if name in value or name in table else name
            table[name] = tidied(inside(form, name), part)
        return table
    if isinstance(value, list):
        form = form_for(node, value)
        return [tidied(inside(form, at), part) for at, part in enumerate(value)]
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFC", " ".join(value.split())) or value
    if text.strip() and (pattern := node.get("pattern")):
        spellings = text, re.sub("[ _]", "-", text.lower()), text.lower().replace(" ", "")
        return next((spelling for spelling in spellings if re.search(pattern, spelling)), text)
    return meant(text, words(node))
