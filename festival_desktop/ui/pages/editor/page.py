"""The editor's page: the decks, one deck's entries, and one entry's form beside its preview."""

from functools import partial
from typing import Literal, TypeAlias

from PySide6.QtCore import QRectF, QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import tr
from festival_desktop.storage.json_file import levels
from festival_desktop.storage.packs.draft import ChangedElsewhere, Draft
from festival_desktop.storage.packs.schema import Route, folded, keys
from festival_desktop.ui.pages.editor.cards import DONE, Pictures, Preview, draw_progress
from festival_desktop.ui.pages.editor.controls import Check
from festival_desktop.ui.pages.editor.form import Form, Mistake
from festival_desktop.ui.pages.editor.glossary import Glossary
from festival_desktop.ui.pages.widgets.boxes import Column, Row, Scroller, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton, line_edit
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.pages.widgets.lists import Grid, RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED
from festival_desktop.ui.runtime.timers import timer

Filter: TypeAlias = Literal["all", "unchecked", "mistakes"]


class EditorPage(SidePage):
    requested = Signal(str)
    """export, import, share or trial; or reopen, when the file has been changed elsewhere."""
    margins = 20, 12

    def __init__(self, draft: Draft) -> None:
        super().__init__(tr("Pack editor"))
        self.draft, self.glossary, self.problem = draft, Glossary(draft.game), ""
        self._pictures = pictures = Pictures(draft, self.glossary)
        self._filter: Filter = "all"
        self._soon = timer(self, self._repaint_lists, 100, once=True)
        """The lists wait for a pause in the typing, so that the preview need not wait for them."""
        self.decks = RowList(tr("Decks"), 76, pictures.deck_words, pictures.draw_deck)
        self.grid = Grid(tr("Cards"), (134, 206), pictures.entry_words, pictures.draw_entry)
        self.form, self.preview = Form(draft, self.glossary), Preview(draft, self.glossary, pictures)
        self._status, self._whole = Text("", 17, DONE, BOLD), Mistake()
        self._undo = PushButton("", "undo", partial(self._step, -1), size=(52, 48), name=tr("Undo"))
        self._redo = PushButton("", "redo", partial(self._step, 1), size=(52, 48), name=tr("Redo"))
        ask = partial(partial, self.requested.emit)
        self._sheets = [
            PushButton(tr("Export"), "table-arrow-right", ask("export"), name=tr("Export the deck as a spreadsheet")),
            PushButton(tr("Import"), "table-arrow-left", ask("import"), name=tr("Import the deck from a spreadsheet")),
        ]
        for button in (self._undo, self._redo, *self._sheets):
            button.setToolTip(button.accessibleName())
        share = PushButton(tr("Share…"), "share-variant", ask("share"))
        trial = PushButton(tr("Try it with bots"), "robot", ask("trial"), "main", (44, 52))
        columns = Row(
            sized(self._deck_column(), 252),
            sized(self._grid_column(), 452, grow=0.3),
            sized(self._sheet(), 800, grow=1),
            space=10,
        )
        self.lay_out(sized(columns, tall=True), corner=(self._undo, self._redo, *self._sheets, share, trial))
        self.decks.chosen.connect(self._show_deck)
        self.grid.chosen.connect(self._show_entry)
        self.form.edited.connect(self.keep)
        self.first_focus = self.decks
        self.decks.fill(sorted(draft.parts, key=lambda part: (not self._has_cards(part), not draft.is_list(part))))

    @property
    def part(self) -> str:
        return self.decks.current or ""

    @property
    def photo_field(self) -> Route | None:
        """That of the entry in the form, if it is a card."""
        return (*self.form.route, "photo") if self.form.route and self._has_cards(self.part) else None

    def _has_cards(self, part: str) -> bool:
        node = self.draft.node_at((part, 0))
        return any("photo" in keys(form) for form in node.get("oneOf", [node]))

    def _deck_column(self) -> QWidget:
        def draw(canvas: Canvas, rect: QRectF) -> None:
            done, total = self._pictures.checked(self.draft.parts)
            draw_progress(canvas, rect, done / max(1, total), GOLD)

        self._total, self._bar = Text("", 19, CREAM, BOLD), Drawing(draw, 100, 10)
        name = Text(f"{self.draft.game.title} · {self.draft.path.stem}", 17, MUTED)
        parts = (
            heading(tr("Decks")),
            name,
            sized(self.decks, height=230, tall=True),
            self._total,
            self._bar,
            self._status,
        )
        return Column(*parts, space=5, pad=10, draw=panel)

    def _grid_column(self) -> QWidget:
        filters: dict[Filter, str] = {"all": tr("All"), "unchecked": tr("Not checked"), "mistakes": tr("Mistakes")}
        self._deck_title, self._search = heading(""), line_edit(tr("Find a card"), tr("Find a card"), 40)
        self._search.textChanged.connect(lambda: self._fill_grid(self.form.route))
        self._filters = Choice(tr("Show"), filters, self._filter, self._set_filter, 42)
        self._add = PushButton(tr("Add a new one"), "plus", partial(self._new, is_copy=False))
        head = Row(sized(self._deck_title, 200, grow=1), sized(self._search, 190, 42))
        return Column(
            head,
            self._filters,
            self._whole,
            sized(self.grid, height=420, tall=True),
            self._add,
            space=6,
            pad=10,
            draw=panel,
        )

    def _sheet(self) -> QWidget:
        self._title, label = heading("", 28, INK), tr("This matches my printed card")
        self._match = Check(label, label, False, self._set_checked)
        self._copy = PushButton(tr("Duplicate"), "content-copy", partial(self._new, is_copy=True), size=(44, 44))
        self._remove = PushButton(tr("Remove"), "delete", self._take_out, size=(44, 44))
        steps = [
            PushButton(words, icon, partial(self._go, by), size=(44, 44))
            for words, icon, by in ((tr("Previous"), "chevron-left", -1), (tr("Next"), "chevron-right", 1))
        ]
        tools = Row(*(sized(each, 138, grow=1) for each in (self._copy, self._remove, *steps)), space=4)
        self._scroller = Scroller(Column(self.form, pad=2))
        fields = Column(self._title, sized(self._scroller, height=420, tall=True), self._match, space=6, pad=4)
        stage = Column(
            sized(self.preview, tall=True),
            tools,
            pad=8,
            draw=lambda canvas, rect: canvas.box(rect, ("#17566a", "#0f3550"), 14),
        )
        return Row(sized(fields, 460, grow=1), sized(stage, 310, grow=0.01), space=6, pad=10, draw=paper)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        scenery.night(canvas, visible)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            self._step(-1 if event.matches(QKeySequence.StandardKey.Undo) else 1)
        else:
            super().keyPressEvent(event)

    def keep(self) -> None:
        """After every edit: save the draft, and bring up to date all that follows from it."""
        try:
            self.draft.save()
            self.problem = ""
        except ChangedElsewhere:
            self.requested.emit("reopen")
            return
        except PackError as error:
            self.problem = str(error)
        self._status.tell(self.problem or tr("Draft saved"), GOLD if self.problem else DONE)
        self.form.show_mistakes()
        self._follow()

    def show_afresh(self, route: Route) -> None:
        """After an edit that did not come from the form. It shows that entry, or the nearest."""
        self.keep()
        with QSignalBlocker(self._search), QSignalBlocker(self.decks):
            self._search.clear()
            self.decks.fill(self.decks.rows, self.decks.rows.index(str(route[0])))
        self._filters.buttons["all"].setChecked(True)
        self._fill_grid(route)

    def _show_deck(self) -> None:
        self._fill_grid(())

    def _set_filter(self, kind: Filter) -> None:
        self._filter = kind
        self._fill_grid(self.form.route)

    def _is_shown(self, route: Route) -> bool:
        values = self.draft.get(route)
        texts = (
            self.glossary.word(route, each) + each
            for level in levels(values)
            for each in level
            if isinstance(each, str)
        )
        is_kind = {
            "all": True,
            "unchecked": not self.draft.is_checked(route),
            "mistakes": self._pictures.has_mistake(route),
        }
        sought = folded(self._search.text())
        return is_kind[self._filter] and (
            not sought or any(sought in folded(text) for text in (self.glossary.entry(route, values), *texts))
        )

    def _fill_grid(self, near: Route) -> None:
        routes = list(filter(self._is_shown, self.draft.routes(self.part)))
        with QSignalBlocker(self.grid):
            self.grid.fill(routes, sum(route < near for route in routes) if near[:1] == (self.part,) else 0)
        self._show_entry()

    def _show_entry(self) -> None:
        route = self.grid.current or ()
        if route != self.form.route:
            self._scroller.verticalScrollBar().setValue(0)
        self.form.show_entry(route)
        self._follow()

    def _follow(self) -> None:
        draft, route, part = self.draft, self.form.route, self.part
        self.preview.show_entry(route)
        self._title.setText(self.glossary.entry(route, draft.get(route)) if route else tr("Nothing here"))
        self._deck_title.setText(self.glossary.field((part,)))
        self._total.setText(self._pictures.progress(draft.parts))
        loose = (
            fault
            for fault in draft.now.faults
            if len(fault.path) < 2
            and (not fault.path or fault.path[0] not in draft.parts or draft.is_list(str(fault.path[0])))
        )
        self._whole.tell([f"{fault.place}: {fault.what}" if fault.place else fault.what for fault in loose][:2])
        self._match.setChecked(bool(route) and draft.is_checked(route))
        enabled: dict[QWidget, object] = {
            self._match: route,
            self._add: draft.can_add(part),
            self._copy: route and draft.can_add(part),
            self._remove: route and draft.can_remove(part),
            self._undo: draft.can_step(-1),
            self._redo: draft.can_step(1),
            **dict.fromkeys(self._sheets, draft.is_list(part)),
        }
        for button, is_enabled in enabled.items():
            button.setEnabled(bool(is_enabled))
        self._soon.start()

    def _repaint_lists(self) -> None:
        for picture in (self.decks.viewport(), self.grid.viewport(), self._bar):
            picture.update()

    def _set_checked(self, is_on: bool) -> None:
        self.draft.put((*self.form.route, "source"), "box" if is_on else "house")
        self.keep()

    def _new(self, is_copy: bool) -> None:
        self.show_afresh(self.draft.add(self.part, self.form.route if is_copy else None))
        self.form.focus_on()
        if isinstance(field := self.focusWidget(), QLineEdit):
            field.selectAll()

    def _take_out(self) -> None:
        self.draft.put(route := self.form.route, None)
        self.show_afresh(route)

    def _go(self, by: int) -> None:
        if rows := self.grid.rows:
            self.grid.setCurrentIndex(self.grid.model().index((self.grid.currentIndex().row() + by) % len(rows), 0))

    def _step(self, direction: int) -> None:
        if self.draft.can_step(direction):
            self.show_afresh(self.draft.step(direction) or (self.part,))
