"""Tests a finding without the judge that proposed it: both choices are played to the end of the game."""

from dataclasses import dataclass, replace
from math import exp, inf, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from festival_desktop.bots.coach.batches import Batches, run
from festival_desktop.bots.coach.weighing import Suspect
from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import Stop, never
from festival_desktop.bots.worlds import Worlds
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.coaching import Comparison
from festival_desktop.engine.steps import BaseState
from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View

CREDIT, JUDGES_ERROR = 0.6, 0.4
"""A gap that a judge has picked out proves to be about that share of its size, give or take that share."""
LEAST_COST, PLAIN_COST = 0.04, 0.06
"""A cost between the two has to stand well clear of its error."""
FEWEST_WORLDS, MOST_WORLDS, PROVEN = 12, 400, 2.5
"""It stops early once the games alone put the better choice that many standard errors ahead."""
SECONDS, SECONDS_IN_DOUBT, CLEAR, LEAST_LEAD = 6, 15, 1.5, 0.5
"""A mistake gets the longer time until the games are `CLEAR`, and then needs `LEAST_LEAD`. Both are in
standard errors."""
LANES, STRETCH_SECONDS = 2, 0.6
"""The worlds are dealt in turn to so many jobs, each of which plays for about so long."""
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


class Played(NamedTuple):
    """In one world: how far the first choice came out ahead, and the seconds of `Worlds.effort` that it took."""

    gain: float
    effort: float


@dataclass(frozen=True, slots=True)
class GamesJob:
    """A stretch of one lane, from its `first` world on."""

    view: View[Any]
    choices: tuple[Parts, Parts]
    seed: int
    first: int
    worlds: int | None = None
    by_points: bool = False

    def answer(self, stop: Stop = never) -> dict[int, Played]:
        worlds, played, outcome = Worlds(self.view, self.seed), {}, lead if self.by_points else result
        for world in range(self.first, self.worlds or MOST_WORLDS, LANES):
            began, start = worlds.effort(), worlds.imagine(world)
            first, second = (
                outcome(worlds, worlds.after(start, world, parts, to_the_end=True)) for parts in self.choices
            )
            played[world] = Played(first - second, worlds.effort() - began)
            if stop() or worlds.effort() > STRETCH_SECONDS:
                break
        return played


class Confirmation:
    """The games played so far for one suspect. With a number of `worlds`, there is no limit on time."""

    def __init__(self, view: View[Any], suspect: Suspect, seed: int, worlds: int | None = None) -> None:
        choices = suspect.comparison.better.parts, suspect.comparison.worse.parts
        self._job = GamesJob(view, choices, derive_seed(seed, 2), 0, worlds, suspect.kind == "slip")
        self._suspect = suspect
        self._waiting: dict[int, Played] = {}
        self._gains: list[float] = []
        self._effort = 0.0

    @property
    def is_in_doubt(self) -> bool:
        """More games might well change the verdict."""
        return self._suspect.kind == "mistake" and -LEAST_LEAD < self._lead < CLEAR and not self._is_settled

    def batches(self, is_patient: bool = True) -> Batches:
        """It can be asked again, and goes on from where it was."""
        while not self._is_settled and self._effort <= self._time(is_patient):
            if (world := len(self._gains)) not in self._waiting:
                firsts = (self._next_in(lane) for lane in range(world, world + LANES))
                for played in (yield [replace(self._job, first=first) for first in firsts]):
                    self._waiting |= played
                if world not in self._waiting:
                    return
            gain, effort = self._waiting.pop(world)
            self._gains.append(gain)
            self._effort += effort

    @property
    def comparison(self) -> Comparison | None:
        """With the figures that the games bear out, or None unless they put the better choice ahead."""
        (kind, found, judged), (cost, error) = self._suspect, self._cost
        if self._lead <= LEAST_LEAD * (kind == "mistake") or cost < max(LEAST_COST, min(1.5 * error, PLAIN_COST)):
            return None
        if kind == "slip":
            return replace(found, gain=cost / Judge.at(self._job.view.setup).point, is_close=False)
        top = min(1, max(cost, (found.better.chance + found.worse.chance + cost) / 2))
        return replace(
            found,
            better=replace(found.better, chance=top),
            worse=replace(found.worse, chance=top - cost),
            gain=0 if found.is_close else found.gain * min(1, cost / judged[0]),
            is_close=False,
        )

    def _next_in(self, world: int) -> int:
        while world in self._waiting:
            world += LANES
        return world

    def _time(self, is_patient: bool) -> float:
        if self._job.worlds is not None or not self._gains:
            return inf
        return SECONDS_IN_DOUBT if is_patient and self.is_in_doubt else SECONDS

    @property
    def _noise(self) -> float:
        """The variance of the games' mean, with a little more, as a few games may agree by chance."""
        mean = fmean(self._gains)
        return (sum((gain - mean) ** 2 for gain in self._gains) + 0.1) / len(self._gains) ** 2

    @property
    def _lead(self) -> float:
        """By the games alone, in standard errors."""
        return fmean(self._gains) / sqrt(self._noise)

    @property
    def _cost(self) -> tuple[float, float]:
        """In chance to win, with its standard error. It weighs the judge's figure and the games' by their errors."""
        (gap, error), noise = self._suspect.gap, self._noise
        doubt = (JUDGES_ERROR * gap) ** 2 + error**2 + 0.02**2
        cost = (fmean(self._gains) * doubt + CREDIT * gap * noise) / (doubt + noise)
        return cost, sqrt(doubt * noise / (doubt + noise))

    @property
    def _is_settled(self) -> bool:
        return len(self._gains) >= FEWEST_WORLDS and (self._lead > PROVEN or sum(self._cost) < LEAST_COST)


def confirmed(view: View[Any], suspect: Suspect, seed: int, worlds: int | None = None) -> Comparison | None:
    """All at once, in this thread."""
    confirmation = Confirmation(view, suspect, seed, worlds)
    run(confirmation.batches())
    return confirmation.comparison
