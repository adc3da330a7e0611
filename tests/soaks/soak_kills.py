"""Kills a game at a random moment while it autosaves, and opens what is left. docs/saves.md gives the method."""

import argparse
import os
import random
import signal
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

from PySide6.QtCore import QCoreApplication, QObject
from tqdm import tqdm

from festival_desktop import GAMES, SaveError
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Setup
from festival_desktop.live.game import LiveGame
from festival_desktop.live.laptop import Laptop
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.runtime.qt_host import QtHost
from festival_desktop.ui.window.autosave import Autosave
from festival_desktop.ui.window.save_lock import SaveLock

LONGEST_WAIT_S = 0.03


def play(folder: DataFolder, slot: str, setup: Setup, seed: int, report: int) -> None:
    """The app's own live game, lock and writer, with decisions as fast as they can come. Each one is reported."""
    app, parent, chance = QCoreApplication([]), QObject(), Chance(seed)
    driver = Driver.start(setup, seed)
    for _ in range(chance.below(120)):
        if driver.to_act:
            driver.play(driver.to_act[0], chance.pick(driver.options(driver.to_act[0])).notation)
    sitting = Sitting(driver, replace(Party.unnamed(setup.players), open_hands=True))
    lock, autosave, game = SaveLock(folder, slot), Autosave(Family(folder), parent), LiveGame(sitting, QtHost(parent))
    lock.take()
    laptop, game.pace = Laptop(game), 0
    laptop.closes_turn = False
    game.on_decision = lambda: autosave.save(slot, sitting, sitting.is_over)
    game.resume()
    game.on_decision()
    autosave.wait()
    while True:
        os.write(report, len(sitting.driver.moves).to_bytes(4))
        if sitting.is_over:
            signal.pause()
        app.processEvents()
        laptop.choose(chance.pick(laptop.moment.moves).notation)


def trial(setup: Setup, seed: int) -> str:
    """What became of one killed game. Anything that begins with "failed" is a failure."""
    with TemporaryDirectory() as root:
        folder, (reader, writer) = DataFolder(Path(root)), os.pipe()
        slot = folder.new_slot(setup.game.id)
        if (child := os.fork()) == 0:
            try:
                play(folder, slot, setup, seed, writer)
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb") as reports:
            reported = reports.read(4)
            sleep(random.Random(seed).uniform(0, LONGEST_WAIT_S))
            os.kill(child, signal.SIGKILL)
            if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL:
                return "failed: the game stopped by itself"
            reported += reports.read()
        made = [int.from_bytes(reported[at : at + 4]) for at in range(0, len(reported), 4)]
        return judge(folder, slot, made)


def judge(folder: DataFolder, slot: str, made: list[int]) -> str:
    """`made` has the number of moves after each decision."""
    path, claim = folder.latest() or folder.finished / slot, SaveLock(folder, slot)
    try:
        saved = len(read_save(path).driver.moves)
        if previous_copy(path).exists():
            read_save(previous_copy(path))
    except SaveError as error:
        return f"failed: {error}"
    if not claim.take():
        return "failed: the dead process still holds its lock"
    claim.release()
    lost = sum(moves > saved for moves in made)
    if lost > 1:
        return f"failed: {lost} decisions lost"
    writing = ", with a file half written" if any(folder.unfinished.rglob(".*.tmp")) else ""
    return ("the last decision lost" if lost else "nothing lost") + writing


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py soak kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not hasattr(os, "fork"):
        parser.error("it needs a system that can fork")
    setups = [make_setup(game.id, seats) for game in GAMES.values() for seats in (game.seats[0], game.seats[-1])]
    outcomes: Counter[str] = Counter()
    tqdm.monitor_interval = 0  # Its thread would be forked along.
    for seed in tqdm(range(options.seed, options.seed + options.kills), leave=False, disable=None):
        outcomes[outcome := trial(setups[seed % len(setups)], seed)] += 1
        if outcome.startswith("failed"):
            print(f"seed {seed} {outcome}")
    for outcome, times in outcomes.most_common():
        print(f"{times:6}  {outcome}")
    return int(any(outcome.startswith("failed") for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
