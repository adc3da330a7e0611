"""Many games between bots, and what they show."""

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, pstdev
from typing import Any

from festival_desktop.bots import make_bot
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Medal, Setup

MOST_WORKERS = 60
"""Windows can wait for no more processes than that at once."""


@dataclass(frozen=True, slots=True)
class Result:
    levels: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    decisions: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Series:
    """`levels` has one level for each seat, and moves round by one seat with every game."""

    setup: Setup
    levels: tuple[str, ...]
    seed: int
    think_ms: float

    def play(self, number: int) -> Result:
        seats = range(self.setup.players)
        levels = tuple(self.levels[(seat - number) % len(seats)] for seat in seats)
        bots = [make_bot(levels[seat], derive_seed(self.seed, number, seat), self.think_ms) for seat in seats]
        driver = Driver.start(self.setup, derive_seed(self.seed, number))
        while driver.to_act:
            seat = driver.to_act[0]
            driver.play(seat, bots[seat].choose(driver.view(seat)).notation)
        rules, rounds = self.setup.rules, driver.context.tallies[-1].round
        return Result(levels, rules.scores(driver.state), rules.leaders(driver.state), len(driver.moves), rounds)

    def play_all(self, games: int) -> Iterator[Result]:
        """The results in order, worked out on every core. They do not depend on how many cores there are."""
        cores = min(games, os.cpu_count() or 1, MOST_WORKERS)
        spawning = multiprocessing.get_context("spawn")
        with spawning.Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(self.play, range(games), chunksize=max(1, min(10, games // (4 * cores))))


def wilson_interval(wins: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a rate."""
    z, rate = 1.96, wins / trials
    centre = rate + z * z / (2 * trials)
    half = z * sqrt(rate * (1 - rate) / trials + z * z / (4 * trials * trials))
    scale = 1 + z * z / trials
    return max(0.0, (centre - half) / scale), min(1.0, (centre + half) / scale)


def summarise(series: Series, results: Sequence[Result]) -> dict[str, Any]:
    """The report of `simulate`. A shared win is split evenly."""
    seats = range(series.setup.players)
    places = [(result, seat) for result in results for seat in seats]
    report: dict[str, Any] = {
        "game": series.setup.game.id,
        "players": series.setup.players,
        "games": len(results),
        "seed": series.seed,
        "by_bot": {
            level: _record([(result, seat) for result, seat in places if result.levels[seat] == level], len(results))
            for level in dict.fromkeys(series.levels)
        },
        "by_seat": [_record([(result, seat) for result in results], len(results)) for seat in seats],
        "scores": _spread(result.scores[seat] for result, seat in places),
        "winning_scores": _spread(result.scores[result.winners[0]] for result in results if result.winners),
        "rounds": _spread(result.rounds for result in results),
        "decisions": _spread(result.decisions for result in results),
    }
    if medals := series.setup.rules.medals(series.setup.pack.box, series.setup.players):
        report["medals"] = [_medal_record(medal, results) for medal in medals]
    return report


def _medal_record(medal: Medal, results: Sequence[Result]) -> dict[str, Any]:
    """A game that earns a higher medal counts too."""
    earned = sum(max(result.scores) >= medal.points for result in results)
    return {
        "name": str(medal.name),
        "points": medal.points,
        "rate": round(earned / len(results), 4),
        "interval": [round(end, 4) for end in wilson_interval(earned, len(results))],
    }


def _record(places: Sequence[tuple[Result, int]], games: int) -> dict[str, Any]:
    """Seats in one game are not independent trials, so the interval is taken over games and shared among them."""
    wins = sum(1 / len(result.winners) for result, seat in places if seat in result.winners)
    seats = len(places) // games
    return {
        "seats": seats,
        "wins": round(wins, 4),
        "win_rate": round(wins / len(places), 4),
        "interval": [round(end / seats, 4) for end in wilson_interval(min(wins, games), games)],
        "mean_score": round(fmean(result.scores[seat] for result, seat in places), 2),
    }


def _spread(values: Iterable[int]) -> dict[str, float]:
    numbers = list(values) or [0]
    return {"mean": round(fmean(numbers), 2), "sd": round(pstdev(numbers), 2), "min": min(numbers), "max": max(numbers)}
