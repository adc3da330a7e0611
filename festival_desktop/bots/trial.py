"""Trying a pack with bots: how its games go, and whether the expert's judge still fits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

import numpy as np

from festival_desktop.bots.fitting import Array, Record, fit_doubt, fit_weights, record_of, surprise
from festival_desktop.bots.judge import KNOTS, Judge
from festival_desktop.bots.search import Stop, never
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Setup
from festival_desktop.engine.pack import FittedJudge
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import strategy_of

_RIDGE = 100.0
"""A few hundred games may move the weights only as far as they insist."""
_LEAST_GAIN, _ERRORS = 0.03, 2.5
"""A judge no longer fits if a fitted one is that much less surprised, and by so many standard errors."""


@dataclass(frozen=True, slots=True)
class Played:
    rounds: int
    used: frozenset[tuple[str, int]]
    record: Record

    @property
    def scores(self) -> list[float]:
        return list(self.record.scores[-1])


@dataclass(frozen=True, slots=True)
class TrialGame:
    """A job for a bots' process. They play as in the expert's playouts, which is quick."""

    setup: Setup
    seed: int

    def answer(self, stop: Stop = never) -> Played:
        driver, chance = Driver.start(self.setup, self.seed).playout(), Chance(derive_seed(self.seed, 1))
        strategy, used = strategy_of(self.setup.game), set[tuple[str, int]]()

        def choose(seat: int) -> Move:
            options = driver.options(seat)
            move = options[0] if len(options) == 1 else strategy.play(driver.view(seat), chance)
            used.update(self.setup.rules.used_cards(driver.state, move))
            return move

        record = record_of(driver, choose)
        return Played(driver.state.round, frozenset(used), record)  # type: ignore[attr-defined]


@dataclass(frozen=True, slots=True)
class Refit:
    """A job for a bots' process. Its answer is a better judge for the pack, or None if the present one fits."""

    setup: Setup
    records: Sequence[Record]

    def answer(self, stop: Stop = never) -> FittedJudge | None:
        """Each half of the games is judged by a fit to the other half."""
        judge, halves = Judge.at(self.setup), (self.records[::2], self.records[1::2])
        present, gains = np.array(judge.weights).ravel(), []
        for taught, tried in (halves, halves[::-1]):
            weights, doubt = _fit(taught, present)
            gains += [surprise([each], present, judge.doubt) - surprise([each], weights, doubt) for each in tried]
        if fmean(gains) < max(_LEAST_GAIN, _ERRORS * stdev(gains) / len(gains) ** 0.5):
            return None
        weights, doubt = _fit(self.records, present)
        return FittedJudge(
            weights=tuple(map(tuple, weights.reshape(KNOTS, -1).tolist())),
            doubt=tuple(max(0.01, each) for each in doubt),
        )


def _fit(records: Sequence[Record], start: Array) -> tuple[Array, list[float]]:
    weights = fit_weights(records, start, _RIDGE).round(3)
    return weights, fit_doubt(records, weights)
