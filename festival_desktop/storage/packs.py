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
from festival_desktop.games import find_game
from festival_desktop.resources import ASSETS
from festival_desktop.storage.files import PathLike, first_mistake, read_bytes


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
    return read_pack(find_game(game_id), built_in_path(game_id))


def read_pack(game: Game, path: Path) -> Pack:
    try:
        return open_pack(game, tomllib.loads(read_bytes(path).decode("utf-8-sig")))
    except UnicodeDecodeError:
        cause = tr("it is not UTF-8 text")
    except RecursionError:
        cause = tr("it is nested too deeply")
    except ValueError as error:
        cause = str(error)
    raise PackError(tr("Cannot use the pack {file}: {cause}.", file=path.name, cause=cause))


def open_pack(game: Game, data: Mapping[str, Any]) -> Pack:
    """Raises `ValueError` with the entry and field at fault."""
    if data.get("game", game.id) != game.id:
        raise ValueError(tr("it is for “{other}”, not {game}", other=data["game"], game=game.id))
    try:
        box = game.rules.open_box(data)
    except ValidationError as error:
        raise ValueError(first_mistake(error)) from error
    return Pack(data, hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16], box)
