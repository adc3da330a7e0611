"""One player's scores in one game, over time. It imports pyqtgraph, which is slow to load, so it is imported late."""

from collections.abc import Sequence

import pyqtgraph as pg

from festival_desktop.engine.language import tr
from festival_desktop.storage.people.records import Outing
from festival_desktop.ui.pages.library.listing import day
from festival_desktop.ui.pages.widgets.plots import Plot
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.theme import GOLD, NIGHT, SeatStyle

_MOST_DATES = 4


class RecordPlot(Plot):
    """The games are evenly spaced, so that the five of one evening do not fall on one another."""

    def __init__(self, results: Sequence[Outing], style: SeatStyle) -> None:
        super().__init__(tr("Scores over time"))
        scores = [result.score for result in results]
        self.setAccessibleDescription(", ".join(map(str, scores)))
        plot = self.plot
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

    def _mark_axes(self, results: Sequence[Outing], foot: int, top: int) -> None:
        last, span = len(results) - 1, top - foot
        places = sorted({round(last * at / (_MOST_DATES - 1)) for at in range(_MOST_DATES)})
        self.mark_scores(foot, top)
        self.plot.getAxis("bottom").setTicks([[(at, day(results[at].date)) for at in places]])
        margin = 0.14 * max(1, last)
        self.plot.setRange(xRange=(-margin, last + margin), yRange=(foot - 0.06 * span, top + 0.1 * span), padding=0)
