"""Plays random games at every seat count and option, looking for a crash, a dead end or a broken invariant."""

import argparse
import faulthandler
import sys
import traceback
from itertools import product
from time import process_time

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Game, Pack, Setup
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import built_in_pack

MOST_MOVES = 20_000
AUDIT_EVERY = 16
HANG_SECONDS = 120


class Broken(Exception):
    """A game reached a position that it never should."""


def every_setup(game: Game, pack: Pack) -> list[Setup]:
    names = [option.name for option in game.options]
    return [
        Setup.checked(game, players, dict(zip(names, values, strict=True)), pack)
        for players in game.seats
        for values in product(*(option.choices_at(players) for option in game.options))
    ]


def play_at_random(setup: Setup, seed: int) -> Driver:
    """Audits one position in `AUDIT_EVERY`, starting at a different one for each seed, and the last."""
    driver, chance = Driver.start(setup, seed), Chance(seed + 1)
    while not driver.is_over:
        if len(driver.moves) % AUDIT_EVERY == seed % AUDIT_EVERY:
            _audit(driver)
        if len(driver.moves) == MOST_MOVES:
            raise Broken("the game does not end")
        if not driver.to_act or not all(map(driver.options, driver.to_act)):
            raise Broken(f"no move can answer {driver.decision.tag}")
        seat = chance.pick(driver.to_act)
        driver.play(seat, chance.pick(driver.options(seat)).notation)
    _audit(driver)
    scores, winners = setup.rules.scores(driver.state), setup.rules.leaders(driver.state)
    if not winners or any(scores[seat] != max(scores) for seat in winners):
        raise Broken(f"seats {winners} win with the scores {scores}")
    return driver


def _audit(driver: Driver) -> None:
    if faults := driver.setup.rules.faults(driver.state):
        raise Broken(f"after {len(driver.moves)} moves, {faults[0]}")


def soak(game: Game, games: int) -> int:
    """Returns the number of games that failed."""
    setups, started = every_setup(game, built_in_pack(game.id)), process_time()
    moves = failed = 0
    for seed in range(games):
        setup = setups[seed % len(setups)]
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            moves += len(play_at_random(setup, seed).moves)
        except Exception:
            failed += 1
            print(f"{game.id}, {setup.players} seats, {setup.options}, seed {seed}:\n{traceback.format_exc()}")
    faulthandler.cancel_dump_traceback_later()
    print(
        f"{game.id}: {games:,} games over {len(setups)} set-ups, {moves:,} moves, {failed} failed, "
        f"{process_time() - started:.0f} s",
        flush=True,
    )
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each game")
    parser.add_argument("--game", choices=list(GAMES))
    options = parser.parse_args()
    return int(sum(soak(game, options.games) for game in GAMES.values() if options.game in (None, game.id)) > 0)


if __name__ == "__main__":
    sys.exit(main())
