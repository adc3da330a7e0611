"""One search for every game: each choice is tried in the same imagined worlds, played on a little, and judged.

Choices that fall clearly behind are dropped, so the time goes to those that are close.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean
from time import perf_counter
from typing import Any

from festival_desktop.bots.judge import Judge
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.messages import Message
from festival_desktop.engine.steps import BaseState, Context
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

Stop = Callable[[], bool]

FEWEST_WORLDS = 6
"""No choice is dropped, or preferred to the favourite, on fewer."""
DROPPED_AT, PREFERRED_AT = 2.0, 1.3
"""In standard errors."""
INSTINCT_ERROR, MOST_SUGGESTED = 0.04, 4
"""An instinct is out by about that much, and puts forward that many choices."""


def never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Budget:
    """With a number of `worlds`, time is not looked at, and the search is repeatable."""

    milliseconds: float
    worlds: int | None = None
    stop: Stop = never
    clock: Callable[[], float] = perf_counter


@dataclass(slots=True)
class Line:
    """A choice, and the seat's chance to win after it in each world."""

    parts: Parts
    chances: list[float] = field(default_factory=list)
    outcomes: Counter[str] = field(default_factory=Counter)
    """In how many of those worlds each outcome came about."""
    prior: float | None = None
    """What the judge's instinct makes of it, in a game for which it has one."""
    trust: int = 1
    """How many worlds that counts as."""

    def edge_over(self, other: "Line") -> tuple[float, float]:
        """Like `lead_over`, but instinct has its say too."""
        if self.prior is None or other.prior is None:
            return self.lead_over(other)
        gaps = [own - theirs for own, theirs in zip(self.chances, other.chances, strict=False)]
        share = self.trust / (self.trust + len(gaps))
        return share * (self.prior - other.prior + sum(gaps) / self.trust), INSTINCT_ERROR * sqrt(share)

    def lead_over(self, other: "Line") -> tuple[float, float]:
        """The mean difference in the worlds that both were tried in, and its standard error."""
        gaps = [own - theirs for own, theirs in zip(self.chances, other.chances, strict=False)]
        if len(gaps) < FEWEST_WORLDS:
            return 0, inf
        mean = fmean(gaps)
        return mean, sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))


