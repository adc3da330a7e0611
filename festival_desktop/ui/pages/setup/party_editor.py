"""Choosing who sits at the table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLineEdit

from festival_desktop.engine.game import LEVELS, Level
from festival_desktop.engine.language import isolated, tr
from festival_desktop.engine.messages import default_name
from festival_desktop.storage.party import COLOURS, Colour, Party, Player
from festival_desktop.storage.settings import next_player
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.pages.widgets.controls import LookButton
from festival_desktop.ui.pages.widgets.page import Page
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, RAISED, SeatStyle, seat_style

Occupant: TypeAlias = Literal["person", "new", Level]
_ROW = 56
_LONGEST_TYPED_NAME = 20


def seat_styles(party: Party) -> tuple[SeatStyle, ...]:
    return tuple(
        seat_style(isolated(name), player.colour) for name, player in zip(party.names, party.players, strict=True)
    )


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


@dataclass(frozen=True)
class Swatch(Sized):
    colour: str
    chosen: bool

    def draw(self, canvas: Canvas) -> None:
        if self.chosen:
            canvas.box(self.rect.adjusted(1, 1, -1, -1), RAISED, 12, CREAM, 2)
        with canvas.at((0, 0), opacity=1 if self.chosen else 0.6):
            canvas.token(seat_style("", self.colour), (self.width / 2, self.height / 2), 13 if self.chosen else 9)


class PartyEditor:
    """A row of controls for each seat. `rebuild` is called when the number of rows changes."""

    def __init__(self, page: Page, area: QRectF, party: Party, seats: range, rebuild: Callable[[], None]) -> None:
        self.players = list(party.players)
        self._page, self._area, self._seats, self._rebuild = page, area, seats, rebuild
        self._swatches: dict[tuple[int, Colour], LookButton] = {}

    def build(self) -> None:
        self._swatches.clear()
        for seat in range(len(self.players)):
            self._build_row(seat)
        if len(self.players) < self._seats[-1]:
            rect = QRectF(self._area.left() + 66, self._row_top(len(self.players)), 180, 46)
            self._page.button(rect, tr("Add a seat"), "plus", self.add_seat)

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        canvas.panel(area, radius=20)
        canvas.text(QRectF(area.left() + 24, area.top() + 12, 264, 34), tr("Who is playing?"), 24, GOLD, HEADING)
        for left, width, label in (
            (296, 280, tr("Colour")),
            (610, 540, tr("Played by a person, a new player who gets tips, or a bot")),
        ):
            canvas.text(QRectF(area.left() + left, area.top() + 20, width, 24), label, colour=MUTED, weight=BOLD)
        for seat, player in enumerate(self.players):
            canvas.token(seat_style(str(seat + 1), player.colour), (area.left() + 38, self._row_top(seat) + 23), 18)

    def add_seat(self) -> None:
        self.players.append(next_player(self.players))
        self._rebuild()

    def _row_top(self, seat: int) -> float:
        return self._area.top() + 56 + _ROW * seat

    def _build_row(self, seat: int) -> None:
        page, player, left, top = self._page, self.players[seat], self._area.left(), self._row_top(seat)
        label = default_name(seat)
        name = page.put(QLineEdit(), QRectF(left + 66, top, 216, 46))
        name.setMaxLength(_LONGEST_TYPED_NAME)
        name.setText(player.name)
        name.setPlaceholderText(label)
        name.setAccessibleName(tr("{seat}: name", seat=label))
        name.textChanged.connect(partial(self._rename, seat))
        for at, (colour, colour_name) in enumerate(_colour_names().items()):
            rect, look = QRectF(left + 290 + 44 * at, top + 1, 44, 44), Swatch(44, 44, colour, colour == player.colour)
            self._swatches[seat, colour] = page.look_button(
                rect, look, f"{label}: {colour_name}", partial(self._recolour, seat, colour)
            )
        labels = {occupant: short for occupant, (short, _) in occupants().items()}
        page.choice(QRectF(left + 606, top, 508, 46), label, labels, _occupant(player), partial(self._hand_to, seat))
        if len(self.players) > self._seats[0]:
            remove = tr("{seat}: remove", seat=label)
            page.look_button(
                QRectF(left + 1120, top + 1, 44, 44),
                Button(44, 44, "", "close", "bare"),
                remove,
                partial(self._remove, seat),
            )

    def _change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def _rename(self, seat: int, name: str) -> None:
        self._change(seat, name=" ".join(name.split()))

    def _hand_to(self, seat: int, occupant: Occupant) -> None:
        self._change(seat, bot=occupant if occupant in LEVELS else None, new=occupant == "new")

    def _recolour(self, seat: int, colour: Colour) -> None:
        """Whoever had that colour gets this seat's old one."""
        for other, player in enumerate(self.players):
            if player.colour == colour:
                self._change(other, colour=self.players[seat].colour)
        self._change(seat, colour=colour)
        for (row, option), swatch in self._swatches.items():
            swatch.set_look(Swatch(44, 44, option, option == self.players[row].colour))
        self._page.redraw()

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self._rebuild()
