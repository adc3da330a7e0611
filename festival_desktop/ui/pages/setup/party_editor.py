"""Choosing who sits at the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from html import escape
from typing import Any, Literal, TypeAlias

from PySide6.QtCore import Signal

from festival_desktop.engine.game import LEVELS, Level
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import default_name, spell
from festival_desktop.storage.packs.text import shortened
from festival_desktop.storage.party import BOT_NAMES, COLOURS, Colour, Party, Player, bot_name, named_bot
from festival_desktop.storage.people.person import Person
from festival_desktop.ui.looks.people import PersonChip
from festival_desktop.ui.looks.tokens import Avatar
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import (
    Choice,
    Dropdown,
    LookButton,
    PushButton,
    Switch,
    line_edit,
    tick,
)
from festival_desktop.ui.pages.widgets.labels import Text, heading
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import MUTED, seat_style

Occupant: TypeAlias = Literal["person", "guest", Level]
_LONGEST_TYPED_NAME = 20


def occupants() -> dict[Occupant, tuple[str, str]]:
    """A short label, and a full one."""
    return {
        "person": (tr("Person"), tr("Person")),
        "guest": (tr("Guest"), tr("Guest")),
        "random": (tr("Random"), tr("Random bot")),
        "casual": (tr("Casual"), tr("Casual bot")),
        "skilled": (tr("Skilled"), tr("Skilled bot")),
        "expert": (tr("Expert"), tr("Expert bot")),
    }


def _occupant(player: Player) -> Occupant:
    return player.bot or ("guest" if player.guest else "person")


def occupant_label(player: Player) -> str:
    return tr("Newcomer") if player.new and not player.bot else occupants()[_occupant(player)][1]


def aids(name: str, player: Player, change: Callable[[str, bool], None]) -> dict[str, PushButton]:
    """By the fields of a player that they set."""
    labels = {
        "new": ("lightbulb-on", tr("{name}: a newcomer, who gets tips", name=name)),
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


def colour_names() -> dict[Colour, str]:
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
    def __init__(
        self, seat: int, starts: Sequence[int], change: Callable[..., None], remove: Callable[[], None]
    ) -> None:
        self._seat, self._starts, label = seat, (0, *starts), default_name(seat)
        self._player = Player(colour=COLOURS[seat])
        self._token = LookButton(
            self._look, tr("{seat}: next colour", seat=label), lambda: change(colour=self._next_colour), margin=3
        )
        self._token.setToolTip(tr("Another colour"))
        self._name = line_edit(tr("{seat}: name", seat=label), label, _LONGEST_TYPED_NAME)
        self._name.textChanged.connect(
            lambda name: change(name=" ".join(name.split()), person="", avatar="", text_size=None)
        )
        labels = {occupant: short for occupant, (short, _) in occupants().items()}
        self._occupants: Choice[Occupant] = Choice(label, labels, "person", lambda who: change(occupant=who), 46)
        self.remover = PushButton("", "close", remove, "bare", (44, 44), tr("{seat}: remove", seat=label))
        self._aids = aids(label, self._player, lambda aid, is_on: change(**{aid: is_on}))
        self._start = Dropdown(tr("{seat}: head start", seat=label), ["±0", *(f"+{points}" for points in starts)])
        self._start.setToolTip(tr("A head start in points. It is a house option, and such games are counted apart."))
        self._start.currentIndexChanged.connect(lambda row: change(head_start=self._starts[row]))
        super().__init__(
            self._token,
            sized(self._name, 170, 46, 0.5),
            sized(self._occupants, 540, grow=1),
            *self._aids.values(),
            sized(self._start, 92),
            self.remover,
            space=6,
        )
        self._start.setHidden(not starts)

    @property
    def _look(self) -> Avatar:
        return Avatar(42, 42, seat_style(str(self._seat + 1), self._player.colour, self._player.avatar))

    @property
    def _next_colour(self) -> Colour:
        return COLOURS[(COLOURS.index(self._player.colour) + 1) % len(COLOURS)]

    def show_player(self, player: Player, head_start: int) -> None:
        self._player = player
        if " ".join(self._name.text().split()) != player.name:
            self._name.setText(player.name)
        self._occupants.buttons[_occupant(player)].setChecked(True)
        self._start.setCurrentIndex(self._starts.index(head_start))
        for aid, button in self._aids.items():
            button.setChecked(getattr(player, aid))
            button.setEnabled(not player.bot)
        self._token.look = self._look
        self._token.setAccessibleDescription(colour_names()[player.colour])
        self._token.update()


@dataclass(frozen=True, slots=True)
class Company:
    """Who could be seated."""

    people: Sequence[Person] = ()
    tables: Sequence[Party] = ()
    levels: Mapping[str, Level] = field(default_factory=dict)
    """By their ids, the bot that would give each person a close game."""


class PartyEditor(Column):
    """It has a row for each seat that there could be, so that the keyboard's order never changes."""

    resized = Signal()

    def __init__(self, party: Party, seats: range, company: Company, head_starts: Sequence[int] = ()) -> None:
        self.party, self._seats, self._company, self._is_showing = party, seats, company, False
        self.head_start = [0] * len(party.players)
        tables = [self._table_button(table) for table in company.tables]
        self._people = {
            person.id: LookButton(PersonChip.of(person), person.name, partial(self._switch, person), margin=3)
            for person in company.people
        }
        self._add = PushButton(tr("Add a seat"), "plus", self.add_seat, size=(150, 52))
        self._note = Text("", 17, MUTED, BOLD, "right")
        self._rows = [
            _SeatRow(seat, head_starts, partial(self._change, seat), partial(self._remove, seat))
            for seat in range(seats[-1])
        ]
        head = Row(heading(tr("Who is playing?")), gap(), *tables, space=6)
        strip = Row(*self._people.values(), self._add, sized(self._note, 260, grow=1), space=4)
        super().__init__(head, strip, *self._rows, space=5, pad=14, draw=panel)
        self._show()

    def add_seat(self) -> None:
        players = self.party.players
        self.party = self.party.with_player(len(players), named_bot(players, self._suggestion()[1]))
        self._reseated([*self.head_start, 0])

    def _table_button(self, table: Party) -> PushButton:
        names = spell(tuple(table.names[seat] for seat in table.people or range(len(table.players))))
        label = tr("Practice") if table.is_practice else shortened(", ".join(table.names[s] for s in table.people), 16)
        button = PushButton(
            label,
            "history",
            partial(self._seat_table, table),
            size=(44, 42),
            name=tr("Seat {names} again", names=names),
        )
        button.setToolTip(f"<p>{escape(names)}</p>")
        return button

    def _seat_table(self, table: Party) -> None:
        self.party = table.fitted(self._seats)
        self._reseated([0] * len(self.party.players))

    def _switch(self, person: Person) -> None:
        """They take an unnamed seat, or a new one, or a bot's, or the last. A second click takes them away."""
        players = self.party.players
        if (seat := next((at for at, each in enumerate(players) if each.person == person.id), None)) is not None:
            self._remove(seat)
            return
        unnamed = [at for at in self.party.people if not players[at].name]
        bots = [at for at, each in enumerate(players) if each.bot]
        seat = [*unnamed, *bots, min(len(players), self._seats[-1] - 1)][0]
        self.party = self.party.with_player(seat, person.seated())
        self._reseated([*self.head_start, 0][: len(self.party.players)])

    def _remove(self, seat: int) -> None:
        """Where the game needs the seat, it is left unnamed."""
        players, starts = list(self.party.players), self.head_start.copy()
        if len(players) > self._seats[0]:
            del players[seat], starts[seat]
        else:
            players[seat] = Player(colour=players[seat].colour)
        self.party = replace(self.party, players=tuple(players))
        self._reseated(starts)

    def _change(self, seat: int, **changes: Any) -> None:
        if self._is_showing:
            return
        player = self.party.players[seat]
        self.head_start[seat] = changes.pop("head_start", self.head_start[seat])
        if who := changes.pop("occupant", None):
            changes = {"bot": who if who in LEVELS else None, "guest": who == "guest"}
            if player.person or (player.bot and player.name in BOT_NAMES.values()):
                player = Player(colour=player.colour)
            if changes["bot"] and not player.name:
                changes["name"] = bot_name(player.colour, self.party.players[:seat] + self.party.players[seat + 1 :])
        self.party = self.party.with_player(seat, replace(player, **changes))
        self._show()

    def _suggestion(self) -> tuple[str, Level]:
        """For the person who needs the gentlest bot."""
        fits = [
            (each.name, self._company.levels[each.person])
            for each in self.party.players
            if each.person in self._company.levels
        ]
        nobody: tuple[str, Level] = "", "casual"
        return min(fits, key=lambda fit: LEVELS.index(fit[1]), default=nobody)

    def _reseated(self, head_start: list[int]) -> None:
        self.head_start = head_start
        self._show()
        self.resized.emit()

    def _show(self) -> None:
        self._is_showing, players = True, self.party.players
        for seat, row in enumerate(self._rows):
            row.setHidden(seat >= len(players))
            row.remover.setEnabled(len(players) > self._seats[0])
        for row, player, start in zip(self._rows, players, self.head_start, strict=False):
            row.show_player(player, start)
        for person_id, button in self._people.items():
            button.setCheckable(True)
            button.setChecked(any(player.person == person_id for player in players))
        self._add.setHidden(len(players) == self._seats[-1])
        name, level = self._suggestion()
        note = tr("A person’s name is remembered, with their results. A guest’s is not.")
        note = tr("{bot} suits {name}.", bot=occupants()[level][1], name=name) if name else note
        self._note.tell(tr("A head start is a house option.") if any(self.head_start) else note)
        self._is_showing = False
