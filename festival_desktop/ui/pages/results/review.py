"""The review page: how each seat's chances ran, and each person's costliest decisions."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from festival_desktop.bots.coach import Mistake, Turn, costliest
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import Who, say
from festival_desktop.live.review import Review
from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Area
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, gap, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading, seat_name, still
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, MUTED, NIGHT, PANEL, seat_styles
from festival_desktop.ui.scene.game_table import Table


class ReviewPage(SidePage):
    tried = Signal(object)
    """A mistake to try again on the board."""

    def __init__(self, review: Review, table: Table[Any]) -> None:
        from festival_desktop.ui.pages.widgets.plots import ChancePlot

        super().__init__(tr("Review"))
        self._table = table
        self._review, self._seats = review, seat_styles(review.sitting.party)
        title = tr("Each seat’s chance to win") if len(self._seats) > 1 else tr("The chance of a silver medal")
        self._plot, self._findings = ChancePlot(title, self._seats), Column()
        self._progress = Text(tr("Playing the game through again…"), 22, CREAM, BOLD, "centre")
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setTextVisible(False)
        self._lower = Column(self._progress, sized(self._bar, height=26), space=14)
        note = Text(tr("An estimate, made with all cards face up."), 17, MUTED, align="right")
        chart = Row(
            sized(self._plot, 400, 330, 1), sized(Column(*map(seat_name, self._seats), space=10), 190), space=12
        )
        self.lay_out(Column(Row(heading(title, 23), sized(note, grow=1)), chart, pad=18, draw=panel), self._lower)
        review.on_change = self._follow
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self._review.go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        self._review.pause()

    def _follow(self) -> None:
        review, people = self._review, self._review.sitting.party.people
        if review.survey is None:
            return
        self._plot.show_chances(review.survey.chances)
        if not review.is_done:
            total = len(review.survey.turns)
            self._progress.setText(tr("Weighing decision {done} of {total}…", done=review.judged + 1, total=total))
            self._bar.setValue(100 * review.judged // total)
        elif people:
            choice = Choice(
                tr("Review of"), {seat: self._seats[seat].name for seat in people}, people[0], self._turn_to, 50
            )
            self._lower.fill([choice, self._findings])
            choice.setHidden(len(people) == 1)
            self._turn_to(people[0])
        else:
            self._lower.fill([])

    def _turn_to(self, person: int) -> None:
        assert self._review.survey
        mistakes = costliest(self._review.mistakes, person)
        self._plot.mark(person, [mistake.turn.period for mistake in mistakes])
        if mistakes:
            judged = tr("Decisions are judged on what could be known then, and not on how the luck fell.")
            cards = (sized(self._card(number, mistake), 498) for number, mistake in enumerate(mistakes, 1))
            self._findings.fill([Row(*cards, space=18), Text(judged, 17, MUTED, align="centre")])
        else:
            text = tr_count(
                "Nothing stands out. In {n} decision by {name}, no other choice was clearly better.",
                "Nothing stands out. In {n} decisions by {name}, no other choice was clearly better.",
                sum(turn.view.seat == person for turn in self._review.survey.turns),
                name=self._seats[person].name,
            )
            self._findings.fill([Column(Text(text, 25, INK, BOLD, "centre"), pad=40, draw=paper)])
        announce(self, (label.text() for part in self._findings.parts for label in part.findChildren(QLabel)))

    def _card(self, number: int, mistake: Mistake) -> QWidget:
        turn, name = mistake.turn, tr("Try decision {number} again", number=number)
        when = heading(turn.view.setup.rules.progress(turn.view.state), 20, INK)
        words = Column(
            Row(still(Chip(str(number), "", GOLD, INK, NIGHT)), sized(when, 1, grow=1)),
            sized(Column(Text(self._in_words(turn), 18, INK)), tall=True),
            Text(
                tr("It cost about {points} chances in 100 of winning.", points=round(100 * mistake.cost)),
                18,
                ACCENT,
                BOLD,
            ),
            Row(
                gap(),
                PushButton(tr("Try it again"), "replay", partial(self.tried.emit, mistake), "main", (230, 52), name),
            ),
        )
        return Row(
            Drawing(partial(self._draw_choice, turn), 130, 200), sized(words, 1, grow=1), space=14, pad=16, draw=paper
        )

    def _in_words(self, turn: Turn) -> str:
        """The journal's words for the choice, or where it has none, its label."""
        if turn.told:
            return self._table.text(turn.told)
        move = next(move for move in turn.view.legal_moves if move.notation == turn.parts[0])
        label = self._table.presenter.label(turn.view, move)
        return self._table.text(say("{name} chose “{button}”.", name=Who(turn.view.seat or 0), button=label))

    def _draw_choice(self, turn: Turn, canvas: Canvas, area: QRectF) -> None:
        """The piece that was clicked first, or for a button or a label, the game's cover."""
        pieces = self._table.pieces(turn.view, turn.view.seat, None)
        looks = (piece.look for piece in pieces if piece.move == turn.parts[0] and not isinstance(piece.look, Area))
        if look := next((look for look in looks if look.size[0] < 2 * look.size[1]), None):
            scale = min(2, area.width() / look.size[0], area.height() / look.size[1])
            canvas.box(area, PANEL, 14)
            look.draw_at(canvas, shapes.middle(area), 0.88 * scale, -3)
        else:
            framed(self._table.draw_cover, line=PANEL)(canvas, area)
