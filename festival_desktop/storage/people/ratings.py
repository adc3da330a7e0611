"""Ratings, by openskill's Plackett-Luce model. Each seat's row holds its person's rating after that game."""

from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from festival_desktop.engine.game import Level
from festival_desktop.storage.people.database import Db, mark, set_mark

Skill: TypeAlias = tuple[float, float]
"""A mean and a deviation."""
NEWCOMER: Skill = 25, 25 / 3
BOT_SKILLS: dict[Level, float] = {"random": 0, "casual": 25, "skilled": 38, "expert": 43}
"""They never change. They are about where `dev.py bench --only family` puts each level, with `casual`
at a newcomer's."""
_BOT_DEVIATION = 2
RATED = "standard", "own-box"
_STALE = "rate from"


def points(mean: float) -> int:
    """A rating as it is shown. A newcomer has 1000."""
    return round(1000 + 25 * (mean - NEWCOMER[0]))


def fitting_level(skill: Skill) -> Level:
    """The bot that would give the closest game.

    An unsure rating counts for less, as it may come from the family alone.
    """
    mean, deviation = skill
    likely = NEWCOMER[0] + (mean - NEWCOMER[0]) * max(0, 1 - (deviation / NEWCOMER[1]) ** 2)
    return min(BOT_SKILLS, key=lambda level: abs(BOT_SKILLS[level] - likely))


def rate_again_from(db: Db, date: float) -> None:
    stale = mark(db, _STALE)
    set_mark(db, _STALE, date if stale is None else min(stale, date))


def is_stale(db: Db) -> bool:
    return mark(db, _STALE) is not None


def rate(db: Db) -> None:
    """Bring them up to date. A seat whose result is of another kind is left out of its game."""
    if (start := mark(db, _STALE)) is None:
        return
    db.execute("UPDATE seats SET mu = NULL, sigma = NULL, game_mu = NULL, game_sigma = NULL WHERE date >= ?", (start,))
    latest = "FROM seats WHERE mu IS NOT NULL GROUP BY who"
    skills = {(who, ""): (mu, sigma) for who, mu, sigma, _ in db.execute(f"SELECT who, mu, sigma, max(date) {latest}")}
    for who, game, mu, sigma, _ in db.execute(f"SELECT who, game, game_mu, game_sigma, max(date) {latest}, game"):
        skills[who, game] = mu, sigma
    query = "SELECT result, game, seat, who, place FROM seats WHERE date >= ? AND kind IN (?, ?) ORDER BY date, 1, 3"
    for (result, game), rows in groupby(db.execute(query, (start, *RATED)).fetchall(), itemgetter(0, 1)):
        _, _, seats, who, places = zip(*rows, strict=True)
        if len(seats) > 1:
            overall, in_game = (_after(skills, who, places, scope) for scope in ("", game))
            db.executemany(
                "UPDATE seats SET mu = ?, sigma = ?, game_mu = ?, game_sigma = ? WHERE result = ? AND seat = ?",
                ((*one, *other, result, seat) for seat, one, other in zip(seats, overall, in_game, strict=True)),
            )
    set_mark(db, _STALE, None)


def _after(
    skills: dict[tuple[str, str], Skill], who: tuple[str, ...], places: tuple[int, ...], scope: str
) -> list[Skill]:
    from openskill.models import PlackettLuce

    fixed: dict[str, Skill] = {f"bot {level}": (mean, _BOT_DEVIATION) for level, mean in BOT_SKILLS.items()}
    fixed["guest "] = NEWCOMER
    model, before = PlackettLuce(), [fixed.get(each) or skills.get((each, scope), NEWCOMER) for each in who]
    rated = model.rate([[model.rating(*skill)] for skill in before], ranks=list(map(float, places)))
    after = [fixed.get(each) or (team[0].mu, team[0].sigma) for each, team in zip(who, rated, strict=True)]
    skills.update({(each, scope): skill for each, skill in zip(who, after, strict=True)})
    return after
