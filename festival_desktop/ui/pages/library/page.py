"""The library: every game, unfinished or finished, and what can be done with the chosen one."""

from functools import partial
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QPixmap, QShowEvent
from PySide6.QtWidgets import QLineEdit

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.library.games import Entry, Library
from festival_desktop.storage.saves.summary import LONGEST_TITLE
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.pages.library import listing
from festival_desktop.ui.pages.library.thumbnails import draw_thumbnail, thumbnail
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED
from festival_desktop.ui.runtime.timers import timer

_LIST = QRectF(32, 100, 1020, 704)
_CARD = QRectF(1068, 100, 500, 776)
_PICTURE = QRectF(1080, 112, 476, 238)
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
        self.choice(QRectF(48, 114, 470, 46), tr("Show"), kinds, self._shown, self._show_only)
        self._search = self.put(QLineEdit(), QRectF(534, 114, 300, 46))
        self._search.setPlaceholderText(tr("Search"))
        self._search.setAccessibleName(tr("Search"))
        self._search.textChanged.connect(lambda: self._fill())
        self.button(QRectF(850, 114, 186, 46), tr("Import…"), "import", self.imported.emit)
        self.list = self.put(RowList(tr("Games"), 124, listing.words, self._draw_row), QRectF(46, 172, 996, 622))
        self.list.chosen.connect(self._show_chosen)
        self.list.verticalScrollBar().valueChanged.connect(lambda: self._clock.start())
        self._resume = self.button(QRectF(1088, 684, 460, 62), "", "", partial(self._ask, self.resumed), "main")
        self.list.entered_row.connect(lambda: self._resume.click())
        self._replay = self.button(
            QRectF(1088, 756, 226, 48), tr("Replay"), "history", partial(self._ask, self.replayed)
        )
        self._export = self.button(
            QRectF(1322, 756, 226, 48), tr("Export…"), "export", partial(self._ask, self.exported)
        )
        self._rename = self.button(QRectF(1088, 812, 226, 48), tr("Rename"), "pencil", self._edit_name)
        self._delete = self.button(QRectF(1322, 812, 226, 48), tr("Delete"), "delete", self._delete_chosen)
        self._name = self.put(QLineEdit(), QRectF(1084, 358, 468, 46))
        self._name.setAccessibleName(tr("Name of the game"))
        self._name.setMaxLength(LONGEST_TITLE)
        self._name.editingFinished.connect(self._keep_name)
        self._naming: Entry | None = None
        self._undo = self.button(QRectF(812, 822, 240, 52), tr("Undo delete"), "undo", self.undeleted.emit)
        self.setFocusProxy(self.list)
        self.refresh("", can_undo)

    @property
    def is_busy(self) -> bool:
        """There are still saves to read or pictures to paint."""
        return self._clock.isActive()

    def refresh(self, notice: str, can_undo: bool, chosen: Path | None = None) -> None:
        self._notice = notice
        self._undo.setVisible(can_undo)
        self.list.setAccessibleDescription(notice)
        if chosen and not any(entry.path == chosen for entry in self._wanted()):
            self._search.clear()
        self._fill(chosen)
        self.list.setFocus()

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.panel(_LIST, radius=20)
        canvas.panel(_CARD, radius=20)
        status = self._notice or tr_count("{n} game", "{n} games", len(self.list.rows))
        canvas.text(QRectF(48, 816, 750, 64), status, 19, GOLD if self._notice else MUTED)
        if entry := self.list.current:
            draw_thumbnail(canvas, _PICTURE, self._pictures.get(entry.stamp), listing.icon(entry))
            listing.draw_details(canvas, QRectF(1090, 358, 456, 318), entry)
            return
        draw_thumbnail(canvas, _PICTURE, None, "bookshelf")
        empty = tr("No game matches.") if self._library.entries else tr("No games yet.")
        canvas.text(QRectF(60, 400, 964, 60), empty, 34, CREAM, HEADING, "centre")
        note = tr("Every game that you start is kept here. To add others, import them, or drop them on the window.")
        canvas.text(QRectF(1096, 370, 444, 140), note, 20, MUTED, top=True)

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
        self._resume.set_look(Button(460, 62, label, icon, "main" if usable else "dark"))
        self._resume.setAccessibleName(label)
        self._resume.setEnabled(usable)
        for button in (self._replay, self._export, self._rename):
            button.setEnabled(sound)
        self._delete.setEnabled(entry is not None)
        self._clock.start()
        self.redraw()

    def _ask(self, signal: SignalInstance) -> None:
        signal.emit(self.list.current)

    def _delete_chosen(self) -> None:
        if entry := self.list.current:
            self.deleted.emit(entry, listing.name(entry))

    def _edit_name(self) -> None:
        if (entry := self.list.current) and entry.summary:
            self._naming = entry
            self._name.setText(entry.summary.title)
            self._name.setPlaceholderText(tr("Type a name, and press Enter"))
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
            fit = Fit.of(self)
            self._pictures[entry.stamp] = QPixmap()  # If painting fails, it is not tried again and again.
            width = round(_PICTURE.width() * fit.zoom * fit.pixel_ratio)
            self._pictures[entry.stamp] = thumbnail(sitting.driver.view(None), sitting.party, width)
            if len(self._pictures) > _MOST_PICTURES:
                del self._pictures[next(iter(self._pictures))]
