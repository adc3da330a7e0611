"""Plots over time. It needs pyqtgraph, which is slow to load, so home does not import it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from festival_desktop.engine.events import Tally
from festival_desktop.engine.game import Medal
from festival_desktop.engine.language import tr
from festival_desktop.ui.looks.tokens import draw_pin
from festival_desktop.ui.pages.widgets.boxes import unit
from festival_desktop.ui.pages.widgets.labels import Drawing
from festival_desktop.ui.paint import lettering, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.medals import METALS
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, NIGHT, PANEL, SeatStyle

_MOST_LABELLED_ROUNDS = 6


class Pin(NamedTuple):
    x: float
    y: float
    colour: str = GOLD
    is_chosen: bool = False


class Plot(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.plot = plot = pg.PlotWidget(background=PANEL, enableMenu=False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plot)
        self.pins: Sequence[Pin] = ()
        self.overlay = Drawing(self.draw_over, 0, 0)
        self.overlay.setParent(self)
        for passive in (plot, self.overlay):
            passive.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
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

    def _add_seat(self, values: Sequence[float], seat: int, seats: Sequence[SeatStyle], bold: bool) -> pg.PlotCurveItem:
        style = seats[seat]
        line = pg.PlotCurveItem(list(values), pen=pg.mkPen(style.colour, width=4 if bold else 2.5), antialias=True)
        line.setZValue(bold)
        self.plot.addItem(line)
        marked = sorted({*range(len(values) - 1 - seat, 0, -max(4, len(seats), len(values) // 5)), len(values) - 1})
        symbol, heights = shapes.symbol(style.symbol, (0, 0), 0.45), [values[at] for at in marked]
        marks = pg.ScatterPlotItem(
            marked, heights, symbol=symbol, size=16, brush=style.colour, pen=NIGHT, antialias=True
        )
        marks.setZValue(2)
        self.plot.addItem(marks)
        return line

    def _shade_rounds(self, numbers: Iterable[int]) -> None:
        """Given the round of each step along the plot."""
        rounds = [(number, len(list(points))) for number, points in groupby(numbers)]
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

    def place_of(self, x: float, y: float) -> shapes.Point:
        """Where a point of the plot is, in the design's units."""
        pixel = self.plot.mapFromScene(self.plot.getViewBox().mapViewToScene(QPointF(x, y)))
        return pixel.x() / unit(self), pixel.y() / unit(self)

    def pin_heads(self) -> list[shapes.Point]:
        """Along the top, and moved apart where they would touch."""
        heads: list[shapes.Point] = []
        for pin in self.pins:
            heads.append((max(self.place_of(pin.x, 0)[0], heads[-1][0] + 36 if heads else 0), 20))
        limit = self.width() / unit(self) - 20
        return [(min(x, limit - 36 * (len(heads) - 1 - at)), y) for at, (x, y) in enumerate(heads)]

    def draw_over(self, canvas: Canvas, rect: QRectF) -> None:
        for number, (pin, head) in enumerate(zip(self.pins, self.pin_heads(), strict=True), 1):
            foot = self.place_of(pin.x, pin.y)
            canvas.shape(shapes.polyline((head, foot)), None, pin.colour, 2, dashed=True)
            canvas.disc(foot, 5, pin.colour, NIGHT, 1.5)
            if pin.is_chosen:
                canvas.disc(head, 18, NIGHT, CREAM, 2)
            draw_pin(canvas, head, number, pin.colour, 14)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.overlay.setGeometry(self.rect())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.overlay.setFont(self.font())
            size = round(self.font().pixelSize() * 0.85)
            for side in ("left", "bottom"):
                self.plot.getAxis(side).setTickFont(lettering.font(size))
            self.plot.getAxis("left").setWidth(3.2 * size)
            self.plot.getAxis("bottom").setHeight(2 * size)


class ScorePlot(Plot):
    def __init__(
        self,
        tallies: Sequence[Tally],
        seats: Sequence[SeatStyle],
        winners: Sequence[int],
        medals: Sequence[Medal] = (),
        pinned: Sequence[tuple[float, int]] = (),
    ) -> None:
        """Each pin is after so many tallies, on that seat's line."""
        super().__init__(tr("Scores over time"))
        plot = self.plot
        self._describe(seats, zip(*{tally.round: tally.scores for tally in tallies}.values(), strict=True))
        self._shade_rounds(tally.round for tally in tallies)
        lines = [[0, *(tally.scores[seat] for tally in tallies)] for seat in range(len(seats))]
        for seat, line in enumerate(lines):
            self._add_seat(line, seat, seats, seat in winners)
        self.pins = [Pin(x, float(np.interp(x, range(len(tallies) + 1), lines[seat]))) for x, seat in pinned]
        for medal, metal in zip(medals, METALS, strict=False):
            plot.addLine(y=medal.points, pen=pg.mkPen(metal, width=2, style=Qt.PenStyle.DashLine))
        shown = [0, 5, *(score for tally in tallies for score in tally.scores), *(medal.points for medal in medals)]
        foot, top = min(shown), max(shown)
        span = top - foot
        self.mark_scores(foot, top)
        plot.setRange(xRange=(0, max(1, len(tallies))), yRange=(foot - 0.02 * span, top + 0.04 * span), padding=0.02)
