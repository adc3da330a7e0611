"""What the app remembers between runs, apart from games."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt

from festival_desktop.engine.game import FIRST_SEAT, Game, OptionValue
from festival_desktop.storage.files import Unreadable, read_bytes, write_atomically
from festival_desktop.storage.json_file import FOLDED, folded, meant_options, parse, with_folded_keys
from festival_desktop.storage.party import BOT_NAMES, COLOURS, Party, Player, TextSize, name_key

Animation: TypeAlias = Literal["normal", "fast", "off"]
Pace: TypeAlias = Literal["relaxed", "normal", "brisk", "none"]
RECENT_TABLES = 4
LOUDEST = 10
Volume: TypeAlias = Annotated[int, Field(ge=0, le=LOUDEST)]


class Settings(BaseModel, extra="allow"):
    """Keys from a newer version are written back as they were."""

    version: PositiveInt = 1
    animation: Annotated[Animation, FOLDED] = "normal"
    pace: Annotated[Pace, FOLDED] = "normal"
    language: Annotated[str, FOLDED] = ""
    """A code, or empty for the system's."""
    confirm_moves: bool = True
    text_size: Annotated[TextSize, FOLDED] = "normal"
    reduced_motion: bool = False
    effects_volume: Volume = 7
    music_volume: Volume = 4
    muted: bool = False
    read_aloud: bool = False
    """For every seat."""
    party: Party = Party(
        players=(Player(colour=COLOURS[0]), *(Player(name=BOT_NAMES[c], colour=c, bot="casual") for c in COLOURS[1:3]))
    )
    """The table that new games start with."""
    recent: list[Party] = []
    """The last tables of several people, the latest first."""
    practice: Party | None = None
    """The last table of one person, or of a teaching game."""
    learner: str = ""
    """The id of the person whose lessons and puzzles are shown, or empty for a guest."""
    last_game: Annotated[str, FOLDED] = ""
    options: dict[str, dict[str, OptionValue]] = {}
    chapters: dict[str, NonNegativeInt] = {}
    """For each game, the chapter of its lesson that a guest has reached."""
    solved: list[str] = []
    """The ids of the puzzles that guests have solved."""
    passed_over: list[str] = []
    """Autosaves that could not be opened, and that Continue no longer offers."""
    _unread: str = ""
    """Why the file could not be read. These are then the defaults, and must not take its place."""

    @property
    def tables(self) -> list[Party]:
        return [*self.recent, *filter(None, [self.practice])]

    def remember(self, party: Party) -> None:
        """A game has begun. Practice never takes the place of a table of several people."""
        earlier = self.recent if self.party.is_practice else _distinct([*self.recent, self.party])
        if party.is_practice:
            self.practice, self.recent = party, earlier[:RECENT_TABLES]
            self.party = party if self.party.is_practice else self.party
        else:
            self.party, self.recent = party, _distinct([party, *earlier])[:RECENT_TABLES]

    def options_for(self, game: Game) -> dict[str, OptionValue]:
        last = meant_options(game, self.options.get(game.id, {}))
        return game.complete_options({o.name: last[o.name] for o in game.options if o.allows(last.get(o.name))})

    def draws_first_seat(self, game: Game) -> bool:
        """Who starts is left to chance, unless a seat was chosen for the last game."""
        return FIRST_SEAT in game.complete_options({}) and FIRST_SEAT not in self.options.get(game.id, {})


def _distinct(tables: list[Party]) -> list[Party]:
    """The first of those with the same people."""
    found: dict[frozenset[str], Party] = {}
    for table in tables:
        who = frozenset(table.players[seat].person or name_key(table.names[seat]) for seat in table.people)
        found.setdefault(who, table)
    return list(found.values())


def read_settings(path: Path) -> Settings:
    """A missing or damaged file gives the defaults. A damaged one is set aside, not overwritten."""
    defaults = Settings()
    try:
        data = parse(read_bytes(path))
        if isinstance(data, dict):
            known = {key: data.pop(key) for key in list(data) if folded(key) in Settings.model_fields}
            data |= with_folded_keys(known)
        settings = Settings.model_validate(data)
        settings.model_dump_json()  # An unknown key may hold a text that could not be written back.
        return settings
    except Unreadable as error:
        defaults._unread = str(error)
    except ValueError:
        with suppress(OSError):
            path.replace(path.with_name(path.name + ".damaged"))
    return defaults


def write_settings(settings: Settings, path: Path) -> None:
    """Raises `OSError` if the file cannot be written."""
    if settings._unread:
        raise OSError(settings._unread)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, settings.model_dump_json(indent=2).encode())
