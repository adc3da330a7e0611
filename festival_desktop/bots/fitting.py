"""Fitting a judge to games between bots. It imports NumPy, which is slow to load, so it is imported late."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from festival_desktop.bots.judge import KNOTS, blend, feature_row, spread
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import strategy_of

Array: TypeAlias = NDArray[np.float64]
TRUST = 0.7
"""In a target, the weight of what happened later beside the judge's own view of the next period."""
RIDGE = 3.0
SMOOTHNESS = 20.0
"""How firmly a rare feature is held to one weight throughout a game."""


@dataclass(frozen=True, slots=True)
class Record:
    """One game, at the start of each period. `rows` is by period, seat and weight; `scores` has the final ones too."""

    rows: Array
    scores: Array
    remaining: Array
    shares: Array


def record_of(driver: Driver, choose: Callable[[int], Move]) -> Record:
    """Plays the game to its end. `choose` is given the seat."""
    setup, players, strategy = driver.setup, driver.setup.players, strategy_of(driver.setup.game)
    rows, scores, remaining, period = [], [], [], object()
    while driver.to_act:
        if period != (period := strategy.period(driver.state)):
            remaining.append(strategy.remaining(driver.state))
            features = np.array([feature_row(strategy, driver.state, seat) for seat in range(players)], float)
            rows.append(np.hstack([share * features for share in blend(remaining[-1])]))
            scores.append(setup.rules.scores(driver.state))
        driver.make(driver.to_act[0], choose(driver.to_act[0]))
    winners = setup.rules.leaders(driver.state)
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    scores.append(setup.rules.scores(driver.state))
    return Record(np.array(rows), np.array(scores, float), np.array(remaining, float), np.array(shares))


def _targets(record: Record, weights: Array, trust: float) -> Array:
    """The points that each seat has yet to score."""
    forecasts, finals = record.scores[:-1] + record.rows @ weights, np.empty_like(record.scores[:-1])
    later = record.scores[-1]
    for period in reversed(range(len(finals))):
        finals[period] = later
        later = trust * later + (1 - trust) * forecasts[period]
    return finals - record.scores[:-1]


def fit_weights(records: Sequence[Record], start: Array | None = None, ridge: float = RIDGE) -> Array:
    """Mostly to the differences between seats, which decide a game. The levels count a little, for solo play.

    `ridge` says how firmly they are held to those at the `start`, or to zero.
    """

    def centred(values: Array) -> Array:
        return cast("Array", values - 0.9 * values.mean(axis=1, keepdims=True))

    rows = np.vstack([centred(record.rows).reshape(-1, record.rows.shape[2]) for record in records])
    bends = np.kron(np.diff(np.eye(KNOTS), axis=0), np.eye(rows.shape[1] // KNOTS))
    gram = rows.T @ rows + ridge * np.eye(rows.shape[1]) + SMOOTHNESS * bends.T @ bends
    weights = start = np.zeros(rows.shape[1]) if start is None else start
    for trust in (1, TRUST, TRUST, TRUST):
        targets = np.concatenate([centred(_targets(record, weights, trust)).ravel() for record in records])
        weights = start + np.linalg.solve(gram, rows.T @ (targets - rows @ start)).astype(np.float64)
    return weights


def surprise(records: Sequence[Record], weights: Array, doubt: Sequence[float]) -> float:
    """The mean of minus the logarithm of the chance that the winner was given."""
    losses = []
    for record in records:
        spreads = np.array([spread(doubt, remaining) for remaining in record.remaining])
        odds = (record.scores[:-1] + record.rows @ weights) / spreads[:, None]
        odds -= odds.max(axis=1, keepdims=True)
        losses.append(np.mean(np.log(np.exp(odds).sum(axis=1)) - odds @ record.shares))
    return float(np.mean(losses))


def fit_doubt(records: Sequence[Record], weights: Array) -> list[float]:
    """Each figure in turn is nudged, by ever smaller steps."""
    unit = max(0.5, float(np.mean([record.scores[-1].std() for record in records])))
    doubt = [0.2 * unit, 0.6 * unit, unit]
    for step, at in product((1.5, 1.5, 1.3, 1.2, 1.1, 1.1, 1.05, 1.03), range(KNOTS)):
        tries = ([*doubt[:at], doubt[at] * factor, *doubt[at + 1 :]] for factor in (1, step, 1 / step))
        doubt = min(tries, key=partial(surprise, records, weights))
    return [round(each, 3) for each in doubt]
