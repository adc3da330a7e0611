"""The review page: how each seat's chance ran, a person's moments, and one of those in full."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from festival_desktop.bots.coach.survey import Turn
from festival_desktop.engine.coaching import Finding
from festival_desktop.engine.events import Weight
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.live.findings import effect_of, explained, is_good, kind_of, title_of
from festival_desktop.live.review import Review
from festival_desktop.live.verdict import verdict
from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.pages.review import cards
from festival_desktop.ui.pages.review.pictures import BoardPicture, chosen_looks, painted_scenery
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice, LookButton, PushButton
from festival_desktop.ui.pages.widgets.labels import Text, heading, seat_name
from festival_desktop.ui.pages.widgets.page import Page, SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, INK, MUTED, NIGHT
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.scene.game_table import Table

_LIST_WIDTH, _LIST_HEIGHT, _MOST_NEWS = 350, 400, 3


class ReviewPage(SidePage):
    asked = Signal(str, int, object)
    """enlarge, watch, play-on or try; with the seat and the finding."""
    replayed = Signal(int)
    """After how many moves the replay is to open."""
    margins = 24, 12
    draw_backdrop = Page.draw_backdrop

    def __init__(self, review: Review, table: Table[Any]) -> None:
        from festival_desktop.ui.pages.review.plot import ChancePlot

        super().__init__(tr("Review"))
        self._review, self._table, self._names = review, table, review.sitting.party.names
        self.seat = next(iter(review.people), 0)
        self.findings: tuple[Finding, ...] = ()
        self.chosen: Finding | None = None
        self._pieces: dict[int, list[Piece]] = {}
        self._scenery = painted_scenery(table)
        self._buttons: list[LookButton] = []
        self._steps: Iterator[bool] = iter(())
        self._pause = timer(self, self._step_on, 30, once=True)
        title = tr("Chance to win") if len(table.seats) > 1 else tr("The chance of a silver medal")
        self.plot = ChancePlot(title, table.seats, review.survey)
        self.plot.pin_picked.connect(lambda at: self._choose(self.findings[at]))
        self.plot.period_picked.connect(lambda at: self.replayed.emit(review.survey.periods[at].moves))
        self._title, self._status = heading("", 22), Text("", 17, MUTED)
        self._bar, self._list, self._detail = QProgressBar(), Row(space=6), Column(pad=14, draw=panel)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setTextVisible(False)
        moments = Column(
            self._title,
            sized(Column(self._list), tall=True),
            sized(self._bar, height=12),
            self._status,
            pad=12,
            draw=panel,
        )
        lower = Row(sized(moments, _LIST_WIDTH + 28, grow=0.001), sized(self._detail, 900, grow=1), space=12)
        self.body.fill([self._header(), self._chart(title), *[sized(lower, tall=True)] * bool(review.people)])
        review.on_change = self._follow
        if review.people:
            self._turn_to(self.seat)

    def showEvent(self, event: QShowEvent) -> None:
        self._review.go_on(self.seat if self._review.people else None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._review.pause()

    def _header(self) -> QWidget:
        people, game = self._review.people, self._table.setup.game
        parts: list[QWidget] = [
            PushButton(tr("Back"), "arrow-left", self.closed.emit, size=(130, 48)),
            heading(self.title, 38, CREAM),
            sized(Text(f"{game.title} · {verdict(self._review.sitting)[0]}", 19, MUTED), 200, grow=1),
        ]
        if len(people) > 1:
            names = {seat: self._table.seats[seat].name for seat in people}
            parts.append(Choice(tr("Review of"), names, self.seat, self._turn_to))
        return Row(*parts, space=16)

    def _chart(self, title: str) -> QWidget:
        note = Text(
            tr("An estimate. Pick a pin for that moment, or anywhere else for the replay."), 17, MUTED, align="right"
        )
        key = Row(*(sized(seat_name(seat), 150) for seat in self._table.seats), space=4)
        chart = Row(sized(self.plot, 500, 168, 1), sized(key, 156 if len(self._table.seats) < 6 else 312), space=8)
        return Column(Row(heading(title, 22), sized(note, 300, grow=1)), chart, space=2, pad=12, draw=panel)

    def _turn_to(self, seat: int) -> None:
        self.seat, self.chosen = seat, None
        self._title.setText(tr("{name}’s moments", name=self._table.seats[seat].name))
        if self.isVisible():
            self._review.go_on(seat)
        self._follow(afresh=True)

    def _follow(self, afresh: bool = False) -> None:
        review, report = self._review, self._review.report(self.seat)
        is_done, was_done = review.is_done(self.seat), self._bar.isHidden()
        self._bar.setHidden(is_done)
        self._bar.setUpdatesEnabled(False)  # Or it would paint at once, and all that is waiting with it.
        self._bar.setValue(round(100 * review.progress(self.seat)))
        self._bar.setUpdatesEnabled(True)
        if is_done:
            praise = tr_count(
                "{sound} of {n} choice was sound, judged on what you could know then.",
                "{sound} of {n} choices were sound, judged on what you could know then.",
                report.decisions,
                sound=report.sound,
            )
            self._status.tell(praise)
        else:
            self._status.setText(tr("Weighing each choice, and playing the likeliest mistakes to the end…"))
        if afresh or report.findings != self.findings or is_done != was_done:
            self.findings = report.findings
            self._list_findings()
            if self.chosen in self.findings:
                self._mark_chosen()
            else:
                mistakes_first = sorted(self.findings, key=lambda each: (each.kind != "mistake", not each.is_fault))
                self._steps = self._choosing(next(iter(mistakes_first), None))
                self._step_on(at_once=afresh)

    def _list_findings(self) -> None:
        had_focus = any(button.hasFocus() for button in self._buttons)
        height, self._buttons = min(112, _LIST_HEIGHT // max(1, len(self.findings)) - 4), []
        for number, each in enumerate(self.findings, 1):
            turn = self._turn_of(each)
            when = tr("Round {number}", number=self._review.survey.round_of(turn.period))
            words = kind_of(each), title_of(each), when, effect_of(each, self._table.setup.game)
            looks = chosen_looks(self._pieces_at(turn), each.played.parts)
            card = cards.MomentCard(_LIST_WIDTH, height, number, each.kind, *words, is_good(each), looks)
            self._buttons.append(LookButton(card, tr("Moment {number}", number=number), partial(self._choose, each)))
        self._list.fill(self._buttons)
        if had_focus and self._buttons:
            self._buttons[self.findings.index(self.chosen) if self.chosen in self.findings else 0].setFocus()

    def _mark_chosen(self) -> None:
        for button, each in zip(self._buttons, self.findings, strict=True):
            button.look = replace(button.look, is_chosen=each == self.chosen)  # type: ignore[call-arg]
            button.update()
        places = [self._review.survey.place(self._turn_of(each)) for each in self.findings]
        self.plot.show_moments(self.seat, list(zip(places, self.findings, strict=True)), self.chosen)

    def _choose(self, finding: Finding | None) -> None:
        self._steps = self._choosing(finding)
        self._step_on(at_once=True)

    def _step_on(self, at_once: bool = False) -> None:
        """A finding that arrives by itself is built over several turns of the event loop, so that nothing stalls."""
        if at_once:
            list(self._steps)
        elif next(self._steps, False):
            self._pause.start()

    def _choosing(self, finding: Finding | None) -> Iterator[bool]:
        self.chosen = finding
        self._detail.setUpdatesEnabled(True)
        yield True
        self._mark_chosen()
        if finding:
            columns = []
            for at in range(len(cards.titles(finding))):
                yield True
                columns.append(sized(self._column(finding, at), 236, grow=0.2))
            yield True
            parts = self._in_full(finding, columns)
            self._detail.setUpdatesEnabled(False)
            for count in range(1, len(parts) + 1):
                self._detail.fill(parts[:count])
                yield True
            self._detail.setUpdatesEnabled(True)
            announce(self, [kind_of(finding), explained(finding, self._table.setup.game, self._names)])
        else:
            waiting, done = (
                tr("The coach is looking…"),
                tr("Nothing stands out: no other choice proved clearly better."),
            )
            text = Text(done if self._review.is_done(self.seat) else waiting, 25, CREAM, BOLD, "centre")
            self._detail.fill([sized(text, tall=True)])

    def _turn_of(self, finding: Finding) -> Turn:
        turn = self._review.survey.turn_at(finding.moves)
        assert turn
        return turn

    def _pieces_at(self, turn: Turn) -> list[Piece]:
        if turn.moves not in self._pieces:
            self._pieces[turn.moves] = list(self._table.pieces(turn.view, turn.view.seat, None))
        return self._pieces[turn.moves]

    def _in_full(self, finding: Finding, columns: list[QWidget]) -> list[QWidget]:
        turn, setup, sides = self._turn_of(finding), self._table.setup, cards.titles(finding)
        when = str(setup.rules.progress(turn.view.state))
        rings = {side.parts: cards.RINGS[colour] for _, colour, side in reversed(sides)}
        board = BoardPicture(self._table, self._scenery, turn.view, rings, tr("The board before that choice"))
        why = Column(Text(explained(finding, setup.game, self._names), 18), pad=10, draw=_draw_well)
        return [
            Row(heading(title_of(finding), 25), sized(Text(when, 17, MUTED), 200, grow=1), space=14),
            sized(Row(sized(Column(sized(board, tall=True), why), 560, grow=1), *columns), tall=True),
            self._actions(finding),
        ]

    def _column(self, finding: Finding, at: int) -> QWidget:
        (title, colour, side), turn = cards.titles(finding)[at], self._turn_of(finding)
        score = cards.score_of(finding, side, self._table.setup.game)
        if finding.kind == "luck" and at:
            news = self._review.survey.news(turn.period, self.seat)
            weightiest = sorted(news, key=lambda entry: (entry.weight == Weight.MAJOR, entry.seat == self.seat))
            told = (entry.message.text(self._names) for entry in news if entry in weightiest[-_MOST_NEWS:])
            return cards.column(title, colour, score, (), "", (cards.note_box(Text(t, 17, INK)) for t in told))
        looks, facts = chosen_looks(self._pieces_at(turn), side.parts), side.facts[: 3 - (len(side.parts) > 1)]
        boxes = (cards.fact_box(fact, colour, self._names) for fact in facts)
        return cards.column(title, colour, score, looks, side.name.text(self._names), boxes)

    def _actions(self, finding: Finding) -> QWidget:
        def button(request: str, label: str, icon: str) -> PushButton:
            ask = partial(self.asked.emit, request, self.seat, finding)
            return PushButton(label, icon, ask, "main" if request == "try" else "dark", (210, 48))

        if finding.kind == "luck":
            first = PushButton(tr("Replay it"), "history", partial(self.replayed.emit, finding.moves), size=(210, 48))
        else:
            first = button("enlarge", tr("Enlarge the board"), "magnify-plus-outline")
        parts: list[QWidget] = [first, gap(), button("play-on", tr("Play on from here"), "source-branch")]
        if finding.is_fault:
            parts.insert(2, button("watch", tr("Watch it play out"), "play-circle-outline"))
            parts.append(button("try", tr("Try it again"), "replay"))
        return Row(*parts)


def _draw_well(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, NIGHT, 12)
