"""What differs between a pack and the built-in one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from festival_desktop.engine.game import Game, Pack
from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.storage.packs.schema import Route
from festival_desktop.storage.packs.text import as_toml

_NAMING_KEYS = ("id", "name", "number", "seats", "quadrant", "category", "island", "between", "die", "trait")
"""An entry is known by the first of these that tells all in its list apart, and otherwise by its position."""


def changes(game: Game, pack: Pack) -> list[str]:
    ours, theirs = (game.schema.model_validate(each.data).model_dump() for each in (built_in_pack(game.id), pack))
    judge, _ = theirs.pop("judge"), ours.pop("judge")
    return [*_changes("", ours, theirs), *[tr("The expert has been fitted to it.")] * bool(judge)]


def entry_changes(game: Game, route: Route, entry: PackEntry) -> list[str] | None:
    """The fields in which an entry differs from the built-in pack's like it. None if that has none."""
    usual, values = _built_in_values(game.id)[route[0]], entry.model_dump()
    if isinstance(usual, tuple):
        key = next((key for key in _NAMING_KEYS if _tells_apart(key, usual)), None)
        alike = (each for at, each in enumerate(usual) if (each[key] == values.get(key) if key else at == route[1]))
        usual = next(alike, None)
    return None if usual is None else [key for key in values if key != "source" and values[key] != usual.get(key)]


@cache
def _built_in_values(game_id: str) -> dict[Any, Any]:
    return GAMES[game_id].schema.model_validate(built_in_pack(game_id).data).model_dump()


def doubts(game: Game, pack: Pack) -> list[str]:
    return list(game.schema.model_validate(pack.data).doubts())


def _changes(place: str, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _changes(f"{place} {key}".lstrip(), old[key], new[key])
    elif isinstance(old, tuple) and isinstance(new, tuple) and all(isinstance(each, dict) for each in old + new):
        yield from _changed_entries(place, old, new)
    elif place.endswith(" photo"):
        yield tr("{place}: added", place=place)
    else:
        yield tr("{place}: {new} (was {old})", place=place, new=_shown(new), old=_shown(old))


def _changed_entries(place: str, old: Sequence[Any], new: Sequence[Any]) -> Iterator[str]:
    key = next((key for key in _NAMING_KEYS if _tells_apart(key, old) and _tells_apart(key, new)), None)
    before, after = (
        {as_toml(entry[key]) if key else f"#{at}": entry for at, entry in enumerate(entries, 1)}
        for entries in (old, new)
    )
    for name in after | before:
        entry = f"{place} {name}"
        if name not in before:
            yield tr("{place}: added", place=entry)
        elif name not in after:
            yield tr("{place}: removed", place=entry)
        else:
            yield from _changes(entry, before[name], after[name])
    if [name for name in before if name in after] != [name for name in after if name in before]:
        yield tr("{place}: in another order", place=place)


def _tells_apart(key: str, entries: Sequence[Mapping[str, Any]]) -> bool:
    return len({entry[key] for entry in entries if "source" in entry and key in entry}) == len(entries)


def _shown(value: object) -> str:
    return tr("none") if value is None else as_toml(_given(value))


def _given(value: object) -> object:
    """Without the fields that were left out."""
    if isinstance(value, dict):
        return {key: _given(part) for key, part in value.items() if part is not None}
    return tuple(map(_given, value)) if isinstance(value, tuple) else value
