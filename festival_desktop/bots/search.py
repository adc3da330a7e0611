"""One search for every game: each choice is tried in the same imagined worlds, played on a little, and judged.

Choices that fall clearly behind are dropped, so the time goes to those that are close.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean
from time import perf_counter
from typing import Any

from festival_desktop.bots.judge import Judge
from festival_desktop.bots.worlds import Worlds
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.steps import BaseState
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

Stop = Callable[[], bool]

FEWEST_WORLDS = 6
"""No choice is dropped, or preferred to the favourite, on fewer."""
DROPPED_AT, PREFERRED_AT = 2.0, 1.3
"""In standard errors."""
INSTINCT_ERROR, MOST_SUGGESTED = 0.04, 4
"""An instinct is out by about that much, and puts forward that many choices."""
AHEAD, AHEAD_WORLDS = 0.4, 60
"""The share of a playout's verdict that comes from looking ahead, and how many worlds such playouts can count as."""


def never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Budget:
    """With a number of `worlds`, time is not looked at, and the search is repeatable."""

    milliseconds: float
    worlds: int | None = None
    stop: Stop = never
    clock: Callable[[], float] | None = perf_counter
    """With None, the time is worked out from the moves that are made, and the search is repeatable too."""
    least: int = 0
    """So many worlds are tried, however long they take."""


@dataclass(slots=True)
class Line:
    """A choice, and the seat's chance to win after it in each world."""

    parts: Parts
    chances: list[float] = field(default_factory=list)
    prior: float | None = None
    """What the judge's instinct makes of it, in a game for which it has one."""
    trust: int = 1
    """How many worlds that counts as."""
    most_worlds: float = inf
    """How many the playouts can count as."""

    def gaps_over(self, other: "Line") -> list[float]:
        """In the worlds that both were tried in."""
        return [own - theirs for own, theirs in zip(self.chances, other.chances, strict=False)]

    def edge_over(self, other: "Line") -> tuple[float, float]:
        """Like `lead_over`, but instinct has its say too."""
        if self.prior is None or other.prior is None:
            return self.lead_over(other)
        gaps = self.gaps_over(other)
        share = self.trust / (self.trust + len(gaps) / (1 + len(gaps) / self.most_worlds))
        return share * (self.prior - other.prior) + (1 - share) * fmean(gaps or [0]), INSTINCT_ERROR * sqrt(share)

    def lead_so_far(self, other: "Line") -> float:
        """The best guess at its edge, however few worlds there have been."""
        if self.prior is not None and other.prior is not None:
            return self.edge_over(other)[0]
        return fmean(self.gaps_over(other) or [0])

    def lead_over(self, other: "Line") -> tuple[float, float]:
        """The mean difference in the worlds that both were tried in, and its standard error."""
        gaps = self.gaps_over(other)
        return mean_and_error(gaps) if len(gaps) >= FEWEST_WORLDS else (0, inf)


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    mean = fmean(values)
    return mean, sqrt(sum((value - mean) ** 2 for value in values) / max(1, len(values) - 1) / len(values))


