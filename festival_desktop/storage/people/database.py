"""The SQLite file of people and results.

Every use is one transaction, so threads and other copies of the app can share it.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeAlias, TypeVar

from pydantic import ValidationError

from festival_desktop.engine.errors import FamilyError
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import system_cause, write_atomically
from festival_desktop.storage.people.person import Person

T = TypeVar("T")
Db: TypeAlias = sqlite3.Connection
VERSION = 1
PATIENCE_S = 10
_TABLES = (
    "CREATE TABLE people (id TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE aliases (id TEXT PRIMARY KEY, person TEXT NOT NULL)",
    "CREATE TABLE results (id TEXT PRIMARY KEY, game TEXT NOT NULL, date REAL NOT NULL, deal TEXT NOT NULL)",
    "CREATE INDEX results_by_date ON results (date)",
    "CREATE INDEX results_by_deal ON results (deal)",
    """CREATE TABLE seats (
        result TEXT NOT NULL, seat INTEGER NOT NULL, who TEXT NOT NULL, name TEXT NOT NULL, colour TEXT NOT NULL,
        kind TEXT NOT NULL, score INTEGER NOT NULL, place INTEGER NOT NULL, won INTEGER NOT NULL,
        hero TEXT NOT NULL, feats TEXT NOT NULL, game TEXT NOT NULL, date REAL NOT NULL,
        mu REAL, sigma REAL, game_mu REAL, game_sigma REAL,
        PRIMARY KEY (result, seat)
    ) WITHOUT ROWID""",
    "CREATE INDEX seats_by_who ON seats (who, date, game, kind, won, score, place, mu, game_mu)",
    "CREATE TABLE deals (deal TEXT PRIMARY KEY, slot TEXT NOT NULL, moves INTEGER NOT NULL, shown INTEGER NOT NULL)",
    "CREATE TABLE files (stamp TEXT PRIMARY KEY)",
    "CREATE TABLE marks (name TEXT PRIMARY KEY, value REAL NOT NULL)",
)


class _Damaged(Exception):
    pass


class Database:
    """Whatever goes wrong is a `FamilyError`. A damaged file is set aside, and the last good copy takes its place."""

    def __init__(self, path: Path, found: Callable[[Db], object]) -> None:
        """`found` fills a new file, in the transaction that makes it."""
        self.path, self._found = path, found
        self.good_copy = path.with_name(path.name + ".good")
        self.notice = ""
        """What people have yet to be told about a damaged file."""

    def read(self, work: Callable[[Db], T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Callable[[Db], T]) -> T:
        return self._run("BEGIN IMMEDIATE", work)

    def keep_copy(self, mends: bool = True) -> None:
        """Of a file that has just been found sound. It is a spare, so failing to write it is no error."""

        def copy(db: Db) -> None:
            _check(db)
            with suppress(OSError):
                write_atomically(self.good_copy, db.serialize())

        self._run(
            "BEGIN IMMEDIATE", copy, mends
        )  # With the lock, so that an older copy cannot be written over a newer one.

    def _run(self, begin: str, work: Callable[[Db], T], mends: bool = True) -> T:
        try:
            try:
                return self._attempt(begin, work)
            except _Damaged:
                if not mends:
                    raise
                self._mend()
                return self._attempt(begin, work)
        except OSError as error:
            raise self._cannot(system_cause(error)) from error
        except _Damaged as error:
            raise self._cannot(tr("it is damaged")) from error
        except sqlite3.Error as error:
            causes = {
                "SQLITE_FULL": tr("there is no space left on the disk"),
                "SQLITE_BUSY": tr("another program is holding it"),
                "SQLITE_READONLY": tr("the disk is read-only"),
                "SQLITE_CANTOPEN": tr("permission was denied"),
            }
            raise self._cannot(causes.get(getattr(error, "sqlite_errorname", ""), str(error))) from error

    def _cannot(self, cause: str) -> FamilyError:
        return FamilyError(tr("Cannot use the family’s records, {file}: {cause}.", file=self.path.name, cause=cause))

    def _attempt(self, begin: str, work: Callable[[Db], T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with _opened(self.path) as db:
            if (version := _version(db)) > VERSION:
                raise self._cannot(tr("it is from a newer version of Festival Desktop"))
            db.execute(begin if version else "BEGIN IMMEDIATE")
            if not _version(db):
                if self.good_copy.exists():
                    raise _Damaged
                for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                    db.execute(statement)
                self._found(db)
            done = work(db)
            db.execute("COMMIT")
            return done

    def _mend(self) -> None:
        """Another copy of the app may be at it too, so it takes a lock and looks again."""
        with closing(sqlite3.connect(self.path.with_suffix(".lock"), PATIENCE_S)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if _is_sound(self.path):
                return
            aside = self.path.with_name(f"{self.path.name}.damaged-{datetime.now():%Y%m%d-%H%M%S}")
            shutil.copyfile(self.path, aside)
            self.path.with_name(self.path.name + "-journal").unlink(missing_ok=True)
            if self.good_copy.exists() and _is_sound(self.good_copy):
                write_atomically(self.path, self.good_copy.read_bytes())
                how = tr("They have been rebuilt from their last good copy and the games in the library.")
            else:
                if self.good_copy.exists():
                    self.good_copy.replace(aside.with_name(aside.name + ".good"))
                self.path.unlink()
                how = tr("There was no good copy, so they have been rebuilt from the games in the library.")
            self.notice = tr(
                "The family’s records were damaged. {how} The damaged file is kept as {file}.", how=how, file=aside.name
            )


@contextmanager
def _opened(path: Path) -> Iterator[Db]:
    """Closing takes back a transaction that was not committed."""
    try:
        with closing(sqlite3.connect(path, PATIENCE_S, isolation_level=None)) as db:
            yield db
    except sqlite3.DatabaseError as error:
        # With our own statements, a plain error means that a table or a text is not as it was written.
        if getattr(error, "sqlite_errorname", "SQLITE_ERROR").startswith(
            ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
        ):
            raise _Damaged from error
        raise
    except (ValidationError, UnicodeDecodeError) as error:
        raise _Damaged from error


def _version(db: Db) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _check(db: Db) -> None:
    tables = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok" or not tables.issuperset(_TABLES):
        raise _Damaged
    for (data,) in db.execute("SELECT data FROM people"):
        Person.model_validate_json(data)


def _is_sound(path: Path) -> bool:
    try:
        with _opened(path) as db:
            _check(db)
            return _version(db) == VERSION
    except _Damaged:
        return False


def mark(db: Db, name: str) -> float | None:
    row = db.execute("SELECT value FROM marks WHERE name = ?", (name,)).fetchone()
    return float(row[0]) if row else None


def set_mark(db: Db, name: str, value: float | None) -> None:
    db.execute("DELETE FROM marks WHERE name = ?", (name,))
    if value is not None:
        db.execute("INSERT INTO marks VALUES (?, ?)", (name, value))
