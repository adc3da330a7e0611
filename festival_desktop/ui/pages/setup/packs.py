"""A game's packs: copy the built-in one, edit it, see its mistakes or changes, and choose which to play with."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Self

from PySide6.QtCore import QEvent, QRectF, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import Game, Pack, Setup
from festival_desktop.engine.language import joined, tr, tr_count
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.frozen import environment_for_other_programs
from festival_desktop.storage import sharing
from festival_desktop.storage.packs.changes import changes, doubts
from festival_desktop.storage.packs.files import built_in_pack, read_pack
from festival_desktop.storage.packs.shelf import SUFFIX, PackShelf
from festival_desktop.storage.party import COLOURS
from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.pages.editor.controls import Check
from festival_desktop.ui.pages.rules.sheets import picture_band
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.pages.widgets.boxes import Column, Row, Scroller, framed, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Points, Text, heading, still
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, MUTED, NIGHT, SOFT_INK, seat_style
from festival_desktop.ui.scene.game_table import table_type

_SOUND = "#1d7a56"


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a pack's file held when it was read. With no path, it is the built-in pack."""

    path: Path | None = None
    pack: Pack | None = None
    mistakes: tuple[str, ...] = ()

    @classmethod
    def on(cls, game: Game, path: Path | None) -> Self:
        try:
            return cls(path, read_pack(game, path) if path else None)
        except PackError as error:
            return cls(path, None, error.mistakes)

    @property
    def is_missing(self) -> bool:
        return bool(self.mistakes and self.path and not os.path.lexists(self.path))

    @property
    def name(self) -> str:
        return self.path.stem if self.path else tr("Built-in pack")


