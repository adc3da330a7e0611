"""A pack that is being edited. It may have mistakes, and is saved all the same."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry, PackFile
from festival_desktop.storage.files import read_bytes, system_cause, write_atomically
from festival_desktop.storage.packs.blanks import blank, distinct
from festival_desktop.storage.packs.files import built_in_pack, cannot_use, game_of
from festival_desktop.storage.packs.layout import Entry, Layout
from festival_desktop.storage.packs.mistakes import Fault, faults_in
from festival_desktop.storage.packs.schema import Node, Route, inside, outline
from festival_desktop.storage.packs.text import check_limits, check_size, decode

ASIDES = "note", "photo", "source"
"""The fields of an entry that are not its values."""
CHECKED = "box", "rulebook"
_MOST_ENTRIES = 99
"""Where the schema sets no limit."""


class ChangedElsewhere(PackError):
    """The file is no longer what the draft was made from."""


@dataclass(frozen=True)
class Version:
    """The data at one time. It is never changed: an edit copies whatever lies on its route."""

    game: Game
    data: dict[str, Any]

    @cached_property
    def _checked(self) -> tuple[PackFile | None, list[Fault]]:
        try:
            pack = self.game.schema.model_validate(self.data)
        except ValidationError as error:
            return None, faults_in(self.game.schema, self.data, error)
        return pack, [Fault((), "", obstacle) for obstacle in pack.obstacles()]

    @property
    def faults(self) -> list[Fault]:
        return self._checked[1]

    @cached_property
    def box(self) -> Any:
        return None if self.faults else self.game.rules.box_type(self._checked[0])


class Draft:
    def __init__(self, path: Path) -> None:
        """Raises `PackError` unless it is TOML, and names its game."""
        self.path, self.game = path, game_of(path)
        self.node = outline(self.game.schema)
        try:
            self._first = self._on_disk = read_bytes(path)
            self._layout = Layout(decode(self._first), self.node)
        except ValueError as error:
            raise cannot_use(path, str(error)) from None
        self._opened = self._layout.data | {"game": self.game.id}
        self._versions, self._at = [Version(self.game, self._opened)], 0
        self._typing: Route | None = None
        self._box = built_in_pack(self.game.id).box

    @property
    def now(self) -> Version:
        return self._versions[self._at]

    @property
    def box(self) -> Any:
        """As it last was without mistakes."""
        self._box = self.now.box or self._box
        return self._box

    @property
    def parts(self) -> list[str]:
        return [part for part in self.node["properties"] if part not in PackFile.model_fields]

    def is_list(self, part: str) -> bool:
        return bool(inside(self.node, part).get("type") == "array")

    def routes(self, part: str) -> list[Route]:
        """Of the part's entries."""
        listed = self.now.data.get(part)
        if not self.is_list(part):
            return [(part,)]
        return [(part, at) for at in range(len(listed))] if isinstance(listed, list) else []

    def node_at(self, entry: Route) -> Node:
        return inside(inside(self.node, entry[0]), 0) if self.is_list(str(entry[0])) else inside(self.node, entry[0])

    def get(self, route: Route) -> Any:
        """None if there is nothing there."""
        value: Any = self.now.data
        for step in route:
            fits = isinstance(value, list) and step < len(value) if isinstance(step, int) else isinstance(value, dict)
            value = (value[step] if isinstance(step, int) else value.get(step)) if fits else None
        return value

    def entry(self, route: Route) -> PackEntry | None:
        """If it has no mistakes of its own."""
        with suppress(ValidationError):
            return entry_adapter(self.game.schema, str(route[0])).validate_python(self.get(route))
        return None

    def is_checked(self, entry: Route) -> bool:
        return self.get((*entry, "source")) in CHECKED

    def put(self, route: Route, value: Any, is_typed: bool = False) -> None:
        """None takes it away. A run of typing is undone as one. A value that is changed is no longer the rulebook's."""
        entry = route[: 1 + self.is_list(str(route[0]))]
        data = _with(self.now.data, route, value)
        is_value = len(route) > len(entry) and route[len(entry)] not in ASIDES
        if is_value and data != self.now.data and self.get((*entry, "source")) in ("rulebook", "inferred"):
            data = _with(data, (*entry, "source"), "house")
        self._become(data, route if is_typed else None)

    def add(self, part: str, like: Route | None = None) -> Route:
        """A new entry at the end, or a copy after the one that it is `like`."""
        entries, node = [self.get(route) for route in self.routes(part)], self.node_at((part, 0))
        values = self.get(like) if like and isinstance(self.get(like), dict) else blank(node)
        at = int(like[1]) + 1 if like else len(entries)
        entries.insert(at, Entry(distinct(node, {"source": "house"} | values | {"source": "house"}, self.now.data)))
        self.put((part,), entries)
        return part, at

    def can_add(self, part: str) -> bool:
        return self.is_list(part) and len(self.routes(part)) < inside(self.node, part).get("maxItems", _MOST_ENTRIES)

    def can_remove(self, part: str) -> bool:
        return self.is_list(part) and len(self.routes(part)) > inside(self.node, part).get("minItems", 0)

    def can_step(self, direction: int) -> bool:
        return self._at + direction in range(len(self._versions))

    def step(self, direction: int) -> Route:
        """Undo with -1, and redo with 1. Returns the entry that has changed, as far as there is one."""
        before, self._typing = self.now.data, None
        self._at += direction * self.can_step(direction)
        for part in self.parts:
            old, new = before.get(part), self.now.data.get(part)
            if old != new and isinstance(old, list) and isinstance(new, list):
                same = next(
                    (at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]),
                    min(len(old), len(new)),
                )
                return part, same
            if old != new:
                return (part,)
        return ()

    def content(self) -> bytes:
        """Without a change, it is the file as it was opened, byte for byte."""
        return self._first if self.now.data == self._opened else self._layout.text_of(self.now.data).encode()

    def save(self) -> None:
        """Raises `PackError`, and leaves the file as it is, if that cannot be done."""
        if (content := self.content()) == self._on_disk:
            return
        try:
            check_size(content)
            check_limits(self.now.data)
            with suppress(FileNotFoundError):
                if self.path.read_bytes() != self._on_disk:
                    raise ChangedElsewhere(tr("{file} has been changed by another program.", file=self.path.name))
            write_atomically(self.path.resolve(), content)
        except ChangedElsewhere:
            raise
        except (OSError, ValueError) as error:
            cause = system_cause(error) if isinstance(error, OSError) else error
            raise PackError(tr("Cannot write {file}: {cause}.", file=self.path.name, cause=cause)) from error
        self._on_disk = content

    def _become(self, data: dict[str, Any], typing: Route | None) -> None:
        if data != self.now.data:
            self._at += typing is None or typing != self._typing
            self._versions[self._at :], self._typing = [Version(self.game, data)], typing


@cache
def entry_adapter(schema: type[PackFile], part: str) -> TypeAdapter[PackEntry]:
    kind: Any = schema.model_fields[part].annotation
    return TypeAdapter(next(iter(get_args(kind)), kind))


def _with(holder: Any, route: Route, value: Any) -> Any:
    """Whatever is in the way and of the wrong kind gives way."""
    step, *rest = route
    if isinstance(step, int):
        items = list(holder) if isinstance(holder, list) else []
        value = _with(items[step] if step < len(items) else None, tuple(rest), value) if rest else value
        items[step : step + 1] = [] if value is None else [value]
        return items
    table: Mapping[str, Any] = holder if isinstance(holder, dict) else {}
    value = _with(table.get(step), tuple(rest), value) if rest else value
    changed = {key: each for key, each in {**table, step: value}.items() if each is not None}
    return holder.changed(changed) if isinstance(holder, Entry) else changed
