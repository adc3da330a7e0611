"""A game's packs: copy the built-in one, edit it, see its mistakes or changes, and choose which to play with."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise, zip_longest
from pathlib import Path
from typing import Self

from PySide6.QtCore import QEvent, QRectF, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import Game, Pack, Setup
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.frozen import environment_for_other_programs
from festival_desktop.storage.packs.changes import changes, doubts
from festival_desktop.storage.packs.files import built_in_pack, read_pack
from festival_desktop.storage.packs.shelf import SUFFIX, PackShelf
from festival_desktop.ui.games import table_type
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.pages.widgets.page import SidePage, draw_framed
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING, text_height
from festival_desktop.ui.paint.theme import (
    ACCENT,
    CREAM,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    NIGHT,
    RAISED,
    SAND,
    SEAT_COLOURS,
    SOFT_INK,
    seat_style,
)

_SHELF = QRectF(32, 100, 440, 680)
_SHEET = QRectF(492, 100, 1076, 680)
_POINTS = QRectF(556, 262, 980, 430)
_SAMPLES = QRectF(516, 452, 1028, 244)
_LISTED = 6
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


@dataclass(frozen=True)
class _Spine(Sized):
    name: str
    status: str
    icon: str
    shown: bool

    def draw(self, canvas: Canvas) -> None:
        face, centre = shapes.grown(self.rect, -2), (38, self.height / 2)
        canvas.box(face, CREAM if self.shown else RAISED, 14, GOLD if self.shown else HAIRLINE, 2)
        canvas.disc(centre, 22, NIGHT)
        canvas.icon(self.icon, centre, 26, GOLD)
        canvas.text(QRectF(72, 11, self.width - 86, 28), self.name, 21, INK if self.shown else CREAM, HEADING)
        canvas.text(QRectF(72, 40, self.width - 86, 24), self.status, colour=SOFT_INK if self.shown else MUTED)


class Packs(SidePage):
    chosen = Signal(object)
    """The path of the pack to play with, or None for the built-in one."""

    def __init__(self, shelf: PackShelf, in_use: Path | None) -> None:
        super().__init__(tr("Packs for {game}", game=shelf.game.title))
        self._shelf, self._in_use = shelf, in_use
        self._shown = Verdict(in_use)
        self._verdicts: list[Verdict] = []
        self._sheets: list[list[tuple[str, str]]] = []
        self._note = ""
        self._list_page = self._sheet_page = 0
        self._show(in_use)

    def event(self, event: QEvent) -> bool:
        """Coming back from the editor checks the files again."""
        if event.type() == QEvent.Type.WindowActivate and self.isVisible() and self._read() != self._verdicts:
            self._show(self._shown.path)
        return super().event(event)

    def _read(self) -> list[Verdict]:
        """The pack in use is listed even if its file has gone, so that this is said."""
        paths = dict.fromkeys((None, *self._shelf.paths(), self._in_use))
        return [Verdict.on(self._shelf.game, path) for path in paths]

    def _show(self, path: Path | None, note: str = "") -> None:
        self._verdicts, self._note = self._read(), note
        at = next((at for at, verdict in enumerate(self._verdicts) if verdict.path == path), 0)
        self._shown = self._verdicts[at]
        self._sheets = _paged(self._points())
        self._turn(at // _LISTED, 0)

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
        first = (
            tr("Edit opens the file in your text editor. Its comments explain every field.")
            if shown.path
            else tr("To match your own box, make a copy and type in the printed values. Comments explain every field.")
        )
        return [
            ("numeric-1-circle", first),
            ("numeric-2-circle", tr("Save the file and come back here, to see any mistakes or what you have changed.")),
            ("numeric-3-circle", tr("Choose it for new games. The table, the rules and the bots all follow it.")),
            ("content-save", tr("A saved game keeps the pack that it began with, whatever you change later.")),
        ]

    def _turn(self, list_page: int, sheet_page: int) -> None:
        self.clear()
        self.add_back_button()
        self._list_page = list_page % -(-len(self._verdicts) // _LISTED)
        self._sheet_page = sheet_page % len(self._sheets)
        for at, verdict in enumerate(self._verdicts[self._list_page * _LISTED :][:_LISTED]):
            rect = QRectF(46, 114 + 80 * at, 412, 76)
            spine = _Spine(rect.width(), rect.height(), verdict.name, *self._status(verdict), verdict is self._shown)
            self.look_button(rect, spine, verdict.name, partial(self._show, verdict.path))
        if len(self._verdicts) > _LISTED:
            more = partial(self._turn, self._list_page + 1, self._sheet_page)
            self.button(QRectF(48, 598, 408, 44), tr("More packs"), "arrow-down", more, "bare")
        self.button(QRectF(48, 654, 408, 54), tr("Copy the built-in pack"), "content-copy", self._copy)
        self.button(QRectF(48, 714, 200, 54), tr("Import"), "file-import", self._pick)
        self.button(QRectF(256, 714, 200, 54), tr("Show folder"), "folder-open", self._show_folder)
        if path := self._shown.path:
            self.button(QRectF(520, 710, 170, 54), tr("Edit"), "pencil", partial(self._open, path), "outline")
            again = partial(self._show, path, tr("Checked again."))
            self.button(QRectF(700, 710, 220, 54), tr("Check again"), "refresh", again, "outline")
        if len(self._sheets) > 1:
            more = partial(self._turn, self._list_page, self._sheet_page + 1)
            self.button(QRectF(1370, 710, 170, 54), tr("More"), "arrow-right", more, "outline")
        if not self._shown.mistakes:
            self.button(QRectF(1208, 802, 360, 72), tr("Use this pack"), "check-bold", self._use, "main")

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
        kinds = tr("Packs") + f" (*{SUFFIX});;" + tr("All files") + " (*)"
        dialog = dialogs.file_picker(self, tr("Import a pack"), Path.home(), kinds, tr("Import"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._add(partial(self._shelf.bring_in, Path(name))))
        dialog.open()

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
            self._note = tr("If nothing opens, you will find it at {path}", path=path)
        else:
            self._note = tr("This computer has no program set to open it. You will find it at {path}", path=path)
        self.redraw()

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

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.panel(_SHELF, radius=20)
        canvas.paper(_SHEET, 20)
        draw_framed(canvas, QRectF(504, 112, 190, 124), 12, table_type(self._shelf.game).draw_cover)
        icon, colour, summary = self._summary()
        canvas.text(QRectF(716, 126, 820, 48), self._shown.name, 36, INK, HEADING)
        canvas.icon(icon, (730, 202), 28, colour)
        canvas.text(QRectF(754, 176, 790, 52), summary, 21, colour, BOLD)
        canvas.line((516, 248), (1544, 248), SAND, 2)
        y = _POINTS.top()
        for icon, text in self._sheets[self._sheet_page]:
            height = _height(text)
            canvas.icon(icon, (_POINTS.left() - 22, y + 13), 24, ACCENT if self._shown.mistakes else SOFT_INK)
            canvas.text(QRectF(_POINTS.left(), y, _POINTS.width(), height), text, 21, INK, top=True)
            y += height
        if not self._shown.mistakes and y < _SAMPLES.top():
            self._draw_samples(canvas)
        if len(self._sheets) > 1:
            place = tr("Page {page} of {pages}", page=self._sheet_page + 1, pages=len(self._sheets))
            canvas.text(QRectF(1130, 710, 224, 54), place, 19, SOFT_INK, BOLD, "right")
        if self._note:
            canvas.text(QRectF(40, 796, 1140, 84), self._note, 19, CREAM)
        else:
            scenery.floating_lanterns(canvas, 40, 1180, 832, 13)

    def _draw_samples(self, canvas: Canvas) -> None:
        """Some of the pack's cards, taken from each group in turn."""
        game = self._shelf.game
        setup = Setup.checked(game, game.seats[-1], {}, self._shown.pack or built_in_pack(game.id))
        seats = [seat_style("", colour) for colour in SEAT_COLOURS][: setup.players]
        rows = zip_longest(*(cards for _, cards in table_type(game)(setup, seats).guide().gallery))
        looks = [card.pictures[0] for row in rows for card in row if card][:8]
        scales = [min(1.3, (_SAMPLES.height() - 28) / look.size[1]) for look in looks]
        ends = [0.0, *accumulate(look.size[0] * scale + 18 for look, scale in zip(looks, scales, strict=True))]
        ends = [end for end in ends if end < _SAMPLES.width() - 12]
        canvas.box(_SAMPLES, ("#12566a", "#0c2f4a"), 14)
        for look, scale, (start, end) in zip(looks, scales, pairwise(ends), strict=False):
            look.draw_at(canvas, (_SAMPLES.center().x() + (start + end - ends[-1]) / 2, _SAMPLES.center().y()), scale)


def _height(text: str) -> float:
    return min(_POINTS.height(), text_height(text, 21, _POINTS.width()) + 13)


def _paged(points: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    pages: list[list[tuple[str, str]]] = [[]]
    for point in points:
        if sum(_height(text) for _, text in (*pages[-1], point)) > _POINTS.height():
            pages.append([])
        pages[-1].append(point)
    return pages