class Packs(SidePage):
    chosen = Signal(object)
    """The path of the pack to play with, or None for the built-in one."""
    edit_asked = Signal(object)
    shared_pack_picked = Signal(object)

    def __init__(self, shelf: PackShelf, in_use: Path | None) -> None:
        super().__init__(tr("Packs for {game}", game=shelf.game.title))
        self._shelf, self._in_use = shelf, in_use
        self._note, self._sheet = Text(), Column(space=12)
        self.list = RowList(
            tr("Packs"), 80, lambda verdict: joined((verdict.name, self._status(verdict)[0])), self._draw_spine
        )
        self.list.chosen.connect(self._show_sheet)
        self._edit = PushButton(tr("Edit"), "pencil", self._edit_shown, "main", (170, 54))
        self._as_text = PushButton(
            tr("Open as text"), "file-edit", lambda: self._open(self._shown.path or shelf.folder), "outline", (44, 54)
        )
        label = tr("This is our own box")
        self._own_box = Check(label, label, False, self._name_as_own_box)
        self._own_box.setToolTip(tr("Its games count as standard, in records of their own."))
        self._own_box.setAccessibleDescription(self._own_box.toolTip())
        self._again = PushButton(
            tr("Check again"),
            "refresh",
            lambda: self._show(self._shown.path, tr("Checked again.")),
            "outline",
            (220, 54),
        )
        self._use_button = PushButton(tr("Use this pack"), "check-bold", self._use, "main", (360, 72))
        tools = (
            PushButton(tr("Copy the built-in pack"), "content-copy", self._copy, size=(400, 54)),
            PushButton(tr("Import"), "file-import", self._pick, size=(44, 54)),
            PushButton(tr("Show folder"), "folder-open", self._show_folder, size=(44, 54)),
        )
        shelves = Column(
            sized(self.list, height=170, tall=True), Row(*(sized(tool, grow=1) for tool in tools)), pad=14, draw=panel
        )
        sheet = Column(
            sized(Scroller(self._sheet, tr("The pack")), height=340, tall=True),
            Row(self._edit, self._as_text, self._again, self._own_box),
            pad=16,
            draw=paper,
        )
        self.lay_out(
            sized(Row(sized(shelves, 440, grow=0.01), sized(sheet, 740, grow=1), space=20), tall=True),
            sized(Row(sized(self._note, 300, grow=1), self._use_button), height=72),
        )
        self._show(in_use)

    @property
    def _shown(self) -> Verdict:
        return self.list.current or Verdict()

    def event(self, event: QEvent) -> bool:
        """Coming back from an editor checks the files again."""
        if (
            event.type() in (QEvent.Type.WindowActivate, QEvent.Type.Show)
            and self.isVisible()
            and self._read() != self.list.rows
        ):
            self._show(self._shown.path)
        return super().event(event)

    def point_out(self, path: Path) -> None:
        self._show(path, tr("It is among your packs now."))

    def _edit_shown(self) -> None:
        """Editing the built-in pack makes a copy of it."""
        if self._shown.path is None:
            self._copy()
        if self._shown.path:
            self.edit_asked.emit(self._shown.path)

    def _name_as_own_box(self, is_on: bool) -> None:
        try:
            self._shelf.name_as_own_box(self._shown.path if is_on else None)
        except PackError as error:
            dialogs.tell(self, str(error))
        self._show(self._shown.path, tr("Its games count as standard, in records of their own.") * is_on)

    def _read(self) -> list[Verdict]:
        """The pack in use is listed even if its file has gone, so that this is said."""
        paths = dict.fromkeys((None, *self._shelf.paths(), self._in_use))
        return [Verdict.on(self._shelf.game, path) for path in paths]

    def _show(self, path: Path | None, note: str = "") -> None:
        verdicts = self._read()
        self.list.fill(verdicts, next((at for at, verdict in enumerate(verdicts) if verdict.path == path), 0))
        self._note.tell(note)

    def _show_sheet(self) -> None:
        shown, (icon, colour, summary) = self._shown, self._summary()
        cover = Drawing(framed(table_type(self._shelf.game).draw_cover, 12), 190, 124)
        verdict = Row(still(Picture(28, 28, icon, colour)), sized(Text(summary, 21, colour, BOLD), 1, grow=1))
        points = self._points()
        parts = [
            Row(cover, sized(Column(heading(shown.name, 36, INK), verdict, pad=8), 400, grow=1), space=14),
            Points(points, 21, ACCENT if shown.mistakes else SOFT_INK),
        ]
        self._sheet.fill(parts if shown.mistakes else [*parts, picture_band(self._samples(), 244, cut_off=True)])
        announce(self, [summary, *(text for _, text in points[:3])])
        for button in (self._as_text, self._again, self._own_box):
            button.setHidden(shown.path is None)
        self._own_box.setChecked(shown.path == self._shelf.own_box)
        self._use_button.setHidden(bool(shown.mistakes))

    def _points(self) -> list[tuple[str, str]]:
        """Each with its icon."""
        shown, game = self._shown, self._shelf.game
        if shown.mistakes:
            return [("alert-circle", mistake) for mistake in shown.mistakes]
        if shown.pack:
            queries = [("help-circle", tr("Is this meant? {doubt}", doubt=doubt)) for doubt in doubts(game, shown.pack)]
            listed = queries + [("pencil", change) for change in changes(game, shown.pack)]
            if listed:
                return listed
        return [
            ("numeric-1-circle", tr("To match your own box, press Edit, and enter what is printed on your cards.")),
            ("numeric-2-circle", tr("Come back here to see any mistakes, or what you have changed.")),
            ("numeric-3-circle", tr("Choose it for new games. The table, the rules and the bots all follow it.")),
            ("content-save", tr("A saved game keeps the pack that it began with, whatever you change later.")),
        ]

    def _status(self, verdict: Verdict) -> tuple[str, str]:
        if verdict.is_missing:
            return tr("This pack is missing"), "alert-circle"
        if verdict.mistakes:
            return tr_count("Has {n} mistake", "Has {n} mistakes", len(verdict.mistakes)), "alert-circle"
        if verdict.path == self._in_use:
            return tr("In use"), "check-bold"
        return tr("Ready to play"), "file-edit" if verdict.path else "package-variant-closed"

    def _use(self) -> None:
        if Verdict.on(self._shelf.game, self._shown.path).mistakes:
            self._show(self._shown.path)
        else:
            self.chosen.emit(self._shown.path)
            self.closed.emit()

    def _add(self, make: Callable[[], Path]) -> None:
        try:
            self._show(make())
        except PackError as error:
            dialogs.tell(self, str(error))

    def _copy(self) -> None:
        self._add(self._shelf.copy_built_in)

    def _pick(self) -> None:
        kinds = tr("Packs") + f" (*{SUFFIX} *{sharing.SUFFIX});;" + tr("All files") + " (*)"
        dialog = dialogs.file_picker(self, tr("Import a pack"), Path.home(), kinds, tr("Import"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._bring_in(Path(name)))
        dialog.open()

    def _bring_in(self, path: Path) -> None:
        if sharing.is_shared_pack(path):
            self.shared_pack_picked.emit(path)
        else:
            self._add(partial(self._shelf.bring_in, path))

    def _show_folder(self) -> None:
        try:
            self._open(self._shelf.made_folder())
        except PackError as error:
            dialogs.tell(self, str(error))

    def _open(self, path: Path) -> None:
        """The system may fail to open it without saying so, so the place is always given."""
        with environment_for_other_programs():
            opened = QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
        if opened:
            self._note.tell(tr("If nothing opens, you will find it at {path}", path=path))
        else:
            self._note.tell(tr("This computer has no program set to open it. You will find it at {path}", path=path))

    def _summary(self) -> tuple[str, str, str]:
        """An icon, its colour and a sentence."""
        shown = self._shown
        if shown.is_missing:
            return "alert-circle", ACCENT, tr("Its file has been renamed, moved or deleted. Which pack will you use?")
        if shown.mistakes:
            return "alert-circle", ACCENT, tr("It cannot be played until this is put right:")
        if not shown.pack:
            return (
                "check-circle",
                _SOUND,
                tr("It has our own values wherever the rulebook does not give the printed ones."),
            )
        if count := len(changes(self._shelf.game, shown.pack)):
            text = tr_count(
                "It can be played, and has {n} difference from the built-in pack:",
                "It can be played, and has {n} differences from the built-in pack:",
                count,
            )
            return "check-circle", _SOUND, text
        return "check-circle", _SOUND, tr("It can be played, and is still the same as the built-in pack.")

    def _draw_spine(self, canvas: Canvas, rect: QRectF, verdict: Verdict) -> None:
        (status, icon), centre = self._status(verdict), (38, rect.center().y())
        canvas.disc(centre, 22, NIGHT)
        canvas.icon(icon, centre, 26, GOLD)
        canvas.text(QRectF(72, 13, rect.width() - 80, 28), verdict.name, 21, CREAM, HEADING)
        canvas.text(QRectF(72, 42, rect.width() - 80, 24), status, colour=MUTED)

    def _samples(self) -> list[Look]:
        """Some of the pack's cards, taken from each group in turn."""
        game = self._shelf.game
        setup = Setup.checked(game, game.seats[-1], {}, self._shown.pack or built_in_pack(game.id))
        figures = table_type(game).figures(
            setup.pack.box, [seat_style("", colour) for colour in COLOURS][: setup.players]
        )
        rows = zip_longest(*(cards for _, cards in presenter_of(game).guide(setup).gallery))
        return [figures[name][0] for name in dict.fromkeys(card.figure for row in rows for card in row if card)][:8]
