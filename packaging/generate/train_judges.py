"""Fits a game's judge to games between bots, and writes it to assets/judges."""

import argparse
import json
import multiprocessing
from dataclasses import dataclass
from itertools import product
from typing import cast

import numpy as np
from numpy.typing import NDArray
from train_instincts import fit_instinct, trials

from festival_desktop.bots.judge import KNOTS, Judge, blend, judge_path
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
SMOOTHNESS = 20.0
"""How firmly a rare feature is held to one weight throughout a game."""


@dataclass(frozen=True, slots=True)
class Record:
    """One game, at the start of each period. `rows` is by period, seat and weight; `scores` has the final ones too."""

    rows: Array
    scores: Array
    remaining: Array
    shares: Array


def play(game_id: str, seed: int, number: int) -> Record:
    """Every other game has four seats, or the most that there are. The rest take the seat counts in turn."""
    game, chance = GAMES[game_id], Chance(derive_seed(seed, number, 1))
    counts = [count for count in game.seats if count > 1]
    players = counts[number // 2 % len(counts)] if number % 2 else min(4, counts[-1])
    setup = make_setup(
        game_id, players, {option.name: chance.pick(option.choices_at(players)) for option in game.options}
    )
    driver, strategy = Driver.start(setup, derive_seed(seed, number)), strategy_of(game)
    rows, scores, remaining, period = [], [], [], object()
    while driver.to_act:
        if period != (period := strategy.period(driver.state)):
            remaining.append(strategy.remaining(driver.state))
            features = np.array([(1, *strategy.features(driver.state, seat)) for seat in range(players)], float)
            rows.append(np.hstack([share * features for share in blend(remaining[-1])]))
            scores.append(setup.rules.scores(driver.state))
        seat = driver.to_act[0]
        options = driver.options(seat)
        astray = len(options) == 1 or chance.fraction() < STRAY
        driver.play(seat, (chance.pick(options) if astray else strategy.play(driver.view(seat), chance)).notation)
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


def surprise(records: list[Record], weights: Array, doubt: tuple[float, float]) -> float:
    """The mean of minus the logarithm of the chance that the winner was given."""
    losses = []
    for record in records:
        spread = doubt[0] + doubt[1] * np.sqrt(record.remaining.clip(0))
        odds = (record.scores[:-1] + record.rows @ weights) / spread[:, None]
        odds -= odds.max(axis=1, keepdims=True)
        losses.append(np.mean(np.log(np.exp(odds).sum(axis=1)) - odds @ record.shares))
    return float(np.mean(losses))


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
    arguments = parser.parse_args()
    jobs = [(arguments.game, arguments.seed, number) for number in range(arguments.games)]
    if arguments.instinct:
        with multiprocessing.get_context("spawn").Pool() as pool:
            found = [trial for some in pool.starmap(trials, jobs, 1) for trial in some]
        update(arguments.game, instinct=fit_instinct(found, Judge.of(arguments.game).instinct))
        return
    with multiprocessing.get_context("spawn").Pool() as pool:
        records = pool.starmap(play, jobs, 10)
    unseen, seen = records[: min(300, len(records) // 5)], records[min(300, len(records) // 5) :]
    weights = fit_weights(seen)
    unit = float(np.mean([record.scores[-1].std() for record in seen])) / 10
    doubts = [(unit * near, unit * far) for near, far in product((1, 2, 3, 5), (2, 4, 6, 8, 11, 14, 18))]
    doubt = min(doubts, key=lambda each: surprise(seen[:300], weights, each))
    blind = min(surprise(unseen, 0 * weights, each) for each in doubts)
    print(f"Surprise in games not fitted to: {surprise(unseen, weights, doubt):.3f}; by the scores alone {blind:.3f}")
    update(arguments.game, weights=weights.round(4).reshape(KNOTS, -1).tolist(), doubt=[round(d, 3) for d in doubt])


if __name__ == "__main__":
    main()
