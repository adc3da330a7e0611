"""Choosing who sits at the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeAlias

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.game import LEVELS, Level
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import default_name
from festival_desktop.storage.party import COLOURS, Colour, Party, Player
from festival_desktop.storage.settings import next_player
from festival_desktop.ui.looks.tokens import SeatToken
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.controls import (
    Choice,
    LookButton,
    PushButton,
    Switch,
    line_edit,
    radio_group,
    tick,
)
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import MUTED, seat_style

Occupant: TypeAlias = Literal["person", "new", Level]
_LONGEST_TYPED_NAME = 20


def occupants() -> dict[Occupant, tuple[str, str]]:
    """A short label, and a full one."""
    return {
        "person": (tr("Person"), tr("Person")),
        "new": (tr("New"), tr("Newcomer")),
        "random": (tr("Random"), tr("Random bot")),
        "casual": (tr("Casual"), tr("Casual bot")),
        "skilled": (tr("Skilled"), tr("Skilled bot")),
        "expert": (tr("Expert"), tr("Expert bot")),
    }


def _occupant(player: Player) -> Occupant:
    return player.bot or ("new" if player.new else "person")


def occupant_label(player: Player) -> str:
    return occupants()[_occupant(player)][1]


def aids(name: str, player: Player, change: Callable[[str, bool], None]) -> dict[str, PushButton]:
    """By the fields of a player that they set."""
    labels = {
        "open_hand": ("eye", tr("{name}: open hand, with no curtain", name=name)),
        "read_aloud": ("account-voice", tr("{name}: read aloud", name=name)),
    }
    return {aid: tick(*label, getattr(player, aid), partial(change, aid)) for aid, label in labels.items()}


def table_switches(party: Party, change: Callable[[str, bool], None]) -> list[Switch]:
    labels = {
        "teaching": (tr("Teaching game"), tr("Undo can go back to any point. The result is marked as assisted.")),
        "open_hands": (tr("Open hands"), tr("No curtain between turns, so everyone can see and help.")),
    }
    return [Switch(*label, getattr(party, name), partial(change, name)) for name, label in labels.items()]


def _colour_names() -> dict[Colour, str]:
    names = (
        tr("coral circle"),
        tr("sky square"),
        tr("ivory triangle"),
        tr("orchid diamond"),
        tr("jade hexagon"),
        tr("lemon star"),
        tr("iris cross"),
    )
    return dict(zip(COLOURS, names, strict=True))


class _SeatRow(Row):
    def __init__(self, seat: int, change: Callable[..., None], remove: Callable[[], None]) -> None:
        self._seat, label = seat, default_name(seat)
        self._token = Drawing(self._draw_token, 40, 46)
        self._name = line_edit(tr("{seat}: name", seat=label), label, _LONGEST_TYPED_NAME)
        self._name.textChanged.connect(lambda name: change(name=" ".join(name.split())))
        self._colours = {
            colour: LookButton(SeatToken(24, 24, seat_style("", colour)), f"{label}: {name}", margin=10)
            for colour, name in _colour_names().items()
        }
        colours = Row(*self._colours.values(), space=0)
        radio_group(colours, self._colours, COLOURS[seat], lambda colour: change(colour=colour))
        labels = {occupant: short for occupant, (short, _) in occupants().items()}
        self._occupants: Choice[Occupant] = Choice(
            label, labels, "person", lambda who: change(bot=who if who in LEVELS else None, new=who == "new"), 46
        )
        self.remover = PushButton("", "close", remove, "bare", (44, 44), tr("{seat}: remove", seat=label))
        self._player = Player(colour=COLOURS[seat])
        self._aids = aids(label, self._player, lambda aid, is_on: change(**{aid: is_on}))
        super().__init__(
            self._token,
            sized(self._name, 190, 46, 0.3),
            colours,
            sized(self._occupants, 500, grow=1),
            *self._aids.values(),
            self.remover,
        )

    def show_player(self, player: Player) -> None:
        self._player = player
        if " ".join(self._name.text().split()) != player.name:
            self._name.setText(player.name)
        self._colours[player.colour].setChecked(True)
        self._occupants.buttons[_occupant(player)].setChecked(True)
        for aid, button in self._aids.items():
            button.setChecked(getattr(player, aid))
            button.setEnabled(not player.bot)
        self._token.update()

    def _draw_token(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.token(seat_style(str(self._seat + 1), self._player.colour), middle(rect), 18)


class PartyEditor(Column):
    """It has a row for each seat that there could be, so that the keyboard's order never changes."""

    resized = Signal()

    def __init__(self, party: Party, seats: range) -> None:
        self.players, self._seats, self._is_showing = list(party.players), seats, False
        self._rows = [
            _SeatRow(seat, partial(self._change, seat), partial(self._remove, seat)) for seat in range(seats[-1])
        ]
        self._add = PushButton(tr("Add a seat"), "plus", self.add_seat, size=(180, 46))
        note = Text(tr("Played by a person, a new player who gets tips, or a bot"), 17, MUTED, BOLD, "right")
        head = Row(heading(tr("Who is playing?")), sized(note, 440, grow=1))
        super().__init__(head, *self._rows, Row(self._add), space=9, pad=18, draw=panel)
        self._show()

    def add_seat(self) -> None:
        self.players.append(next_player(self.players))
        self._show()
        self.resized.emit()

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self._show()
        self.resized.emit()

    def _change(self, seat: int, **changes: Any) -> None:
        """Whoever had a colour that is taken gets this seat's old one."""
        if not self._is_showing:
            old, new = self.players[seat], replace(self.players[seat], **changes)
            self.players = [replace(p, colour=old.colour) if p.colour == new.colour else p for p in self.players]
            self.players[seat] = new
            self._show()

    def _show(self) -> None:
        self._is_showing = True
        for seat, row in enumerate(self._rows):
            row.setHidden(seat >= len(self.players))
            row.remover.setEnabled(len(self.players) > self._seats[0])
        for row, player in zip(self._rows, self.players, strict=False):
            row.show_player(player)
        self._add.setHidden(len(self.players) == self._seats[-1])
        self._is_showing = False
