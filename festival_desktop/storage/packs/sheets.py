"""One list of a pack as a spreadsheet: a row for each entry, and a column for each value, such as "reward 1 do"."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import read_bytes
from festival_desktop.storage.packs.blanks import NAMES
from festival_desktop.storage.packs.draft import ASIDES, Draft, Version, entry_adapter
from festival_desktop.storage.packs.layout import Entry
from festival_desktop.storage.packs.mistakes import MOST_MISTAKES, Fault
from festival_desktop.storage.packs.schema import Node, Route, folded, forms, inside, keys, meant, tidied, words
from festival_desktop.storage.packs.text import decode, shortened
from festival_desktop.storage.spreadsheet import as_csv, as_typed

Row = tuple[int, list[str]]
"""Its number in the spreadsheet, and its cells."""
_HEADER_WITHIN, _MOST_ROWS, _LONGEST_LIST = 50, 500, 30


def deck_named(draft: Draft, name: str) -> str:
    decks = list(filter(draft.is_list, draft.parts))
    if (deck := meant(name, decks)) not in decks:
        raise PackError(
            tr(
                "This pack has no list called “{name}”. Its lists are: {lists}.",
                name=shortened(name),
                lists=", ".join(decks),
            )
        )
    return str(deck)


def deck_as_csv(draft: Draft, deck: str) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    routes = draft.routes(deck)
    columns = dict(_columns([draft.node_at((deck, 0))], [draft.get(route) for route in routes], ()))
    order = sorted(columns, key=lambda column: ASIDES.index(str(column[0])) + 1 if column[0] in ASIDES else 0)
    rows = ([_cell(draft.get((*route, *column))) for column in order] for route in routes)
    return as_csv([map(_title, order), *rows]).encode("utf-8-sig")


def read_deck(draft: Draft, deck: str, path: Path) -> list[Entry]:
    """Its entries, if they bring no mistake into the pack. Raises `PackError`, with each one's row and column."""
    node = draft.node_at((deck, 0))
    try:
        (number, titles), *rows = _table(decode(read_bytes(path)), node)
    except ValueError as error:
        raise _refusal(path, [str(error)]) from None
    columns = [_column(node, title) for title in titles]
    if mistakes := list(_header_mistakes(number, titles, columns, rows)):
        raise _refusal(path, mistakes)
    entries = [_entry(node, columns, cells) for _, cells in rows]
    known = set(draft.now.faults)
    faults = [
        each
        for each in Version(draft.game, draft.now.data | {deck: entries}).faults
        if each.path[:1] == (deck,) or each not in known
    ]
    if faults:
        raise _refusal(path, [_placed(fault, columns, rows) for fault in faults])
    return _matched(draft, deck, entries)


def _refusal(path: Path, mistakes: Sequence[str]) -> PackError:
    lines = [tr("{place}: {mistake}", place=path.name, mistake=mistake) for mistake in mistakes[:MOST_MISTAKES]]
    return PackError("\n".join(lines), tuple(lines))


def _all_forms(nodes: Sequence[Node]) -> list[Node]:
    return [form for node in nodes for each in forms(node) for form in forms(each)]


def _holds_tables(forms: Sequence[Node]) -> bool:
    return any(item.get("type") == "object" for form in forms for item in _all_forms([inside(form, 0)]))


def _columns(nodes: Sequence[Node], values: Sequence[Any], route: Route) -> Iterator[tuple[Route, None]]:
    """A list of tables gets columns for as many as any entry has, and at least for one."""
    found = _all_forms(nodes)
    if fields := dict.fromkeys(key for form in found for key in keys(form)):
        for key in fields:
            inner = [value.get(key) for value in values if isinstance(value, dict)]
            yield from _columns([inside(form, key) for form in found], inner, (*route, key))
    elif _holds_tables(found):
        lists = [value for value in values if isinstance(value, list)]
        for at in range(max([1, *map(len, lists)])):
            yield from _columns(
                [inside(form, at) for form in found], [each[at] for each in lists if at < len(each)], (*route, at)
            )
    else:
        yield route, None


def _title(column: Route) -> str:
    return " ".join(str(step + 1) if isinstance(step, int) else step for step in column)


def _cell(value: object) -> object:
    """Truth values are words that no spreadsheet translates."""
    if isinstance(value, list):
        return value[0] if len(value) == 1 else ", ".join(map(str, value))
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _column(node: Node, title: str) -> tuple[Route, list[Node]] | None:
    """Where a column's values go, and the forms that they may have there."""

    def follow(nodes: Sequence[Node], rest: str, route: Route) -> Iterator[tuple[Route, list[Node]]]:
        found = _all_forms(nodes)
        if fields := dict.fromkeys(key for form in found for key in keys(form)):
            for key in (key for key in fields if rest.startswith(folded(key))):
                yield from follow([inside(form, key) for form in found], rest.removeprefix(folded(key)), (*route, key))
        elif not _holds_tables(found):
            yield from [(route, found)] * (not rest)
        elif (number := re.match(r"[1-9][0-9]?", rest)) and int(number[0]) <= _LONGEST_LIST:
            yield from follow([inside(form, 0) for form in found], rest[number.end() :], (*route, int(number[0]) - 1))

    return next(follow([node], folded(title).replace(".", ""), ()), None)


