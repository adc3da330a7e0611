"""The editor's pictures: its decks, its grid of entries, and the preview of one."""

from functools import partial

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.storage.packs.changes import entry_changes
from festival_desktop.storage.packs.draft import Draft
from festival_desktop.storage.packs.schema import Route
from festival_desktop.storage.party import COLOURS
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.pages.editor.glossary import Glossary
from festival_desktop.ui.pages.widgets.boxes import Column, framed, sized
from festival_desktop.ui.pages.widgets.labels import Drawing, Text
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.lettering import BOLD, HEADING
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, MUTED, NIGHT, seat_style
from festival_desktop.ui.scene.game_table import table_type

DONE = "#7fe0b0"


class Pictures:
    def __init__(self, draft: Draft, glossary: Glossary) -> None:
        self._draft, self._glossary, self._table = draft, glossary, table_type(draft.game)
        self._seats = [seat_style("", colour) for colour in COLOURS[: draft.game.seats[-1]]]

    def look(self, route: Route) -> Look | None:
        entry = self._draft.entry(route) if route else None
        return self._table.sketch(entry, self._draft.box, self._seats) if entry else None

    def has_mistake(self, route: Route) -> bool:
        return any(fault.path[: len(route)] == route for fault in self._draft.now.faults)

    def checked(self, parts: list[str]) -> tuple[int, int]:
        routes = [route for part in parts for route in self._draft.routes(part)]
        return sum(map(self._draft.is_checked, routes)), len(routes)

    def progress(self, parts: list[str]) -> str:
        done, total = self.checked(parts)
        return tr("{done} of {total} checked", done=done, total=total)

    def deck_words(self, part: str) -> str:
        return joined((self._glossary.field((part,)), self.progress([part]), tr("Mistake") * self.has_mistake((part,))))

    def entry_words(self, route: Route) -> str:
        state = tr("Mistake") if self.has_mistake(route) else tr("Checked") * self._draft.is_checked(route)
        return joined((self._glossary.entry(route, self._draft.get(route)), state))

    def draw_deck(self, canvas: Canvas, rect: QRectF, part: str) -> None:
        done, total = self.checked([part])
        canvas.text(QRectF(14, 7, rect.width() - 16, 26), self._glossary.field((part,)), 19, CREAM, HEADING)
        canvas.text(QRectF(14, 32, rect.width() - 16, 22), self.progress([part]), 17, MUTED)
        draw_progress(canvas, QRectF(14, 57, rect.width() - 48, 7), done / max(1, total))
        _draw_state(canvas, (rect.right() - 16, 55), self.has_mistake((part,)), done == total)

    def draw_entry(self, canvas: Canvas, rect: QRectF, route: Route) -> None:
        area = rect.adjusted(6, 6, -6, -44)
        if look := self.look(route):
            canvas.stamp(("sketch", look), shapes.grown(area, 4), lambda fresh: draw_fitted(fresh, area, look))
        else:
            canvas.icon("tune-variant", shapes.middle(area), 48, MUTED)
        name = self._glossary.entry(route, self._draft.get(route))
        canvas.text(QRectF(rect.left() + 3, rect.bottom() - 44, rect.width() - 6, 42), name, 17, CREAM, BOLD, "centre")
        _draw_state(
            canvas, (rect.right() - 15, rect.top() + 15), self.has_mistake(route), self._draft.is_checked(route)
        )


def draw_progress(canvas: Canvas, bar: QRectF, share: float, colour: str = DONE) -> None:
    canvas.box(bar, NIGHT, bar.height() / 2)
    if share:
        canvas.box(
            QRectF(bar.left(), bar.top(), max(bar.height(), share * bar.width()), bar.height()),
            colour,
            bar.height() / 2,
        )


def _draw_state(canvas: Canvas, centre: shapes.Point, has_mistake: bool, is_checked: bool) -> None:
    if has_mistake or is_checked:
        canvas.disc(centre, 12, ACCENT if has_mistake else DONE, CREAM if has_mistake else NIGHT, 1.5)
        canvas.icon("exclamation-thick" if has_mistake else "check-bold", centre, 16, CREAM if has_mistake else INK)


def draw_fitted(canvas: Canvas, area: QRectF, look: Look, most: float = 1) -> None:
    look.draw_at(canvas, shapes.middle(area), min(most, area.width() / look.size[0], area.height() / look.size[1]))


class Preview(Column):
    """The real card, its text, and what has been changed on it."""

    def __init__(self, draft: Draft, glossary: Glossary, pictures: Pictures) -> None:
        self._draft, self._glossary, self._pictures, self.look = draft, glossary, pictures, pictures.look(())
        self.picture = Drawing(self._draw_look, 280, 250)
        self._text, self._changes = Text("", 17, CREAM), Text("", 17, "#bfe6ee")
        title = Text(tr("Live preview"), 22, GOLD, HEADING, "centre")
        super().__init__(title, sized(self.picture, height=250, tall=True), self._text, self._changes, space=6)

    def show_entry(self, route: Route) -> None:
        draft, entry = self._draft, self._draft.entry(route) if route else None
        self.look = self._pictures.look(route)
        self.picture.setText(self.look.spoken if self.look else "")
        self.picture.update()
        if entry is None:
            self._text.setText(tr("It appears here once its mistakes are put right.") if route else "")
            self._changes.setText("")
            return
        text = str(presenter_of(draft.game).card_text(entry, draft.box))
        is_on_card = self.look is not None and all(line in self.look.spoken for line in text.splitlines())
        self._text.setText("" if is_on_card else text)
        changed = entry_changes(draft.game, route, entry)
        fields = ", ".join(self._glossary.field((*route, key)) for key in changed or ())
        self._changes.setText(
            tr("The built-in pack has no such entry.")
            if changed is None
            else tr("Changed from built-in: {fields}", fields=fields) * bool(changed)
        )

    def _draw_look(self, canvas: Canvas, rect: QRectF) -> None:
        if self.look:
            draw_fitted(canvas, shapes.grown(rect, -6), self.look, 1.6)
        else:
            side = min(rect.width(), rect.height()) - 12
            with canvas.at((0, 0), opacity=0.5):
                framed(partial(draw_cover, self._draft.game.id))(canvas, shapes.around(shapes.middle(rect), side, side))
