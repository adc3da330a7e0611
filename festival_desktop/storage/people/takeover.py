"""Making people of the names in a data folder from before there were any."""

from festival_desktop.games import GAMES
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.lessons import read_course
from festival_desktop.storage.party import Player
from festival_desktop.storage.people import roster
from festival_desktop.storage.people.database import Db, mark, set_mark
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.settings import read_settings
from festival_desktop.storage.sitting import Sitting

_UNDER_WAY = "taking over"


def begin(db: Db, folder: DataFolder) -> None:
    """Lessons used to be taken in the name of the table's first person, so they get that progress.

    Guests keep it too.
    """
    settings = read_settings(folder.settings)
    named = [player for player in settings.party.players if player.name.strip() and not (player.bot or player.guest)]
    for player in named:
        _adopt(db, player.name.strip(), player)
    for person in roster.people(db)[:1]:
        chapters = {game: at for game, at in settings.chapters.items() if game in GAMES}
        learnt = frozenset(game for game, at in chapters.items() if at >= len(read_course(game).chapters))
        roster.keep(db, person.but(chapters=chapters, learnt=learnt, solved=frozenset(settings.solved)))
    if any(folder.unfinished.rglob("*.*")):
        set_mark(db, _UNDER_WAY, 1)


def is_under_way(db: Db) -> bool:
    """Until then, every name in the library becomes a person, and its games count as they always have."""
    return mark(db, _UNDER_WAY) is not None


def adopt_names(db: Db, sitting: Sitting) -> None:
    """A seat that nobody named stays a guest."""
    for seat, (name, player) in enumerate(zip(sitting.party.names, sitting.party.players, strict=True)):
        if player.name.strip() and not player.guest and (not player.bot or seat in sitting.stand_ins):
            _adopt(db, name, player)


def finish(db: Db) -> None:
    set_mark(db, _UNDER_WAY, None)


def _adopt(db: Db, name: str, player: Player) -> None:
    if not roster.find(db, player.person, name):
        roster.keep(db, Person.new(name, roster.people(db), player.colour).but(read_aloud=player.read_aloud))
