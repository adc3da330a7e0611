"""The jobs that weigh one choice that was made. They count time in moves, so each gives the same answer every time."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from festival_desktop.bots.coach.duel import Duel
from festival_desktop.bots.coach.reasons import TRIFLE, compared, gap
from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import Budget, Search, Stop, never
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.coaching import Comparison
from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View

GLANCE_MS, SECOND_LOOK_MS = 120, 350
WORTH_A_LOOK, NOTABLE = 0.035, 0.06
"""In chance to win: at a glance, and at the second look."""
GLANCE_TRUST = 4
"""At a glance, an instinct counts as no more worlds than these, or it would hide a blunder that it knows nothing of."""


class Suspect(NamedTuple):
    """What the judge takes for a mistake, a slip or a best move. `gap` is in chance to win, with its standard error."""

    kind: Literal["mistake", "slip", "best"]
    comparison: Comparison
    gap: tuple[float, float]


class Weighed(NamedTuple):
    is_sound: bool
    suspect: Suspect | None = None


@dataclass(frozen=True, slots=True)
class WeighJob:
    """Whatever stands out at a glance is tried again in fresh worlds, so that a fluke goes no further."""

    view: View[Any]
    played: Parts
    seed: int
    worlds: int | None = None
    praise_from: float = 1
    """By how much the choice must lead the next best to be put forward as a best move."""
    by_points: bool = False
    """The game is as good as decided, so there are no mistakes to find, but only slips."""

    def answer(self, stop: Stop = never) -> Weighed:
        glance = Search(self.view, self.seed, [self.played], self.by_points).run(
            Budget(GLANCE_MS, self.worlds, stop, None, 2)
        )
        own, *others = (replace(line, trust=min(line.trust, GLANCE_TRUST)) for line in glance.lines)
        if (rival := min(others, key=own.lead_so_far, default=None)) is None:
            return Weighed(True)
        lead = own.lead_so_far(rival)
        if -WORTH_A_LOOK < lead < self.praise_from:
            return Weighed(True)
        choices = (rival.parts, own.parts) if lead < 0 else (own.parts, rival.parts)
        budget = Budget(SECOND_LOOK_MS, self.worlds, stop, None, 12)
        duel = Duel(self.view, choices).run(derive_seed(self.seed, 1), budget)
        point = Judge.at(self.view.setup).point
        mean, error = gap(duel, lambda trial: point * trial.lead if self.by_points else trial.chance)
        if mean < max(NOTABLE, error):
            return Weighed(lead > 0 or mean < WORTH_A_LOOK)
        suspect = Suspect(
            "best" if lead > 0 else "slip" if self.by_points else "mistake", compared(duel), (mean, error)
        )
        return Weighed(lead > 0, suspect)


@dataclass(frozen=True, slots=True)
class CompareJob:
    """The first choice is put first unless it turns out worse."""

    view: View[Any]
    choices: tuple[Parts, Parts]
    seed: int
    worlds: int | None = None

    def answer(self, stop: Stop = never) -> Comparison:
        duel = Duel(self.view, self.choices).run(self.seed, Budget(2 * SECOND_LOOK_MS, self.worlds, stop, None, 16))
        lead = gap(duel, lambda trial: trial.chance)[0]
        lead = lead if abs(lead) > TRIFLE else gap(duel, lambda trial: trial.lead)[0]
        return compared(duel.reversed() if lead < 0 else duel)
