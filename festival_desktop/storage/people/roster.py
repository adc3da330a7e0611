"""Who the family are. Each function is part of a transaction."""

from festival_desktop.engine.errors import FamilyError
from festival_desktop.engine.language import tr
from festival_desktop.storage.party import name_key
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.people.ratings import rate_again_from

BOT, GUEST = "bot ", "guest "
"""A seat's `who` is a person's id, or one of these and then a level or a name. A nameless guest is
nobody in particular."""


def guest(name: str) -> str:
    return GUEST + name_key(name)


def people(db: Db) -> list[Person]:
    return [Person.model_validate_json(data) for (data,) in db.execute("SELECT data FROM people ORDER BY rowid")]


def find(db: Db, person_id: str, name: str = "") -> Person | None:
    """By an id that they have or had before a merge, and failing that by name."""
    (person_id,) = db.execute("SELECT person FROM aliases WHERE id = ?", (person_id,)).fetchone() or (person_id,)
    everyone = people(db)
    by_name = (each for each in everyone if name_key(each.name) == name_key(name))
    return next((each for each in everyone if each.id == person_id), None) or next(by_name, None)


def keep(db: Db, person: Person) -> None:
    """A new or changed person. What a guest of that name has played becomes theirs."""
    if (namesake := find(db, "", person.name)) and namesake.id != person.id:
        raise FamilyError(tr("There is already someone called {name}.", name=namesake.name))
    db.execute(
        "INSERT INTO people VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data",
        (person.id, person.model_dump_json()),
    )
    if not namesake:
        _hand_over(db, guest(person.name), person.id)


def merge(db: Db, other: Person, person: Person) -> None:
    """`other` turns out to be `person`."""
    db.execute("DELETE FROM people WHERE id = ?", (other.id,))
    keep(db, person.joined_by(other))
    _hand_over(db, other.id, person.id)
    alias(db, other.id, person.id)


def alias(db: Db, old: str, person_id: str) -> None:
    db.execute("UPDATE aliases SET person = ? WHERE person = ?", (person_id, old))
    db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (old, person_id))


def remove(db: Db, person: Person) -> None:
    """The others keep their games with them, as games with a guest."""
    db.execute("DELETE FROM people WHERE id = ?", (person.id,))
    db.execute("UPDATE seats SET name = '' WHERE who = ?", (person.id,))
    _hand_over(db, person.id, GUEST)


def _hand_over(db: Db, old: str, new: str) -> None:
    if (first := db.execute("SELECT min(date) FROM seats WHERE who = ?", (old,)).fetchone()[0]) is not None:
        db.execute("UPDATE seats SET who = ? WHERE who = ?", (new, old))
        rate_again_from(db, first)
