"""One search for every game: each choice is tried in the same imagined worlds, played on a little, and judged.

Choices that fall clearly behind are dropped, so the time goes to those that are close.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean
from time import monotonic
from typing import Any

from festival_desktop.bots.judge import Judge
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.messages import Message
from festival_desktop.engine.steps import Context
from festival_desktop.engine.view import View

Parts = tuple[str, ...]
"""A whole choice: any draft moves, and the move that settles them."""
Stop = Callable[[], bool]

FEWEST_WORLDS = 6
"""No choice is dropped, or preferred to the favourite, on fewer."""
DROPPED_AT, PREFERRED_AT = 2.0, 1.3
"""In standard errors."""


def never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Budget:
    """With a number of `worlds`, time is not looked at, and the search is repeatable."""

    milliseconds: float
    worlds: int | None = None
    stop: Stop = never


@dataclass(slots=True)
class Line:
    """A choice, and the seat's chance to win after it in each world."""

    parts: Parts
    chances: list[float] = field(default_factory=list)
    outcomes: Counter[str] = field(default_factory=Counter)
    """In how many of those worlds each outcome came about."""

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
        """If it is `explained`, outcomes are counted. If it is not `racing`, no choice is ever dropped."""
        assert view.seat is not None
        self._began = monotonic()
        self.view, self.seat, self._seed, self._explained = view, view.seat, seed, explained
        self._setup, self._foresight, self._judge = view.setup, view.setup.game.foresight, Judge.of(view.setup.game.id)
        self.lines = [Line(parts) for parts in dict.fromkeys(choices or every_choice(view, seed))]
        self.messages: dict[str, Message] = {}
        """The outcomes that were counted."""
        self._racing = racing
        self._running = list(self.lines)

    def run(self, budget: Budget) -> "Search":
        deadline = inf if budget.worlds is not None else self._began + budget.milliseconds / 1000
        longest, world = 0.0, 0
        least = FEWEST_WORLDS * self._explained
        while (len(self._running) > 1 or world < least) and world != budget.worlds:
            start = self._imagine(world)
            for line in self._running:
                if budget.stop() or (began := monotonic()) + 1.5 * longest > deadline:
                    return self
                self._try(line, start, world)
                longest = max(longest, monotonic() - began)
            world += 1
            if self._racing and world >= FEWEST_WORLDS and (world < 24 or world % 8 == 0):
                self._drop_stragglers(world)
        return self

    @property
    def best(self) -> Line:
        def proven(line: Line) -> float:
            lead, error = line.lead_over(self.lines[0])
            return 0 if line is self.lines[0] else lead - PREFERRED_AT * error

        return max(self._running, key=proven)

    def _drop_stragglers(self, worlds: int) -> None:
        leader = max(self._running, key=lambda line: sum(line.chances))

        def keeps_up(line: Line) -> bool:
            lead, error = leader.lead_over(line)
            alike = error == 0 and worlds < 3 * FEWEST_WORLDS  # A rare difference may not have shown yet.
            return line is leader or (alike and not lead) or lead < DROPPED_AT * error

        self._running = [line for line in self._running if keeps_up(line)]

    def _imagine(self, world: int) -> Driver:
        """Rivals who choose at the same time have done so, once for all the lines."""
        state, chance = self.view.state.copy(), Chance(derive_seed(self._seed, world))
        self._setup.rules.fill(state, chance)
        self._foresight.reopen(state, self.seat)
        driver = Driver(self._setup, state, Context(chance))
        while others := [seat for seat in driver.to_act if seat != self.seat]:
            _move(driver, others[0], chance)
        return driver

    def _try(self, line: Line, start: Driver, world: int) -> None:
        driver, chance = start.copy(), Chance(derive_seed(self._seed, world, 1))
        stage = self._foresight.stage(driver.state)
        for part in line.parts:
            driver.play(self.seat, part)
        play_stage(driver, stage, chance)
        if self._explained:
            found = {str(each): each for each in self._foresight.outcomes(start.state, driver.state, self.seat)}
            line.outcomes.update(found.keys())
            self.messages |= found
        line.chances.append(self._judge.chances(self._setup, driver.state)[self.seat])


def play_stage(driver: Driver, stage: object, chance: Chance) -> None:
    """Play on until that stage or the game is over."""
    foresight = driver.setup.game.foresight
    while driver.to_act and foresight.stage(driver.state) == stage:
        _move(driver, driver.to_act[0], chance)


def _move(driver: Driver, seat: int, chance: Chance) -> None:
    options = driver.options(seat)
    move = options[0] if len(options) == 1 else driver.setup.game.foresight.play(driver.view(seat), chance)
    driver.play(seat, move.notation)


def is_drafting(view: View[Any]) -> bool:
    """A draft is finished as `skilled` would finish it, since that is how its first part was weighed."""
    return bool(view.decision and view.seat is not None and view.decision.draft(view.state, view.seat))


def every_choice(view: View[Any], seed: int) -> list[Parts]:
    """What `skilled` would do, and then each other legal move, with any draft finished as `skilled` would."""
    assert view.seat is not None
    seat, rules, start = view.seat, view.setup.rules, Driver.imagine(view, seed)
    found: dict[tuple[str, ...], Parts] = {}
    for move in dict.fromkeys((rules.skilled(view, Chance(seed)), *view.legal_moves)):
        parts, driver = [move.notation], start.copy() if move.draft else start
        while move.draft:
            driver.play(seat, move.notation)
            options = driver.options(seat)
            move = options[0] if len(options) == 1 else rules.skilled(driver.view(seat), Chance(seed))
            parts.append(move.notation)
        found.setdefault(tuple(sorted(parts)), tuple(parts))
    return list(found.values())
