"""For a teaching game: choosing the decision to go back to. It names no move, as a move may be a secret."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget

from festival_desktop.engine.language import tr
from festival_desktop.live.history import RewindPoint
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import PushButton
from festival_desktop.ui.pages.widgets.labels import Text
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.theme import MUTED


class Rewind(SidePage):
    chosen = Signal(int)
    """How many moves to keep."""

    def __init__(self, points: Sequence[RewindPoint], names: Sequence[str]) -> None:
        super().__init__(tr("Rewind"))
        self._points = points
        self.first_focus = self.list = QListWidget()
        self.list.setAccessibleName(tr("Decisions"))
        self.list.setWordWrap(True)
        for number, point in enumerate(points, 1):
            facts = {"number": number, "progress": point.progress, "name": names[point.seat]}
            self.list.addItem(tr("{number}. {progress}: {name} to choose", **facts))
        self.list.setCurrentRow(len(points) - 1)
        self.list.itemActivated.connect(self._go)
        note = Text(tr("Play goes on from the decision that you pick. All that came after it is dropped."), 19, MUTED)
        go = PushButton(tr("Go back to here"), "history", self._go, "main", (320, 64))
        card = Column(note, sized(self.list, height=200, tall=True), Row(gap(), go), space=16, pad=20, draw=panel)
        self.lay_out(sized(Row(gap(), sized(card, 700, grow=0.25), gap(), space=0), tall=True))

    def _go(self) -> None:
        self.chosen.emit(self._points[self.list.currentRow()].moves)
