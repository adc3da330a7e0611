"""The panel of one seat. It folds down as more seats share the column."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, HEADING, text_width
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, NIGHT, PANEL, RAISED, SAND, SeatStyle, faded, lighter


class Stat(NamedTuple):
    icon: str
    value: str
    label: str
    colour: str = SAND


class SeatPanel(Sized):
    seat: SeatStyle
    is_bot: bool
    status: str
    score: int
    unit: str
    stats: tuple[Stat, ...]
    active: bool
    title: str = ""
    gauges: tuple[Stat, ...] = ()

    @property
    def spoken(self) -> str:
        score, *counts = (
            tr("{score} {unit}", score=value, unit=unit)
            for _, value, unit, _ in (Stat("", str(self.score), self.unit), *self.stats, *self.gauges)
        )
        return joined((self.seat.name, self.status, score, self.title, joined(counts, ",")))

    def draw(self, canvas: Canvas) -> None:
        roomy, tight = self.height >= 140, self.height < 105
        fill = RAISED if self.active else PANEL
        canvas.panel(self.rect, (lighter(fill, 0.05), fill))
        with canvas.inside(shapes.rounded(QRectF(0, 0, self.width, 6), 0)):
            canvas.box(self.rect, self.seat.colour, 16)
        top = 6 if tight else 14
        if self.active:
            canvas.box(self.rect, None, 16, CREAM, 2.5)
            canvas.shape(
                shapes.polygon([(self.width, top + 12), (self.width + 9, top + 21), (self.width, top + 30)]), CREAM
            )
        self._draw_head(canvas, top)
        is_labelled = roomy and not (self.title or self.gauges)
        height = 62 if is_labelled else 26 if tight else 33 if roomy else 38
        row = QRectF(8, self.height - height - (5 if tight else 10), self.width - 16, height)
        above = row.translated(0, -36)
        if self.gauges:
            self._draw_stats(canvas, self.gauges, row, False)
        if self.title:
            canvas.text(above if self.stats else above.united(row), self.title, colour=MUTED, align="centre")
        self._draw_stats(canvas, self.stats, above if self.gauges else row, is_labelled)

    def _draw_head(self, canvas: Canvas, top: float) -> None:
        canvas.token(self.seat, (30, top + 24), 19)
        if self.is_bot:
            canvas.disc((45, top + 42), 9.5, NIGHT)
            canvas.icon("robot", (45, top + 41), 14, GOLD)
        score, right = str(self.score), self.width - 11
        score_width, unit_width = text_width(score, 30, BLACK) + 1, text_width(self.unit, 17) + 1
        canvas.text(QRectF(right - score_width, top - 2, score_width, 32), score, 30, GOLD, BLACK)
        canvas.text(QRectF(right - unit_width, top + 26, unit_width, 22), self.unit, colour=MUTED)
        canvas.text(QRectF(58, top + 1, right - score_width - 62, 26), self.seat.name, 21, CREAM, HEADING)
        canvas.text(
            QRectF(58, top + 26, right - unit_width - 61, 22), self.status, colour=GOLD if self.active else MUTED
        )

    def _draw_stats(self, canvas: Canvas, stats: tuple[Stat, ...], area: QRectF, labelled: bool) -> None:
        steps = [(area.width() + 4) / len(stats) for _ in stats]
        needs = [text_width(stat.label, 17) + 10 for stat in stats]
        if labelled and max(needs, default=0) > min(steps, default=0) + 4:
            steps = [need + (area.width() + 4 - sum(needs)) / len(needs) for need in needs]
        for at, (stat, step) in enumerate(zip(stats, steps, strict=True)):
            cell = QRectF(area.left() + sum(steps[:at]), area.top(), step - 4, area.height())
            canvas.box(cell, faded(NIGHT, 0.55), 10)
            y = cell.top() + 19 if labelled else cell.center().y()
            width = text_width(stat.value, 20, BLACK) + 1
            left = cell.center().x() - (width + 26) / 2
            canvas.icon(stat.icon, (left + 11, y), 22, stat.colour)
            canvas.text(QRectF(left + 26, y - 12, width, 24), stat.value, 20, CREAM, BLACK)
            if labelled:
                canvas.text(
                    QRectF(cell.left() - 2, cell.top() + 34, step, 22), stat.label, colour=MUTED, align="centre"
                )
