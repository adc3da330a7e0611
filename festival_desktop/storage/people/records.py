"""What the results add up to."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from festival_desktop.engine.game import Level
from festival_desktop.games import GAMES
from festival_desktop.storage.people import results, roster
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.ratings import BOT_SKILLS, NEWCOMER, RATED, Skill, fitting_level, points
from festival_desktop.storage.people.results import KINDS, Kind, Result

DAWN = time(5)
"""An evening lasts until then."""
RECENT = 5


@dataclass(frozen=True, slots=True)
class Record:
    """One player's results of one kind in one game. Only standard games of several seats give a rating."""

    who: str
    game: str
    kind: Kind
    played: int
    won: int
    best: int
    rating: int | None


@dataclass(frozen=True, slots=True)
class Rank:
    who: str
    rating: int | None
    change: int
    """Tonight's."""
    played: int
    won: int
    recent: tuple[bool, ...]
    """Whether each of the last few was won, the oldest first."""


@dataclass(frozen=True, slots=True)
class Outing:
    """One player's part in one result."""

    result: str
    game: str
    kind: Kind
    date: datetime
    score: int
    place: int
    won: bool
    hero: str


def evening_began() -> float:
    now = datetime.now()
    return datetime.combine(now.date() - timedelta(now.time() < DAWN), DAWN).timestamp()


def tonight(db: Db) -> list[Result]:
    return [result for result in results.since(db, evening_began()) if result.seats and result.game in GAMES]


def names(db: Db) -> dict[str, str]:
    """Of all who have results: the people, and then guests and levels of bot."""
    found, people = {}, roster.people(db)
    for (who,) in db.execute("SELECT DISTINCT who FROM seats ORDER BY who DESC").fetchall():
        if who.startswith(roster.BOT):
            found[who] = who.removeprefix(roster.BOT)
        elif who.startswith(roster.GUEST) and who != roster.GUEST:
            query = "SELECT name FROM seats WHERE who = ? ORDER BY date DESC LIMIT 1"
            found[who] = db.execute(query, (who,)).fetchone()[0]
    return {person.id: person.name for person in people} | found


def records(db: Db, who: str) -> list[Record]:
    query = "SELECT game, kind, count(*), sum(won), max(score) FROM seats WHERE who = ? GROUP BY game, kind"
    rows = {(game, kind): figures for game, kind, *figures in db.execute(query, (who,))}
    return [
        Record(who, game, kind, *rows[game, kind], rating(db, who, game) if kind in RATED else None)  # type: ignore[call-arg]
        for game in GAMES
        for kind in KINDS
        if (game, kind) in rows
    ]


def skill(db: Db, who: str, game: str = "", before: float = 2**40) -> Skill | None:
    """In one game, or over all of them."""
    rows = "FROM seats WHERE who = ? AND date < ? AND mu IS NOT NULL AND ? IN (game, '') ORDER BY date DESC LIMIT 1"
    row = db.execute(f"SELECT mu, sigma, game_mu, game_sigma {rows}", (who, before, game)).fetchone()
    return None if row is None else (row[2], row[3]) if game else (row[0], row[1])


def rating(db: Db, who: str, game: str = "", before: float = 2**40) -> int | None:
    return points(found[0]) if (found := skill(db, who, game, before)) else None


def suggested_level(db: Db, who: str, game: str = "") -> Level | None:
    return fitting_level(found) if (found := skill(db, who, game) or skill(db, who)) else None


def leaderboard(db: Db, game: str = "", with_bots: bool = False) -> list[Rank]:
    """The best first. It counts standard games, but for someone who has none, games of every kind."""
    ranks = [_rank(db, person.id, game) for person in roster.people(db)]
    for level, mean in BOT_SKILLS.items() if with_bots else ():
        rank = _rank(db, roster.BOT + level, game)
        ranks.append(Rank(rank.who, points(mean), 0, rank.played, rank.won, rank.recent))
    return sorted(ranks, key=lambda rank: (rank.rating is None, -(rank.rating or 0), -rank.played))


def _rank(db: Db, who: str, game: str) -> Rank:
    now = rating(db, who, game)
    rows, values = (
        "FROM seats WHERE who = ? AND ? IN (game, '') AND (kind IN (?, ?) OR ?)",
        (who, game, *RATED, not now),
    )
    played, won = db.execute(f"SELECT count(*), total(won) {rows}", values).fetchone()
    recent = db.execute(f"SELECT won {rows} ORDER BY date DESC LIMIT {RECENT}", values).fetchall()
    change = now - (rating(db, who, game, evening_began()) or points(NEWCOMER[0])) if now else 0
    return Rank(who, now, change, played, int(won), tuple(bool(each) for (each,) in reversed(recent)))


def games_played(db: Db) -> Counter[str]:
    return Counter(dict(db.execute("SELECT who, count(*) FROM seats GROUP BY who")))


def head_to_head(db: Db, who: str) -> dict[str, tuple[int, int]]:
    """For each other person, most games first: how often `who` finished ahead of them, and how often behind."""
    query = """
        SELECT other.who, sum(own.place < other.place), sum(own.place > other.place)
        FROM seats own JOIN seats other ON other.result = own.result
        WHERE own.who = ? AND other.who != own.who GROUP BY other.who ORDER BY count(*) DESC"""
    people = {person.id for person in roster.people(db)}
    return {other: (ahead, behind) for other, ahead, behind in db.execute(query, (who,)) if other in people}


def outings(db: Db, who: str) -> list[Outing]:
    """The oldest first."""
    query = "SELECT result, game, kind, date, score, place, won, hero FROM seats WHERE who = ? ORDER BY date"
    return [
        Outing(result, game, kind, datetime.fromtimestamp(date).astimezone(), score, place, bool(won), hero)
        for result, game, kind, date, score, place, won, hero in db.execute(query, (who,))
    ]
