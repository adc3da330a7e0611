"""Scores and chances over time. It needs pyqtgraph, which is slow to load, so home does not import it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from festival_desktop.engine.events import Tally
from festival_desktop.engine.game import Medal
from festival_desktop.engine.language import tr, tr_as
from festival_desktop.ui.paint import lettering, shapes
from festival_desktop.ui.paint.medals import METALS
from festival_desktop.ui.paint.theme import GOLD, INK, MUTED, NIGHT, PANEL, SeatStyle

_MOST_LABELLED_ROUNDS = 6


class Plot(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.plot = plot = pg.PlotWidget(background=PANEL, enableMenu=False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plot)
        plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for widget in (plot, plot.viewport()):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.showGrid(y=True, alpha=0.2)
        for side in ("left", "bottom"):
            plot.getAxis(side).setTextPen(MUTED)
            plot.getAxis(side).setStyle(tickLength=0, tickTextOffset=6)

    def sizeHint(self) -> QSize:
        return QSize()

    def mark_scores(self, foot: int, top: int) -> None:
        """Round numbers up the left side."""
        span = top - foot
        step = next(step for step in (1, 2, 5, 10, 25, 50, 100, 10 ** len(str(span))) if span / step <= 5)
        marks = [(value, str(value)) for value in range(foot + -foot % step, top + 1, step)]
        self.plot.getAxis("left").setTicks([marks])

    def _describe(self, seats: Sequence[SeatStyle], lines: Iterable[Iterable[object]]) -> None:
        """Some points of each seat's line, for screen readers."""
        told = (f"{seat.name}: {', '.join(map(str, line))}." for seat, line in zip(seats, lines, strict=False))
        self.setAccessibleDescription(" ".join(told))

    def _add_seat(self, values: Sequence[float], seat: int, seats: Sequence[SeatStyle], bold: bool) -> None:
        style = seats[seat]
        line = pg.PlotCurveItem(list(values), pen=pg.mkPen(style.colour, width=4 if bold else 2.5), antialias=True)
        line.setZValue(bold)
        self.plot.addItem(line)
        marked = sorted({*range(len(values) - 1 - seat, 0, -max(4, len(seats))), len(values) - 1})
        symbol, heights = shapes.symbol(style.symbol, (0, 0), 0.45), [values[at] for at in marked]
        marks = pg.ScatterPlotItem(
            marked, heights, symbol=symbol, size=16, brush=style.colour, pen=NIGHT, antialias=True
        )
        marks.setZValue(2)
        self.plot.addItem(marks)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            size = round(self.font().pixelSize() * 0.85)
            for side in ("left", "bottom"):
                self.plot.getAxis(side).setTickFont(lettering.font(size))
            self.plot.getAxis("left").setWidth(3.2 * size)
            self.plot.getAxis("bottom").setHeight(2 * size)


class ChancePlot(Plot):
    def __init__(self, name: str, seats: Sequence[SeatStyle]) -> None:
        super().__init__(name)
        self._seats = seats
        self._chances: Sequence[Sequence[float]] = ()
        self._flags: list[pg.TextItem] = []
        self.plot.getAxis("left").setTicks([[(value, tr("{n}%", n=value)) for value in range(0, 101, 25)]])
        self.show_chances(())

    def show_chances(self, chances: Sequence[Sequence[float]]) -> None:
        if self._chances:
            return
        self._chances, last = chances, max(1, len(chances) - 1)
        for seat in range(len(self._seats) if chances else 0):
            self._add_seat([100 * row[seat] for row in chances], seat, self._seats, False)
        fifths = chances[:: max(1, last // 5)][:5]
        self._describe(
            self._seats,
            ([tr("{n}%", n=round(100 * each)) for each in line] for line in zip(*fifths, *chances[-1:], strict=True)),
        )
        self.plot.getAxis("bottom").setTicks(
            [[(0.02 * last, tr_as("where something begins", "Start")), (0.98 * last, tr("End"))]]
        )
        self.plot.setRange(xRange=(0, last), yRange=(-2, 104), padding=0.02)

    def mark(self, seat: int, stages: Sequence[int]) -> None:
        """Number those stages on that seat's line."""
        for flag in self._flags:
            self.plot.removeItem(flag)
        self._flags = []
        for stage in dict.fromkeys(stages):
            numbers = [str(at + 1) for at, each in enumerate(stages) if each == stage]
            height = self._chances[stage][seat]
            flag = pg.TextItem(f" {', '.join(numbers)} ", INK, anchor=(0.5, 1.3 if height < 0.8 else -0.3), fill=GOLD)
            flag.setFont(lettering.font(max(10, self.font().pixelSize()), lettering.BLACK))
            flag.setPos(stage, 100 * height)
            flag.setZValue(3)
            self.plot.addItem(flag)
            self._flags.append(flag)


class ScorePlot(Plot):
    def __init__(
        self, tallies: Sequence[Tally], seats: Sequence[SeatStyle], winners: Sequence[int], medals: Sequence[Medal] = ()
    ) -> None:
        super().__init__(tr("Scores over time"))
        plot = self.plot
        self._describe(seats, zip(*{tally.round: tally.scores for tally in tallies}.values(), strict=True))
        self._shade_rounds(tallies)
        for seat in range(len(seats)):
            self._add_seat([0, *(tally.scores[seat] for tally in tallies)], seat, seats, seat in winners)
        for medal, metal in zip(medals, METALS, strict=False):
            plot.addLine(y=medal.points, pen=pg.mkPen(metal, width=2, style=Qt.PenStyle.DashLine))
        shown = [0, 5, *(score for tally in tallies for score in tally.scores), *(medal.points for medal in medals)]
        foot, top = min(shown), max(shown)
        span = top - foot
        self.mark_scores(foot, top)
        plot.setRange(xRange=(0, max(1, len(tallies))), yRange=(foot - 0.02 * span, top + 0.04 * span), padding=0.02)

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
