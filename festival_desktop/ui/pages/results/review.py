"""The review page: how each seat's chances ran, and each person's costliest decisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from festival_desktop.bots.coach import MOST_MISTAKES, Mistake, Turn, costliest
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.live.review import Review
from festival_desktop.ui.access.transcript import words_on
from festival_desktop.ui.looks.piece import Area, Sized
from festival_desktop.ui.pages.setup.party_editor import seat_styles
from festival_desktop.ui.pages.widgets.controls import LookButton
from festival_desktop.ui.pages.widgets.page import SidePage, draw_framed
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, HEIGHT, INK, MUTED, NIGHT, PANEL
from festival_desktop.ui.scene.game_table import Table

_PLOT = QRectF(32, 100, 1536, 420)
_PEOPLE = QRectF(32, 534, 1536, 50)
_FINDINGS = QRectF(32, 600, 1536, 256)
_CARD_WIDTH, _GAP = 500, 18


@dataclass(frozen=True)
class Progress(Sized):
    done: int
    total: int

    def draw(self, canvas: Canvas) -> None:
        bar = QRectF(0, self.height - 30, self.width, 26)
        canvas.box(bar, NIGHT, 13, MUTED)
        canvas.box(QRectF(0, bar.top(), max(26, self.width * self.done / max(1, self.total)), 26), GOLD, 13)
        if self.total:
            text = tr("Weighing decision {done} of {total}…", done=min(self.done + 1, self.total), total=self.total)
        else:
            text = tr("Playing the game through again…")
        canvas.text(QRectF(0, 0, self.width, 40), text, 22, CREAM, BOLD, "centre")


class ReviewPage(SidePage):
    tried = Signal(object)
    """A mistake to try again on the board."""

    def __init__(self, review: Review, table: Table[Any]) -> None:
        from festival_desktop.ui.pages.widgets.plots import ChancePlot

        super().__init__(tr("Review"))
        self._table = table
        self._review, self._seats = review, seat_styles(review.sitting.party)
        self._person = next(iter(review.sitting.party.people), None)
        self._heading = tr("Each seat’s chance to win") if len(self._seats) > 1 else tr("The chance of a silver medal")
        self._plot = self.put(ChancePlot(self._heading, self._seats), _PLOT.adjusted(14, 54, -220, -10))
        self._buttons: list[QWidget] = []
        self._progress = self.put(
            LookButton(Progress(800, 80, 0, 0), tr("Progress"), self), shapes.around((800, 700), 800, 80)
        )
        self._progress.setEnabled(False)
        review.changed.connect(self._follow)
        self._follow()

    @property
    def _mistakes(self) -> Sequence[Mistake]:
        return (
            costliest(self._review.mistakes, self._person) if self._person is not None and self._review.is_done else ()
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._review.go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        self._review.pause()

    def _follow(self) -> None:
        review = self._review
        if review.survey is None:
            return
        self._progress.set_look(Progress(800, 80, review.judged, len(review.survey.turns)))
        self._plot.show_chances(review.survey.chances)
        if review.is_done:
            self._progress.hide()
            if len(people := review.sitting.party.people) > 1:
                names = {seat: self._seats[seat].name for seat in people}
                row = QRectF(_PEOPLE.left(), _PEOPLE.top(), min(_PEOPLE.width(), 260 * len(names)), _PEOPLE.height())
                self.choice(row, tr("Review of"), names, people[0], self._turn_to)
            self._turn_to(self._person)

    def _turn_to(self, person: int | None) -> None:
        self._person = person
        self.remove(self._buttons)
        self._buttons = []
        self._plot.mark(person or 0, [mistake.turn.period for mistake in self._mistakes])
        for at, mistake in enumerate(self._mistakes):
            card = _card(at)
            rect = QRectF(card.right() - 250, card.bottom() - 68, 230, 52)
            self._buttons.append(
                self.button(rect, tr("Try it again"), "replay", partial(self.tried.emit, mistake), "main")
            )
            self._buttons[-1].setAccessibleName(tr("Try decision {number} again", number=at + 1))
        for at in range(MOST_MISTAKES):  # A card in a frame, after the plot's: all at once would be felt.
            column = _card(at).adjusted(-_GAP / 2, -12, _GAP / 2, HEIGHT)
            QTimer.singleShot(25 * (at + 1), self, partial(self.redraw, column))

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.panel(_PLOT, radius=20)
        canvas.text(QRectF(54, _PLOT.top() + 12, 500, 34), self._heading, 23, GOLD, HEADING)
        note = tr("An estimate, made with all cards face up.")
        canvas.text(QRectF(560, _PLOT.top() + 16, 786, 28), note, colour=MUTED, align="right")
        for at, seat in enumerate(self._seats):
            y = _PLOT.top() + 80 + 36 * at
            canvas.token(seat, (1376, y), 10)
            canvas.text(QRectF(1394, y - 12, 164, 24), seat.name, 18, CREAM, BOLD)
        if self._review.is_done and self._person is not None:
            self._draw_findings(canvas, self._person)

    def _draw_findings(self, canvas: Canvas, person: int) -> None:
        assert self._review.survey
        for at, mistake in enumerate(self._mistakes):
            card, view = _card(at), mistake.turn.view
            canvas.paper(card, 20)
            if canvas.leaves_out(card):
                continue
            self._draw_choice(canvas, mistake.turn, QRectF(card.left() + 16, card.top() + 20, 130, card.height() - 40))
            card.setLeft(card.left() + 140)
            canvas.disc((card.left() + 36, card.top() + 38), 18, GOLD, NIGHT, 1.5)
            canvas.text(
                shapes.around((card.left() + 36, card.top() + 38), 30, 30), str(at + 1), 21, INK, BLACK, "centre"
            )
            when = str(view.setup.rules.progress(view.state))
            canvas.text(QRectF(card.left() + 66, card.top() + 20, card.width() - 84, 36), when, 20, INK, HEADING)
            cost = tr("It cost about {points} chances in 100 of winning.", points=round(100 * mistake.cost))
            canvas.text(card.adjusted(20, 134, -14, -72), cost, 18, ACCENT, BOLD)
            canvas.text(card.adjusted(20, 62, -14, -122), self._in_words(mistake.turn, person), 18, INK, top=True)
        if self._mistakes:
            judged = tr("Decisions are judged on what could be known then, and not on how the luck fell.")
            canvas.text(QRectF(32, _FINDINGS.bottom() + 4, 1536, 28), judged, colour=MUTED, align="centre")
        else:
            count = sum(turn.view.seat == person for turn in self._review.survey.turns)
            text = tr_count(
                "Nothing stands out. In {n} decision by {name}, no other choice was clearly better.",
                "Nothing stands out. In {n} decisions by {name}, no other choice was clearly better.",
                count,
                name=self._seats[person].name,
            )
            canvas.paper(_FINDINGS.adjusted(0, 0, 0, -130), 20)
            canvas.text(_FINDINGS.adjusted(30, 10, -30, -140), text, 25, INK, BOLD, "centre")

    def _in_words(self, turn: Turn, person: int) -> str:
        """The journal's words for the choice, or where it has none, those on the button that was pressed."""
        if turn.told:
            return turn.told.text(self._review.sitting.party.names)
        buttons = {move: label for label, move in self._table.prompt(turn.view, person).buttons}
        buttons |= {piece.move: words_on(piece.look) for piece in self._table.pieces(turn.view, person, None)}
        label = buttons.get(turn.parts[-1])
        return tr("{name} chose “{button}”.", name=self._seats[person].name, button=label) if label else ""

    def _draw_choice(self, canvas: Canvas, turn: Turn, area: QRectF) -> None:
        """The piece that was clicked first, or for a button or a label, the game's cover."""
        pieces = self._table.pieces(turn.view, turn.view.seat, None)
        looks = (piece.look for piece in pieces if piece.move == turn.parts[0] and not isinstance(piece.look, Area))
        if look := next((look for look in looks if look.size[0] < 2 * look.size[1]), None):
            scale = min(2, area.width() / look.size[0], area.height() / look.size[1])
            canvas.box(area, PANEL, 14)
            look.draw_at(canvas, shapes.middle(area), 0.88 * scale, -3)
        else:
            draw_framed(canvas, area, 14, self._table.draw_cover, PANEL)


def _card(at: int) -> QRectF:
    return QRectF(_FINDINGS.left() + (_CARD_WIDTH + _GAP) * at, _FINDINGS.top(), _CARD_WIDTH, _FINDINGS.height())
