"""Hints and the review: the search's findings, put to a person. Each job sees only what that seat knew."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from time import perf_counter
from typing import Any

from festival_desktop.bots import DEFAULT_THINK_MS
from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import Budget, Line, Search, Stop, never
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import journal
from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

CLOSE = 0.005
"""A choice is close if another may be within this much of its chance to win."""
COSTLY, SURE = 0.03, 2.0
"""A mistake costs at least this much of a chance to win, even less that many standard errors."""
MOST_MISTAKES = 3
GLANCE_MS, SECOND_LOOK_MS = 250, 750


@dataclass(frozen=True, slots=True)
class Hint:
    """`outcome` followed the choice in that `share` of the worlds. With none, `share` is the chance to win after it."""

    parts: Parts
    outcome: Message | None
    share: float
    close: bool

    @classmethod
    def of(cls, search: Search, line: Line) -> "Hint":
        """The reason is whatever most sets the choice apart from the others."""
        others = [other for other in search.lines if other is not line and other.chances]

        def share(of: Line, outcome: str) -> float:
            return of.outcomes[outcome] / len(of.chances)

        def telling(outcome: str) -> float:
            return 1.3 * share(line, outcome) - fmean([share(other, outcome) for other in others] or [0])

        leads = (line.edge_over(other) for other in search.lines if other is not line)
        close = any(lead - error < CLOSE for lead, error in leads) or not line.chances
        if not line.outcomes:
            return cls(line.parts, None, fmean(line.chances or [0]), close)
        outcome = max(line.outcomes, key=telling)
        return cls(line.parts, search.messages[outcome], share(line, outcome), close)

    @property
    def reason(self) -> Message:
        if self.outcome is None:
            return say(
                "It gains nothing at once, but leaves you about {chances} chances in 100 of winning.",
                chances=round(100 * self.share),
            )
        if self.share >= 0.9:
            return say("It almost always {outcome}.", outcome=self.outcome)
        if self.share >= 0.6:
            return say("It usually {outcome}.", outcome=self.outcome)
        if self.share >= 0.3:
            return say("It often {outcome}.", outcome=self.outcome)
        return say("It sometimes {outcome}.", outcome=self.outcome)


@dataclass(frozen=True, slots=True)
class HintJob:
    view: View[Any]
    seed: int
    worlds: int | None = None

    def answer(self, stop: Stop = never) -> Hint:
        search = Search(self.view, self.seed, explained=True).run(Budget(2 * DEFAULT_THINK_MS, self.worlds, stop))
        return Hint.of(search, search.best)


@dataclass(frozen=True, slots=True)
class Turn:
    """A person's whole choice. `moves` had been made before it, in that `period` of the plot."""

    moves: int
    period: int
    view: View[Any]
    parts: Parts
    told: Message | None = None
    """What the seat's journal says of it."""


@dataclass(frozen=True, slots=True)
class Survey:
    chances: list[list[float]]
    """Each seat's chance to win at each period, and at the end."""
    turns: list[Turn]


@dataclass(frozen=True, slots=True)
class SurveyJob:
    """Plays a game through again. Raises `IllegalMove` if its moves no longer replay."""

    setup: Setup
    seed: int
    moves: Sequence[tuple[int, str]]
    people: Sequence[int]
    taught: int = 0
    """So many moves at the start were a lesson's, and are not judged."""

    def answer(self, stop: Stop = never) -> Survey:
        driver = Driver.start(self.setup, self.seed)
        judge = Judge.of(self.setup.game.id)
        strategy = strategy_of(self.setup.game)
        survey, period = Survey([], []), object()
        begun: dict[int, Turn] = {}
        for seat, notation in self.moves:
            if period != (period := strategy.period(driver.state)):
                survey.chances.append(judge.chances(self.setup, driver.state))
            if seat in self.people and seat not in begun and len(driver.options(seat)) > 1:
                begun[seat] = Turn(len(driver.moves), len(survey.chances) - 1, driver.view(seat), ())
            earlier = len(driver.context.events)
            driver.play(seat, notation)
            if turn := begun.pop(seat, None):
                news = (entry.message for entry in journal(driver.context.events[earlier:], seat) if entry.seat == seat)
                turn = replace(turn, parts=(*turn.parts, notation), told=next(news, None))
                if driver.moves[-1].draft:
                    begun[seat] = turn
                elif turn.moves >= self.taught:
                    survey.turns.append(turn)
        if driver.is_over:
            survey.chances.append(judge.chances(self.setup, driver.state))
        return survey


@dataclass(frozen=True, slots=True)
class Mistake:
    turn: Turn
    cost: float
    """In chance to win."""
    better: Hint


@dataclass(frozen=True, slots=True)
class TurnJob:
    """Whatever looks better at a glance is tried again in fresh worlds, so that a fluke is not called a mistake."""

    turn: Turn
    seed: int
    worlds: int | None = None
    clock: Callable[[], float] = perf_counter

    def answer(self, stop: Stop = never) -> Mistake | None:
        view, made = self.turn.view, self.turn.parts
        glance = Search(view, self.seed, [made]).run(Budget(GLANCE_MS, self.worlds, stop, self.clock))
        leads = {line.parts: line.edge_over(glance.lines[0]) for line in glance.lines[1:]}
        rival = max(leads, key=lambda parts: leads[parts][0] - min(1, leads[parts][1]), default=None)
        if rival is None or sum(leads[rival]) < COSTLY:
            return None
        again = Search(view, derive_seed(self.seed, 1), [made, rival], explained=True, racing=False)
        played, better = again.run(Budget(SECOND_LOOK_MS, self.worlds and 4 * self.worlds, stop, self.clock)).lines
        cost, error = better.lead_over(played)
        return Mistake(self.turn, cost, Hint.of(again, better)) if cost - SURE * error >= COSTLY else None


def costliest(mistakes: Sequence[Mistake], seat: int) -> list[Mistake]:
    own = [mistake for mistake in mistakes if mistake.turn.view.seat == seat]
    return sorted(own, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]
