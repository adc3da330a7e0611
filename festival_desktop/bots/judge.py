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
from festival_desktop.engine.pack import FittedJudge
from festival_desktop.engine.steps import BaseState
from festival_desktop.engine.strategy import Parts, Strategy, Theme, Traits, strategy_of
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
    """How far final scores stray from forecasts: at the end, with a quarter of the game left, and at its start."""
    instinct: Mapping[str, float] = field(default_factory=dict)
    """What each trait of a choice adds to the chance to win."""

    @staticmethod
    @cache
    def of(game_id: str) -> "Judge":
        return Judge(**json.loads(judge_path(game_id).read_text("utf-8")))

    @staticmethod
    def at(setup: Setup) -> "Judge":
        """The game's, or the one that has been fitted to its pack."""
        usual, own = Judge.of(setup.game.id), setup.pack.data.get("judge")
        if own and list(map(len, own["weights"])) == list(map(len, usual.weights)):
            fitted = FittedJudge.model_validate(own)
            return Judge(fitted.weights, fitted.doubt, usual.instinct)
        return usual

    def prior(self, traits: Traits) -> float:
        return sum(self.instinct.get(name, 0) * value for name, value in traits.items())

    def priors(self, view: View[Any]) -> dict[Parts, float]:
        """What some choices are worth beside each other, with no playout. Empty if it has no instinct."""
        choices = strategy_of(view.setup.game).choices(view) if self.instinct else {}
        return {parts: self.prior(traits) for parts, traits in choices.items()}

    def ledger(self, setup: Setup, state: BaseState, seat: int) -> list[tuple[Theme, float]]:
        """The points that a seat should have at the end, and where they come from. A theme may come several times."""
        strategy, parts = strategy_of(setup.game), setup.rules.score_parts(state)
        found = [(theme, float(part.points[seat])) for theme, part in zip(strategy.score_themes, parts, strict=True)]
        if state.agenda:
            weights = iter(self._weights_at(strategy.remaining(state))[1:])
            found += [(theme, sum(map(mul, some, weights))) for theme, some in strategy.features(state, seat)]
        return found

    def forecasts(self, setup: Setup, state: BaseState) -> list[float]:
        """Each seat's final score, and in a game with one seat, the score to beat."""
        strategy, found = strategy_of(setup.game), [float(score) for score in setup.rules.scores(state)]
        if state.agenda:
            weights = self._weights_at(strategy.remaining(state))
            for seat in range(setup.players):
                found[seat] += sum(map(mul, weights, feature_row(strategy, state, seat)))
        return [*found, *strategy.par(state)]

    def chances(self, setup: Setup, state: BaseState) -> list[float]:
        """They add up to 1. The state is at the start of a period, or at the end of the game."""
        if not state.agenda and setup.players > 1:
            winners = setup.rules.leaders(state)
            return [(seat in winners) / len(winners) for seat in range(setup.players)]
        remaining = strategy_of(setup.game).remaining(state) if state.agenda else 0
        return shares(self.forecasts(setup, state), spread(self.doubt, remaining))[: setup.players]

    @property
    def point(self) -> float:
        """About what one point adds to the chance to win, in a level game."""
        return 0.2 / self.doubt[-1]

    def lead(self, setup: Setup, state: BaseState, seat: int) -> float:
        """In points at the end, over the average rival."""
        forecasts = self.forecasts(setup, state)
        return forecasts[seat] - (sum(forecasts) - forecasts[seat]) / (len(forecasts) - 1)

    def _weights_at(self, remaining: float) -> list[float]:
        blended = blend(remaining)
        return [sum(map(mul, blended, column)) for column in zip(*self.weights, strict=True)]


def feature_row(strategy: Strategy[Any], state: BaseState, seat: int) -> list[float]:
    return [1, *(value for _, values in strategy.features(state, seat) for value in values)]


def spread(doubt: Sequence[float], remaining: float) -> float:
    return sum(each * share for each, share in zip(doubt, blend(sqrt(max(0, remaining))), strict=True))


def shares(forecasts: Sequence[float], doubt: float) -> list[float]:
    odds = [exp((forecast - max(forecasts)) / doubt) for forecast in forecasts]
    return [odd / sum(odds) for odd in odds]
