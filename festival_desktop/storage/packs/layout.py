"""Writing a pack's values back into its text, so that its comments, its order and all that is unchanged stay."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from festival_desktop.storage.packs.schema import Node, keys, meant, tidied
from festival_desktop.storage.packs.text import as_toml, parse

_HEADING = re.compile(r"(?m)((?:^[ \t]*+(?:#.*+)?\n)*+)^([ \t]*+(\[\[?)[ \t]*+([\w -]++)\])")
"""A heading without dots, and the comments and empty lines before it."""


class Entry(dict[str, Any]):
    """A table in one of a pack's lists. It remembers which of the file's tables it has come from."""

    origin: int | None = None

    def changed(self, values: Mapping[str, Any]) -> "Entry":
        entry = Entry(values)
        entry.origin = self.origin
        return entry


@dataclass(frozen=True, slots=True)
class _Piece:
    """One heading's text. The first piece has no heading, and holds whatever stands under none."""

    comments: str
    text: str
    part: str
    values: dict[str, Any]


class Layout:
    """tomlkit is slow on a whole pack, so the text is cut at its headings, and it gets only the pieces that change."""

    def __init__(self, text: str, node: Node) -> None:
        """Raises `ValueError` unless the text is TOML."""
        self._node, text = node, text.replace("\N{NO-BREAK SPACE}", " ").rstrip("\n") + "\n"
        whole = self._read(text)
        self._pieces = [_Piece("", text, "", whole)]
        self.data = whole
        with suppress(
            ValueError, KeyError, AttributeError
        ):  # A file that is laid out in another way stays in one piece.
            pieces = list(self._cut(text))
            if (joined := _joined(pieces)) == whole:
                self._pieces, self.data = pieces, joined
        self._written: dict[tuple[str, str], str] = {}

    def text_of(self, data: Mapping[str, Any]) -> str:
        head, *pieces = self._pieces
        listed = {piece.part for piece in pieces if isinstance(piece.values[piece.part], list)}
        headed = {part for part in listed if _is_list_of_tables(data.get(part))}
        headed |= {part for part in {piece.part for piece in pieces} - listed if isinstance(data.get(part), dict)}
        texts = {at: "" for at, _ in enumerate(self._pieces)}
        texts[0] = self._rewritten(head, {part: value for part, value in data.items() if part not in headed})
        for at, piece in enumerate(pieces, 1):
            if piece.part in headed and piece.part not in listed:
                texts[at] = self._rewritten(piece, {piece.part: data[piece.part]})
        for part in headed & listed:
            self._place_entries(part, data[part], texts)
        return "".join(
            piece.comments * bool(texts[at] or piece.comments.strip()) + texts[at]
            for at, piece in enumerate(self._pieces)
        )

    def _place_entries(self, part: str, entries: list[dict[str, Any]], texts: dict[int, str]) -> None:
        """An entry that is new, or out of its order, goes after the one before it."""
        place = next(at for at, piece in enumerate(self._pieces) if piece.part == part)
        for entry in entries:
            origin = getattr(entry, "origin", None)
            if origin is not None and (origin > place or (origin == place and not texts[place])):
                place = origin
            text = self._rewritten(self._pieces[origin], {part: [entry]}) if origin else _fresh({part: [entry]}, part)
            texts[place] += "\n" * bool(texts[place]) + text

    def _rewritten(self, piece: _Piece, values: dict[str, Any]) -> str:
        if values == piece.values:
            return piece.text
        if (key := (piece.text, repr(values))) not in self._written:
            self._written[key] = self._edited(piece, values) or _fresh(values, piece.part)
        return self._written[key]

    def _edited(self, piece: _Piece, values: dict[str, Any]) -> str:
        """Empty if the change cannot be made in the text as it is laid out."""
        with suppress(TOMLKitError, ValueError, KeyError, TypeError):
            document = tomlkit.parse(piece.text)
            _merge(document, piece.values, values)
            if self._read(text := document.as_string().rstrip("\n") + "\n") == tidied(self._node, values):
                return text
        return ""

    def _read(self, text: str) -> dict[str, Any]:
        values: dict[str, Any] = tidied(self._node, parse(text))
        return values

    def _cut(self, text: str) -> Iterator[_Piece]:
        headings = list(_HEADING.finditer(text))
        ends = [*(heading.start() for heading in headings), len(text)]
        yield _Piece("", text[: ends[0]], "", self._read(text[: ends[0]]))
        for heading, end in zip(headings, ends[1:], strict=True):
            own, part = text[heading.start(2) : end], meant(heading[4].strip(), keys(self._node))
            if list(values := self._read(own)) != [part]:
                raise KeyError(part)
            yield _Piece(heading[1], own, part, values)


def _joined(pieces: list[_Piece]) -> dict[str, Any]:
    data = dict(pieces[0].values)
    for at, piece in enumerate(pieces[1:], 1):
        if isinstance(value := piece.values[piece.part], list):
            entry = Entry(value[0])
            entry.origin = at
            data[piece.part] = [*data.get(piece.part, ()), entry]
        else:
            data[piece.part] = value
    return data


def _is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _fresh(values: Mapping[str, Any], part: str) -> str:
    heading = ""
    if part:
        heading, values = (
            (f"[[{part}]]\n", values[part][0]) if isinstance(values[part], list) else (f"[{part}]\n", values[part])
        )
    return heading + "".join(as_toml({key: value})[2:-2] + "\n" for key, value in values.items())


def _merge(item: Any, old: Any, new: Any) -> None:
    """Make tomlkit's table or list, which holds `old`, hold `new`."""
    places = (
        {key: meant(key, list(item)) for key in old | new}
        if isinstance(new, dict)
        else dict(enumerate(range(len(new))))
    )
    was, now = (each if isinstance(each, dict) else dict(enumerate(each)) for each in (old, new))
    for key in reversed(was):
        if key not in now:
            del item[places.get(key, key)]
    for key, value in now.items():
        if key in was and was[key] == value:
            continue
        if key in was and _are_alike(was[key], value):
            _merge(item[places[key]], was[key], value)
        elif key in was or isinstance(new, dict):
            item[places[key]] = tomlkit.value(as_toml(value))
        else:
            item.append(
                {name: tomlkit.value(as_toml(part)) for name, part in value.items()}
                if isinstance(item, AoT)
                else tomlkit.value(as_toml(value))
            )


def _are_alike(old: object, new: object) -> bool:
    return bool(old and new) and any(isinstance(old, kind) and isinstance(new, kind) for kind in (dict, list))
