"""Handing seats to bots, and back, in the middle of a game."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.game import LEVELS, Level
from festival_desktop.engine.language import tr
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.setup.party_editor import occupants, seat_styles
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED

_ROW = 62


class ChangePlayersPage(SidePage):
    chosen = Signal(object)
    """For each seat, a level of bot, or None for a person."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(tr("Change who plays"))
        self._seats = seat_styles(sitting.party)
        self._bots = [player.bot for player in sitting.party.players]
        self._panel = QRectF(240, 340 - 31 * len(self._seats), 1120, 84 + _ROW * len(self._seats))
        labels: dict[Level | None, str] = {None: occupants()["person"][1]}
        labels |= {level: occupants()[level][1] for level in LEVELS}
        for seat, style in enumerate(self._seats):
            rect = QRectF(560, self._row_top(seat), 776, 48)
            self.choice(rect, style.name, labels, self._bots[seat], partial(self._bots.__setitem__, seat))
        rect = QRectF(1060, self._panel.bottom() + 24, 300, 64)
        self.button(rect, tr("Play on"), "play", lambda: self.chosen.emit(tuple(self._bots)), "main")

    def _row_top(self, seat: int) -> float:
        return self._panel.top() + 68 + _ROW * seat

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        panel = self._panel
        canvas.panel(panel, radius=20)
        canvas.text(QRectF(264, panel.top() + 16, 1070, 36), tr("Has someone left, or come back?"), 24, GOLD, HEADING)
        for seat, style in enumerate(self._seats):
            canvas.token(style, (284, self._row_top(seat) + 24), 19)
            canvas.text(QRectF(314, self._row_top(seat), 236, 48), style.name, 22, CREAM, HEADING)
        note = tr(
            "A bot plays on with that seat’s hand, and the person’s result counts as assisted. "
            "Changing a seat that began as a bot’s marks the whole game as assisted."
        )
        canvas.text(QRectF(264, panel.bottom() + 16, 770, 80), note, 19, MUTED)
        scenery.floating_lanterns(canvas, 40, 1560, 832, 15)
