"""Each seat's chance to win, period by period. It answers to the pointer and to the arrow keys."""

from collections.abc import Sequence
from math import dist

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from festival_desktop.bots.coach.survey import Survey
from festival_desktop.engine.coaching import Finding
from festival_desktop.engine.language import joined, tr
from festival_desktop.live.findings import effect_of
from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.pages.review.cards import BRIGHT
from festival_desktop.ui.pages.widgets.boxes import unit
from festival_desktop.ui.pages.widgets.plots import Pin, Plot
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, text_width
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, SeatStyle

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ChancePlot(Plot):
    pin_picked = Signal(int)
    period_picked = Signal(int)

    def __init__(self, name: str, seats: Sequence[SeatStyle], survey: Survey) -> None:
        super().__init__(name)
        self._seats, self._survey, self._swing = seats, survey, ""
        self.pointed: int | None = None
        """The period under the pointer, or the keyboard's."""
        self._heights = [[100 * period.chances[seat] for period in survey.periods] for seat in range(len(seats))]
        self.lines = [self._add_seat(heights, seat, seats, False) for seat, heights in enumerate(self._heights)]
        last = max(1, len(survey.periods) - 1)
        fifths = ([*line[:: max(1, last // 5)][:5], line[-1]] for line in self._heights)
        self._describe(seats, ([tr("{n}%", n=round(each)) for each in line] for line in fifths))
        self._shade_rounds(map(survey.round_of, range(last)))
        self.plot.getAxis("left").setTicks([[(value, tr("{n}%", n=value)) for value in (0, 50, 100)]])
        self.plot.setRange(xRange=(0, last), yRange=(-4, 112), padding=0.015)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_moments(self, seat: int, moments: Sequence[tuple[float, Finding]], chosen: Finding | None) -> None:
        """That seat's line passes through each moment's own figures, so the plot and the costs agree."""
        for each, (line, heights) in enumerate(zip(self.lines, self._heights, strict=True)):
            points = [(float(at), height) for at, height in enumerate(heights)]
            for x, finding in moments if each == seat else ():
                points += [
                    (x, 100 * chance) for chance in finding.swing[: 1 if finding.kind in ("luck", "slip") else 2]
                ]
            line.setData(*map(list, zip(*sorted(points, key=lambda point: point[0]), strict=True)))
            line.setPen(pg.mkPen(self._seats[each].colour, width=4.5 if each == seat else 2))
            line.setZValue(each == seat)
        self.pins = [Pin(x, 100 * each.swing[0], BRIGHT[each.kind], each == chosen) for x, each in moments]
        self._swing = effect_of(chosen, self._survey.driver.setup.game) if chosen else ""
        self.overlay.update()

    def draw_over(self, canvas: Canvas, rect: QRectF) -> None:
        super().draw_over(canvas, rect)
        if self.hasFocus():
            canvas.box(shapes.grown(rect, -2), None, 10, "#ffffff", 2.5)
        if self.pointed is not None:
            self._draw_readout(canvas, rect, self.pointed)
        elif chosen := [head for pin, head in zip(self.pins, self.pin_heads(), strict=True) if pin.is_chosen]:
            self._draw_effect(canvas, rect, chosen[0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(None if self._pin_under(event) is not None else self._period_under(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (pin := self._pin_under(event)) is not None:
            self.pin_picked.emit(pin)
        else:
            self.period_picked.emit(self._period_under(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            at = 0 if self.pointed is None else self.pointed + _STEPS[key]
            self._point_at(at := max(0, min(len(self._survey.periods) - 1, at)))
            figures = (f"{seat.name}: {figure}" for seat, figure in zip(self._seats, self._figures(at), strict=True))
            announce(self, [joined((self._when(at), *figures))])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.period_picked.emit(self.pointed or 0)
        else:
            super().keyPressEvent(event)

    def _point_at(self, period: int | None) -> None:
        self.pointed = period
        self.overlay.update()

    def _pin_under(self, event: QMouseEvent) -> int | None:
        point = event.position().x() / unit(self), event.position().y() / unit(self)
        return next((at for at, head in enumerate(self.pin_heads()) if dist(head, point) <= 20), None)

    def _period_under(self, event: QMouseEvent) -> int:
        x = event.position().x() / unit(self)
        return min(range(len(self._survey.periods)), key=lambda at: abs(self.place_of(at, 0)[0] - x))

    def _when(self, period: int) -> str:
        state = self._survey.periods[period].state
        return str(self._survey.driver.setup.rules.progress(state)) if state.agenda else tr("Game over")

    def _figures(self, period: int) -> list[str]:
        return [tr("{n}%", n=round(heights[period])) for heights in self._heights]

    def _draw_effect(self, canvas: Canvas, rect: QRectF, head: shapes.Point) -> None:
        """Beside the chosen pin, or where the other pins leave no room there, lower down."""
        chip, (x, y) = Chip(self._swing, "", CREAM, INK, ""), head
        reach = chip.size[0] / 2 + 24
        places = [(x + side * reach, y + drop) for drop in (0, 36) for side in (1, -1)]
        inside = [(a, b) for a, b in places if a - chip.size[0] / 2 > 70 and a + chip.size[0] / 2 < rect.right()]
        free = (
            place
            for place in inside
            if place[1] > y or all(abs(a - place[0]) >= reach - 1 for a, _ in self.pin_heads())
        )
        chip.draw_at(canvas, next(free, (rect.center().x(), y + 36)))

    def _draw_readout(self, canvas: Canvas, rect: QRectF, period: int) -> None:
        (x, top), (_, foot) = self.place_of(period, 100), self.place_of(period, 0)
        canvas.line((x, top), (x, foot), CREAM, 1.5)
        width = max(text_width(self._when(period), 17, BOLD), 76 * len(self._seats)) + 24
        box = QRectF(x + 10 if x + width + 10 < rect.right() else max(0, x - width - 10), 42, width, 62)
        canvas.box(box, NIGHT, 10, GOLD, 1.5)
        canvas.text(QRectF(box.left() + 10, box.top() + 4, width - 14, 26), self._when(period), 17, GOLD, BOLD)
        for at, (seat, figure) in enumerate(zip(self._seats, self._figures(period), strict=True)):
            canvas.token(seat, (left := box.left() + 19 + 76 * at, box.top() + 44), 9)
            canvas.text(QRectF(left + 12, box.top() + 31, 56, 26), figure, 17, CREAM, BOLD)
