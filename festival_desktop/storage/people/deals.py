"""A deal counts once: in the autosave in which it was first seen here, and only while no copy has shown its hands."""

from festival_desktop.storage.people.database import Db
from festival_desktop.storage.sitting import Sitting


def owner(db: Db, deal: str) -> str | None:
    """The autosave in which it could still count."""
    query = "SELECT slot FROM deals WHERE deal = ? AND NOT shown AND deal NOT IN (SELECT deal FROM results)"
    row = db.execute(query, (deal,)).fetchone()
    return str(row[0]) if row else None


def claim(db: Db, sitting: Sitting, slot: str) -> bool:
    """A game comes to the table in that autosave. Returns whether its deal can count there."""
    if not sitting.deal:
        return True
    db.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, 0, 0)", (sitting.deal, slot))
    show(db, sitting, slot)
    db.execute("UPDATE deals SET moves = 0 WHERE deal = ?", (sitting.deal,))
    return owner(db, sitting.deal) == slot


def show(db: Db, sitting: Sitting, slot: str) -> None:
    """Its hands are about to be seen. That spoils the deal if this is another file, or an older copy of the same."""
    if owner(db, sitting.deal):
        query = "UPDATE deals SET shown = 1 WHERE deal = ? AND (slot != ? OR moves > ?)"
        db.execute(query, (sitting.deal, slot, len(sitting.driver.moves)))


def leave(db: Db, sitting: Sitting, slot: str) -> None:
    db.execute(
        "UPDATE deals SET moves = ? WHERE deal = ? AND slot = ?", (len(sitting.driver.moves), sitting.deal, slot)
    )


def move(db: Db, old_slot: str, slot: str) -> None:
    """The game goes on in another file, through no doing of the players'."""
    db.execute("UPDATE deals SET slot = ?, moves = 0 WHERE slot = ?", (slot, old_slot))


def is_repeat(db: Db, sitting: Sitting, slot: str) -> bool:
    """For a game that has ended."""
    if not sitting.deal:
        return False
    db.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, 0, 0)", (sitting.deal, slot))
    return owner(db, sitting.deal) != slot
