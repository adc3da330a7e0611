"""The public board, or a page, as plain text."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr
from festival_desktop.live.moment import Moment
from festival_desktop.live.viewer import Viewer
from festival_desktop.storage.party import Party
from festival_desktop.ui.access.outline import outline
from festival_desktop.ui.pages.replay.page import ReplayPage
from festival_desktop.ui.pages.widgets.boxes import Column, panel, sized
from festival_desktop.ui.pages.widgets.controls import text_box
from festival_desktop.ui.pages.widgets.page import AidPage, Page
from festival_desktop.ui.scene.game_table import Table
from festival_desktop.ui.table.frame import Frame
from festival_desktop.ui.table.journal import newest_first
from festival_desktop.ui.table.screen import TableScreen


def lines_of(screen: QWidget) -> list[str]:
    if isinstance(screen, TableScreen):
        return list(_board_lines(screen.table, screen.game.sitting.party, screen.game.moment_for(Viewer())))
    if isinstance(screen, ReplayPage):
        return [item.text for item in outline(screen.table.picker.pieces.values())]
    return screen.lines() if isinstance(screen, Page) else []


def shows_a_hand(screen: QWidget) -> bool:
    """Whether its lines do. A table's own are always an onlooker's."""
    return isinstance(screen, ReplayPage) and screen.viewer is not None and screen.timeline.needs_curtain


def _board_lines(table: Table[Any], party: Party, moment: Moment) -> Iterator[str]:
    """`moment` is an onlooker's."""
    frame, view = Frame(table, party, True), moment.view
    assert view.seat is None
    yield f"{view.setup.game.title} · {view.setup.rules.progress(view.state)}"
    yield table.text(frame.words(moment, None)[1].text)
    for seat, item in enumerate(outline(frame.seat_panels(moment, ()))):
        yield ""
        yield item.text
        yield from (part.text for part in outline(table.board_of(view, seat)) if not part.piece.action)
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
        self.first_focus = self.text = text_box(self.title, "\n".join(lines))
        self.lay_out(sized(Column(self.text, pad=20, draw=panel), tall=True))

    def cover_secrets(self) -> None:
        if self._is_secret:
            self.text.setPlainText(tr("This text showed a hand, so it has been hidden. Go back to lift the curtain."))
