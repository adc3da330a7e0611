"""What validation found wrong with a pack, in our own words: the entry, the field, and what was expected."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from difflib import get_close_matches
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any, NamedTuple

from pydantic import ValidationError

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.pack import PackFile
from festival_desktop.storage.packs.schema import Node, Route, folded, form_for, forms, inside, keys, outline, words
from festival_desktop.storage.packs.text import as_toml, line_of, shortened

MOST_MISTAKES = 20
_ABSENT = object()


class Fault(NamedTuple):
    """One that concerns the whole pack has an empty path."""

    path: Route
    place: str
    what: str


def mistakes_in(schema: type[PackFile], data: Mapping[str, Any], error: ValidationError, text: str = "") -> list[str]:
    """Unknown keys come first, as they are the likeliest cause of the rest. With the file's `text`, lines are given."""

    def worded(fault: Fault) -> str:
        where = fault.place
        if line := line_of(text, fault.path):
            where = tr("line {line}, {place}", line=line, place=where)
        return tr("{place}: {mistake}", place=where, mistake=fault.what) if where else fault.what

    return list(map(worded, faults_in(schema, data, error)))


def faults_in(schema: type[PackFile], data: Mapping[str, Any], error: ValidationError) -> list[Fault]:
    errors = sorted(error.errors(include_url=False), key=lambda found: found["type"] != "extra_forbidden")
    return list(islice(_faults(schema, data, errors[: 10 * MOST_MISTAKES]), MOST_MISTAKES))


def game_mistake(data: Mapping[str, Any], games: Sequence[str]) -> str:
    """For a pack that names none of the games, and so has no schema to be checked against."""
    key, node = _nearest("game", list(data)), {"enum": games}
    if key and folded(key) != "game":
        return tr("{place}: {mistake}", place=shortened(key), mistake=_unknown_key(key, "game", (), False))
    if key and _nearest(data[key], games):
        return tr("{place}: {mistake}", place="game", mistake=_wrong_value(node, data[key]))
    return tr("game: expected {expected}", expected=expected(node))


def _faults(schema: type[PackFile], data: Mapping[str, Any], errors: Sequence[Mapping[str, Any]]) -> Iterator[Fault]:
    followed = [_follow(outline(schema), data, error) for error in errors]
    # A mistake inside a list also makes it too short, and fails every other form that it might have had.
    told = {path[:end] for path, _, _ in followed for end in range(len(path))}
    for error, (path, nodes, values) in zip(errors, followed, strict=True):
        if path in told:
            continue
        told.add(path)
        node, value = _narrowed(nodes[-1], schema, data, path), values[-1]
        if error["type"] == "value_error":
            what = str(error["ctx"]["error"])
        elif error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",):
            known = keys(form_for(nodes[-2], values[-2]))
            near = _nearest(path[-1], [key for key in known if key not in values[-2]]) or _nearest(path[-1], known)
            told.add((*path[:-1], near))
            what = _unknown_key(str(path[-1]), near, known, near in values[-2])
        elif value is _ABSENT:
            what = tr("this is missing; expected {expected}", expected=expected(node))
        else:
            what = _wrong_value(node, value)
        yield Fault(path, place(path, values[1:]), what)


def _narrowed(node: Node, schema: type[PackFile], data: Mapping[str, Any], path: Sequence[str | int]) -> Node:
    """Of the words that a field has, only those that its entry would then accept, such as a market card's effects."""
    if len(path) < 2 or not all(map(words, forms(node) or [{}])):
        return node
    part = deepcopy(data[str(path[0])] if isinstance(path[1], str) else [data[str(path[0])][path[1]]])
    *way, last = path[1:] if isinstance(path[1], str) else (0, *path[2:])
    holder: Any = reduce(getitem, way, part)

    def works(word: object) -> bool:
        holder[last] = word
        try:
            schema.model_validate({path[0]: part})
        except ValidationError as error:
            return not any(found["type"] == "value_error" for found in error.errors(include_url=False))
        return True

    with suppress(IndexError):  # A list that is too short has no such place.
        if working := list(filter(works, words(node))):
            return {"enum": working}
    return node


