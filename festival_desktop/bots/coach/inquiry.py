"""One seat's review, as a run of jobs: its costliest mistakes, its best move, and a swing that was luck."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from math import inf, sqrt
from typing import Any, TypeAlias

from festival_desktop.bots.coach.confirming import CREDIT
from festival_desktop.bots.coach.survey import Survey, Turn
from festival_desktop.bots.coach.weighing import NOTABLE, CompareJob, ConfirmJob, Suspect, Weighed, WeighJob
from festival_desktop.bots.worker import Job
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.coaching import Comparison, Finding, Report
from festival_desktop.engine.messages import say
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

Jobs: TypeAlias = Generator[Job[Any], Any, None]
"""Each job's answer is sent back in."""
MOST = {"mistake": 3, "slip": 3, "best": 1}
"""Slips only take the places that mistakes have left."""
MOST_TESTED = {"mistake": 6, "slip": 4, "best": 2}
DECIDED = 0.06
"""With a chance to win that is this near to none or to all, only points are left to play for."""
FIRST_BATCH, EARLY_TESTS = 4, 3
"""So many likely choices are weighed, and then so many tests come out of turn, until there is something to show."""
BIG_SWING = 0.15


@dataclass(frozen=True, slots=True)
class Mistake:
    view: View[Any]
    comparison: Comparison

    @property
    def played(self) -> Parts:
        return self.comparison.worse.parts

    @property
    def better(self) -> Parts:
        return self.comparison.better.parts

    @property
    def cost(self) -> float:
        return self.comparison.better.chance - self.comparison.worse.chance

    def __str__(self) -> str:
        setup, found = self.view.setup, self.comparison
        told = say(
            "{when}: “{played}” cost about {cost} chances in 100 of winning. Better: {better}. {why}",
            when=setup.rules.progress(self.view.state),
            played=found.worse.name,
            cost=round(100 * self.cost),
            better=found.better.name,
            why=found.explanation(setup.game),
        )
        return str(told)


class Inquiry:
    """The same game and seed always give the same report."""

    def __init__(
        self, survey: Survey, seat: int, seed: int, worlds: int | None = None, mistakes_only: bool = False
    ) -> None:
        self._survey, self._seat, self._seed, self._worlds = survey, seat, seed, worlds
        self._mistakes_only, self._turns = mistakes_only, survey.turns_of(seat)
        self._weighed: dict[int, Weighed] = {}
        self._untested: list[tuple[Turn, Suspect]] = []
        self._tested = dict.fromkeys(MOST, 0)
        self._found: list[Finding] = []

    @property
    def progress(self) -> float:
        """From 0 to 1. The tests take about as long as the rest."""
        tests = sum(self._tested.values())
        return (len(self._weighed) / max(1, len(self._turns)) + tests / (tests + 3)) / 2

    @property
    def report(self) -> Report:
        """So far. The findings are in the order in which they came in the game."""
        faults = [*self._greatest("mistake"), *self._greatest("slip")][: MOST["mistake"]]
        kept = [*faults, *self._greatest("best"), *self._greatest("luck")]
        sound = sum(each.is_sound for each in self._weighed.values())
        return Report(tuple(sorted(kept, key=lambda finding: finding.moves)), len(self._weighed), sound)

    def jobs(self) -> Jobs:
        for count, turn in enumerate(sorted(self._turns, key=self._likelihood, reverse=True), 1):
            chance = self._survey.periods[turn.period].chances[self._seat]
            if self._mistakes_only and chance < 0.01:
                continue
            by_points = not self._mistakes_only and not DECIDED < chance < 1 - DECIDED
            praised = sorted(suspect.gap[0] for _, suspect in self._untested if suspect.kind == "best")
            least = inf if self._mistakes_only or by_points else max([NOTABLE, *praised[:-1]])
            weighed = yield WeighJob(turn.view, turn.parts, self._seed_for(turn), self._worlds, least, by_points)
            self._weighed[turn.moves] = weighed
            self._untested += [(turn, weighed.suspect)] if weighed.suspect else []
            is_early = not self._found and sum(self._tested.values()) < EARLY_TESTS
            if count >= FIRST_BATCH and self._untested and is_early:
                yield from self._test(*max(self._untested, key=lambda each: each[1].gap[0] * self._ease(each[0])))
        for turn, suspect in sorted(self._untested, key=lambda each: (each[1].kind == "slip", -each[1].gap[0])):
            if self._is_worth_testing(suspect):
                yield from self._test(turn, suspect)
        if not self._mistakes_only:
            yield from self._look_for_luck()

    def run(self) -> Report:
        """All at once, in this thread."""
        jobs, answer = self.jobs(), None
        while True:
            try:
                answer = jobs.send(answer).answer()
            except StopIteration:
                return self.report

    def mistakes(self) -> list[Mistake]:
        """The costliest first."""
        views = {turn.moves: turn.view for turn in self._turns}
        return [Mistake(views[finding.moves], finding.comparison) for finding in self._greatest("mistake")]

    def _greatest(self, kind: str) -> list[Finding]:
        return sorted((each for each in self._found if each.kind == kind), key=lambda f: -f.size)[: MOST.get(kind, 1)]

    def _is_worth_testing(self, suspect: Suspect) -> bool:
        kind, leading = suspect.kind, self._greatest(suspect.kind)
        if self._tested[kind] >= MOST_TESTED[kind]:
            return False
        if kind == "slip":
            return sum(each.is_fault for each in self._found) < MOST[kind]
        return len(leading) < MOST[kind] or CREDIT * suspect.gap[0] > leading[-1].size

    def _seed_for(self, turn: Turn) -> int:
        return derive_seed(self._seed, turn.moves)

    def _ease(self, turn: Turn) -> float:
        """The later a choice came, the sooner it is played to the end."""
        return 1.3 - strategy_of(turn.view.setup.game).remaining(turn.view.state)

    def _likelihood(self, turn: Turn) -> float:
        rise, shared = self._survey.rise(turn.period, self._seat), sum(t.period == turn.period for t in self._turns)
        return (0.01 + max(-rise, rise / 2)) * self._ease(turn) / sqrt(shared)

    def _test(self, turn: Turn, suspect: Suspect) -> Jobs:
        self._untested = [each for each in self._untested if each[0] is not turn]
        comparison = yield ConfirmJob(turn.view, suspect, self._seed_for(turn), self._worlds)
        self._tested[suspect.kind] += 1
        self._found += [Finding(suspect.kind, turn.moves, comparison)] if comparison else []

    def _look_for_luck(self) -> Jobs:
        """A period of sound choices that ended far from where the first of them could be expected to lead."""
        survey, seat = self._survey, self._seat
        found = {finding.moves for finding in self._found}
        explained = {t.period for t in self._turns if t.moves in found or not self._weighed[t.moves].is_sound}
        firsts = {turn.period: turn for turn in reversed(self._turns) if turn.period not in explained}
        for period in sorted(firsts, key=lambda period: -abs(survey.rise(period, seat)))[:2]:
            if abs(rise := survey.rise(period, seat)) < BIG_SWING:
                return
            turn, came = firsts[period], survey.periods[period + 1].chances[seat]
            hoped = yield CompareJob(turn.view, (turn.parts, turn.parts), self._seed_for(turn), self._worlds)
            if (came - hoped.better.chance) * (1 if rise > 0 else -1) >= BIG_SWING:
                self._found.append(Finding("luck", turn.moves, replace(hoped, worse=replace(hoped.worse, chance=came))))
                return
