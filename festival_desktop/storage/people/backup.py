"""One file with the people, results, games and packs. Restoring adds what is missing, and doubles nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from festival_desktop.engine.errors import FamilyError
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.archive import Limits, opened_archive, write_archive
from festival_desktop.storage.files import file_name, system_cause, write_atomically
from festival_desktop.storage.folder import DataFolder, files_in, is_save, previous_copy
from festival_desktop.storage.json_file import first_mistake
from festival_desktop.storage.people import results, roster
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.saves.envelope import damaged
from festival_desktop.storage.saves.files import head_of, read_head

SUFFIX = ".festival-backup"
VERSION = 1
LIMITS = Limits(files=50_000, megabytes=2000, each_megabytes=32)
_RECORDS = "family.json"
_PLACES = re.compile(rf"(saves|saves/finished|puzzles|packs/({'|'.join(GAMES)}|photos))/[^/.][^/]*")


class _Head(BaseModel, defer_build=True):
    format: Literal["festival-desktop-backup"]
    version: int


class _Records(_Head):
    people: Annotated[list[Person], Field(max_length=1000, fail_fast=True)]
    aliases: dict[str, str]
    results: Annotated[list[results.Result], Field(fail_fast=True)]
    deals: Annotated[list[tuple[str, str, Annotated[int, Field(ge=0, lt=10**7)], bool]], Field(fail_fast=True)]


@dataclass(frozen=True, slots=True)
class Restored:
    people: int
    results: int
    files: int


def write_backup(family: Family, path: Path) -> None:
    def collect(db: Db) -> bytes:
        records = _Records(
            format="festival-desktop-backup",
            version=VERSION,
            people=roster.people(db),
            aliases=dict(db.execute("SELECT * FROM aliases")),
            results=results.since(db),
            deals=db.execute("SELECT * FROM deals").fetchall(),
        )
        return records.model_dump_json().encode()

    def files() -> Iterator[tuple[str, bytes]]:
        yield _RECORDS, family.database.read(collect)
        root = family.folder.root
        for file in (each for top in ("saves", "puzzles", "packs") for each in sorted((root / top).rglob("*"))):
            name = file.relative_to(root).as_posix()
            if _PLACES.fullmatch(name) and file.suffix != ".previous" and file.is_file():
                with suppress(FileNotFoundError):  # Another copy of the app has just moved it.
                    if file.stat().st_size <= LIMITS.each_megabytes * 2**20:
                        yield name, file.read_bytes()

    family.catch_up()
    try:
        write_archive(path, files())
    except OSError as error:
        raise FamilyError(tr("Cannot save {file}: {cause}.", file=path.name, cause=system_cause(error))) from error


def restore_backup(family: Family, path: Path) -> Restored:
    """All of it is checked before anything is changed. If it is cut off, restoring again finishes it."""
    try:
        with opened_archive(path, LIMITS) as archive:
            if _RECORDS not in archive.namelist():
                raise ValueError(tr("it is not a backup of Festival Desktop"))
            records = _read_records(archive.read(_RECORDS))
            family.catch_up()
            people, added = family.change(lambda db: _merge(db, records))
            shelves = _Shelves(family.folder)
            files = sum(shelves.put(name, archive.read(name)) for name in archive.namelist() if _PLACES.fullmatch(name))
    except FamilyError:
        raise
    except ValueError as error:
        raise FamilyError(tr("Cannot open {file}: {cause}.", file=path.name, cause=error)) from error
    family.catch_up()
    return Restored(people, added, files)


def _read_records(content: bytes) -> _Records:
    if sum(map(content.count, (b",", b"[", b"{"))) > 3_000_000:
        raise ValueError(tr("it holds more than {count} values", count=3_000_000))
    try:
        if _Head.model_validate_json(content).version > VERSION:
            raise ValueError(tr("it is from a newer version of Festival Desktop"))
        return _Records.model_validate_json(content)
    except ValidationError as error:
        raise damaged(first_mistake(error)) from None


def _merge(db: Db, records: _Records) -> tuple[int, int]:
    """Someone who is here already, under that id or that name, is the same person."""
    before = len(roster.people(db))
    for person in records.people:
        here = roster.find(db, person.id, person.name)
        roster.keep(db, here.joined_by(person) if here else person)
        if here and here.id != person.id:
            roster.alias(db, person.id, here.id)
    for old, person_id in records.aliases.items():
        if not roster.find(db, old) and (here := roster.find(db, person_id)):
            roster.alias(db, old, here.id)
    ids = {each.id: found.id for each in records.people if (found := roster.find(db, each.id))}
    ids |= {roster.guest(each.name): each.id for each in roster.people(db)}
    added = 0
    for result in records.results:
        seats = tuple(seat.model_copy(update={"who": ids.get(seat.who, seat.who)}) for seat in result.seats)
        added += results.add(db, result.model_copy(update={"seats": seats})) and bool(seats)
    db.executemany(
        "INSERT INTO deals VALUES (?, ?, ?, ?) ON CONFLICT (deal) DO UPDATE SET shown = max(shown, excluded.shown)",
        records.deals,
    )
    return len(roster.people(db)) - before, added


class _Shelves:
    """The data folder's files, to which a backup's are added."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        places = folder.unfinished, folder.finished
        heads = (read_head(place / name) for place in places for name, _ in files_in(place, is_save))
        self._games = {head.standing.fingerprint for head in heads if head and head.standing}

    def put(self, name: str, content: bytes) -> bool:
        """Returns whether it was new."""
        place, _, own = name.rpartition("/")
        own = own if re.search(r'[:*?"<>|]', own) is None and len(own.encode()) < 250 else file_name(own)
        path = self._folder.root / place / own
        target = self._for_game(path, content) if place.startswith("saves") else self._for_other(path, content)
        if target:
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, content, previous_copy(target))
        return target is not None

    def _for_game(self, path: Path, content: bytes) -> Path | None:
        """Of one game at two points, the later is kept."""
        head, folder = head_of(content), self._folder
        if head and head.standing and head.standing.fingerprint in self._games:
            return None
        for here in (place / path.name for place in (folder.finished, folder.unfinished)):
            if here.exists():
                ours = read_head(here)
                is_later = head and ours and head.saved_at and ours.saved_at and head.saved_at > ours.saved_at
                if not (is_later and here.parent == folder.unfinished):
                    return None if head and ours else self._for_other(path, content)
                return here
        return path

    def _for_other(self, path: Path, content: bytes) -> Path | None:
        """A pack that differs from its namesake here is put beside it. Which pack is chosen stays as it is."""
        if path.exists() and (path.suffix == ".json" or path.parent == self._folder.puzzles):
            return None
        paths = (path.with_stem(f"{path.stem} {copy}") if copy > 1 else path for copy in count(1))
        target = next(each for each in paths if not each.exists() or each.read_bytes() == content)
        return None if target.exists() else target
