"""Getting the table of a saved game ready while home is idle, so that Continue has less to do."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from festival_desktop.engine.game import Game
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.looks.piece import Area
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.theme import seat_styles
from festival_desktop.ui.scene.game_table import table_type
from festival_desktop.ui.scene.sprite import bake


def prepare_table(game: Game, path: Path, fit: Fit) -> Iterator[object]:
    """A step at a time: loads the game, and puts what an onlooker would see into the album."""
    with suppress(Exception):  # Whatever is wrong with the save is for Continue to report.
        yield game.rules
        yield table_type(game)
        sitting = read_save(path, to_play=False)
        yield sitting
        table = table_type(game)(sitting.driver.setup, seat_styles(sitting.party))
        for piece in table.pieces(sitting.driver.view(None), None, None):
            if piece.look.returns and not isinstance(piece.look, Area):
                yield bake(piece, fit.zoom, fit.pixel_ratio)
