"""Each seat's chance to win from a position, by weights that were fitted to games between bots."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import exp, sqrt
from operator import mul
from pathlib import Path
from typing import Any

from festival_desktop.engine.game import Setup
from festival_desktop.engine.steps import BaseState
from festival_desktop.engine.strategy import Parts, Traits, strategy_of
from festival_desktop.engine.view import View
from festival_desktop.resources import ASSETS

KNOTS = 3
"""There is a set of weights for the end of a game, for its middle and for its start."""


def blend(remaining: float) -> list[float]:
    """How much each set of weights counts with that much of the game left."""
    place = min(1, max(0, remaining)) * (KNOTS - 1)
    return [max(0, 1 - abs(place - knot)) for knot in range(KNOTS)]


def judge_path(game_id: str) -> Path:
    return ASSETS / "judges" / f"{game_id}.json"


@dataclass(frozen=True, slots=True)
class Judge:
    weights: Sequence[Sequence[float]]
    doubt: Sequence[float]
    """How far final scores stray from their forecasts: at the end, and how much further at the start."""
    instinct: Mapping[str, float] = field(default_factory=dict)
    """What each trait of a choice adds to the chance to win."""

    @staticmethod
    @cache
    def of(game_id: str) -> "Judge":
        return Judge(**json.loads(judge_path(game_id).read_text("utf-8")))

    def prior(self, traits: Traits) -> float:
        return sum(self.instinct.get(name, 0) * value for name, value in traits.items())

    def priors(self, view: View[Any]) -> dict[Parts, float]:
        """What some choices are worth beside each other, with no playout. Empty if it has no instinct."""
        choices = strategy_of(view.setup.game).choices(view) if self.instinct else {}
        return {parts: self.prior(traits) for parts, traits in choices.items()}

    def chances(self, setup: Setup, state: BaseState) -> list[float]:
        """They add up to 1. The state is at the start of a period, or at the end of the game."""
        seats, strategy = range(setup.players), strategy_of(setup.game)
        if not state.agenda and setup.players > 1:
            winners = setup.rules.leaders(state)
            return [(seat in winners) / len(winners) for seat in seats]
        remaining = max(0, strategy.remaining(state)) if state.agenda else 0
        sets = [
            (share, row) for share, row in zip(blend(remaining), self.weights, strict=True) if share and state.agenda
        ]
        forecasts = [float(score) for score in setup.rules.scores(state)]
        for seat in seats if sets else ():
            features = (1, *strategy.features(state, seat))
            forecasts[seat] += sum(share * sum(map(mul, row, features)) for share, row in sets)
        forecasts += strategy.par(state)
        doubt, top = self.doubt[0] + self.doubt[1] * sqrt(remaining), max(forecasts)
        odds = [exp((forecast - top) / doubt) for forecast in forecasts]
        return [odd / sum(odds) for odd in odds[: setup.players]]
