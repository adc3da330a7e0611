"""The public board, or a painted page, as plain text."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.storage.party import Party
from festival_desktop.ui.access.outline import outline
from festival_desktop.ui.access.transcript import words_on
from festival_desktop.ui.pages.replay.page import ReplayPage
from festival_desktop.ui.pages.widgets.page import AidPage, Page
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.scene.game_table import Table
from festival_desktop.ui.scene.staged import stage_in
from festival_desktop.ui.table.frame import Frame
from festival_desktop.ui.table.journal import newest_first
from festival_desktop.ui.table.model import Moment
from festival_desktop.ui.table.screen import TableScreen


def lines_of(screen: QWidget) -> list[str]:
    if isinstance(screen, TableScreen):
        return list(_board_lines(screen.table, screen.controller.sitting.party, screen.controller.public_moment()))
    if stage := stage_in(screen):
        return [item.text for item in outline(stage.picker.pieces.values())]
    return [phrase.text for phrase in screen.phrases()] if isinstance(screen, Page) else []


def shows_a_hand(screen: QWidget) -> bool:
    """Whether its lines do. A table's own are always an onlooker's."""
    return isinstance(screen, ReplayPage) and screen.viewer is not None and screen.timeline.needs_curtain


def _board_lines(table: Table[Any], party: Party, moment: Moment) -> Iterator[str]:
    """`moment` is an onlooker's."""
    frame, view = Frame(table, party, True), moment.view
    assert view.seat is None
    yield f"{view.setup.game.title} · {view.setup.rules.progress(view.state)}"
    yield words_on(next(frame.prompt(moment, None, 1600, False, False)).look)
    for seat, panel in enumerate(outline(frame.seat_panels(moment, ()))):
        yield ""
        yield panel.text
        yield from (item.text for item in outline(table.board_of(view, seat)) if not item.piece.action)
    yield from ("", tr("At the table"))
    for item in outline(table.pieces(view, None, None)):
        yield item.text
        yield from (f"    {part.text}" for part in outline(item.piece.contents) if not part.piece.action)
    yield from ("", tr("Journal"))
    yield from map(str, newest_first(moment.journal))


class TextPage(AidPage):
    def __init__(self, lines: Sequence[str], is_secret: bool = False) -> None:
        super().__init__(tr("Read as text"))
        self._is_secret = is_secret
        self.text = self.put(QPlainTextEdit("\n".join(lines)), QRectF(52, 120, 1496, 732))
        self.text.setReadOnly(True)
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.text.setAccessibleName(self.title)
        self.setFocusProxy(self.text)

    def cover_secrets(self) -> None:
        if self._is_secret:
            self.text.setPlainText(tr("This text showed a hand, so it has been hidden. Go back to lift the curtain."))

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.panel(QRectF(32, 100, 1536, 772), radius=20)
