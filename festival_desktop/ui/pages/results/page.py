"""Results: who won, where the points came from, and how the scores ran."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.bots.coach.survey import Survey
from festival_desktop.engine.events import Tally
from festival_desktop.engine.game import Feat
from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.storage.packs.text import shortened
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.looks.controls import Chip, icon_and_text
from festival_desktop.ui.pages.results.turning_points import turning_points
from festival_desktop.ui.pages.results.winner import Winner
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading, seat_name, still
from festival_desktop.ui.pages.widgets.page import Page
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.medals import draw_medal
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, seat_styles
from festival_desktop.ui.scene.game_table import table_type

_MOST_BADGES = 3
_PART_COLOURS = ("#f2b13c", "#f8e7b4", "#7fd0d8", "#c3a6f0", "#f4a0a0", "#9ad9a0", "#a8c0f8", "#e6d8c0")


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


class Results(Page):
    requested = Signal(str)
    """menu, rules, home, family, table, review, replay or again."""
    replayed = Signal(int)
    """After how many moves the replay is to open."""
    margins = 24, 4

    def __init__(self, sitting: Sitting, survey: Survey | None = None, badges: Sequence[tuple[int, Feat]] = ()) -> None:
        """Without a survey, the game has no replay and no review. The `badges` are new, and each is a seat's."""
        setup, points = sitting.driver.setup, survey.turning_points() if survey else []
        super().__init__(setup.game.title)
        self._sitting = sitting
        self._seats = seat_styles(sitting.party)
        self._words = presenter_of(setup.game).score_words
        self._parts = list(
            zip(
                setup.rules.all_parts(sitting.driver.state),
                (*table_type(setup.game).score_icons, "run-fast"),
                _PART_COLOURS,
                strict=False,
            )
        )
        progress = setup.rules.progress(sitting.driver.state)
        status = tr("Ended early · {progress}", progress=progress) if sitting.ended_early else tr("Game over")
        ask = partial(partial, self.requested.emit)
        bar = Row(
            PushButton("", "menu", ask("menu"), "bare", (44, 40), tr("Menu")),
            heading(self.title, 23),
            sized(Text(status, 18, CREAM, BOLD), 100, grow=1),
            *(self._new_badge(*each) for each in badges[:_MOST_BADGES]),
            PushButton(tr("Rules"), "book-open-page-variant", ask("rules"), size=(110, 40)),
            space=14,
        )
        after = [("replay", tr("Replay"), "history"), ("review", tr("Review"), "chart-line")] * bool(survey)
        buttons = Row(
            PushButton(tr("Home"), "home", ask("home"), size=(170, 56)),
            PushButton(tr("Family"), "account-group", ask("family"), size=(170, 56)),
            gap(),
            *(
                PushButton(label, icon, ask(request), size=(200, 56))
                for request, label, icon in (*after, ("table", tr("See the table"), "eye"))
            ),
            PushButton(tr("Play again"), "play", ask("again"), "main", (246, 60)),
            space=16,
        )
        pinned = [(survey.tallies_after(each.period), each.seat) for each in points] if survey else []
        figures = Column(self._bars(), sized(self._plot(pinned), tall=True), space=12)
        turned = [turning_points(survey, points, self._seats, self.replayed.emit)] if survey and points else []
        main = Row(sized(Winner(sitting), 440, grow=0.01), sized(figures, 740, grow=1), space=16)
        self.body.fill([bar, sized(main, tall=True), *turned, sized(buttons, height=66)])

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw_backdrop(canvas, visible)
        scenery.floating_lanterns(canvas, 400, 630, 858, 3)

    def _new_badge(self, seat: int, badge: Feat) -> QWidget:
        chip = still(Chip(f"{shortened(self._sitting.party.names[seat], 12)}: {badge.name}", "medal", GOLD, INK, ""))
        chip.setToolTip(tr("A new badge. {how}", how=badge.how))
        chip.setAccessibleDescription(chip.toolTip())
        return chip

    def _plot(self, pinned: Sequence[tuple[float, int]]) -> QWidget:
        from festival_desktop.ui.pages.widgets.plots import ScorePlot

        sitting, setup = self._sitting, self._sitting.driver.setup
        medals, tallies = setup.rules.medals(setup.pack.box, setup.players), list(sitting.driver.context.tallies)
        if not tallies or tallies[-1].scores != sitting.scores:
            tallies.append(Tally(tallies[-1].round if tallies else 1, sitting.scores))
        key: list[QWidget] = [seat_name(self._seats[seat]) for seat in sitting.places]
        for rank, medal in reversed(list(enumerate(medals))):
            picture = Drawing(partial(_draw_small_medal, rank, sitting.scores[0] >= medal.points), 34, 48)
            label = Text(tr("{medal}: {points}", medal=medal.name, points=medal.points), 18, CREAM, BOLD)
            key.append(Row(picture, sized(label, 1, grow=1)))
        plot = sized(ScorePlot(tallies, self._seats, sitting.winners, medals, pinned), 400, 130, 1)
        legend = Row(*(sized(each, 170) for each in key), space=4)
        row = Row(plot, sized(legend, 176 if len(key) < 5 else 350), space=12)
        return Column(heading(self._words.plot_title, 23), sized(row, tall=True), pad=16, draw=panel)

    def _bars(self) -> QWidget:
        scores, winners = self._sitting.scores, self._sitting.winners
        key = (still(Chip(str(part.label), icon, colour, INK, "")) for part, icon, colour in self._parts)
        rows = []
        for seat, place in self._sitting.places.items():
            won = seat in winners
            words = joined((f"{part.label}: {part.points[seat]}" for part, _, _ in self._parts), ",")
            rows.append(
                Row(
                    sized(Text(place, 18, MUTED, BOLD, "centre"), 24),
                    sized(seat_name(self._seats[seat], 20, HEADING), 160),
                    sized(Drawing(partial(self._draw_parts, seat), 300, 36 if len(scores) < 6 else 27, words), grow=1),
                    sized(
                        Text(scores[seat], 27 if len(scores) < 6 else 22, GOLD if won else CREAM, BLACK, "right"), 60
                    ),
                )
            )
        return Column(
            Row(heading(self._words.parts_title, 23), gap(), *key, space=4),
            *rows,
            space=6 if len(scores) < 6 else 3,
            pad=14,
            draw=panel,
        )

    def _draw_parts(self, seat: int, canvas: Canvas, rect: QRectF) -> None:
        rows, x = list(zip(*(part.points for part, _, _ in self._parts), strict=True)), 1.0
        scale = rect.width() / max(1, *(sum(map(abs, row)) for row in rows))
        for (part, icon, colour), width in zip(self._parts, part_widths(rows[seat], scale), strict=True):
            if points := part.points[seat]:
                _draw_part(canvas, QRectF(x, 1, max(1, width - 3), rect.height() - 2), points, icon, colour)
                x += width


def _draw_small_medal(rank: int, earned: bool, canvas: Canvas, rect: QRectF) -> None:
    draw_medal(canvas, (17, rect.center().y() + 5), 15, rank, earned)
