"""Fits a judge's instinct: several choices are played on from the same real position, and their traits compared."""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np

from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import is_drafting
from festival_desktop.bots.worlds import play_period
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.strategy import Parts, Traits, strategy_of
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup

Trial: TypeAlias = list[tuple[Traits, float]]
"""The traits of some choices in one position, and the chance to win that each led to."""
SUGGESTED, OTHERS = 3, 1
"""How many choices are tried: those that the instinct so far likes best, and some at random."""
RIDGE = 10.0
EARLY_MOVES, EARLY_SHARE = 11, 0.2
"""Playouts from the start of a long period are slow, so only a share of those positions is tried."""


def chance_after(driver: Driver, parts: Parts, seed: int) -> float:
    setup, trial, seat = driver.setup, driver.copy(), driver.to_act[0]
    for part in parts:
        trial.play(seat, part)
    play_period(trial, driver.state, Chance(seed))
    return Judge.of(setup.game.id).chances(setup, trial.state)[seat]


def trials(game_id: str, seed: int, number: int) -> list[Trial]:
    """From one game. The hidden cards are the real ones, which are a fair sample of what they could be."""
    game, judge, chance, found = GAMES[game_id], Judge.of(game_id), Chance(derive_seed(seed, number, 2)), []
    driver = Driver.start(make_setup(game_id, min(4, game.seats[-1])), derive_seed(seed, number))
    period, began, is_long = object(), 0, False
    while driver.to_act:
        if period != (period := strategy_of(game).period(driver.state)):
            began, is_long = len(driver.moves), len(driver.moves) - began > 2 * EARLY_MOVES
        view = driver.view(seat := driver.to_act[0])
        choices = {} if is_drafting(view) else strategy_of(game).choices(view)
        if not any(choices.values()):
            driver.play(seat, strategy_of(game).play(view, chance).notation)
            continue
        ranked = sorted(choices, key=lambda parts: -judge.prior(choices[parts]) - 0.02 * chance.fraction())
        rest, luck = ranked[SUGGESTED:], chance.below(2**64)
        chance.shuffle(rest)
        is_early = is_long and len(driver.moves) - began < EARLY_MOVES
        if len(ranked) > 1 and (not is_early or chance.fraction() < EARLY_SHARE):
            found.append([(choices[p], chance_after(driver, p, luck)) for p in ranked[:SUGGESTED] + rest[:OTHERS]])
        for part in ranked[0]:
            driver.play(seat, part)
    return found


def fit_instinct(found: list[Trial], before: Mapping[str, float]) -> dict[str, float]:
    """A trait that was seldom seen keeps close to its weight `before`."""
    names = sorted({name for trial in found for traits, _ in trial for name in traits})
    gram, moment = RIDGE * np.eye(len(names)), RIDGE * np.array([before.get(name, 0) for name in names], float)
    for trial in found:
        rows = np.array([[traits.get(name, 0) for name in names] for traits, _ in trial], float)
        rows -= rows.mean(axis=0)
        gram += rows.T @ rows
        moment += rows.T @ np.array([chance for _, chance in trial])
    return dict(zip(names, np.linalg.solve(gram, moment).round(4).tolist(), strict=True))
