"""Setting up a game, and the plainer page that only changes who is at the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import FIRST_SEAT, Option, OptionValue
from festival_desktop.engine.language import tr
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.live.plan import Plan
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.shelf import PackShelf
from festival_desktop.storage.party import COLOURS, Party
from festival_desktop.ui.pages.setup.packs import Packs, Verdict
from festival_desktop.ui.pages.setup.party_editor import Company, PartyEditor, table_switches
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, gap, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import Choice, Dropdown, PushButton, Switch, line_edit
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, MUTED, SOFT_INK
from festival_desktop.ui.scene.game_table import table_type


class NewGame(SidePage):
    started = Signal(object)
    rules = Signal()
    packs_opened = Signal(object)
    """The page of packs, for the window to show."""
    lanterns = 7

    def __init__(self, plan: Plan, company: Company, folder: DataFolder) -> None:
        """The `plan` holds the choices that it opens with."""
        super().__init__(tr("New game"))
        game, party, on_phones = plan.game, plan.party, plan.on_phones
        self._game, self._shelf = game, PackShelf(folder.packs, game)
        self._pack = Verdict(self._chosen_pack())
        self._options, self._draws_first_seat = dict(plan.options), plan.draws_first_seat
        self._switches = {"teaching": party.teaching, "open_hands": party.open_hands}
        self._editor, self._on_phones = PartyEditor(party, game.seats, company, game.head_starts), on_phones
        self._editor.resized.connect(self._follow_seats)
        self._first_seat: Dropdown | None = None
        self._meaning, self._pack_caption = Text("", 17, MUTED), Text("", 18, INK, BOLD)
        self._pack_button = PushButton("", "", self.show_packs, size=(44, 52))
        self._seed, self._seed_note = line_edit(tr("Seed"), tr("A fresh deal"), 20), Text("", 17)
        self._seed.textChanged.connect(lambda: self._note_seed())
        self._seed.returnPressed.connect(self._start)
        choices = Column(sized(self._editor, tall=True), self._options_panel(), space=10)
        note = tr("Everyone holds their hand on a phone.")
        phones = Switch(tr("Phones as hands"), note, on_phones, partial(setattr, self, "_on_phones"))
        start = PushButton(tr("Start"), "play", self._start, "main", (300, 72))
        self.lay_out(
            sized(Row(sized(self._cover(), 330, grow=0.01), sized(choices, 1150, grow=1), space=20), tall=True),
            Row(gap(), sized(phones, 440), start, space=24),
        )
        self._note_seed()
        self._follow_seats()
        self._check_pack()

    @property
    def party(self) -> Party:
        return Party(players=self._editor.party.players, **self._switches)

    @property
    def plan(self) -> Plan:
        """What has been chosen so far, without the seed."""
        return Plan(
            self._game,
            self.party,
            self._options,
            pack=self._pack.pack,
            draws_first_seat=self._draws_first_seat,
            head_start=tuple(self._editor.head_start),
            own_box=self._pack.path is not None and self._pack.path == self._shelf.own_box,
        )

    def _chosen_pack(self) -> Path | None:
        try:
            return self._shelf.chosen
        except PackError as error:
            text = tr("{problem}\n\nThe built-in pack is used, unless you choose yours again.", problem=error)
            QTimer.singleShot(0, self, lambda: dialogs.tell(self, text))
            return None

    def _cover(self) -> QWidget:
        game, rules = self._game, partial(self._with_pack, self.rules.emit)
        words = Column(
            heading(game.title, 32, INK),
            Text(game.blurb, 20, INK),
            sized(Column(Text(game.credit, 17, SOFT_INK)), tall=True),
            self._pack_caption,
            self._pack_button,
            PushButton(tr("How to play"), "book-open-page-variant", rules, "outline", (44, 52)),
            pad=12,
        )
        picture = Drawing(framed(table_type(game).draw_cover), 300, 256)
        return Row(sized(picture, 300, grow=1), sized(words, 300, grow=2), space=0, pad=8, draw=paper)

    def _options_panel(self) -> QWidget:
        first: list[QWidget] = [*table_switches(self.party, self._switches.__setitem__)]
        first.append(
            Column(Row(Text(tr("Seed"), 20, CREAM, BOLD), sized(self._seed, 1, 44, 1)), self._seed_note, space=4)
        )
        second = [
            Column(Text(option.label, 20, CREAM, BOLD), self._control(option), Text(option.about, 17, MUTED), space=4)
            for option in self._game.options
        ]
        parts = [*first, *second]
        if presenter_of(self._game).setup_note(self._game.seats[0], self._options):
            parts.append(self._meaning)
        return Row(
            *(sized(each, 270 if len(parts) == 4 else 340, grow=1) for each in parts), space=12, pad=12, draw=panel
        )

    def _control(self, option: Option) -> QWidget:
        if option.name != FIRST_SEAT:
            labels = {choice: _option_label(choice) for choice in option.choices}
            return Choice(
                str(option.label), labels, self._options[option.name], partial(self._set_option, option.name), 46
            )
        self._first_seat = Dropdown(str(option.label), ())
        self._first_seat.currentIndexChanged.connect(self._choose_first_seat)
        return self._first_seat

    def _choose_first_seat(self, row: int) -> None:
        self._draws_first_seat, self._options[FIRST_SEAT] = not row, max(0, row - 1)

    def _follow_seats(self) -> None:
        seats = range(len(self._editor.party.players))
        self._meaning.tell(str(presenter_of(self._game).setup_note(len(seats), self._options)))
        if choice := self._first_seat:
            first = int(self._options[FIRST_SEAT])
            with QSignalBlocker(choice):
                choice.clear()
                choice.addItems([tr("By chance"), *(tr("Seat {number}", number=seat + 1) for seat in seats)])
                choice.setCurrentIndex(first + 1 if first in seats and not self._draws_first_seat else 0)
            self._choose_first_seat(choice.currentIndex())

    def _set_option(self, name: str, value: OptionValue) -> None:
        self._options[name] = value
        self._follow_seats()

    def show_packs(self) -> Packs:
        page = Packs(self._shelf, self._pack.path)
        page.chosen.connect(self._choose_pack)
        page.closed.connect(self._check_pack)
        self.packs_opened.emit(page)
        return page

    def _choose_pack(self, path: Path | None) -> None:
        self._pack = Verdict(path)
        with suppress(PackError):  # It is used all the same, but will have to be chosen again next time.
            self._shelf.choose(path)

    def _check_pack(self) -> bool:
        """Read the pack again, as it may have been edited since. Returns whether it can be played."""
        self._pack = pack = Verdict.on(self._game, self._pack.path)
        caption = tr("This pack has a mistake") if pack.mistakes else tr("Cards and boards")
        self._pack_caption.tell(
            tr("This pack is missing") if pack.is_missing else caption, ACCENT if pack.mistakes else INK
        )
        icon = "alert-circle" if pack.mistakes else "file-edit" if pack.path else "package-variant-closed"
        self._pack_button.relabel(pack.name, icon, "outline", tr("Packs"))
        self._pack_button.setAccessibleDescription(pack.name)
        return not pack.mistakes

    def _with_pack(self, go_on: Callable[[], object]) -> None:
        if self._check_pack():
            go_on()
        else:
            self.show_packs()

    def _note_seed(self, mistake: str = "") -> None:
        usual = tr("A number repeats a deal. One that has been seen here counts as assisted.")
        self._seed_note.tell(mistake or usual, GOLD if mistake else MUTED)

    def _start(self) -> None:
        try:
            seed = int(self._seed.text()) if self._seed.text().strip() else None
        except ValueError:
            self._note_seed(tr("The seed must be a whole number, or left empty."))
        else:
            self._with_pack(lambda: self.started.emit(replace(self.plan, seed=seed, on_phones=self._on_phones)))


def _option_label(value: OptionValue) -> str:
    return (tr("Yes") if value else tr("No")) if isinstance(value, bool) else str(value)


class SeatsPage(SidePage):
    lanterns = 15

    def __init__(self, party: Party, company: Company) -> None:
        super().__init__(tr("At the table"))
        self.editor = PartyEditor(party, range(1, len(COLOURS) + 1), company)
        note = tr(
            "New games start with these seats. "
            "A game that needs more adds bots, and one that needs fewer drops the bots first."
        )
        done = PushButton(tr("Done"), "check-bold", self.closed.emit, "main", (260, 64))
        self.lay_out(sized(self.editor, height=520), Row(sized(Text(note, 19, MUTED), 400, grow=1), done, space=24))
