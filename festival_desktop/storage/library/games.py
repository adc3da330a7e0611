"""The library of games: whatever saves are in the data folder. Its index is only a cache of their summaries."""

import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from os import utime
from pathlib import Path
from time import perf_counter, time
from typing import Any

from pydantic import TypeAdapter

from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import patiently, read_bytes, system_cause, write_atomically
from festival_desktop.storage.folder import DataFolder, files_in, previous_copy
from festival_desktop.storage.saves.files import SUFFIX, read_head, read_save, summary_of, write_save
from festival_desktop.storage.saves.summary import Standing, Summary
from festival_desktop.storage.sitting import Sitting

KEPT_DAYS = 30
"""How long a deleted game's file is kept."""
_INDEX = TypeAdapter(dict[str, dict[str, Summary]])
"""Under its version, the summary for each stamp. An index of another version is just made again."""
_VERSION = "v1"


@dataclass(slots=True, eq=False)
class Entry:
    path: Path
    stamp: str
    """It changes whenever the file does."""
    written: float
    summary: Summary | None = None
    problem: str = ""
    """Why it cannot be opened."""

    @property
    def is_read(self) -> bool:
        return bool(self.problem or (self.summary and self.summary.standing))

    @property
    def is_over(self) -> bool:
        standing = self.summary.standing if self.summary else None
        return standing.over if standing else self.path.parent.name == "finished"

    @property
    def date(self) -> datetime:
        if self.summary and self.summary.saved_at:
            return self.summary.saved_at
        return datetime.fromtimestamp(min(max(self.written, 10**6), 2**32), UTC)

    def read(self) -> Sitting | None:
        """Read the whole file, and learn its summary or its problem."""
        try:
            sitting = read_save(self.path, to_play=False)
        except SaveError as error:
            self.problem = str(error)
            return None
        self.summary = summary_of(sitting)
        return sitting


