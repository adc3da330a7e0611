"""Whether a game that has been read can be played on."""

from contextlib import suppress

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.storage.packs.files import built_in_pack

_LONGEST_GAME = 20_000
"""More decisions than any game has."""


def is_playable(driver: Driver) -> bool:
    return _plays_out(driver.copy()) or _was_played(driver)


def _plays_out(driver: Driver) -> bool:
    """A rehearsal, so that a position that is well formed but impossible fails now and not at the table."""
    chance, seats = Chance(0), set(range(driver.setup.players))
    with suppress(Exception):
        for _ in range(_LONGEST_GAME):
            if driver.is_over:
                named = {event.seat or 0 for event in driver.context.events}
                return named <= seats and not driver.setup.rules.faults(driver.state)
            if not seats.issuperset(driver.to_act):
                return False
            seat = driver.to_act[0]
            driver.play(seat, chance.pick(driver.options(seat)).notation)
    return False


def _was_played(driver: Driver) -> bool:
    """Its moves lead there with the built-in pack. A failed rehearsal is then our fault, and must not cost the game."""
    if driver.seed is None or driver.setup.pack.digest != built_in_pack(driver.setup.game.id).digest:
        return False
    with suppress(Exception):
        again = Driver.start(driver.setup, driver.seed)
        for made in driver.moves:
            again.play(made.seat, made.notation)
        return snapshot(again.state) == snapshot(driver.state)
    return False
