"""Results: who won, where the points came from, and how the scores ran."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.events import Tally
from festival_desktop.engine.game import best_medal
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.looks.controls import Button, Chip, icon_and_text
from festival_desktop.ui.pages.setup.party_editor import seat_styles
from festival_desktop.ui.pages.widgets.page import Page, draw_framed
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.medals import draw_medal
from festival_desktop.ui.paint.theme import CREAM, GOLD, HAIRLINE, INK, MUTED, NIGHT, PINK, faded
from festival_desktop.ui.scene.game_table import ScoreWords
from festival_desktop.ui.table.bar import Heading, draw_bar

_PART_COLOURS = ("#f2b13c", "#f8e7b4", "#7fd0d8", "#c3a6f0", "#f4a0a0", "#9ad9a0", "#a8c0f8")
_WINNER = QRectF(24, 68, 440, 730)


def _least_width(points: int) -> float:
    """What a part needs to show its number."""
    return 30 * bool(points) + 12 * (points < 0)


def part_widths(row: Sequence[int], unit: float) -> list[float]:
    """A bar's length follows its points alone. A part that is too narrow for its number borrows from the others."""
    widths = [unit * abs(points) for points in row]
    lacks = [max(0, _least_width(points) - width) for points, width in zip(row, widths, strict=True)]
    spares = [max(0, width - _least_width(points)) for points, width in zip(row, widths, strict=True)]
    if not 0 < sum(lacks) <= sum(spares):
        return widths
    share = sum(lacks) / sum(spares)
    return [width + lack - share * spare for width, lack, spare in zip(widths, lacks, spares, strict=True)]


def _draw_part(canvas: Canvas, bar: QRectF, points: int, icon: str, colour: str) -> None:
    """Points that were lost are a hollow bar."""
    lost = points < 0
    canvas.box(bar, NIGHT if lost else colour, 8, colour if lost else "", 2, dashed=True)
    shown = icon if bar.width() > _least_width(points) + 24 else ""
    figure = f"–{-points}" if lost else str(points)
    if bar.width() + 4 >= _least_width(points):
        icon_and_text(canvas, bar, shown, figure, 18, colour if lost else INK, BLACK)
    else:
        canvas.caption(bar, figure)