@dataclass(frozen=True, slots=True)
class Deleted:
    path: Path
    kept: Path


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.entries: list[Entry] = []
        """The latest first. Some may still have to be read."""
        self._indexed: set[str] = set()
        self._is_scanned = False
        self._deleted_here: set[Path] = set()
        """The parcels that Undo may still offer."""

    def scan(self) -> None:
        known = self._read_index()
        self._indexed, self._is_scanned = set(known), True
        seen, found = {entry.stamp: entry for entry in self.entries}, list[Entry]()
        for place in (self._folder.unfinished, self._folder.finished):
            for name, stat in files_in(place, lambda name: name.lower().endswith((SUFFIX, ".tmp"))):
                if name.startswith("."):
                    _sweep(place / name, stat.st_mtime)
                elif not name.endswith(".tmp"):
                    stamp = ascii(f"{place.name}/{name} {stat.st_size} {stat.st_mtime_ns} {stat.st_ino}")
                    if (entry := seen.get(stamp)) is None:
                        path = place / name
                        entry = Entry(path, stamp, stat.st_mtime, known.get(stamp) or read_head(path))
                    found.append(entry)
        self.entries = _latest_first(found)

    def read_on(self, deadline: float) -> bool:
        """Read the saves that need more than a read_head, until that `perf_counter` time. True if any are left."""
        for entry in self.entries:
            if not entry.is_read:
                if perf_counter() > deadline:
                    return True
                entry.read()
        self.entries = _latest_first(self.entries)
        self.remember()
        return False

    def remember(self) -> None:
        """Write the index. Without it, nothing is lost but time."""
        sound = {e.stamp: e.summary for e in self.entries if e.summary and e.is_read and not e.problem}
        if sound.keys() != self._indexed:
            with suppress(OSError):
                write_atomically(self._folder.index, _INDEX.dump_json({_VERSION: sound}))
                self._indexed = set(sound)

    def add(self, path: Path) -> Path:
        """Copy a save into the library, unless the very same game is there. Raises `SaveError`."""
        sitting = read_save(path)
        if found := self.find(sitting):
            return found
        kept = self._folder.store(self._folder.new_slot(sitting.driver.setup.game.id), sitting, sitting.is_over)
        self.entries.append(Entry(kept, "", time(), Summary.of(sitting)))
        return kept

    def find(self, sitting: Sitting) -> Path | None:
        """The very same game, at the same point, among those of the last scan and any that were added since."""
        if not self._is_scanned:
            self.scan()
        own = Standing.of(sitting)
        for entry in self.entries:
            if not (entry.summary or entry.problem):
                entry.read()
            if not (summary := entry.summary):
                continue
            # An upgrade may change a game's moves, and so give it another fingerprint than its file has.
            other = summary.standing or own
            alike = (other.scores, other.progress) == (own.scores, own.progress) and summary.party == sitting.party
            if (alike or (summary.standing and other.fingerprint == own.fingerprint)) and _fingerprint(
                entry.path
            ) == own.fingerprint:
                return entry.path
        return None

    def amend(self, path: Path, **changes: Any) -> Path:
        """Change something other than the game itself, so that it keeps its place in time. Raises `SaveError`."""
        sitting = replace(read_save(path, to_play=False), **changes)
        try:
            before = path.stat()
            write_save(sitting, path)
            utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + 1000))  # So that its stamp changes.
        except OSError as error:
            raise _cannot_change(path, error) from error
        self.entries = [entry for entry in self.entries if entry.path != path]  # Some disks keep coarser times.
        self.remember()
        return path

    def spare_namesake(self, path: Path, sitting: Sitting) -> None:
        """An autosave replaces its namesake in the other folder. Rename one that differs, as a backup may bring."""
        for place in (self._folder.unfinished, self._folder.finished):
            other = place / path.name
            with suppress(OSError, SaveError):
                if not other.samefile(path) and _fingerprint(other) != sitting.fingerprint:
                    _move(other, place / self._folder.new_slot(sitting.driver.setup.game.id))

    def delete(self, path: Path) -> Deleted:
        """Set a game aside, from where `restore` brings it back. Raises `SaveError`."""
        self._empty_bin()
        kept = self._folder.deleted / f"{date.today()}-{secrets.token_hex(4)}" / path.name
        _move(path, kept)
        self._deleted_here.add(kept.parent)
        return Deleted(path, kept)

    def restore(self, deleted: Deleted) -> Path:
        path = deleted.path
        if path.exists():
            path = path.with_stem(f"{path.stem}-{secrets.token_hex(2)}")
        _move(deleted.kept, path)
        with suppress(OSError):
            deleted.kept.parent.rmdir()
        return path

    def _empty_bin(self) -> None:
        for parcel in set(self._folder.deleted.glob("????-??-??-????????")) - self._deleted_here:
            with suppress(ValueError):
                if date.fromisoformat(parcel.name[:10]) < date.today() - timedelta(KEPT_DAYS):
                    shutil.rmtree(parcel, ignore_errors=True)

    def _read_index(self) -> dict[str, Summary]:
        try:
            return dict(_INDEX.validate_json(read_bytes(self._folder.index)).get(_VERSION, {}))
        except ValueError:
            return {}


def _latest_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.date, entry.written), reverse=True)


def _fingerprint(path: Path) -> str | None:
    with suppress(SaveError):
        return read_save(path, to_play=False).fingerprint
    return None


def _sweep(path: Path, written: float) -> None:
    """Remove what a killed app left half written, but not what another copy is writing now."""
    if path.match(".????????????.tmp") and time() - written > 24 * 3600:
        with suppress(OSError):
            path.unlink()


def _move(path: Path, to: Path) -> None:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        patiently(lambda: path.rename(to))
    except OSError as error:
        raise _cannot_change(path, error) from error
    with suppress(OSError):
        previous_copy(path).rename(previous_copy(to))


def _cannot_change(path: Path, error: OSError) -> SaveError:
    return SaveError(tr("Cannot change {file}: {cause}.", file=path.name, cause=system_cause(error)))
