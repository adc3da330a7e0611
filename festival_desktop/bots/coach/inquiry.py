"""One seat's review, as batches of jobs: its costliest mistakes, its best move, and a swing that was luck."""

from dataclasses import dataclass, replace
from math import inf, sqrt
from typing import Any

from festival_desktop.bots.coach.batches import Batches, run
from festival_desktop.bots.coach.confirming import CREDIT, Confirmation
from festival_desktop.bots.coach.survey import Survey, Turn
from festival_desktop.bots.coach.weighing import NOTABLE, CompareJob, Suspect, Weighed, WeighJob
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.coaching import Comparison, Finding, Report
from festival_desktop.engine.messages import say
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

MOST = {"mistake": 3, "slip": 3, "best": 1}
"""Slips only take the places that mistakes have left."""
MOST_TESTED = {"mistake": 6, "slip": 4, "best": 2}
DECIDED = 0.06
"""With a chance to win that is this near to none or to all, only points are left to play for."""
BATCH, EARLY_TESTS, PROMISING = 4, 3, 0.8
"""Until there is something to show, so many tests come out of turn, each after a batch. A suspect needs `PROMISING`,
divided by the number of choices weighed: weighing more of them is quicker than a test that fails."""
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
        self._begun: dict[int, Confirmation] = {}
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

    def batches(self) -> Batches:
        turns = [turn for turn in self._turns if not (self._mistakes_only and self._chance_at(turn) < 0.01)]
        turns.sort(key=self._likelihood, reverse=True)
        for at in range(0, len(turns), BATCH):
            batch = turns[at : at + BATCH]
            for turn, weighed in zip(batch, (yield [*map(self._weighing, batch)]), strict=True):
                self._weighed[turn.moves] = weighed
                self._untested += [(turn, weighed.suspect)] if weighed.suspect else []
            if not self._found and len(self._begun) < EARLY_TESTS and (promising := self._promising()):
                yield from self._test(*promising, is_patient=False)
        for turn, suspect in sorted(self._untested, key=lambda each: (each[1].kind == "slip", -each[1].gap[0])):
            if self._is_worth_testing(suspect):
                yield from self._test(turn, suspect, is_patient=bool(self._found) or len(self._begun) > EARLY_TESTS)
        for turn, suspect in [each for each in self._untested if each[0].moves in self._begun]:
            if self._is_worth_testing(suspect):
                yield from self._test(turn, suspect, is_patient=True)
        if not self._mistakes_only:
            yield from self._look_for_luck()

    def run(self) -> Report:
        """All at once, in this thread."""
        run(self.batches())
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

    def _promising(self) -> tuple[Turn, Suspect] | None:
        fresh = {
            each.gap[0] * self._ease(turn): (turn, each)
            for turn, each in self._untested
            if turn.moves not in self._begun
        }
        return fresh[max(fresh)] if max(fresh, default=0) >= PROMISING / len(self._weighed) else None

    def _chance_at(self, turn: Turn) -> float:
        return self._survey.periods[turn.period].chances[self._seat]

    def _weighing(self, turn: Turn) -> WeighJob:
        by_points = not self._mistakes_only and not DECIDED < self._chance_at(turn) < 1 - DECIDED
        praised = sorted(suspect.gap[0] for _, suspect in self._untested if suspect.kind == "best")
        least = inf if self._mistakes_only or by_points else max([NOTABLE, *praised[:-1]])
        return WeighJob(turn.view, turn.parts, self._seed_for(turn), self._worlds, least, by_points)

    def _test(self, turn: Turn, suspect: Suspect, is_patient: bool) -> Batches:
        """Without patience, one that is still in doubt is left for later."""
        test = self._begun.setdefault(turn.moves, Confirmation(turn.view, suspect, self._seed_for(turn), self._worlds))
        yield from test.batches(is_patient)
        if is_patient or not test.is_in_doubt:
            self._untested = [each for each in self._untested if each[0] is not turn]
            self._tested[suspect.kind] += 1
            self._found += [Finding(suspect.kind, turn.moves, found)] if (found := test.comparison) else []

    def _look_for_luck(self) -> Batches:
        """A period of sound choices that ended far from where the first of them could be expected to lead."""
        survey, seat = self._survey, self._seat
        found = {finding.moves for finding in self._found}
        explained = {t.period for t in self._turns if t.moves in found or not self._weighed[t.moves].is_sound}
        firsts = {turn.period: turn for turn in reversed(self._turns) if turn.period not in explained}
        for period in sorted(firsts, key=lambda period: -abs(survey.rise(period, seat)))[:2]:
            if abs(rise := survey.rise(period, seat)) < BIG_SWING:
                return
            turn, came = firsts[period], survey.periods[period + 1].chances[seat]
            (hoped,) = yield [CompareJob(turn.view, (turn.parts, turn.parts), self._seed_for(turn), self._worlds)]
            if (came - hoped.better.chance) * (1 if rise > 0 else -1) >= BIG_SWING:
                self._found.append(Finding("luck", turn.moves, replace(hoped, worse=replace(hoped.worse, chance=came))))
                return
