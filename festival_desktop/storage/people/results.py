"""A finished game as it is kept, whatever becomes of its save."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import BaseModel, Field

from festival_desktop.engine.game import best_medal
from festival_desktop.storage.party import Colour
from festival_desktop.storage.people import roster
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.ratings import rate_again_from
from festival_desktop.storage.saves.summary import Standing
from festival_desktop.storage.sitting import Sitting

Kind: TypeAlias = Literal["standard", "own-box", "short", "head-start", "assisted", "changed"]
KINDS: tuple[Kind, ...] = get_args(Kind)
_Short: TypeAlias = Annotated[str, Field(max_length=300)]
_Number: TypeAlias = Annotated[int, Field(gt=-(10**7), lt=10**7)]
FULL_TABLE = 4


class SeatResult(BaseModel, frozen=True, defer_build=True):
    who: _Short
    name: _Short
    colour: Colour
    kind: Kind
    score: _Number
    place: _Number
    won: bool
    hero: _Short = ""
    feats: _Short = ""
    """Their ids, with spaces between."""


class Result(BaseModel, frozen=True, defer_build=True):
    """One that has been forgotten has no seats."""

    id: _Short
    game: _Short
    date: Annotated[float, Field(gt=0, lt=2**35)]
    deal: _Short
    seats: Annotated[tuple[SeatResult, ...], Field(max_length=16)]

    @classmethod
    def of(cls, db: Db, sitting: Sitting, date: float, is_repeat: bool) -> Self:
        """With `is_repeat`, its deal had been seen before."""
        setup, standing, party = sitting.driver.setup, Standing.of(sitting), sitting.party
        seats = []
        for seat, (name, player) in enumerate(zip(party.names, party.players, strict=True)):
            person = None if player.guest else roster.find(db, player.person, name)
            is_bot = player.bot and seat not in sitting.stand_ins
            seats.append(
                SeatResult(
                    who=f"{roster.BOT}{player.bot}" if is_bot else person.id if person else roster.guest(name),
                    name=name,
                    colour=player.colour,
                    kind=kind_of(sitting, seat, is_repeat),
                    score=standing.scores[seat],
                    place=sitting.places[seat],
                    won=seat in standing.winners,
                    hero=setup.rules.hero(sitting.driver.state, seat),
                    feats=" ".join(_feats(sitting, seat)),
                )
            )
        return cls(id=standing.fingerprint, game=setup.game.id, date=date, deal=sitting.deal, seats=tuple(seats))


def kind_of(sitting: Sitting, seat: int, is_repeat: bool = False) -> Kind:
    kinds: dict[Kind, object] = {
        "changed": sitting.changed_pack and not sitting.own_box,
        "assisted": sitting.assisted or is_repeat or seat in (*sitting.stand_ins, *sitting.helped),
        "head-start": sitting.driver.setup.head_start,
        "short": sitting.is_short,
        "own-box": sitting.changed_pack,
    }
    return next((kind for kind, applies in kinds.items() if applies), "standard")


def _feats(sitting: Sitting, seat: int) -> Iterator[str]:
    driver, setup, scores = sitting.driver, sitting.driver.setup, sitting.scores
    rivals = [each for at, each in enumerate(sitting.party.players) if at != seat and at not in sitting.stand_ins]
    won, medals = sitting.winners == (seat,) and setup.players > 1, setup.rules.medals(setup.pack.box, setup.players)
    halfway = driver.context.tallies[len(driver.context.tallies) // 2].scores if driver.context.tallies else scores
    done = {
        "beat-skilled": won and any(each.bot in ("skilled", "expert") for each in rivals),
        "beat-expert": won and any(each.bot == "expert" for each in rivals),
        "comeback": won and halfway[seat] == min(halfway) < max(halfway),
        "photo-finish": won and setup.players > 2 and scores[seat] - sorted(scores)[-2] <= 1,
        "gold-medal": bool(medals) and best_medal(medals, scores[seat]) == medals[-1],
        "full-table": len(sitting.party.people) >= FULL_TABLE,
        **setup.rules.feats(driver.state, seat, driver.context.events),
    }
    return (feat for feat, is_done in done.items() if is_done)


def add(db: Db, result: Result) -> bool:
    """False if it is there already, or has been forgotten."""
    row = result.id, result.game, result.date, result.deal
    if not db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?)", row).rowcount:
        return False
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, NULL)",
        ((result.id, at, *dict(seat).values(), result.game, result.date) for at, seat in enumerate(result.seats)),
    )
    rate_again_from(db, result.date)
    return True


def forget(db: Db, result_id: str) -> None:
    """Its id and its deal stay, so that it comes back neither from a save nor by being played again."""
    for (date,) in db.execute("SELECT date FROM results WHERE id = ?", (result_id,)).fetchall():
        db.execute("DELETE FROM seats WHERE result = ?", (result_id,))
        rate_again_from(db, date)


def take_back(db: Db, result_id: str) -> None:
    """Its last move has been undone."""
    forget(db, result_id)
    db.execute("DELETE FROM results WHERE id = ?", (result_id,))


def since(db: Db, date: float = 0) -> list[Result]:
    """The oldest first."""
    columns, found = ", ".join(SeatResult.model_fields), []
    for result_id, game, when, deal in db.execute("SELECT * FROM results WHERE date >= ? ORDER BY date", (date,)):
        rows = db.execute(f"SELECT {columns} FROM seats WHERE result = ? ORDER BY seat", (result_id,))
        seats = tuple(SeatResult(**dict(zip(SeatResult.model_fields, row, strict=True))) for row in rows)
        found.append(Result(id=result_id, game=game, date=when, deal=deal, seats=seats))
    return found
