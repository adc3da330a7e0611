"""A finished game's review, worked out one seat at a time, with its jobs shared among the runners."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from festival_desktop.bots.coach.batches import Batch, Batches, next_batch
from festival_desktop.bots.coach.inquiry import Inquiry
from festival_desktop.bots.coach.survey import Survey
from festival_desktop.bots.search import is_legal
from festival_desktop.engine.coaching import Finding, Report
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.live.history import replay
from festival_desktop.live.host import Runner
from festival_desktop.storage.lessons import taught_moves
from festival_desktop.storage.puzzles import Riddle
from festival_desktop.storage.sitting import Sitting


@dataclass(slots=True)
class _Work:
    inquiry: Inquiry
    batches: Batches
    batch: Batch
    answers: dict[int, object] = field(default_factory=dict)
    """By their jobs' places in the batch."""


class Review:
    """The game's moves must replay from `origin`. A seat's report goes into the sitting once it is whole."""

    def __init__(self, sitting: Sitting, origin: Driver, runners: Sequence[Runner]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_report: Callable[[int], None] = lambda _: None
        self.sitting, self._origin, self._runners = sitting, origin, runners
        self.people = sitting.party.people
        self.survey = Survey.of(origin, sitting.driver.moves, self.people, taught_moves(sitting.driver))
        strategy_of(origin.setup.game).forget()
        self.worlds: int | None = None
        """With a number, every job tries that many worlds."""
        self._work: dict[int, _Work] = {}
        self._first = 0
        self._in_hand: dict[int, tuple[int, int]] = {}
        """By runner: the seat, and the job's place in its batch."""
        sitting.reviews = {seat: report for seat, report in sitting.reviews.items() if self._fits(seat, report)}

    def is_done(self, seat: int) -> bool:
        return seat in self.sitting.reviews

    def report(self, seat: int) -> Report:
        """As far as it has come."""
        return self.sitting.reviews.get(seat) or self._work_for(seat).inquiry.report

    def progress(self, seat: int) -> float:
        return 1 if self.is_done(seat) else self._work_for(seat).inquiry.progress

    def riddle(self, seat: int, finding: Finding) -> Riddle:
        then = replay(self._origin, self.sitting.driver.moves[: finding.moves])
        return Riddle(Sitting(then, self.sitting.party), seat, finding.comparison, finding.is_fault)

    def play_on(self, seat: int, finding: Finding) -> Sitting:
        """A new, assisted game from just before that choice."""
        then = self.riddle(seat, finding).sitting
        looked = dict.fromkeys(self.people, len(then.driver.context.events))
        return replace(then, assisted=True, looked=looked, changed_pack=self.sitting.changed_pack)

    def go_on(self, first: int | None = None) -> None:
        """That seat's review comes before the others'."""
        if first not in (None, self._first):
            self.pause()
        self._first = self._first if first is None else first
        waiting = (seat for seat in self.people if not self.is_done(seat))
        if (seat := min(waiting, key=lambda seat: seat != self._first, default=None)) is None:
            return
        work = self._work_for(seat)
        if not work.batch:
            self.sitting.reviews = {**self.sitting.reviews, seat: work.inquiry.report}
            self.on_report(seat)
            self.go_on()
            return
        left = [
            at for at in range(len(work.batch)) if at not in work.answers and (seat, at) not in self._in_hand.values()
        ]
        idle = [runner for runner in range(len(self._runners)) if runner not in self._in_hand]
        for runner, at in zip(idle, left, strict=False):
            self._in_hand[runner] = seat, at
            self._runners[runner].ask(work.batch[at], partial(self._take, runner))

    def pause(self) -> None:
        for runner in self._in_hand:
            self._runners[runner].cancel()
        self._in_hand = {}

    def _work_for(self, seat: int) -> _Work:
        if seat not in self._work:
            inquiry = Inquiry(self.survey, seat, self.sitting.driver.seed or 0, self.worlds)
            self._work[seat] = _Work(inquiry, batches := inquiry.batches(), next_batch(batches, None))
        return self._work[seat]

    def _take(self, runner: int, answer: object) -> None:
        seat, at = self._in_hand.pop(runner)
        work = self._work[seat]
        work.answers[at] = answer
        if len(work.answers) == len(work.batch):
            work.batch = next_batch(work.batches, [work.answers[at] for at in range(len(work.batch))])
            work.answers = {}
        self.go_on()
        self.on_change()

    def _fits(self, seat: int, report: Report) -> bool:
        """A save may have been edited since."""
        for finding in report.findings:
            turn, sides = self.survey.turn_at(finding.moves), (finding.comparison.better, finding.comparison.worse)
            if turn is None or (turn.view.seat, turn.parts) != (seat, finding.played.parts):
                return False
            if not all(is_legal(turn.view, side.parts) for side in sides):
                return False
        return seat in self.people
