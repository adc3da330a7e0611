"""Giving seats to bots, and back, in the middle of a game."""

from functools import partial

from PySide6.QtCore import Signal

from festival_desktop.engine.game import LEVELS, Level
from festival_desktop.engine.language import tr
from festival_desktop.storage.party import Party
from festival_desktop.ui.pages.setup.party_editor import occupants
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton
from festival_desktop.ui.pages.widgets.labels import Text, heading, seat_name
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import MUTED, seat_styles


class ChangePlayersPage(SidePage):
    chosen = Signal(object)
    """For each seat, a level of bot, or None for a person."""
    lanterns = 15

    def __init__(self, party: Party) -> None:
        super().__init__(tr("Change who plays"))
        bots = [player.bot for player in party.players]
        labels: dict[Level | None, str] = {None: occupants()["person"][1]}
        labels |= {level: occupants()[level][1] for level in LEVELS}
        rows = (
            Row(
                sized(seat_name(style, 22, HEADING), 280),
                sized(Choice(style.name, labels, bots[seat], partial(bots.__setitem__, seat)), 600, grow=1),
            )
            for seat, style in enumerate(seat_styles(party))
        )
        note = tr(
            "A bot plays on with that seat’s hand, and the person’s result counts as assisted. "
            "Changing a seat that began as a bot’s marks the whole game as assisted."
        )
        play_on = PushButton(tr("Play on"), "play", lambda: self.chosen.emit(tuple(bots)), "main", (300, 64))
        self.lay_out(
            Column(heading(tr("Has someone left, or come back?")), *rows, space=14, pad=24, draw=panel),
            Row(sized(Text(note, 19, MUTED), 400, grow=1), play_on, space=24),
        )