class Results(Page):
    requested = Signal(str)
    """menu, rules, home, table, review, replay or again."""

    def __init__(self, sitting: Sitting, words: ScoreWords, can_review: bool = False) -> None:
        from festival_desktop.ui.pages.widgets.plots import ScorePlot

        super().__init__()
        driver = sitting.driver
        self._sitting, self._words, self._seats = sitting, words, seat_styles(sitting.party)
        self._scores, self._winners = sitting.scores, sitting.winners
        self._parts = driver.setup.rules.score_parts(driver.state)
        self._medals = driver.setup.rules.medals(driver.setup.pack.box, driver.setup.players)
        self._medal = None if sitting.ended_early else best_medal(self._medals, self._scores[0])
        self._order = sorted(range(len(self._seats)), key=lambda seat: (seat not in self._winners, -self._scores[seat]))
        self._bars = QRectF(480, 68, 1096, 72 + 44 * len(self._seats))
        self._plot = QRectF(480, self._bars.bottom() + 16, 1096, _WINNER.bottom() - self._bars.bottom() - 16)
        tallies = list(driver.context.tallies)
        if not tallies or tallies[-1].scores != self._scores:
            tallies.append(Tally(tallies[-1].round if tallies else 1, self._scores))
        self.put(ScorePlot(tallies, self._seats, self._winners, self._medals), self._plot.adjusted(14, 54, -200, -10))
        ask = partial(partial, self.requested.emit)
        self.button(QRectF(1330, 818, 246, 60), tr("Play again"), "play", ask("again"), "main")
        self.button(QRectF(1074, 820, 240, 56), tr("See the table"), "eye", ask("table"))
        if can_review:
            self.button(QRectF(858, 820, 200, 56), tr("Review"), "chart-line", ask("review"))
            self.button(QRectF(642, 820, 200, 56), tr("Replay"), "history", ask("replay"))
        self.button(QRectF(24, 820, 170, 56), tr("Home"), "home", ask("home"))
        self.look_button(QRectF(10, 4, 44, 40), Button(44, 40, "", "menu", "bare"), tr("Menu"), ask("menu"))
        self.button(QRectF(1474, 4, 110, 40), tr("Rules"), "book-open-page-variant", ask("rules"))

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        sitting = self._sitting
        scenery.night(canvas, visible)
        draw_bar(canvas, visible)
        setup = sitting.driver.setup
        status = (
            tr("Ended early · {progress}", progress=setup.rules.progress(sitting.driver.state))
            if sitting.ended_early
            else tr("Game over")
        )
        Heading(1200, 40, setup.game.title, status).draw_at(canvas, (664, 24))
        scenery.floating_lanterns(canvas, 210, 630, 844, 5)
        draw_framed(canvas, _WINNER, 20, self._draw_winner, HAIRLINE)
        self._draw_bars(canvas)
        canvas.panel(self._plot, radius=20)
        canvas.text(QRectF(502, self._plot.top() + 12, 800, 34), self._words.plot_title, 23, GOLD, HEADING)
        for at, seat in enumerate(self._order):
            y = self._plot.top() + 80 + 36 * at
            canvas.token(self._seats[seat], (1398, y), 10)
            canvas.text(QRectF(1416, y - 12, 150, 24), self._seats[seat].name, 18, CREAM, BOLD)
        for rank, medal in enumerate(self._medals):
            y = self._plot.top() + 96 + 52 * (len(self._medals) - rank)
            draw_medal(canvas, (1400, y), 15, rank, self._scores[0] >= medal.points)
            label = tr("{medal}: {points}", medal=medal.name, points=medal.points)
            canvas.text(QRectF(1424, y - 14, 142, 24), label, 18, CREAM, BOLD)

    def _draw_winner(self, canvas: Canvas, rect: QRectF) -> None:
        x, y = rect.center().x(), rect.top() + 270
        canvas.box(rect, ("#35205e", "#6b3a78", "#2c1c55"))
        scenery.rays(canvas, (x, y), 700, faded(CREAM, 0.05), 14)
        scenery.stars(canvas, rect.adjusted(0, 0, 0, -400), 40)
        canvas.glow((x, y), 220, GOLD, 0.35)
        scenery.lantern_string(canvas, (rect.left(), rect.top() + 6), (rect.right(), rect.top() + 6), 7, 12)
        for offset, colour, scale in (
            ((-150, -130), GOLD, 0.8),
            ((152, -140), PINK, 0.7),
            ((-160, 40), PINK, 0.45),
            ((156, 30), "#7fd0d8", 0.5),
        ):
            if self._medal or not self._medals:
                scenery.firework(canvas, (x + offset[0], y + offset[1]), colour, scale)
        if self._medal:
            draw_medal(canvas, (x, y), 100, self._medals.index(self._medal))
        else:
            self._draw_rosette(canvas, x, y)
        for side in (-1, 1):
            tail = ((150, 124), (204, 124), (186, 156), (204, 188), (150, 188))
            canvas.shape(shapes.polygon((x + side * dx, y + dy) for dx, dy in tail), "#7c2226")
        ribbon = shapes.around((x, y + 142), 344, 72)
        canvas.box(ribbon, ("#c23a3a", "#a8322d"), 6)
        headline, detail = self._verdict()
        canvas.text(shapes.grown(ribbon, -6), headline, 44, CREAM, HEADING, "centre")
        if self._winners:
            score = tr("{score} {unit}", score=self._scores[self._winners[0]], unit=self._words.unit)
            canvas.text(shapes.around((x, y + 228), 400, 48), score, 38, GOLD, BLACK, "centre")
        canvas.text(shapes.around((x, y + 296), 390, 76), detail, 20, CREAM, align="centre")
        if self._sitting.assisted:
            Chip(tr("Assisted game"), "school").draw_at(canvas, (x, rect.bottom() - 76))
        if (seed := self._sitting.driver.seed) is not None:
            canvas.text(
                shapes.around((x, rect.bottom() - 34), 400, 26),
                tr("Seed {seed}", seed=seed),
                colour=MUTED,
                align="centre",
            )

    def _draw_rosette(self, canvas: Canvas, x: float, y: float) -> None:
        if not self._medals:
            crown = ((-42, -92), (-50, -140), (-22, -118), (0, -152), (22, -118), (50, -140), (42, -92))
            canvas.shape(shapes.polygon((x + dx, y + dy) for dx, dy in crown), ("#fff0b0", GOLD), NIGHT, 3)
        canvas.shape(shapes.star((x, y), 100, 90, 24), ("#ffe9a8", "#ffae3d"))
        canvas.disc((x, y), 82, NIGHT)
        shared = len(self._winners) > 1
        for at, seat in enumerate(self._winners):
            centre = shapes.polar((x, y), 42 * shared, 360 * at / len(self._winners) - 90)
            canvas.token(self._seats[seat], centre, 72 / len(self._winners) ** 0.5 * 0.62 if shared else 64)

    def _medal_verdict(self) -> tuple[str, str]:
        score = self._scores[0]
        if self._sitting.ended_early:
            return tr("Ended early"), tr("A medal takes a finished game.")
        headline = tr("{medal} medal!", medal=self._medal.name) if self._medal else tr("No medal")
        if better := next((medal for medal in self._medals if medal.points > score), None):
            return headline, tr("{margin} short of {medal}.", margin=better.points - score, medal=better.name)
        return headline, tr("There is none higher.")

    def _verdict(self) -> tuple[str, str]:
        if self._medals:
            return self._medal_verdict()
        names = tuple(self._seats[seat].name for seat in self._winners)
        early = self._sitting.ended_early
        if len(names) != 1:
            return tr("All level") if early else tr("A shared win!"), spell(names)
        headline = tr("{name} leads", name=names[0]) if early else tr("{name} wins!", name=names[0])
        if len(self._order) == 1:
            return headline, ""
        second = self._order[1]
        margin, rival = self._scores[self._order[0]] - self._scores[second], self._seats[second].name
        if not margin:
            return headline, tr("Level with {name} on points, and ahead on the tie-break.", name=rival)
        return headline, tr("{margin} clear of {name}.", margin=margin, name=rival)

    def _draw_bars(self, canvas: Canvas) -> None:
        area, kinds = self._bars, list(zip(self._parts, self._words.icons, _PART_COLOURS, strict=False))
        canvas.panel(area, radius=20)
        canvas.text(QRectF(502, area.top() + 12, 360, 34), self._words.parts_title, 23, GOLD, HEADING)
        x = area.right() - 8
        for part, icon, colour in reversed(kinds):
            width = text_width(str(part.label), 17, BOLD) + 1
            x -= width + 52
            canvas.box(shapes.around((x + 13, area.top() + 29), 26, 26), colour, 7)
            canvas.icon(icon, (x + 13, area.top() + 29), 18, INK)
            canvas.text(QRectF(x + 33, area.top() + 17, width, 24), str(part.label), weight=BOLD)
        rows = list(zip(*(part.points for part in self._parts), strict=True))
        unit = 800 / max(1, *(sum(map(abs, row)) for row in rows))
        for at, seat in enumerate(self._order):
            y, won = area.top() + 76 + 44 * at, seat in self._winners
            place = (
                1
                if won
                else 1
                + sum(other in self._winners or score > self._scores[seat] for other, score in enumerate(self._scores))
            )
            canvas.text(shapes.around((510, y), 24, 24), str(place), 18, MUTED, BOLD, "centre")
            canvas.token(self._seats[seat], (544, y), 12)
            canvas.text(QRectF(564, y - 14, 124, 28), self._seats[seat].name, 20, CREAM, HEADING)
            x = 696
            for (part, icon, colour), width in zip(kinds, part_widths(rows[seat], unit), strict=False):
                if points := part.points[seat]:
                    bar = QRectF(x, y - 17, max(1, width - 3), 34)
                    canvas.caption(bar, f"{part.label}:")
                    _draw_part(canvas, bar, points, icon, colour)
                    x += width
            canvas.text(
                QRectF(1496, y - 16, 60, 32), str(self._scores[seat]), 27, GOLD if won else CREAM, BLACK, "right"
            )
