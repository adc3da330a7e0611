"""The periods in which a game turned, as cards under its results."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from festival_desktop.bots.coach.survey import Survey, TurningPoint
from festival_desktop.engine.language import tr
from festival_desktop.live.findings import swing_of
from festival_desktop.ui.looks.tokens import draw_pin
from festival_desktop.ui.pages.widgets.boxes import Column, Row, paper, sized
from festival_desktop.ui.pages.widgets.controls import PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import GOLD, INK, SOFT_INK, SeatStyle


def turning_points(
    survey: Survey, points: Sequence[TurningPoint], seats: Sequence[SeatStyle], replay: Callable[[int], None]
) -> QWidget:
    """`replay` is told after how many moves the replay is to open."""

    def card(number: int, point: TurningPoint) -> QWidget:
        def draw(canvas: Canvas, _rect: QRectF) -> None:
            draw_pin(canvas, (24, 20), number, GOLD)
            canvas.token(seats[point.seat], (24, 68), 20)

        before, after = survey.periods[point.period : point.period + 2]
        swing = swing_of(before.chances[point.seat], after.chances[point.seat])
        when = tr("Round {number}", number=survey.round_of(point.period))
        rise = " · ".join((when, tr("Chance {swing}", swing=swing)))
        told = point.told.message.text([seat.name for seat in seats]) if point.told else tr("The others fell back.")
        name = tr("Replay turning point {number}", number=number)
        button = PushButton(tr("Replay it"), "replay", partial(replay, before.moves), "outline", (44, 40), name)
        leads = [len(seats) > 1 and each.chances[point.seat] >= max(0.3, *each.chances) for each in (before, after)]
        words = Column(
            heading(_title(seats[point.seat].name, *leads), 22, INK),
            sized(Text(told, 17, INK), tall=True),
            Row(sized(Text(rise, 17, SOFT_INK, BOLD), 200, grow=1), button),
            space=3,
        )
        return Row(Drawing(draw, 48, 92), sized(words, 340, grow=1), pad=12, draw=paper)

    cards = (sized(card(number, point), 490, grow=1) for number, point in enumerate(points, 1))
    return Column(heading(tr("The turning points"), 22), Row(*cards, space=16), space=4)


def _title(name: str, was_favourite: bool, is_favourite: bool) -> str:
    if not is_favourite:
        return tr("{name} gains ground", name=name)
    return tr("{name} pulls away", name=name) if was_favourite else tr("{name} gets ahead", name=name)
