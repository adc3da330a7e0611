"""The family's records, as the rest of the app uses them. Any method may raise `FamilyError`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time
from typing import TypeVar

from festival_desktop.engine.errors import FamilyError, SaveError
from festival_desktop.storage.folder import DataFolder, files_in, is_save
from festival_desktop.storage.party import Party, Player, name_key
from festival_desktop.storage.people import deals, ratings, results, roster, takeover
from festival_desktop.storage.people.database import Database, Db
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.saves.files import read_head, read_save
from festival_desktop.storage.sitting import Sitting

T = TypeVar("T")


class Family:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.database = Database(folder.family, lambda db: takeover.begin(db, folder))

    def people(self) -> list[Person]:
        return self.database.read(roster.people)

    def find(self, person_id: str, name: str = "") -> Person | None:
        return self.database.read(lambda db: roster.find(db, person_id, name))

    def change(self, work: Callable[[Db], T]) -> T:
        """Something that the library could not bring back, and so goes into the good copy at once."""
        done = self.database.write(work)
        self.database.keep_copy()
        return done

    def amend(self, person_id: str, change: Callable[[Person], Person]) -> None:
        """From the person as they are now, which another copy of the app may have changed."""

        def work(db: Db) -> None:
            if (person := roster.find(db, person_id)) and (changed := change(person)) != person:
                roster.keep(db, changed)

        self.database.write(work)

    def look(self, query: Callable[[Db], T]) -> T:
        """With the ratings up to date."""
        if self.database.read(ratings.is_stale):
            self.database.write(ratings.rate)
        return self.database.read(query)

    def refreshed(self, party: Party) -> Party:
        """A remembered table, with its people as they are now. Someone who has been removed leaves an unnamed seat."""

        def now(db: Db, player: Player, seated: set[str]) -> Player:
            person = (
                None
                if player.bot or player.guest
                else roster.find(db, player.person, "" if player.person else player.name)
            )
            if person and person.id not in seated:
                seated.add(person.id)
                return replace(person.seated(player), read_aloud=person.read_aloud)
            return Player(colour=player.colour) if player.person else player

        def work(db: Db) -> Party:
            seated: set[str] = set()
            return replace(party, players=tuple(now(db, player, seated) for player in party.players))

        return self.database.read(work)

    def enrolled(self, party: Party) -> Party:
        """A game is starting. A new name at the table becomes a person, unless it is a guest's."""

        def work(db: Db) -> None:
            for seat in party.people:
                player, name = party.players[seat], party.names[seat]
                if name_key(player.name) and not player.guest:
                    person = roster.find(db, player.person, name) or Person.new(name, roster.people(db), player.colour)
                    roster.keep(db, person.but(read_aloud=player.read_aloud))

        self.database.write(work)
        players = (
            replace(each, name=name) if each.name else each
            for each, name in zip(party.players, party.names, strict=True)
        )
        return self.refreshed(replace(party, players=tuple(players)))

    def record(self, sitting: Sitting, slot: str) -> str:
        """A game has just been played to its end in that autosave. Returns its result's id if that is new."""

        def work(db: Db) -> str:
            date = sitting.played_at.timestamp() if sitting.dated else time()
            result = results.Result.of(db, sitting, date, deals.is_repeat(db, sitting, slot))
            return result.id if results.add(db, result) else ""

        return self.database.write(work)

    def unseen(self) -> list[tuple[Path, str]]:
        """The library's files that have yet to be looked at, the oldest first, with their stamps."""
        known = self.database.read(lambda db: {stamp for (stamp,) in db.execute("SELECT stamp FROM files")})
        files = [
            (stat.st_mtime, place / name, ascii(f"{place.name}/{name} {stat.st_size} {stat.st_mtime_ns}"))
            for place in (self.folder.unfinished, self.folder.finished)
            for name, stat in files_in(place, is_save)
        ]
        if gone := known - {stamp for _, _, stamp in files}:
            self.database.write(lambda db: db.executemany("DELETE FROM files WHERE stamp = ?", zip(gone)))
        dated = []
        for written, path, stamp in files:
            if stamp not in known:
                head = read_head(path)
                dated.append((head.saved_at.timestamp() if head and head.saved_at else written, written, path, stamp))
        return [(path, stamp) for _, _, path, stamp in sorted(dated)]

    def catching_up(self) -> Iterator[float]:
        """Takes in every game of the library that the records lack, file by file. It yields how far it has come."""
        files, is_changed = self.unseen(), False
        for done, (path, stamp) in enumerate(files, 1):
            is_changed |= self._take_in(path, stamp)
            yield done / len(files)
        is_taking_over = self.database.read(takeover.is_under_way)
        if is_changed or is_taking_over:
            self.change(takeover.finish)

    def catch_up(self) -> None:
        for _ in self.catching_up():
            pass

    def secure(self, path: Path) -> bool:
        """Before a save is deleted, its result is taken in, and reaches the good copy."""
        self._take_in(path, "")
        self.database.keep_copy()
        return True

    def _take_in(self, path: Path, stamp: str) -> bool:
        """A file that cannot be opened is tried again another time."""
        try:
            date, sitting = path.stat().st_mtime, read_save(path, to_play=False)
        except (OSError, SaveError):
            return False

        def work(db: Db) -> None:
            db.execute("INSERT OR IGNORE INTO files VALUES (?)", (stamp,))
            is_old = takeover.is_under_way(db)
            if is_old:
                takeover.adopt_names(db, sitting)
            is_repeat = deals.is_repeat(db, sitting, path.name) and not is_old
            if sitting.driver.is_over:
                when = sitting.dated[1].timestamp() if sitting.dated else min(max(date, 10**6), 2**32)
                results.add(db, results.Result.of(db, sitting, when, is_repeat))

        self.database.write(work)
        return True


class Recorder:
    """Keeps the records in step with one table's autosave. It is used on the autosave's thread."""

    def __init__(self, family: Family) -> None:
        self._family = family
        self._slot = self._fingerprint = self._result = ""
        """The last game that ended, and its result's id if that was new."""
        self._is_copied = True

    def store(self, slot: str, sitting: Sitting, finished: bool) -> None:
        """The save goes first, as a result that is missing can be made from it. Raises `SaveError` for the save.

        If the records cannot be written, the next look at the library takes the game in.
        """
        database = self._family.database
        if slot == self._slot and sitting.fingerprint != self._fingerprint:
            with suppress(FamilyError):
                database.write(lambda db: results.take_back(db, self._result))
            self._slot = ""
        self._family.folder.store(slot, sitting, finished)
        with suppress(FamilyError):
            if sitting.driver.is_over and slot != self._slot:
                self._result = self._family.record(sitting, slot)
                self._slot, self._fingerprint, self._is_copied = slot, sitting.fingerprint, not self._result
            if finished and not self._is_copied:
                self._is_copied = True
                database.keep_copy()
