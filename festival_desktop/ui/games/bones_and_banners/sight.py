"""One viewer's sight of one moment, which every part of the table is drawn from."""

from collections.abc import Sequence

from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.presenter.choice import Choosing
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.ui.paint.theme import SeatStyle


class Sight(Choosing):
    def __init__(self, view: View[State], actor: int | None, preview: Move | None, seats: Sequence[SeatStyle]) -> None:
        super().__init__(view, actor, preview)
        self.seats = seats
