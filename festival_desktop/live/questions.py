"""A revision for each seat's question, by which a stale or repeated move is known."""

from collections.abc import Container

from festival_desktop.engine.driver import Driver


class Questions:
    """Another seat's part of a simultaneous choice changes no revision, so a revision gives nothing away."""

    def __init__(self, driver: Driver) -> None:
        self.revisions = [0] * driver.setup.players
        self._asked: dict[int, object] = {}
        self.update(driver, ())

    def update(self, driver: Driver, changed: Container[int]) -> list[int]:
        """Returns the seats that have a new revision: those that are `changed`, and any with another question."""
        before = self._asked
        self._asked = {seat: (driver.decision, list(driver.options(seat))) for seat in driver.to_act}
        new = [s for s in range(len(self.revisions)) if s in changed or before.get(s) != self._asked.get(s)]
        for seat in new:
            self.revisions[seat] += 1
        return new
