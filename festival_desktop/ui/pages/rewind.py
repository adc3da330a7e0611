"""For a teaching game: choosing the decision to go back to. It names no move, as a move may be a secret."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QListWidget

from festival_desktop.engine.language import tr
from festival_desktop.live.history import RewindPoint
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import MUTED


class Rewind(SidePage):
    chosen = Signal(int)
    """How many moves to keep."""

    def __init__(self, rewind_points: Sequence[RewindPoint], names: Sequence[str]) -> None:
        super().__init__(tr("Rewind"))
        self._points = rewind_points
        self.list = self.put(QListWidget(), QRectF(420, 176, 760, 580))
        self.list.setAccessibleName(tr("Decisions"))
        for number, turning in enumerate(rewind_points, 1):
            self.list.addItem(
                tr(
                    "{number}. {progress}: {name} to choose",
                    number=number,
                    progress=turning.progress,
                    name=names[turning.seat],
                )
            )
        self.list.setCurrentRow(len(rewind_points) - 1)
        self.list.scrollToBottom()
        self.list.itemDoubleClicked.connect(self._go)
        self.button(QRectF(880, 796, 320, 64), tr("Go back to here"), "history", self._go, "main")

    def _go(self) -> None:
        self.chosen.emit(self._points[self.list.currentRow()].moves)

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.panel(QRectF(400, 110, 800, 666), radius=20)
        canvas.text(
            QRectF(424, 120, 752, 48),
            tr("Play goes on from the decision that you pick. All that came after it is dropped."),
            19,
            MUTED,
        )
