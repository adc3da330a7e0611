"""Two choices tried side by side in the same worlds, with a record of all that follows from each."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain
from math import inf
from typing import Any

from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import Budget
from festival_desktop.bots.worlds import Worlds
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.messages import Message
from festival_desktop.engine.strategy import RIVALS, Parts, Theme
from festival_desktop.engine.view import View

MOST_WORLDS = 200
_ALIKE_AFTER = 24
"""A duel ends once each choice has turned out the same way so many times."""


@dataclass(slots=True)
class Trial:
    """How one choice turned out in one world. Themes and outcomes go by their `key`."""

    chance: float
    ledger: dict[str, float]
    """The seat's lead at the end over its average rival, by theme."""
    outcomes: dict[str, float]
    """An amount, or 1 for something that happened."""

    @property
    def lead(self) -> float:
        return sum(self.ledger.values())


def key(message: Message) -> str:
    """The same for every amount of one thing."""
    return message.template if message.plural or not message.args else repr(message)


@dataclass(slots=True)
class Duel:
    view: View[Any]
    choices: tuple[Parts, Parts]
    trials: list[tuple[Trial, Trial]] = field(default_factory=list)
    themes: dict[str, Theme] = field(default_factory=dict)
    outcomes: dict[str, tuple[str, Message]] = field(default_factory=dict)
    """Each one's theme and words."""

    def run(self, seed: int, budget: Budget) -> "Duel":
        worlds = Worlds(self.view, seed)
        clock = budget.clock or worlds.effort
        deadline = inf if budget.worlds is not None else clock() + budget.milliseconds / 1000
        for world in range(budget.worlds or MOST_WORLDS):
            began, start = clock(), worlds.imagine(world)
            first, second = (self._record(worlds, start, world, parts) for parts in self.choices)
            self.trials.append((first, second))
            if budget.stop() or (2 * clock() - began > deadline and world + 1 >= budget.least):
                break
            if world + 1 == _ALIKE_AFTER and self.are_alike:
                break
        return self

    @property
    def are_alike(self) -> bool:
        return all((first.chance, first.ledger) == (second.chance, second.ledger) for first, second in self.trials)

    def reversed(self) -> "Duel":
        trials = [(second, first) for first, second in self.trials]
        return Duel(self.view, (self.choices[1], self.choices[0]), trials, self.themes, self.outcomes)

    def _record(self, worlds: Worlds, start: Driver, world: int, parts: Parts) -> Trial:
        after, strategy = worlds.after(start, world, parts), worlds.strategy
        setup, seat, judge = worlds.setup, worlds.seat, Judge.at(worlds.setup)
        ledger, outcomes = defaultdict[str, float](float), {}
        for each in range(setup.players):
            for theme, points in judge.ledger(setup, after, each):
                counted, share = (theme, 1.0) if each == seat else (RIVALS, -1 / (setup.players - 1))
                self.themes[key(counted)] = counted
                ledger[key(counted)] += share * points
        for theme, words in chain(strategy.outcomes(start.state, after, seat), strategy.at_once(self.view, parts)):
            amount = words.args["n"] if words.plural else 1
            assert isinstance(amount, int)
            outcomes[key(words)] = float(amount)
            self.outcomes[key(words)] = key(theme), words
        return Trial(judge.chances(setup, after)[seat], ledger, outcomes)
