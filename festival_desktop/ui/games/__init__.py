"""Each game's scene, in a package with the same name as the game's own."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from festival_desktop.engine.game import Game

if TYPE_CHECKING:
    from festival_desktop.ui.scene.game_table import Table


def table_type(game: Game) -> "type[Table[Any]]":
    found: type[Table[Any]] = import_module(f"{__name__}.{game.package.rpartition('.')[2]}.table").TABLE
    return found
