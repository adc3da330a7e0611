"""The scores over time. This is the only module that imports pyqtgraph, which is slow to load."""

from collections.abc import Sequence
from itertools import groupby

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from festival_desktop.engine.events import Tally
from festival_desktop.engine.game import Medal
from festival_desktop.engine.language import tr
from festival_desktop.ui.kit import lettering, shapes
from festival_desktop.ui.kit.medals import METALS
from festival_desktop.ui.kit.theme import MUTED, NIGHT, PANEL, SeatStyle

_MOST_LABELLED_ROUNDS = 6


class ScorePlot(QWidget):
    def __init__(
        self, tallies: Sequence[Tally], seats: Sequence[SeatStyle], winners: Sequence[int], medals: Sequence[Medal] = ()
    ) -> None:
        super().__init__()
        self.plot = plot = pg.PlotWidget(background=PANEL, enableMenu=False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plot)
        plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.showGrid(y=True, alpha=0.2)
        self._shade_rounds(tallies)
        for seat, style in enumerate(seats):
            scores = [0, *(tally.scores[seat] for tally in tallies)]
            line = plot.plot(scores, pen=pg.mkPen(style.colour, width=4 if seat in winners else 2.5), antialias=True)
            line.setZValue(seat in winners)
            marked = sorted({*range(len(scores) - 1 - seat, 0, -max(4, len(seats))), len(scores) - 1})
            symbol = shapes.symbol(style.symbol, (0, 0), 0.45)
            marks = pg.ScatterPlotItem(
                marked,
                [scores[at] for at in marked],
                symbol=symbol,
                size=16,
                brush=style.colour,
                pen=NIGHT,
                antialias=True,
            )
            marks.setZValue(2)
            plot.addItem(marks)
        for medal, metal in zip(medals, METALS, strict=False):
            plot.addLine(y=medal.points, pen=pg.mkPen(metal, width=2, style=Qt.PenStyle.DashLine))
        shown = [0, 10, *(score for tally in tallies for score in tally.scores), *(medal.points for medal in medals)]
        foot, top = min(shown), max(shown)
        span = top - foot
        step = next(step for step in (5, 10, 25, 50, 100, 10 ** len(str(span))) if span / step <= 5)
        plot.getAxis("left").setTicks([[(value, str(value)) for value in range(foot + -foot % step, top + 1, step)]])
        plot.setRange(xRange=(0, max(1, len(tallies))), yRange=(foot - 0.02 * span, top + 0.04 * span), padding=0.02)
        for side in ("left", "bottom"):
            plot.getAxis(side).setTextPen(MUTED)
            plot.getAxis(side).setStyle(tickLength=0, tickTextOffset=6)

    def _shade_rounds(self, tallies: Sequence[Tally]) -> None:
        rounds = [(number, len(list(points))) for number, points in groupby(tally.round for tally in tallies)]
        ticks, start = [], 0
        for number, length in rounds:
            label = tr("Round {number}", number=number) if len(rounds) <= _MOST_LABELLED_ROUNDS else str(number)
            ticks.append((start + length / 2, label))
            if number % 2:
                band = pg.LinearRegionItem(
                    (start, start + length), brush=(23, 18, 46, 120), pen=pg.mkPen(None), movable=False
                )
                band.setZValue(-10)
                self.plot.addItem(band)
            start += length
        self.plot.getAxis("bottom").setTicks([ticks])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            size = round(self.font().pixelSize() * 0.85)
            for side in ("left", "bottom"):
                self.plot.getAxis(side).setTickFont(lettering.font(size))
            self.plot.getAxis("left").setWidth(2.6 * size)
            self.plot.getAxis("bottom").setHeight(2 * size)
