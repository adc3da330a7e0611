"""Fits a game's judge to games between bots, and writes it to assets/judges."""

import argparse
import json
import multiprocessing
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import cast

import numpy as np
from numpy.typing import NDArray
from train_instincts import fit_instinct, trials
from train_network import train_network

from festival_desktop.bots.judge import KNOTS, Judge, blend, feature_row, judge_path, spread
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup

Array = NDArray[np.float64]
STRAY = 0.04
"""How often a move is made at random, so that the judge also sees what mistakes lead to."""
TRUST = 0.7
"""In a target, the weight of what happened later beside the judge's own view of the next period."""
RIDGE = 3.0
CAREFUL_GAMES = 400
"""How sure the judge is, is fitted to so many games that played no part in its weights."""
SMOOTHNESS = 20.0
"""How firmly a rare feature is held to one weight throughout a game."""


@dataclass(frozen=True, slots=True)
class Record:
    """One game, at the start of each period. `rows` is by period, seat and weight; `scores` has the final ones too."""

    rows: Array
    scores: Array
    remaining: Array
    shares: Array


def play(game_id: str, seed: int, number: int, is_careful: bool = False) -> Record:
    """Every other game has four seats, or the most that there are. The rest take the seat counts in turn.

    A careful game is between `skilled` bots that never stray.
    """
    game, chance = GAMES[game_id], Chance(derive_seed(seed, number, 1))
    counts = [count for count in game.seats if count > 1]
    players = counts[number // 2 % len(counts)] if number % 2 else min(4, counts[-1])
    setup = make_setup(
        game_id, players, {option.name: chance.pick(option.choices_at(players)) for option in game.options}
    )
    driver, strategy = Driver.start(setup, derive_seed(seed, number)).playout(), strategy_of(game)
    rows, scores, remaining, period = [], [], [], object()
    while driver.to_act:
        if period != (period := strategy.period(driver.state)):
            remaining.append(strategy.remaining(driver.state))
            features = np.array([feature_row(strategy, driver.state, seat) for seat in range(players)], float)
            rows.append(np.hstack([share * features for share in blend(remaining[-1])]))
            scores.append(setup.rules.scores(driver.state))
        seat = driver.to_act[0]
        options = driver.options(seat)
        astray = len(options) == 1 or (not is_careful and chance.fraction() < STRAY)
        choose = strategy.skilled if is_careful else strategy.play
        driver.make(seat, chance.pick(options) if astray else choose(driver.view(seat), chance))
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


def fit_weights(records: list[Record]) -> Array:
    """Mostly to the differences between seats, which decide a game. The levels count a little, for solo play."""

    def centred(values: Array) -> Array:
        return cast("Array", values - 0.9 * values.mean(axis=1, keepdims=True))

    rows = np.vstack([centred(record.rows).reshape(-1, record.rows.shape[2]) for record in records])
    bends = np.kron(np.diff(np.eye(KNOTS), axis=0), np.eye(rows.shape[1] // KNOTS))
    gram, weights = (
        rows.T @ rows + RIDGE * np.eye(rows.shape[1]) + SMOOTHNESS * bends.T @ bends,
        np.zeros(rows.shape[1]),
    )
    for trust in (1, TRUST, TRUST, TRUST):
        targets = np.concatenate([centred(_targets(record, weights, trust)).ravel() for record in records])
        weights = np.linalg.solve(gram, rows.T @ targets).astype(np.float64)
    return weights


def surprise(records: list[Record], weights: Array, doubt: Sequence[float]) -> float:
    """The mean of minus the logarithm of the chance that the winner was given."""
    losses = []
    for record in records:
        spreads = np.array([spread(doubt, remaining) for remaining in record.remaining])
        odds = (record.scores[:-1] + record.rows @ weights) / spreads[:, None]
        odds -= odds.max(axis=1, keepdims=True)
        losses.append(np.mean(np.log(np.exp(odds).sum(axis=1)) - odds @ record.shares))
    return float(np.mean(losses))


def fit_doubt(records: list[Record], weights: Array) -> list[float]:
    """Each figure in turn is nudged, by ever smaller steps."""
    unit = float(np.mean([record.scores[-1].std() for record in records]))
    doubt = [0.2 * unit, 0.6 * unit, unit]
    for step, at in product((1.5, 1.5, 1.3, 1.2, 1.1, 1.1, 1.05, 1.03), range(KNOTS)):
        tries = ([*doubt[:at], doubt[at] * factor, *doubt[at + 1 :]] for factor in (1, step, 1 / step))
        doubt = min(tries, key=partial(surprise, records, weights))
    return [round(each, 3) for each in doubt]


def update(game_id: str, **parts: object) -> None:
    path = judge_path(game_id)
    kept = json.loads(path.read_text("utf-8")) if path.exists() else {}
    path.write_text(json.dumps(kept | parts) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--instinct", action="store_true", help="improve its instinct instead; 300 games will do")
    parser.add_argument("--doubt", action="store_true", help="keep its weights, and fit only how sure it is")
    parser.add_argument("--network", action="store_true", help="train Festival!'s network instead, on 30000 games")
    arguments = parser.parse_args()
    if arguments.network:
        train_network(arguments.games, arguments.seed)
        return
    jobs = [(arguments.game, arguments.seed, number) for number in range(arguments.games)]
    if arguments.instinct:
        with multiprocessing.get_context("spawn").Pool() as pool:
            found = [trial for some in pool.starmap(trials, jobs, 1) for trial in some]
        update(arguments.game, instinct=fit_instinct(found, Judge.of(arguments.game).instinct))
        return
    with multiprocessing.get_context("spawn").Pool() as pool:
        if arguments.doubt:
            weights = np.array(Judge.of(arguments.game).weights).ravel()
        else:
            weights = fit_weights(pool.starmap(play, jobs, 10)).round(4)
        careful = pool.starmap(play, [(arguments.game, arguments.seed + 1, n, True) for n in range(CAREFUL_GAMES)], 10)
    doubt = fit_doubt(careful, weights)
    blind = surprise(careful, 0 * weights, fit_doubt(careful, 0 * weights))
    print(f"Surprise: {surprise(careful, weights, doubt):.3f}; by the scores alone {blind:.3f}")
    update(arguments.game, weights=weights.reshape(KNOTS, -1).tolist(), doubt=doubt)


if __name__ == "__main__":
    main()
