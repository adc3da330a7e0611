"""Setting up a game, and the plainer page that only changes who is at the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtWidgets import QLineEdit

from festival_desktop.engine.chance import Chance, derive_seed, fresh_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import FIRST_SEAT, Game, Options, OptionValue, Pack, Setup
from festival_desktop.engine.language import tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.storage.packs.shelf import PackShelf
from festival_desktop.storage.party import COLOURS, Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.games import table_type
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.pages.setup.packs import Packs, Verdict
from festival_desktop.ui.pages.setup.party_editor import PartyEditor
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.pages.widgets.controls import Dropdown
from festival_desktop.ui.pages.widgets.page import SidePage, draw_framed
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, MUTED, SOFT_INK
from festival_desktop.ui.window.stack import ScreenStack

_COVER = QRectF(32, 100, 340, 680)
_OPTIONS = QRectF(392, 572, 1176, 208)


@dataclass(frozen=True, slots=True)
class Plan:
    """A game to start. With no seed, it gets a fresh one, and with no pack, the built-in one."""

    game: Game
    party: Party
    options: Options
    seed: int | None = None
    pack: Pack | None = None
    draws_first_seat: bool = False

    @classmethod
    def after(cls, sitting: Sitting) -> Self:
        """The same game again. Where the players choose who starts, it is the next seat's turn to."""
        setup = sitting.driver.setup
        options = dict(setup.options)
        if FIRST_SEAT in options:
            options[FIRST_SEAT] = (int(options[FIRST_SEAT]) + 1) % setup.players
        return cls(setup.game, sitting.party, options, pack=setup.pack if sitting.changed_pack else None)

    def deal(self) -> Driver:
        seed = fresh_seed() if self.seed is None else self.seed
        drawn = (
            {FIRST_SEAT: Chance(derive_seed(seed, 0)).below(len(self.party.players))} if self.draws_first_seat else {}
        )
        return Driver.start(replace(self, options={**self.options, **drawn}).setup, seed)

    @property
    def setup(self) -> Setup:
        return Setup.checked(self.game, len(self.party.players), self.options, self.pack or built_in_pack(self.game.id))


