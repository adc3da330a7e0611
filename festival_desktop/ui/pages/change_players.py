"""Changing how a game is played in the middle of it: who has each seat, and what help there is."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from festival_desktop.engine.game import LEVELS, Level
from festival_desktop.engine.language import tr
from festival_desktop.storage.party import Party
from festival_desktop.ui.pages.setup.party_editor import aids, occupants, table_switches
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton
from festival_desktop.ui.pages.widgets.labels import Text, heading, seat_name
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import MUTED, seat_styles


class ChangePlayersPage(SidePage):
    chosen = Signal(object)
    """The new party."""

    def __init__(self, party: Party) -> None:
        super().__init__(tr("Change how we play"))
        self._party = party
        labels: dict[Level | None, str] = {None: occupants()["person"][1]}
        labels |= {level: occupants()[level][1] for level in LEVELS}
        rows = (
            Row(
                sized(seat_name(style, 22, HEADING), 280),
                sized(Choice(style.name, labels, player.bot, partial(self._change, seat, "bot")), 600, grow=1),
                *aids(style.name, player, partial(self._change, seat)).values(),
            )
            for seat, (style, player) in enumerate(zip(seat_styles(party), party.players, strict=True))
        )
        note = tr(
            "A bot plays on with that seat’s hand, and the person’s result counts as assisted. "
            "Changing a seat that began as a bot’s marks the whole game as assisted."
        )
        play_on = PushButton(tr("Play on"), "play", lambda: self.chosen.emit(self._party), "main", (300, 64))
        self.lay_out(
            Column(heading(tr("Has someone left, or come back?")), *rows, space=10, pad=20, draw=panel),
            Row(*(sized(each, 400, grow=1) for each in table_switches(party, self._agree)), pad=16, draw=panel),
            Row(sized(Text(note, 19, MUTED), 400, grow=1), play_on, space=24),
        )

    def _change(self, seat: int, name: str, value: Any) -> None:
        players = list(self._party.players)
        players[seat] = replace(players[seat], **{name: value})
        self._party = replace(self._party, players=tuple(players))

    def _agree(self, name: str, value: Any) -> None:
        self._party = replace(self._party, **{name: value})
