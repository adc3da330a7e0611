"""What the benchmarks share."""

import os
import sys
from collections.abc import Callable

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Game
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.ui import system


def report(name: str, figures: str, met: bool) -> bool:
    print(f"  {name:<9}{figures}: {'met' if met else 'MISSED'}", flush=True)
    return met


def for_each_game(measure: Callable[[Game], bool]) -> int:
    """For the games that the command line names, or all. The result is an exit status."""
    if not system.has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    met = []
    for game in map(GAMES.__getitem__, sys.argv[1:] or GAMES):
        print(game.title, flush=True)
        met.append(measure(game))
    return 0 if all(met) else 1


def played(game: Game, left: int = 0, seed: int = 1) -> Driver:
    """A random game with the most seats, that many moves before its end."""
    setup, chance = make_setup(game.id, game.seats[-1]), Chance(seed)
    whole, driver = Driver.start(setup, seed), Driver.start(setup, seed)
    while whole.to_act:
        whole.play(whole.to_act[0], chance.pick(whole.options(whole.to_act[0])).notation)
    for made in whole.moves[: max(0, len(whole.moves) - left)]:
        driver.play(made.seat, made.notation)
    return driver
