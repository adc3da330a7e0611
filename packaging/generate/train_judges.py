"""Fits a game's judge to games between bots, and writes it to assets/judges."""

import argparse
import json
import multiprocessing

import numpy as np
from train_instincts import fit_instinct, trials
from train_network import train_network

from festival_desktop.bots.fitting import Record, fit_doubt, fit_weights, record_of, surprise
from festival_desktop.bots.judge import KNOTS, Judge, judge_path
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup

STRAY = 0.04
"""How often a move is made at random, so that the judge also sees what mistakes lead to."""
CAREFUL_GAMES = 400
"""How sure the judge is, is fitted to so many games that played no part in its weights."""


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

    def choose(seat: int) -> Move:
        options = driver.options(seat)
        if len(options) == 1 or (not is_careful and chance.fraction() < STRAY):
            return chance.pick(options)
        return (strategy.skilled if is_careful else strategy.play)(driver.view(seat), chance)

    return record_of(driver, choose)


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
