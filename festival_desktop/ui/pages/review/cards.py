"""A finding in the list of moments, and the columns that set two choices side by side."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.coaching import Fact, Finding, Side
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import capital, joined, tr
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.live.findings import is_good
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.looks.tokens import draw_pin
from festival_desktop.ui.pages.review.pictures import draw_looks
from festival_desktop.ui.pages.widgets.boxes import Column, Row, sized
from festival_desktop.ui.pages.widgets.labels import Drawing, Text
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, HAIRLINE, INK, MUTED, PAPER, RAISED, SAND, SOFT_INK
from festival_desktop.ui.runtime.localising import decimal

RED, GREEN, BLUE = ACCENT, "#1b6e4f", "#34558f"
BRIGHT = {"best": "#7fdcaa", "mistake": GOLD, "slip": GOLD, "luck": "#a8c8ff"}
RINGS = {RED: "#ff6a5e", GREEN: "#7fdcaa", BLUE: "#a8c8ff"}
_ICONS = {"best": "star", "mistake": "alert-circle", "slip": "alert-circle", "luck": "clover"}
_INKS = {"best": GREEN, "mistake": RED, "slip": RED, "luck": BLUE}


class MomentCard(Sized):
    number: int
    kind: str
    label: str
    title: str
    when: str
    effect: str
    rises: bool
    looks: tuple[Look, ...]
    is_chosen: bool = False

    @property
    def spoken(self) -> str:
        return joined((self.label, self.title, self.when, self.effect))

    def draw(self, canvas: Canvas) -> None:
        on = self.is_chosen
        accent, text, faint = (_INKS[self.kind], INK, SOFT_INK) if on else (BRIGHT[self.kind], CREAM, MUTED)
        canvas.box(shapes.grown(self.rect, -1), PAPER if on else RAISED, 14, GOLD if on else HAIRLINE, 1 + on)
        draw_looks(self.looks, _ICONS[self.kind], accent, canvas, QRectF(6, 4, 70, self.height - 8))
        step = min(30, (self.height - 6) / 3)
        top, width = (self.height - 3 * step) / 2, self.width - 88
        draw_pin(canvas, (93, top + step / 2), self.number, BRIGHT[self.kind], 11)
        canvas.text(QRectF(110, top, width - 124, step), self.label, 17, accent, BOLD)
        canvas.text(QRectF(self.width - 104, top, 96, step), self.when, 17, faint, align="right")
        canvas.text(QRectF(82, top + step, width, step), self.title, 20, text, HEADING)
        canvas.icon("trending-up" if self.rises else "trending-down", (93, top + 2.5 * step), 20, accent)
        canvas.text(QRectF(110, top + 2 * step, width - 28, step), self.effect, 17, text, BOLD)


def titles(finding: Finding) -> Sequence[tuple[str, str, Side]]:
    """The heading, colour and choice of each column. What was played comes first."""
    better, worse = finding.comparison.better, finding.comparison.worse
    if finding.is_fault:
        return (tr("You played"), RED, worse), (tr("Better"), GREEN, better)
    if finding.kind == "best":
        return (tr("You played"), GREEN, better), (tr("Next best"), BLUE, worse)
    return (tr("You played"), BLUE, better), (tr("What happened"), GREEN if is_good(finding) else RED, worse)


def score_of(finding: Finding, side: Side, game: Game) -> tuple[str, str]:
    if finding.kind != "slip":
        return tr("{n}%", n=round(100 * side.chance)), tr("chance to win")
    gain = decimal(f"+{finding.size:.{finding.size < 1.5:d}f}") if side is finding.comparison.better else "±0"
    return gain, str(presenter_of(game).score_words.unit)


def column(
    title: str, colour: str, score: tuple[str, str], looks: Sequence[Look], name: str, rest: Iterable[QWidget]
) -> Column:
    """`score` is a figure and its label."""

    def draw_band(canvas: Canvas, rect: QRectF) -> None:
        with canvas.inside(shapes.rounded(rect.adjusted(0, 0, 0, 30), 14)):
            canvas.box(rect, colour)

    def draw_paper(canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, PAPER, 14)

    figure = Column(
        Text(score[0], 38, colour, BLACK, "centre"),
        Text(score[1], 17, SOFT_INK, align="centre"),
        space=0,
        pad=2,
    )
    picture = [Drawing(partial(draw_looks, looks, "", colour), 100, 108)] * bool(looks)
    named = [Text(name, 18, INK, BOLD, "centre")] * bool(name)
    body = Column(*named, Row(*picture, sized(figure, 100, grow=1), space=0), *rest, space=5, pad=8)
    band = Column(Text(title, 20, CREAM, HEADING, "centre"), pad=7, draw=draw_band)
    return Column(band, body, space=0, draw=draw_paper)


def fact_box(fact: Fact, colour: str, names: Sequence[str]) -> QWidget:
    def draw_pips(canvas: Canvas, rect: QRectF) -> None:
        step = (rect.width() - 62) / 10
        for at in range(10):
            is_lit = at < fact.spoken_figure
            canvas.box(
                QRectF(1 + at * step, 3, step - 3, 16), colour if is_lit else None, 3, "" if is_lit else SOFT_INK
            )
        canvas.text(QRectF(rect.right() - 62, 0, 62, 22), f"{fact.spoken_figure}/10", 17, INK, BOLD, "right")

    times = tr("{times} times out of 10", times=fact.spoken_figure)
    pips = [] if fact.is_amount else [Drawing(draw_pips, 180, 22, times)]
    return note_box(Text(capital(fact.phrase.text(names)), 17, INK), *pips)


def note_box(*parts: QWidget) -> QWidget:
    return Column(*parts, space=1, pad=5, draw=lambda canvas, rect: canvas.box(rect, SAND, 10))
