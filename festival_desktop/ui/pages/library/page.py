"""The library: every game, unfinished or finished, and what can be done with the chosen one."""

from functools import partial
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.library.games import Entry, Library
from festival_desktop.storage.saves.summary import LONGEST_TITLE
from festival_desktop.ui.pages.library import listing
from festival_desktop.ui.pages.library.thumbnails import draw_thumbnail, thumbnail
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized, unit
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton, line_edit
from festival_desktop.ui.pages.widgets.labels import Drawing, Text
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.shapes import around, middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED
from festival_desktop.ui.runtime.timers import timer

_PICTURE_WIDTH = 476
_MOST_PICTURES = 24
_SLICE_S = 0.02


class LibraryPage(SidePage):
    resumed = Signal(object)
    replayed = Signal(object)
    exported = Signal(object)
    renamed = Signal(object, str)
    deleted = Signal(object, str)
    """The entry, and what it is called."""
    undeleted = Signal()
    imported = Signal()

    def __init__(self, library: Library, can_undo: bool) -> None:
        super().__init__(tr("Library"))
        self._library, self._shown, self._notice = library, "all", ""
        self._pictures: dict[str, QPixmap] = {}
        self._clock = timer(self, self._read_on, 15)
        kinds = {"all": tr("All"), "unfinished": tr("Unfinished"), "finished": tr("Finished")}
        self._search = line_edit(tr("Search"), tr("Search"), 100)
        self._search.textChanged.connect(lambda: self._fill())
        self.first_focus = self.list = RowList(tr("Games"), 124, listing.words, self._draw_row)
        self.list.chosen.connect(self._show_chosen)
        self.list.verticalScrollBar().valueChanged.connect(lambda: self._clock.start())
        self.list.entered_row.connect(lambda: self._resume.click())
        self._empty, self._status = Text("", 34, CREAM, HEADING, "centre"), Text()
        self._undo = PushButton(tr("Undo delete"), "undo", self.undeleted.emit, size=(240, 52))
        finder = Row(
            sized(Choice(tr("Show"), kinds, self._shown, self._show_only, 46), 400, grow=1),
            sized(self._search, 180, 46, 1),
            PushButton(tr("Import…"), "import", self.imported.emit, size=(186, 46)),
            space=14,
        )
        games = Column(finder, self._empty, sized(self.list, height=260, tall=True), pad=14, draw=panel)
        left = Column(
            sized(games, tall=True), sized(Row(sized(self._status, 1, grow=1), self._undo), height=52), space=16
        )
        self._naming: Entry | None = None
        self.lay_out(sized(Row(sized(left, 740, grow=1), sized(self._card(), 460, grow=0.1), space=16), tall=True))
        self.refresh("", can_undo)

    def _card(self) -> QWidget:
        self._picture, self._details = Drawing(self._draw_picture, _PICTURE_WIDTH, 238), Column(space=4, pad=8)
        self._name = line_edit(tr("Name of the game"), tr("Type a name, and press Enter"), LONGEST_TITLE)
        self._name.editingFinished.connect(self._keep_name)
        self._resume = PushButton("", "", partial(self._ask, self.resumed), size=(44, 62))
        self._replay = PushButton(tr("Replay"), "history", partial(self._ask, self.replayed))
        self._export = PushButton(tr("Export…"), "export", partial(self._ask, self.exported))
        self._rename = PushButton(tr("Rename"), "pencil", self._edit_name)
        self._delete = PushButton(tr("Delete"), "delete", self._delete_chosen)
        tools = Row(*(sized(tool, 200, grow=1) for tool in (self._replay, self._export, self._rename, self._delete)))
        return Column(
            self._picture,
            sized(self._name, height=46),
            sized(self._details, tall=True),
            self._resume,
            tools,
            pad=12,
            draw=panel,
        )

    @property
    def is_busy(self) -> bool:
        """There are still saves to read or pictures to paint."""
        return self._clock.isActive()

    def refresh(self, notice: str, can_undo: bool, chosen: Path | None = None) -> None:
        self._notice = notice
        self._undo.setHidden(not can_undo)
        if chosen and not any(entry.path == chosen for entry in self._wanted()):
            self._search.clear()
        self._fill(chosen)
        self.list.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._naming:
            self._naming = None
            self._keep_name()
        elif event.key() == Qt.Key.Key_F2:
            self._rename.click()
        elif event.matches(QKeySequence.StandardKey.Delete) and not event.isAutoRepeat():
            self._delete.click()
        elif event.matches(QKeySequence.StandardKey.Undo) and self._undo.isVisible():
            self._undo.click()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._clock.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()
        self._library.remember()

    def _wanted(self) -> list[Entry]:
        entries, sought = self._library.entries, self._search.text().casefold().split()
        if self._shown != "all":
            entries = [entry for entry in entries if entry.is_over == (self._shown == "finished")]
        if sought:
            entries = [e for e in entries if all(map(listing.words(e).casefold().__contains__, sought))]
        return entries

    def _show_only(self, kind: str) -> None:
        self._shown = kind
        self._fill()

    def _fill(self, chosen: Path | None = None) -> None:
        """The choice stays on its game, or if that has gone, in its place."""
        rows, current = self._wanted(), self.list.current
        chosen = chosen or (current.path if current else None)
        place = self.list.currentIndex().row()
        self.list.fill(rows, next((at for at, entry in enumerate(rows) if entry.path == chosen), place))

    def _show_chosen(self) -> None:
        entry, self._naming = self.list.current, None
        sound = entry is not None and not entry.problem
        self._name.hide()
        label, icon = tr("Resume game"), "play"
        if entry and entry.problem:
            label, icon = tr("Try the copy before it"), "history"
        elif entry and entry.is_over:
            label, icon = tr("See the results"), "trophy"
        usable = sound or (entry is not None and previous_copy(entry.path).is_file())
        self._resume.relabel(label, icon, "main" if usable else "dark")
        self._resume.setEnabled(usable)
        for button in (self._replay, self._export, self._rename):
            button.setEnabled(sound)
        self._delete.setEnabled(entry is not None)
        self._clock.start()
        count = tr_count("{n} game", "{n} games", len(self.list.rows))
        self._status.tell(self._notice or count, GOLD if self._notice else MUTED)
        self._empty.setText(tr("No game matches.") if self._library.entries else tr("No games yet."))
        self._empty.setHidden(entry is not None)
        note = tr("Every game that you start is kept here. To add others, import them, or drop them on the window.")
        self._details.fill(listing.details(entry) if entry else [Text(note, 20, MUTED)])
        self._picture.update()

    def _draw_picture(self, canvas: Canvas, rect: QRectF) -> None:
        entry, place = self.list.current, around(middle(rect), min(rect.width(), 2 * rect.height()), rect.height())
        picture = self._pictures.get(entry.stamp) if entry else None
        draw_thumbnail(canvas, place, picture, listing.icon(entry) if entry else "bookshelf")

    def _ask(self, signal: SignalInstance) -> None:
        signal.emit(self.list.current)

    def _delete_chosen(self) -> None:
        if entry := self.list.current:
            self.deleted.emit(entry, listing.name(entry))

    def _edit_name(self) -> None:
        if (entry := self.list.current) and entry.summary:
            self._naming = entry
            self._name.setText(entry.summary.title)
            self._name.show()
            self._name.selectAll()
            self._name.setFocus()

    def _keep_name(self) -> None:
        entry, self._naming, title = self._naming, None, " ".join(self._name.text().split())
        self.list.setFocus()
        self._name.hide()
        if entry and entry.summary and title != entry.summary.title:
            self.renamed.emit(entry, title)

    def _draw_row(self, canvas: Canvas, rect: QRectF, entry: Entry) -> None:
        picture = QRectF(rect.left() + 9, rect.top() + 9, 200, 100)
        draw_thumbnail(canvas, picture, self._pictures.get(entry.stamp), listing.icon(entry))
        listing.draw_row(canvas, rect.adjusted(226, 8, -16, -8), entry)

    def _read_on(self) -> None:
        """A little at a time: first a picture for a game in sight, and then the saves that are not in the index."""
        if not self.is_painted:  # The list does not wait for its pictures.
            return
        current = self.list.current
        in_sight = [*filter(None, [current]), *self.list.in_sight()]
        if entry := next((e for e in in_sight if not (e.problem or e.stamp in self._pictures)), None):
            self._paint(entry)
            if entry is current and not self._naming:
                self._show_chosen()
            self.list.viewport().update()
        elif not self._library.read_on(perf_counter() + _SLICE_S):
            self._clock.stop()
            if self._wanted() != self.list.rows and not self._naming:
                self._fill()

    def _paint(self, entry: Entry) -> None:
        if sitting := entry.read():
            self._pictures[entry.stamp] = QPixmap()  # If painting fails, it is not tried again and again.
            width = round(_PICTURE_WIDTH * unit(self) * self.devicePixelRatioF())
            self._pictures[entry.stamp] = thumbnail(sitting.driver.view(None), sitting.party, width)
            if len(self._pictures) > _MOST_PICTURES:
                del self._pictures[next(iter(self._pictures))]
