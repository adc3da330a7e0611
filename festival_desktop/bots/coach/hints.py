"""A hint: the best choice that the search finds, set against the best one that turns out differently."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from time import perf_counter, time
from typing import Any

from festival_desktop.bots import check_budget
from festival_desktop.bots.coach.duel import Duel
from festival_desktop.bots.coach.reasons import CLEAR_CHANCE, TRIFLE, compared, gap, named
from festival_desktop.bots.search import Budget, Line, Search, Stop, every_choice, never
from festival_desktop.engine.chance import derive_seed, fresh_seed
from festival_desktop.engine.coaching import Comparison
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View

HINT_MS = 1000
SEARCHING = 0.4
"""The share of the time that goes to finding the two choices. The rest goes to comparing them in fresh worlds."""
LEAST_WORLDS, MOST_RIVALS = 6, 3


@dataclass(frozen=True, slots=True)
class Hint:
    moves: Parts
    name: Message
    explanation: Message
    comparison: Comparison | None = None
    """None if there is nothing different to compare it with."""

    @property
    def choice(self) -> str:
        return str(self.name)

    def text(self, names: Sequence[str] = ()) -> str:
        return f"{self.name.text(names)}. {self.explanation.text(names)}"

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True, slots=True)
class HintJob:
    view: View[Any]
    seed: int
    worlds: int | None = None
    milliseconds: float = HINT_MS
    asked_at: float = field(default_factory=time, compare=False)
    """The wait for its process to start comes off its time, up to half of that."""

    def answer(self, stop: Stop = never) -> Hint:
        milliseconds = self.milliseconds - min(self.milliseconds / 2, max(0, 1000 * (time() - self.asked_at)))
        view, deadline = self.view, perf_counter() + milliseconds / 1000
        search = Search(view, self.seed).run(Budget(SEARCHING * milliseconds, self.worlds, stop))
        best, duel = search.best, None
        for rival, _ in zip(self._rivals(search), range(MOST_RIVALS), strict=False):
            budget = Budget(1000 * (deadline - perf_counter()), self.worlds, stop, least=LEAST_WORLDS)
            duel = Duel(view, (best.parts, rival.parts)).run(derive_seed(self.seed, 1), budget)
            if not duel.are_alike:
                comparison = compared(duel if _stays_ahead(best, rival, duel) else duel.reversed())
                better = comparison.better
                return Hint(better.parts, better.name, comparison.explanation(view.setup.game), comparison)
            if self.worlds is None and perf_counter() > deadline:
                break
        if duel is None:
            return Hint(best.parts, named(view, best.parts).name, say("Nothing else is worth trying here."))
        told = say(
            "It hardly matters: “{other}” came to the same in all {tries} tries.",
            other=named(view, duel.choices[1]).name,
            tries=len(duel.trials),
        )
        return Hint(best.parts, named(view, best.parts).name, told)

    def _rivals(self, search: Search) -> Iterator[Line]:
        """The best first, but last of all any that have turned out just like the best choice."""
        best, tried = search.best, {tuple(sorted(line.parts)) for line in search.lines}
        others = sorted((line for line in search.lines if line is not best), key=best.lead_so_far)
        alike = [line for line in others if len(line.chances) > 2 and line.chances == best.chances[: len(line.chances)]]
        yield from (line for line in others if line not in alike)
        yield from (Line(parts) for parts in every_choice(self.view, self.seed) if tuple(sorted(parts)) not in tried)
        yield from alike


@dataclass(frozen=True, slots=True)
class WarmUp:
    """Has a process load all that a game's first hint will need."""

    view: View[Any]

    def answer(self, stop: Stop = never) -> None:
        HintJob(self.view, 0, worlds=1).answer(stop)


def _stays_ahead(best: Line, rival: Line, duel: Duel) -> bool:
    """With all that is known of the two by now. No instinct may overrule a duel that is plainly lost."""
    mean, error = gap(duel, lambda trial: trial.chance)
    if mean < -max(CLEAR_CHANCE, 2.5 * error):
        return False
    both = min(len(best.chances), len(rival.chances))
    first, second = (
        replace(line, chances=[*line.chances[:both], *(trials[side].chance for trials in duel.trials)])
        for side, line in enumerate((best, rival))
    )
    lead = first.lead_so_far(second)
    return lead > 0 if abs(lead) > TRIFLE else gap(duel, lambda trial: trial.lead)[0] >= 0


def advise(view: View[Any], seed: int | None = None, think_ms: float = HINT_MS, iterations: int | None = None) -> Hint:
    """The hint for the view's seat. Raises `ValueError` if that seat has nothing to decide.

    With `iterations` it imagines that many worlds at each stage, however long that takes, so it can be repeated.
    """
    check_budget(think_ms, iterations)
    if not view.legal_moves:
        raise ValueError(tr("That seat has nothing to decide now."))
    return HintJob(view, fresh_seed() if seed is None else seed, iterations, think_ms).answer()