class NewGame(SidePage):
    started = Signal(object)
    rules = Signal()

    def __init__(
        self, game: Game, party: Party, options: Options, folder: DataFolder, draws_first_seat: bool = False
    ) -> None:
        super().__init__(tr("New game"))
        self._game, self._shelf = game, PackShelf(folder, game)
        self._pack = Verdict.on(game, self._chosen_pack())
        self._options, self._draws_first_seat = dict(options), draws_first_seat
        self._switches = {"teaching": party.teaching, "open_hands": party.open_hands}
        self._seed = self._mistake = ""
        self._editor = PartyEditor(self, QRectF(392, 100, 1176, 456), party, game.seats, self._rebuild)
        self._build()

    @property
    def party(self) -> Party:
        return Party(players=tuple(self._editor.players), **self._switches)

    @property
    def plan(self) -> Plan:
        """What has been chosen so far, without the seed."""
        return Plan(
            self._game, self.party, self._options, pack=self._pack.pack, draws_first_seat=self._draws_first_seat
        )

    def _chosen_pack(self) -> Path | None:
        try:
            return self._shelf.chosen
        except PackError as error:
            text = tr("{problem}\n\nThe built-in pack is used, unless you choose yours again.", problem=error)
            QTimer.singleShot(0, self, lambda: dialogs.tell(self, text))
            return None

    def _rebuild(self) -> None:
        self.clear()
        self.add_back_button()
        self._build()

    def _build(self) -> None:
        self._editor.build()
        left, top = _OPTIONS.left() + 16, _OPTIONS.top() + 12
        switches = (
            ("teaching", tr("Teaching game"), tr("Undo can go back to any point. The result is marked as assisted.")),
            ("open_hands", tr("Open hands"), tr("No curtain between turns, so everyone can see and help.")),
        )
        for at, (name, label, note) in enumerate(switches):
            self.switch(
                QRectF(left + 384 * at, top, 376, 88),
                label,
                note,
                self._switches[name],
                partial(self._switches.__setitem__, name),
            )
        seed = self.put(QLineEdit(self._seed), QRectF(left + 850, top + 4, 286, 44))
        seed.setMaxLength(18)
        seed.setPlaceholderText(tr("A fresh deal"))
        seed.setAccessibleName(tr("Seed"))
        seed.textChanged.connect(self._type_seed)
        seed.returnPressed.connect(self._start)
        for at, option in enumerate(self._game.options):
            if option.name == FIRST_SEAT:
                self._offer_first_seat(QRectF(left + 8 + 384 * at, top + 134, 240, 46), str(option.label))
                continue
            labels = {choice: _option_label(choice) for choice in option.choices}
            rect = QRectF(left + 8 + 384 * at, top + 134, min(360, 88 * len(labels)), 46)
            self.choice(
                rect,
                str(option.label),
                labels,
                self._options[option.name],
                partial(self._set_option, option.name),
            )
        self.button(QRectF(1268, 802, 300, 72), tr("Start"), "play", self._start, "main")
        self.button(QRectF(52, 708, 300, 52), tr("How to play"), "book-open-page-variant", self._show_rules, "outline")
        icon = "alert-circle" if self._pack.mistakes else "file-edit" if self._pack.path else "package-variant-closed"
        look = Button(300, 52, self._pack.name, icon, "outline")
        self.look_button(QRectF(52, 650, 300, 52), look, tr("Packs"), self._show_packs)

    def _offer_first_seat(self, rect: QRectF, name: str) -> None:
        def choose(row: int) -> None:
            self._draws_first_seat, self._options[FIRST_SEAT] = not row, max(0, row - 1)

        seats, first = range(len(self._editor.players)), int(self._options[FIRST_SEAT])
        labels = [tr("By chance"), *(tr("Seat {number}", number=seat + 1) for seat in seats)]
        choice = self.put(Dropdown(name, labels), rect)
        choice.setCurrentIndex(first + 1 if first in seats and not self._draws_first_seat else 0)
        choose(choice.currentIndex())
        choice.currentIndexChanged.connect(choose)

    def _show_packs(self) -> None:
        screens = self.parentWidget()
        assert isinstance(screens, ScreenStack)
        page = screens.open(Packs(self._shelf, self._pack.path))
        page.chosen.connect(self._choose_pack)
        page.closed.connect(self._check_pack)

    def _choose_pack(self, path: Path | None) -> None:
        self._pack = Verdict(path)
        with suppress(PackError):  # It is used all the same, but will have to be chosen again next time.
            self._shelf.choose(path)

    def _check_pack(self) -> bool:
        """Read the pack again, as it may have been edited since. Returns whether it can be played."""
        self._pack = Verdict.on(self._game, self._pack.path)
        self._rebuild()
        return not self._pack.mistakes

    def _with_pack(self, go_on: Callable[[], object]) -> None:
        if self._check_pack():
            go_on()
        else:
            self._show_packs()

    def _show_rules(self) -> None:
        self._with_pack(self.rules.emit)

    def _set_option(self, name: str, value: OptionValue) -> None:
        self._options[name] = value
        self.redraw()

    def _type_seed(self, text: str) -> None:
        self._seed = text
        if self._mistake:
            self._mistake = ""
            self.redraw()

    def _start(self) -> None:
        try:
            seed = int(self._seed) if self._seed.strip() else None
        except ValueError:
            self._mistake = tr("The seed must be a whole number, or left empty.")
            self.redraw()
        else:
            self._with_pack(lambda: self.started.emit(replace(self.plan, seed=seed)))

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        game, left, top = self._game, _OPTIONS.left() + 16, _OPTIONS.top() + 12
        canvas.paper(_COVER, 20)
        draw_framed(canvas, QRectF(40, 108, 324, 256), 14, table_type(game).draw_cover)
        canvas.text(QRectF(54, 374, 296, 44), game.title, 32, INK, HEADING)
        canvas.text(QRectF(54, 422, 296, 80), str(game.blurb), 20, INK, top=True)
        canvas.text(QRectF(54, 508, 296, 106), str(game.credit), colour=SOFT_INK, top=True)
        caption = tr("This pack has a mistake") if self._pack.mistakes else tr("Cards and boards")
        caption = tr("This pack is missing") if self._pack.is_missing else caption
        canvas.text(QRectF(54, 622, 296, 26), caption, 18, ACCENT if self._pack.mistakes else INK, BOLD)
        self._editor.draw(canvas)
        canvas.panel(_OPTIONS if game.options else _OPTIONS.adjusted(0, 0, 0, -84), radius=20)
        canvas.text(QRectF(left + 776, top + 9, 70, 28), tr("Seed"), 20, CREAM, BOLD)
        note = self._mistake or tr("Type a number to repeat a deal. It stays hidden until the game ends.")
        canvas.text(QRectF(left + 776, top + 54, 364, 44), note, colour=GOLD if self._mistake else MUTED, top=True)
        for at, option in enumerate(game.options):
            canvas.text(QRectF(left + 10 + 384 * at, top + 102, 368, 28), str(option.label), 20, CREAM, BOLD)
        if meaning := table_type(game).setup_note(len(self._editor.players), self._options):
            start = left + 384 * len(game.options) - 160
            canvas.text(QRectF(start, top + 106, _OPTIONS.right() - 24 - start, 78), meaning, 18, MUTED)
        scenery.floating_lanterns(canvas, 40, 1240, 832, 13)


def _option_label(value: OptionValue) -> str:
    return (tr("Yes") if value else tr("No")) if isinstance(value, bool) else str(value)


class Seats(SidePage):
    def __init__(self, party: Party) -> None:
        super().__init__(tr("At the table"))
        self._party = party
        self.editor = PartyEditor(self, QRectF(212, 180, 1176, 456), party, range(1, len(COLOURS) + 1), self._rebuild)
        self._rebuild()

    @property
    def party(self) -> Party:
        return replace(self._party, players=tuple(self.editor.players))

    def _rebuild(self) -> None:
        self.clear()
        self.add_back_button()
        self.editor.build()
        self.button(QRectF(1128, 660, 260, 64), tr("Done"), "check-bold", self.closed.emit, "main")

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        self.editor.draw(canvas)
        note = tr(
            "New games start with these seats. "
            "A game that needs more adds bots, and one that needs fewer takes the first."
        )
        canvas.text(QRectF(236, 660, 860, 64), note, 19, MUTED)
        scenery.floating_lanterns(canvas, 40, 1560, 832, 15)
