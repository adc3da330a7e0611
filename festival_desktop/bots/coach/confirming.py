"""Tests a finding without the judge that proposed it: both choices are played to the end of the game."""

from math import exp, inf, sqrt
from statistics import fmean
from typing import Any

from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import Budget
from festival_desktop.bots.worlds import Worlds
from festival_desktop.engine.steps import BaseState
from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View

CREDIT, JUDGES_ERROR = 0.6, 0.4
"""A gap that a judge has picked out proves to be about that share of its size, give or take that share."""
LEAST_COST, PLAIN_COST = 0.04, 0.06
"""A cost between the two has to stand well clear of its error."""
FEWEST_WORLDS, MOST_WORLDS, PROVEN = 12, 400, 2.5
"""It stops early once the games alone put the better choice that many standard errors ahead."""
CLOSE_GAME = 0.07
"""As a share of the winning score."""


def result(worlds: Worlds, end: BaseState) -> float:
    """From 0 to 1. A close game counts as partly won and partly lost, so that fewer games tell two choices apart."""
    rules, seat = worlds.setup.rules, worlds.seat
    scores = [*rules.scores(end), *worlds.strategy.par(end)]
    margin = scores[seat] - max(score for other, score in enumerate(scores) if other != seat)
    winners = rules.leaders(end)
    won = (seat in winners) / len(winners) if worlds.setup.players > 1 else margin >= 0
    return (won + 2 / (1 + exp(-max(-30, margin / (CLOSE_GAME * max(1, *scores)))))) / 3


def lead(worlds: Worlds, end: BaseState) -> float:
    """Over the average rival, in what those points would be worth in a level game."""
    judge = Judge.at(worlds.setup)
    return judge.point * judge.lead(worlds.setup, end, worlds.seat)


def confirmed(
    view: View[Any],
    choices: tuple[Parts, Parts],
    judged: tuple[float, float],
    seed: int,
    budget: Budget,
    by_points: bool = False,
) -> float | None:
    """What the second choice costs in chance to win, or None unless the games put the first ahead.

    `judged` is the judge's figure for that, and its standard error. The cost weighs it and the games' by their errors.
    """
    worlds, gains, outcome = Worlds(view, seed), [], lead if by_points else result
    expected, doubt = CREDIT * judged[0], (JUDGES_ERROR * judged[0]) ** 2 + judged[1] ** 2 + 0.02**2
    deadline = inf if budget.worlds is not None else budget.milliseconds / 1000
    for world in range(budget.worlds or MOST_WORLDS):
        start = worlds.imagine(world)
        first, second = (outcome(worlds, worlds.after(start, world, parts, to_the_end=True)) for parts in choices)
        gains.append(first - second)
        mean, count = fmean(gains), len(gains)
        noise = (sum((gain - mean) ** 2 for gain in gains) + 0.1) / count**2  # A few games may agree by chance.
        cost, error = (mean * doubt + expected * noise) / (doubt + noise), sqrt(doubt * noise / (doubt + noise))
        is_settled = count >= FEWEST_WORLDS and (mean > PROVEN * sqrt(noise) or cost + error < LEAST_COST)
        if is_settled or budget.stop() or worlds.effort() > deadline:
            break
    return cost if mean > 0 and cost >= max(LEAST_COST, min(1.5 * error, PLAIN_COST)) else None