def _table(text: str, node: Node) -> list[Row]:
    """From its header on, without empty rows. The header is the row, and the separator, that names most columns."""
    best: tuple[int, list[Row]] = 0, []
    for separator in ",;\t":
        with suppress(csv.Error):
            read = enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1)
            rows = [(number, cells) for number, cells in read if "".join(cells).strip()]
            for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
                if (known := sum(_column(node, cell) is not None for cell in cells[:500])) > best[0]:
                    best = known, rows[at:]
    if not best[0]:
        titles = ", ".join(_title(route) for route, _ in _columns([node], [], ()))
        raise ValueError(tr("no row names the columns; expected some of {columns}", columns=titles))
    if len(best[1]) > _MOST_ROWS:
        raise ValueError(tr("it has more than {count} rows", count=_MOST_ROWS))
    return best[1]


def _letter(at: int) -> str:
    return (_letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def _at(row: int, column: str, mistake: str) -> str:
    return tr("row {row}, column {column}: {mistake}", row=row, column=column, mistake=mistake)


def _header_mistakes(number: int, titles: Sequence[str], columns: Sequence[Any], rows: Sequence[Row]) -> Iterator[str]:
    for at, (title, column) in enumerate(zip(titles, columns, strict=True)):
        if title.strip() and not column:
            yield _at(number, _letter(at), tr("there is no such column as “{name}”", name=shortened(title)))
        elif column and column in columns[:at]:
            yield _at(number, _letter(at), tr("“{key}” is given twice", key=shortened(title)))
    for row, cells in rows:
        for at in [at for at, cell in enumerate(cells) if cell.strip() and not "".join(titles[at : at + 1]).strip()][
            :1
        ]:
            yield _at(row, _letter(at), tr("this column has no name"))


def _entry(node: Node, columns: Sequence[tuple[Route, list[Node]] | None], cells: Sequence[str]) -> Any:
    tree: dict[Any, Any] = {"source": "house"}
    for column, cell in zip(columns, cells, strict=False):
        if column and (text := as_typed(cell.strip())):
            (*way, last), found = column
            holder = tree
            for step in way:
                holder = holder.setdefault(step, {})
            is_word = any(meant(text, words(form)) in words(form) for form in found)
            is_list = any(form.get("type") == "array" for form in found) and not is_word
            holder[last] = [part.strip() for part in re.split("[,;]", text) if part.strip()] if is_list else text
    return _completed(node, tidied(node, _listed(tree)))


def _listed(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    if all(isinstance(key, int) for key in tree):
        return [_listed(tree[key]) for key in sorted(tree)]
    return {key: _listed(value) for key, value in tree.items()}


def _completed(node: Node, entry: dict[str, Any]) -> dict[str, Any]:
    """An empty cell may stand for an empty list or text."""
    fields = {key: inside(node, key) for key in node.get("required", ()) if key not in entry}
    empty: dict[str, Any] = {
        key: [] for key, field in fields.items() if field.get("type") == "array" and not field.get("minItems")
    }
    empty |= {
        key: ""
        for key, field in fields.items()
        if "maxLength" in field and not (field.get("minLength") or field.get("pattern"))
    }
    return entry | empty


def _placed(fault: Fault, columns: Sequence[tuple[Route, list[Node]] | None], rows: Sequence[Row]) -> str:
    if len(fault.path) < 2 or not isinstance(fault.path[1], int) or fault.path[1] >= len(rows):
        return tr("{place}: {mistake}", place=fault.place, mistake=fault.what) if fault.place else fault.what
    row, route = rows[fault.path[1]][0], fault.path[2:]
    if not route:
        return tr("row {row}: {mistake}", row=row, mistake=fault.what)
    near = (
        f"{_letter(at)} ({_title(column[0])})"
        for at, column in enumerate(columns)
        if column and column[0][: len(route)] == route[: len(column[0])]
    )
    return _at(row, next(near, _title(route)), fault.what)


def _matched(draft: Draft, deck: str, entries: Sequence[Mapping[str, Any]]) -> list[Entry]:
    """An entry that is there already keeps its text in the file, and one that has only changed keeps its comments."""
    adapter, found = entry_adapter(draft.game.schema, deck), []
    olds = [(draft.entry(route), draft.get(route)) for route in draft.routes(deck)]
    for entry in entries:
        try:
            model = adapter.validate_python(entry)
        except ValidationError:  # It can be so only where the pack has more mistakes than are listed.
            found.append(Entry(entry))
            continue
        values = model.model_dump(mode="json", exclude_defaults=True)
        same = [old for old in olds if old[0] == model]
        namesakes = [
            old
            for old in olds
            if isinstance(old[1], dict) and any(key in values and old[1].get(key) == values[key] for key in NAMES)
        ]
        if match := next(iter(same or namesakes), None):
            olds.remove(match)
            values = match[1] if same else values
        found.append(match[1].changed(values) if match and isinstance(match[1], Entry) else Entry(values))
    return found
