"""The worlds that a seat cannot tell from the real one, and how a choice turns out in them."""

from typing import Any

from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import BaseState, Context
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

_JUDGING = 3
"""Setting a playout up and judging it take about as long as so many moves."""


class Worlds:
    """It sees nothing but the view. Every choice meets the same luck in the world with the same number."""

    def __init__(self, view: View[Any], seed: int) -> None:
        assert view.seat is not None
        self.view, self.seat, self.setup, self._seed = view, view.seat, view.setup, seed
        self.strategy = strategy_of(view.setup.game)
        self._choices = 0

    def effort(self) -> float:
        """A clock, in seconds, that runs alike on every machine."""
        return self._choices * self.strategy.move_ms / 1000

    def imagine(self, world: int) -> Driver:
        """Rivals who choose at the same time have done so, once for all the choices that are tried."""
        state, chance = self.view.state.copy(), Chance(derive_seed(self._seed, world))
        self.setup.rules.fill(state, chance)
        self.strategy.reopen(state, self.seat, chance)
        driver = Driver(self.setup, state, Context(chance, telling=False))
        while others := [seat for seat in driver.to_act if seat != self.seat]:
            self._choices += _move(driver, others[0], chance)
        return driver

    def after(self, start: Driver, world: int, parts: Parts, to_the_end: bool = False) -> BaseState:
        """At the end of the period, or of the game."""
        driver, chance, periods = start.playout(), Chance(derive_seed(self._seed, world, 1)), 1
        for part in parts:
            driver.make(self.seat, driver.move(self.seat, part))
        self._choices += _JUDGING + play_period(driver, start.state, chance)
        while to_the_end and driver.to_act:
            periods += 1
            driver.context.chance, chance = (Chance(derive_seed(self._seed, world, periods, n)) for n in range(2))
            self._choices += play_period(driver, driver.state.copy(), chance)
        return driver.state

    def ahead(self, end: BaseState, world: int) -> View[Any] | None:
        """The seat's next choice after a playout, in a game whose instinct is worth asking again."""
        chance = Chance(derive_seed(self._seed, world, 2))
        driver = Driver(self.setup, end, Context(chance, telling=False))
        while self.strategy.looks_ahead and driver.to_act:
            view = driver.view(seat := driver.to_act[0])
            if seat == self.seat and self.strategy.is_worth_weighing(view):
                return view
            driver.make(seat, self.strategy.skilled(view, chance))
        return None


def play_period(driver: Driver, start: BaseState, chance: Chance) -> int:
    """Play on until the period that `start` is in, or the game, is over. Returns how many choices that took."""
    strategy, choices = strategy_of(driver.setup.game), 0
    period = strategy.period(start)
    while driver.to_act and strategy.period(driver.state) == period:
        strategy.align_luck(start, driver.state)
        choices += _move(driver, driver.to_act[0], chance)
    return choices


def _move(driver: Driver, seat: int, chance: Chance) -> bool:
    """Returns whether there was a choice."""
    options = driver.options(seat)
    move = options[0] if len(options) == 1 else strategy_of(driver.setup.game).play(driver.view(seat), chance)
    driver.make(seat, move)
    return len(options) > 1
