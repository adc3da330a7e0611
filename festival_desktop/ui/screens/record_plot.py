"""One player's scores in one game, over time. It imports pyqtgraph, which is slow to load, so it is imported late."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.storage.records import Result
from festival_desktop.ui.kit import lettering, shapes
from festival_desktop.ui.kit.theme import GOLD, MUTED, NIGHT, PANEL, SeatStyle
from festival_desktop.ui.screens.listing import day

_MOST_DATES = 5


class RecordPlot(QWidget):
    """The games are evenly spaced, so that the five of one evening do not fall on one another."""

    def __init__(self, results: Sequence[Result], style: SeatStyle) -> None:
        super().__init__()
        scores = [result.score for result in results]
        self.setAccessibleName(tr("Scores over time"))
        self.setAccessibleDescription(", ".join(map(str, scores)))
        self.plot = plot = pg.PlotWidget(background=PANEL, enableMenu=False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plot)
        plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.showGrid(y=True, alpha=0.2)
        crowded = len(results) > 60
        plot.plot(scores, pen=pg.mkPen(style.colour, width=1 if crowded else 2.5), antialias=True)
        for won, symbol, colour, size in (
            (False, shapes.symbol(style.symbol, (0, 0), 0.45), style.colour, 15),
            (True, shapes.star((0, 0), 0.5, 0.23, 5), GOLD, 28),
        ):
            places = [at for at, result in enumerate(results) if result.won == won]
            heights, size = [scores[at] for at in places], size // 2 if crowded else size
            plot.addItem(
                pg.ScatterPlotItem(places, heights, symbol=symbol, size=size, brush=colour, pen=NIGHT, antialias=True)
            )
        self._mark_axes(results, min(0, *scores), max(5, *scores))

    def _mark_axes(self, results: Sequence[Result], foot: int, top: int) -> None:
        last, span = len(results) - 1, top - foot
        step = next(step for step in (1, 2, 5, 10, 25, 50, 100, 10 ** len(str(span))) if span / step <= 5)
        places = sorted({round(last * at / (_MOST_DATES - 1)) for at in range(_MOST_DATES)})
        ticks = {
            "left": [(value, str(value)) for value in range(foot + -foot % step, top + 1, step)],
            "bottom": [(at, day(results[at].date)) for at in places],
        }
        for side, marks in ticks.items():
            axis = self.plot.getAxis(side)
            axis.setTextPen(MUTED)
            axis.setStyle(tickLength=0, tickTextOffset=6)
            axis.setTicks([marks])
        margin = 0.08 * max(1, last)
        self.plot.setRange(xRange=(-margin, last + margin), yRange=(foot - 0.06 * span, top + 0.1 * span), padding=0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            size = round(self.font().pixelSize() * 0.85)
            for side in ("left", "bottom"):
                self.plot.getAxis(side).setTickFont(lettering.font(size))
            self.plot.getAxis("left").setWidth(3.2 * size)
            self.plot.getAxis("bottom").setHeight(2 * size)