class Search:
    """It sees nothing but the view. The first of `lines` is the favourite, which needs no proof to be chosen."""

    def __init__(
        self, view: View[Any], seed: int, choices: Sequence[Parts] = (), explained: bool = False, racing: bool = True
    ) -> None:
        """It tries `choices` first, and if it is `racing`, any others, dropping those that fall behind.

        If it is `explained`, outcomes are counted.
        """
        assert view.seat is not None
        self.view, self.seat, self._seed, self._explained = view, view.seat, seed, explained
        self._setup = view.setup
        self._strategy = strategy_of(view.setup.game)
        self._judge = Judge.of(view.setup.game.id)
        self._choices = choices
        self.lines: list[Line] = []
        self.messages: dict[str, Message] = {}
        """The outcomes that were counted."""
        self._racing = racing
        self._running: list[Line] = []

    def run(self, budget: Budget) -> "Search":
        clock = budget.clock
        deadline = inf if budget.worlds is not None else clock() + budget.milliseconds / 1000
        self.lines = self._first_lines()
        self._running = list(self.lines)
        if self._racing and self.lines[0].prior is not None:
            self._drop_stragglers(0)
        longest, world = 0.0, 0
        least = FEWEST_WORLDS * self._explained
        while (len(self._running) > 1 or world < least) and world != budget.worlds:
            start = self._imagine(world)
            for line in self._running:
                if budget.stop() or (began := clock()) + 1.5 * longest > deadline:
                    return self
                self._try(line, start, world)
                longest = max(longest, clock() - began)
            world += 1
            if self._racing and world >= FEWEST_WORLDS and (world < 24 or world % 8 == 0):
                self._drop_stragglers(world)
        return self

    @property
    def best(self) -> Line:
        def proven(line: Line) -> float:
            lead, error = line.edge_over(self.lines[0])
            return 0 if line is self.lines[0] else lead - PREFERRED_AT * error * (line.prior is None)

        return max(self._running, key=proven)

    def _first_lines(self) -> list[Line]:
        if not self._racing:
            return [Line(parts) for parts in self._choices]
        priors = self._judge.priors(self.view)
        found = sorted(priors, key=lambda parts: -priors[parts])[:MOST_SUGGESTED] or every_choice(self.view, self._seed)
        alike = {tuple(sorted(parts)): prior for parts, prior in priors.items()}
        least = min(alike.values(), default=None)
        return [
            Line(parts, prior=alike.get(tuple(sorted(parts)), least), trust=self._strategy.instinct_worlds)
            for parts in _distinct((*self._choices, *found))
        ]

    def _drop_stragglers(self, worlds: int) -> None:
        leader = max(self._running, key=lambda line: sum(line.chances) + line.trust * (line.prior or 0))

        def keeps_up(line: Line) -> bool:
            lead, error = leader.edge_over(line)
            alike = error == 0 and worlds < 3 * FEWEST_WORLDS  # A rare difference may not have shown yet.
            return line is leader or (alike and not lead) or lead < DROPPED_AT * error

        self._running = [line for line in self._running if keeps_up(line)]

    def _imagine(self, world: int) -> Driver:
        """Rivals who choose at the same time have done so, once for all the lines."""
        state, chance = self.view.state.copy(), Chance(derive_seed(self._seed, world))
        self._setup.rules.fill(state, chance)
        self._strategy.reopen(state, self.seat, chance)
        driver = Driver(self._setup, state, Context(chance, telling=False))
        while others := [seat for seat in driver.to_act if seat != self.seat]:
            _move(driver, others[0], chance)
        return driver

    def _try(self, line: Line, start: Driver, world: int) -> None:
        driver, chance = start.playout(), Chance(derive_seed(self._seed, world, 1))
        for part in line.parts:
            driver.make(self.seat, driver.move(self.seat, part))
        play_period(driver, start.state, chance)
        if self._explained:
            found = {str(each): each for each in self._strategy.outcomes(start.state, driver.state, self.seat)}
            line.outcomes.update(found.keys())
            self.messages |= found
        line.chances.append(self._judge.chances(self._setup, driver.state)[self.seat])


def play_period(driver: Driver, start: BaseState, chance: Chance) -> None:
    """Play on until the period that `start` is in, or the game, is over."""
    strategy = strategy_of(driver.setup.game)
    period = strategy.period(start)
    while driver.to_act and strategy.period(driver.state) == period:
        strategy.align_luck(start, driver.state)
        _move(driver, driver.to_act[0], chance)


def _move(driver: Driver, seat: int, chance: Chance) -> None:
    options = driver.options(seat)
    move = options[0] if len(options) == 1 else strategy_of(driver.setup.game).play(driver.view(seat), chance)
    driver.make(seat, move)


def is_drafting(view: View[Any]) -> bool:
    return bool(view.decision and view.seat is not None and view.decision.draft(view.state, view.seat))


def every_choice(view: View[Any], seed: int) -> list[Parts]:
    """What `skilled` would do; each other legal move, with its draft finished as `skilled` would; the game's own."""
    assert view.seat is not None
    seat, strategy, start = view.seat, strategy_of(view.setup.game), Driver.imagine(view, seed)
    found: list[Parts] = []
    for move in dict.fromkeys((strategy.skilled(view, Chance(seed)), *view.legal_moves)):
        parts, driver = [move.notation], start.playout() if move.draft else start
        while move.draft:
            driver.make(seat, move)
            options = driver.options(seat)
            move = options[0] if len(options) == 1 else strategy.skilled(driver.view(seat), Chance(seed))
            parts.append(move.notation)
        found.append(tuple(parts))
    return _distinct((*found, *strategy.choices(view)))


def _distinct(choices: Iterable[Parts]) -> list[Parts]:
    """The order of a draft's parts makes no difference."""
    found: dict[Parts, Parts] = {}
    for parts in choices:
        found.setdefault(tuple(sorted(parts)), parts)
    return list(found.values())
