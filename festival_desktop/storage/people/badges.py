"""Badges, for playing well or trying something new. They follow from a person's results, lessons and puzzles."""

from festival_desktop.engine.game import Feat
from festival_desktop.engine.messages import say
from festival_desktop.games import GAMES
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.person import Person

HEROES, PUZZLES = 4, 10
_FOR_TRYING = (
    Feat("pupil", say("Quick study"), say("Finish a lesson."), "school"),
    Feat("puzzler", say("Puzzler"), say("Solve ten puzzles."), "puzzle"),
    Feat("explorer", say("Explorer"), say("Play every game to its end."), "art/compass"),
    Feat("full-table", say("Full table"), say("Finish a game with four people or more."), "account-group"),
    Feat("every-hero", say("Every hero"), say("Play as each of the four heroes."), "art/hero-axl"),
)
_FOR_SKILL = (
    Feat("first-win", say("First win"), say("Win a game."), "crown"),
    Feat("beat-skilled", say("Bot beater"), say("Win against a skilled bot."), "robot"),
    Feat("beat-expert", say("Giant killer"), say("Win against an expert bot."), "robot-angry"),
    Feat("comeback", say("Comeback"), say("Win from last place at halfway."), "trending-up"),
    Feat("photo-finish", say("Photo finish"), say("Win by one point or less, against two or more."), "flag-checkered"),
    Feat("gold-medal", say("Gold medal"), say("Earn the best medal in a game for one."), "medal"),
    Feat("grand-slam", say("Grand slam"), say("Win at every game."), "art/trophy"),
)
BADGES = (*_FOR_SKILL[:1], *(feat for game in GAMES.values() for feat in game.feats), *_FOR_TRYING, *_FOR_SKILL[1:])
_TRYING = {badge.id for badge in _FOR_TRYING}


def brought(db: Db, person: Person, result: str) -> list[Feat]:
    """Those that they have from that result alone."""
    others = earned(db, person, result)
    return [badge for badge in earned(db, person) if badge not in others]


def earned(db: Db, person: Person, without: str = "") -> list[Feat]:
    """Those for skill are not earned with help. `without` is a result to leave out."""
    query = "SELECT DISTINCT game, kind != 'assisted', won, hero, feats FROM seats WHERE who = ? AND result != ?"
    rows = db.execute(query, (person.id, without)).fetchall()
    ids = {feat for _, is_own, _, _, feats in rows for feat in feats.split() if is_own or feat in _TRYING}
    wins = {game for game, is_own, won, _, _ in rows if is_own and won}
    more = {
        "pupil": person.learnt,
        "puzzler": len(person.solved) >= PUZZLES,
        "explorer": {game for game, *_ in rows} >= set(GAMES),
        "every-hero": len({hero for _, _, _, hero, _ in rows if hero}) >= HEROES,
        "first-win": wins,
        "grand-slam": wins >= set(GAMES),
    }
    return [badge for badge in BADGES if badge.id in ids or more.get(badge.id)]
