"""A finished game's review, worked out one job at a time, with a seat for each runner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from festival_desktop.bots.coach.inquiry import Inquiry, Jobs
from festival_desktop.bots.coach.survey import Survey
from festival_desktop.bots.search import is_legal
from festival_desktop.bots.worker import Job
from festival_desktop.engine.coaching import Finding, Report
from festival_desktop.engine.driver import Driver
from festival_desktop.live.history import replay
from festival_desktop.live.host import Runner
from festival_desktop.storage.lessons import taught_moves
from festival_desktop.storage.puzzles import Riddle
from festival_desktop.storage.sitting import Sitting


@dataclass(slots=True)
class _Work:
    inquiry: Inquiry
    jobs: Jobs
    job: Job[Any] | None = None
    runner: Runner | None = None


class Review:
    """The game's moves must replay from `origin`. A seat's report goes into the sitting once it is whole."""

    def __init__(self, sitting: Sitting, origin: Driver, runners: Sequence[Runner]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_report: Callable[[int], None] = lambda _: None
        self.sitting, self._origin, self._runners = sitting, origin, runners
        self.people = sitting.party.people
        self.survey = Survey.of(origin, sitting.driver.moves, self.people, taught_moves(sitting.driver))
        self.worlds: int | None = None
        """With a number, every job tries that many worlds."""
        self._work: dict[int, _Work] = {}
        self._first = 0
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
        if first is not None:
            self._first = first
            if not self.is_done(first) and self._work_for(first).runner is None:
                self.pause()
        for seat in sorted(self.people, key=lambda seat: seat != self._first):
            idle = [each for each in self._runners if all(work.runner is not each for work in self._work.values())]
            if idle and not self.is_done(seat) and (work := self._work_for(seat)).runner is None:
                work.runner = idle[0]
                self._ask(seat, work.job or next(work.jobs, None))

    def pause(self) -> None:
        for work in self._work.values():
            if work.runner:
                work.runner.cancel()
                work.runner = None

    def _work_for(self, seat: int) -> _Work:
        if seat not in self._work:
            inquiry = Inquiry(self.survey, seat, self.sitting.driver.seed or 0, self.worlds)
            self._work[seat] = _Work(inquiry, inquiry.jobs())
        return self._work[seat]

    def _ask(self, seat: int, job: Job[Any] | None) -> None:
        work = self._work[seat]
        assert work.runner
        if job:
            work.job = job
            work.runner.ask(job, partial(self._take, seat))
        else:
            work.runner, self.sitting.reviews = None, {**self.sitting.reviews, seat: work.inquiry.report}
            self.on_report(seat)
            self.go_on()

    def _take(self, seat: int, answer: object) -> None:
        try:
            job: Job[Any] | None = self._work[seat].jobs.send(answer)
        except StopIteration:
            job = None
        self._ask(seat, job)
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
