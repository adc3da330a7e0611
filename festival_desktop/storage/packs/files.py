"""Packs: the TOML files that hold a game's counts, maps and effects."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import Game, Pack, Setup
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES, find_game
from festival_desktop.resources import ASSETS
from festival_desktop.storage.files import PathLike, read_bytes
from festival_desktop.storage.packs.mistakes import game_mistake, mistakes_in
from festival_desktop.storage.packs.schema import folded, meant, outline, tidied
from festival_desktop.storage.packs.text import check_limits, decode, parse, shortened


def make_setup(
    game_id: str, players: int, options: Mapping[str, Any] | None = None, pack: PathLike | None = None
) -> Setup:
    """Raises `PackError` for a bad pack, and `ValueError` for anything else that is wrong."""
    game = find_game(game_id)
    return Setup.checked(
        game, players, options or {}, built_in_pack(game_id) if pack is None else read_pack(game, Path(pack))
    )


def built_in_path(game_id: str) -> Path:
    return ASSETS / "packs" / f"{game_id}.toml"


@cache
def built_in_pack(game_id: str) -> Pack:
    return open_pack(find_game(game_id), tomllib.loads(built_in_path(game_id).read_text("utf-8")))


def read_pack(game: Game, path: Path) -> Pack:
    """A person's pack. However it is spelt and laid out, the same values give the same data and digest."""
    text, data = _read(path)
    data = tidied(outline(game.schema), data)
    if "game" in data:
        data["game"] = _game_id(data["game"])
    try:
        _check_game(game, data)
        pack = game.schema.model_validate(data)
    except ValidationError as error:
        raise cannot_use(path, *mistakes_in(game.schema, data, error, text)) from None
    except ValueError as error:
        raise cannot_use(path, str(error)) from None
    if obstacles := tuple(pack.obstacles()):
        raise cannot_use(path, *obstacles)
    if pack == game.schema.model_validate(built_in_pack(game.id).data):
        return built_in_pack(game.id)
    return open_pack(game, pack.model_dump(mode="json", exclude_defaults=True))


def open_pack(game: Game, data: Mapping[str, Any]) -> Pack:
    """A pack's data, as a save holds it. Raises `ValueError` with the entry and field at fault."""
    check_limits(data)
    _check_game(game, data)
    try:
        box = game.rules.box_type(game.schema.model_validate(data))
    except ValidationError as error:
        raise ValueError(mistakes_in(game.schema, data, error)[0]) from error
    return Pack(data, hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16], box)


def game_of(path: Path) -> Game:
    """The game that a pack says it is for. Raises `PackError`."""
    data = _read(path)[1]
    game_id = _game_id(data.get(meant("game", data)))
    if not (isinstance(game_id, str) and game_id in GAMES):
        raise cannot_use(path, game_mistake(data, list(GAMES)))
    return GAMES[game_id]


def cannot_use(path: Path, *mistakes: str) -> PackError:
    cause = mistakes[0]
    text = tr("Cannot use the pack {file}: {cause}.", file=path.name, cause=cause)
    return PackError(text.removesuffix(".") if cause.endswith("?") else text, mistakes)


def _read(path: Path) -> tuple[str, dict[str, Any]]:
    try:
        text = decode(read_bytes(path))
        return text, parse(text)
    except ValueError as error:
        raise cannot_use(path, str(error)) from None


def _game_id(named: object) -> object:
    """A pack may name its game by the title too."""
    return next((game.id for game in GAMES.values() if folded(named) in map(folded, (game.id, game.title))), named)


def _check_game(game: Game, data: Mapping[str, Any]) -> None:
    if data.get("game", game.id) != game.id:
        raise ValueError(tr("it is for “{other}”, not {game}", other=shortened(str(data["game"])), game=game.id))
