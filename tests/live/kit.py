"""A host whose time passes only when a test says so, with bots that think in this process."""

from dataclasses import replace
from itertools import count

from festival_desktop.engine.chance import Chance
from festival_desktop.live.game import LiveGame
from festival_desktop.live.host import Host
from festival_desktop.live.laptop import Laptop
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting


class TestHost(Host):
    __test__ = False

    def __init__(self, think_ms=30):
        self.now, self._due, self._numbers = 0, {}, count()
        super().__init__(self, Runner(self, think_ms), Runner(self, think_ms))

    def now_ms(self):
        return self.now

    def after(self, milliseconds, then):
        self._due[key := (self.now + milliseconds, next(self._numbers))] = then
        return lambda: self._due.pop(key, None)

    def step(self):
        """Returns whether anything was due."""
        if not self._due:
            return False
        self.now, _ = key = min(self._due)
        self._due.pop(key)()
        return True

    def settle(self):
        while self.step():
            pass


class Runner:
    def __init__(self, host, think_ms):
        self._host, self.think_ms, self.jobs = host, think_ms, []
        self.cancel = lambda: None

    def ask(self, job, then):
        self.cancel()
        self.jobs.append(job)
        quick = replace(job, worlds=1) if hasattr(job, "worlds") else job
        self.cancel = self._host.after(self.think_ms, lambda: then(quick.answer()))


def live(driver, bots=(), host=None, **party):
    """A paused game at that position, and its host."""
    host = host or TestHost()
    return LiveGame(Sitting(driver, replace(Party.unnamed(driver.setup.players, bots), **party)), host), host


class Table:
    """People round a laptop, with no window."""

    def __init__(self, driver, bots=(), resumed=False, host=None, **party):
        self.game, self.host = live(driver, bots, host, **party)
        self.laptop, self.seen, self._chance = Laptop(self.game, resumed), [], Chance(0)
        self.laptop.on_moment = self.seen.append
        self.game.resume()

    @property
    def moment(self):
        return self.laptop.moment

    @property
    def driver(self):
        return self.game.sitting.driver

    def wait(self):
        while self.moment.plays_on:
            assert self.host.step(), "the game has stalled"

    def step(self):
        """Lift the curtain, finish looking, or make one move."""
        self.wait()
        if self.moment.curtain:
            self.laptop.lift_curtain()
        elif self.moment.waits:
            self.game.go_on()
        else:
            self.laptop.choose(self._chance.pick(self.moment.moves).notation)

    def undo(self):
        self.game.undo(self.laptop)
