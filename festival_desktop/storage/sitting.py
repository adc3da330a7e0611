"""A game together with the people playing it: all that a save holds."""

from dataclasses import dataclass, field, replace

from festival_desktop.engine.driver import Driver
from festival_desktop.storage.party import Party


@dataclass(slots=True)
class Sitting:
    driver: Driver
    party: Party
    assisted: bool = False
    ended_early: bool = False
    looked: dict[int, int] = field(default_factory=dict)
    """For each seat, how many events had happened when it last saw its own view. Its recap starts there."""
    tips: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For each new seat, the ids of the tips that it has had."""

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.driver.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        return self.driver.setup.rules.scores(self.driver.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.driver.setup.rules.leaders(self.driver.state) if self.is_over else ()

    def copy(self) -> "Sitting":
        return replace(self, driver=self.driver.copy(), looked=self.looked.copy(), tips=self.tips.copy())
