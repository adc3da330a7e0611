"""What the app remembers between runs, apart from games."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic_core import core_schema, to_json

from festival_desktop.engine.game import FIRST_SEAT, Game, OptionValue
from festival_desktop.storage.checked import COUNT, FLAG, NAME, TEXT, by_name, checked, one_of, record, stored_fields
from festival_desktop.storage.files import Unreadable, read_bytes, write_atomically
from festival_desktop.storage.json_file import folded, meant_options, parse, with_folded_keys
from festival_desktop.storage.party import COLOURS, Party, Player

Animation: TypeAlias = Literal["normal", "fast", "off"]
Pace: TypeAlias = Literal["relaxed", "normal", "brisk", "none"]
TextSize: TypeAlias = Literal["normal", "large", "larger", "largest"]
_OPTION = core_schema.union_schema([(FLAG, "bool"), (core_schema.int_schema(), "int"), (TEXT, "str")])


@dataclass(kw_only=True)
class Settings:
    version: Annotated[int, core_schema.int_schema(ge=1)] = 1
    animation: Annotated[Animation, one_of(Animation)] = "normal"
    pace: Annotated[Pace, one_of(Pace)] = "normal"
    language: Annotated[str, NAME] = ""
    """A code, or empty for the system's."""
    confirm_moves: Annotated[bool, FLAG] = True
    text_size: Annotated[TextSize, one_of(TextSize)] = "normal"
    reduced_motion: Annotated[bool, FLAG] = False
    party: Annotated[Party, record(Party)] = field(default_factory=lambda: Party.unnamed(3, ("casual", "casual")))
    last_game: Annotated[str, NAME] = ""
    options: Annotated[dict[str, dict[str, OptionValue]], by_name(by_name(_OPTION))] = field(default_factory=dict)
    chapters: Annotated[dict[str, int], by_name(COUNT)] = field(default_factory=dict)
    """For each game, the chapter of its lesson that was reached."""
    passed_over: Annotated[list[str], core_schema.list_schema(TEXT)] = field(default_factory=list)
    """Autosaves that could not be opened, and that Continue no longer offers."""
    unknown: dict[str, Any] = field(default_factory=dict)
    """Keys from a newer version, which are written back as they were."""
    unread: str = ""
    """Why the file could not be read. These are then the defaults, and must not take its place."""

    def party_for(self, game: Game) -> Party:
        """The last party, cut down or filled up with bots to fit the game."""
        players = list(self.party.players[: game.seats[-1]])
        while len(players) < game.seats[0]:
            players.append(next_player(players))
        return replace(self.party, players=tuple(players))

    def party_for_lesson(self, seats: int) -> Party:
        """The first person at the table, and casual bots."""
        players = [next((player for player in self.party.players if not player.bot), Player(colour=COLOURS[0]))]
        players[0] = replace(players[0], new=False)
        while len(players) < seats:
            players.append(next_player(players))
        return Party(players=tuple(players))

    def options_for(self, game: Game) -> dict[str, OptionValue]:
        last = meant_options(game, self.options.get(game.id, {}))
        return game.complete_options({o.name: last[o.name] for o in game.options if o.allows(last.get(o.name))})

    def draws_first_seat(self, game: Game) -> bool:
        """Who starts is left to chance, unless a seat was chosen for the last game."""
        return FIRST_SEAT in game.complete_options({}) and FIRST_SEAT not in self.options.get(game.id, {})


def next_player(players: list[Player]) -> Player:
    """A casual bot in the first free colour."""
    return Player(colour=next(c for c in COLOURS if all(player.colour != c for player in players)), bot="casual")


def read_settings(path: Path) -> Settings:
    """A missing or damaged file gives the defaults. A damaged one is set aside, not overwritten."""
    try:
        settings = _decoded(parse(read_bytes(path)))
        _encoded(settings)  # An unknown key may hold a text that could not be written back.
        return settings
    except Unreadable as error:
        return Settings(unread=str(error))
    except ValueError:
        with suppress(OSError):
            path.replace(path.with_name(path.name + ".damaged"))
        return Settings()


def _decoded(data: object) -> Settings:
    if not isinstance(data, dict):
        return checked(Settings, data)
    names = stored_fields(Settings)
    known = {key: value for key, value in data.items() if folded(key) in names}
    unknown = {key: value for key, value in data.items() if key not in known}
    return replace(checked(Settings, with_folded_keys(known)), unknown=unknown)


def _encoded(settings: Settings) -> bytes:
    known = {name: getattr(settings, name) for name in stored_fields(Settings)}
    return to_json(known | settings.unknown, indent=2, inf_nan_mode="null")


def write_settings(settings: Settings, path: Path) -> None:
    """Raises `OSError` if the file cannot be written."""
    if settings.unread:
        raise OSError(settings.unread)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, _encoded(settings))
