"""What differs between a pack and the built-in one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from festival_desktop.engine.game import Game, Pack
from festival_desktop.engine.language import tr
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.storage.packs.text import as_toml

_NAMING_KEYS = ("id", "name", "number", "seats", "quadrant", "category", "island", "between", "die", "trait")
"""An entry is known by the first of these that tells all in its list apart, and otherwise by its position."""


def changes(game: Game, pack: Pack) -> list[str]:
    ours, theirs = (game.schema.model_validate(each.data).model_dump() for each in (built_in_pack(game.id), pack))
    return list(_changes("", ours, theirs))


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