def _follow(root: Node, data: Any, error: Mapping[str, Any]) -> tuple[tuple[str | int, ...], list[Node], list[Any]]:
    """The path to a mistake, and the schema and the data at each step of it, starting with the whole pack."""
    parts = list(error["loc"])
    if error["type"].startswith("union_tag"):
        parts.append(error["ctx"]["discriminator"].strip("'"))
    path: list[str | int] = []
    nodes, values, chosen = [root], [data], False
    for part in parts:
        node, value = nodes[-1], values[-1]
        names_a_form = len(forms(node)) > 1 and not chosen and not (part is parts[-1] and "union_tag" in error["type"])
        chosen = names_a_form
        if names_a_form or part == "[key]" or not isinstance(value, dict | list):
            continue
        present = part in (value if isinstance(value, dict) else range(len(value)))
        path.append(part)
        nodes.append(inside(form_for(node, value), part))
        values.append(value[part] if present else _ABSENT)
    return tuple(path), nodes, values


def place(path: Sequence[str | int], values: Sequence[object]) -> str:
    """Such as: challenges #3 “Gear Maze” needs #2. Each value is the one that its part of the path leads to."""
    parts = []
    for part, value in zip(path, values, strict=True):
        parts.append(f"#{part + 1}" if isinstance(part, int) else shortened(part))
        name = value.get("name", value.get("title")) if isinstance(value, dict) and isinstance(part, int) else None
        if isinstance(name, str):
            parts.append(tr("“{name}”", name=shortened(name)))
    return " ".join(parts)


def _nearest(word: object, known: Sequence[str]) -> str:
    spellings = {folded(each): each for each in known}
    return next((spellings[near] for near in get_close_matches(folded(word)[:60], spellings, 1)), "")


def _unknown_key(key: str, near: str, known: Sequence[str], is_given: bool) -> str:
    if is_given and folded(key) == folded(near):
        return tr("“{key}” is given twice", key=near)
    if near:
        return tr("unknown key; did you mean “{key}”?", key=near)
    return tr("unknown key; expected {expected}", expected=_either(known))


def _wrong_value(node: Node, value: object) -> str:
    found = shortened(as_toml(value))
    if isinstance(value, list) and form_for(node, value):
        found = tr_count("a list of {n}", "a list of {n}", len(value))
    if isinstance(value, str) and len(value) > node.get("maxLength", len(value)):
        return tr("it has {count} characters; expected {most} at most", count=len(value), most=node["maxLength"])
    if isinstance(value, str) and (near := _nearest(value, [word for word in words(node) if isinstance(word, str)])):
        return tr("{found} is unknown; did you mean {word}?", found=found, word=as_toml(near))
    return tr("expected {expected}, not {found}", expected=expected(node), found=found)


def expected(node: Node) -> str:
    others = [_described(form) for form in forms(node) if not words(form)]
    return _either([*map(as_toml, words(node)), *dict.fromkeys(others)])


def _described(form: Node) -> str:
    match form.get("type"):
        case "integer":
            most = form.get("maximum", form.get("exclusiveMaximum", 0) - 1)
            return tr("a whole number from {least} to {most}", least=form["minimum"], most=most)
        case "number":
            return tr("a number")
        case "boolean":
            return tr("true or false")
        case "string" if "examples" in form:
            return tr("something like {examples}", examples=_either([*map(as_toml, form["examples"])]))
        case "string" if "maxLength" in form:
            least, most = form.get("minLength", 0), form["maxLength"]
            return tr("text in quotes, of {least} to {most} characters", least=least, most=most)
        case "string":
            return tr("text in quotes")
        case "array":
            return _described_list(form.get("minItems", 0), form.get("maxItems"))
    return tr("a table with {keys}", keys=tr(", ").join(form.get("required") or keys(form)))


def _described_list(least: int, most: int | None) -> str:
    if most is None:
        return tr("a [list] of at least {least}", least=least) if least else tr("a [list]")
    if least == most:
        return tr("a [list] of exactly {count}", count=most)
    return tr("a [list] of {least} to {most}", least=least, most=most)


def _either(choices: Sequence[str]) -> str:
    if len(choices) < 2:
        return "".join(choices)
    return tr("{others} or {last}", others=tr(", ").join(choices[:-1]), last=choices[-1])