class Search:
    """It sees nothing but the view. The first of `lines` is the favourite, which needs no proof to be chosen."""

    def __init__(self, view: View[Any], seed: int, choices: Sequence[Parts] = (), by_points: bool = False) -> None:
        """It tries `choices` first, and then any others. `by_points`, it goes by what a lead would be worth in a
        level game, which tells choices apart even in one that is already decided.
        """
        self.view, self._worlds, self._judge = view, Worlds(view, seed), Judge.at(view.setup)
        self._choices, self._seed, self._by_points = choices, seed, by_points
        self.lines: list[Line] = []
        self._running: list[Line] = []

    def run(self, budget: Budget) -> "Search":
        worlds, clock = self._worlds, budget.clock or self._worlds.effort
        deadline = inf if budget.worlds is not None else clock() + budget.milliseconds / 1000
        self.lines = self._first_lines()
        self._running = list(self.lines)
        if self.lines[0].prior is not None:
            self._drop_stragglers(0)
        longest, world = 0.0, 0
        while len(self._running) > 1 and world != budget.worlds:
            start = worlds.imagine(world)
            for line in self._running:
                began = clock()
                if budget.stop() or (began + 1.5 * longest > deadline and world >= budget.least):
                    return self
                line.chances.append(self._tried(start, world, line))
                longest = max(longest, clock() - began)
            world += 1
            if world >= FEWEST_WORLDS and (world < 24 or world % 8 == 0):
                self._drop_stragglers(world)
        return self

    @property
    def best(self) -> Line:
        def proven(line: Line) -> float:
            lead, error = line.edge_over(self.lines[0])
            return 0 if line is self.lines[0] else lead - PREFERRED_AT * error * (line.prior is None)

        return max(self._running, key=proven)

    def _judged(self, end: BaseState) -> float:
        judge, setup, seat = self._judge, self._worlds.setup, self._worlds.seat
        return judge.point * judge.lead(setup, end, seat) if self._by_points else judge.chances(setup, end)[seat]

    def _tried(self, start: Driver, world: int, line: Line) -> float:
        return self._judged(self._worlds.after(start, world, line.parts))

    def _first_lines(self) -> list[Line]:
        priors = {} if is_drafting(self.view) else self._judge.priors(self.view)
        found = sorted(priors, key=lambda parts: -priors[parts])[:MOST_SUGGESTED] or every_choice(self.view, self._seed)
        alike = {tuple(sorted(parts)): prior for parts, prior in priors.items()}
        least = min(alike.values(), default=None)
        trust = self._worlds.strategy.instinct_worlds, self._worlds.strategy.judge_worlds
        return [
            Line(parts, [], alike.get(tuple(sorted(parts)), least), *trust)
            for parts in _distinct((*self._choices, *found))
        ]

    def _drop_stragglers(self, worlds: int) -> None:
        leader = max(self._running, key=lambda line: line.lead_so_far(self._running[0]))

        def keeps_up(line: Line) -> bool:
            lead, error = leader.edge_over(line)
            alike = error == 0 and worlds < 3 * FEWEST_WORLDS  # A rare difference may not have shown yet.
            return line is leader or (alike and not lead) or lead < DROPPED_AT * error

        self._running = [line for line in self._running if keeps_up(line)]


class DeepSearch(Search):
    """The expert's. Where the game allows, its instinct has another say one choice later."""

    def _tried(self, start: Driver, world: int, line: Line) -> float:
        judged = self._judged(end := self._worlds.after(start, world, line.parts))
        if (later := self._worlds.ahead(end, world)) is None:
            return judged
        line.most_worlds = AHEAD_WORLDS
        return (1 - AHEAD) * judged + AHEAD * max(self._judge.priors(later).values())


def is_drafting(view: View[Any]) -> bool:
    return bool(view.decision and view.seat is not None and view.decision.draft(view.state, view.seat))


def every_choice(view: View[Any], seed: int) -> list[Parts]:
    """What `skilled` would do; each other legal move, with its draft finished as `skilled` would; the game's own."""
    assert view.seat is not None
    seat, strategy, start = view.seat, strategy_of(view.setup.game), Driver.imagine(view, seed)
    found: list[Parts] = []
    for move in dict.fromkeys(
        (strategy.skilled(view, Chance(seed)), *filter(strategy.is_worth_trying, view.legal_moves))
    ):
        parts, driver = [move.notation], start.playout() if move.draft else start
        while move.draft:
            driver.make(seat, move)
            options = driver.options(seat)
            move = options[0] if len(options) == 1 else strategy.skilled(driver.view(seat), Chance(seed))
            parts.append(move.notation)
        found.append(tuple(parts))
    return _distinct((*found, *(() if is_drafting(view) else strategy.choices(view))))


def _distinct(choices: Iterable[Parts]) -> list[Parts]:
    """The order of a draft's parts makes no difference."""
    found: dict[Parts, Parts] = {}
    for parts in choices:
        found.setdefault(tuple(sorted(parts)), parts)
    return list(found.values())


def is_legal(view: View[Any], parts: Parts) -> bool:
    """Whether those moves make one whole choice."""
    assert view.seat is not None
    driver = Driver.imagine(view, 0)
    try:
        for part in parts:
            driver.play(view.seat, part)
    except IllegalMove:
        return False
    return [made.draft for made in driver.moves] == [*[True] * (len(parts) - 1), False]
