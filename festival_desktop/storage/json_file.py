"""The JSON of saves and settings, within limits. All that is forgiven in a file that was edited is here."""

import json
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from pydantic import BeforeValidator, ValidationError

from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr

MOST_VALUES = 400_000
MOST_DEPTH = 32


class Garbled(ValueError):
    """The text is not JSON."""


def parse(content: bytes) -> Any:
    """Raises `ValueError` with the cause. The values are counted first, as it is building them that takes memory."""
    if sum(map(content.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise ValueError(tr("it holds more than {count} values", count=MOST_VALUES))
    too_deep = ValueError(tr("it is nested more than {depth} deep", depth=MOST_DEPTH))
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        cause = tr("its text is cut short or garbled at line {line}", line=error.lineno)
        raise Garbled(cause) from None
    except ValueError:
        raise Garbled(tr("its text is cut short or garbled, or is not in UTF-8 or UTF-16")) from None
    except RecursionError:
        raise Garbled(str(too_deep)) from None
    if any(depth >= MOST_DEPTH for depth, _ in enumerate(levels(data))):
        raise too_deep
    return data


def levels(data: Any) -> Iterator[list[Any]]:
    """All the values at each depth."""
    level = [data]
    while level:
        yield level
        level = [
            part
            for value in level
            if type(value) is dict or type(value) is list
            for part in (value.values() if type(value) is dict else value)
        ]


def folded(value: Any) -> Any:
    """The name of a thing, whatever its letter case and the spaces round it."""
    return value.strip().lower() if isinstance(value, str) else value


FOLDED = BeforeValidator(folded)


def with_folded_keys(data: Any, deep: bool = True) -> Any:
    if isinstance(data, list) and deep:
        return [with_folded_keys(part) for part in data]
    if not isinstance(data, dict):
        return data
    tidy = {key.strip().lower(): with_folded_keys(part) if deep else part for key, part in data.items()}
    if len(tidy) < len(data):
        keys = sorted(map(folded, data))
        twice = next(key for key, following in pairwise(keys) if key == following)
        raise ValueError(tr("it gives “{key}” twice, spelt in two ways", key=twice[:60]))
    return tidy


def meant_options(game: Game, options: Mapping[str, Any]) -> dict[str, Any]:
    """A choice may have been put in quotes, or written as 2.0."""
    spelt = {(option.name, str(choice).lower()): choice for option in game.options for choice in option.choices}
    return {name: spelt.get((name, folded(str(value)).removesuffix(".0")), value) for name, value in options.items()}


def first_mistake(error: ValidationError) -> str:
    """Where the first mistake is, counting entries from 1, and what was expected there."""
    mistake = error.errors(include_url=False, include_input=False)[0]
    kind, bounds = mistake["type"], mistake.get("ctx", {})
    where = " ".join(f"#{part + 1}" if isinstance(part, int) else part[:60] for part in mistake["loc"])
    expected = {
        "missing": tr("this is missing"),
        "int": tr("a whole number was expected"),
        "bool": tr("true or false was expected"),
        "string": tr("a text was expected"),
        "greater": tr("the number is too small"),
        "less": tr("the number is too large"),
        "too_short": tr("there are too few entries"),
        "too_long": tr("there are too many entries"),
        "string_too_long": tr("the text is too long"),
        "string_pattern_mismatch": tr("the text is not in the right form"),
        "value_error": str(bounds.get("error")),
    }
    expected |= dict.fromkeys(("list", "tuple", "arguments"), tr("a list was expected"))
    expected |= dict.fromkeys(("dict", "model", "dataclass"), tr("an object was expected"))
    choices = str(bounds.get("expected")).replace(" or ", ", ")
    expected |= dict.fromkeys(("literal", "enum"), tr("one of {choices} was expected", choices=choices))
    what = expected.get(kind) or expected.get(kind.partition("_")[0]) or tr("this value is not possible")
    return tr("{place}: {mistake}", place=where, mistake=what) if where else what
