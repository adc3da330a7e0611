"""Kills the app round a game's end, or during the take-over, and counts the results.

docs/family.md gives the method.
"""

import argparse
import os
import random
import shutil
import signal
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tqdm import tqdm

from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.people import deals, records, results
from festival_desktop.storage.people.family import Family, Recorder
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.kit import after, old_data_folder, party_of

SLOT = "game.festival"


def everything(folder):
    """What the next launch finds, without the ids and dates that differ from run to run."""
    family = Family(folder)
    family.database.keep_copy()
    family.catch_up()
    names, found = family.look(records.names), family.look(results.since)
    seats = sorted((each.id, names[seat.who], seat.kind, seat.score) for each in found for seat in each.seats)
    return seats, [person.name for person in family.people()], family.database.notice


class GameEnds:
    """The last move is saved and recorded, the results are shown, and the table is left."""

    def __init__(self, root):
        setup, self.start = make_setup("banner-festival", 2), DataFolder(root / "ending")
        family, whole = Family(self.start), after(setup, 1, 999)
        party = family.enrolled(party_of("Maya", "Theo"))
        self.before, self.ended = Sitting(after(setup, 1, len(whole.moves) - 1), party), Sitting(whole, party)
        family.change(lambda db: deals.claim(db, self.before, SLOT))
        Recorder(family).store(SLOT, self.before, False)

    def work(self, folder):
        recorder = Recorder(family := Family(folder))
        for finished in (False, True):
            recorder.store(SLOT, self.ended, finished)
        family.database.write(lambda db: deals.leave(db, self.ended, SLOT))
        family.look(records.leaderboard)

    def recover(self, folder):
        """If the last move was lost, it is made again."""
        if folder.latest() and not read_save(folder.latest()).is_over and not (folder.finished / SLOT).exists():
            if everything(folder)[0]:
                return "failed: a result of a game that has not ended"
            self.work(folder)
            return "killed before the last move was saved"
        is_kept = Family(folder).look(results.since)
        return "killed after the result was written" if is_kept else "killed between the save and the result"


class TakeOver:
    def __init__(self, root):
        self.start = old_data_folder(root / "old")

    def work(self, folder):
        Family(folder).catch_up()

    def recover(self, folder):
        return "killed in the take-over" if Family(folder).unseen() else "killed at the end of the take-over"


def run(scene, root, wait):
    """Returns how long it ran, what became of it, and what is there afterwards. With no `wait`, it is not killed."""
    folder, began = DataFolder(shutil.copytree(scene.start.root, root / "trial")), perf_counter()
    if (child := os.fork()) == 0:
        try:
            scene.work(folder)
            os._exit(0)
        finally:
            os._exit(1)
    if wait is not None:
        sleep(wait)
        os.kill(child, signal.SIGKILL)
    status, taken = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), perf_counter() - began
    outcome = {0: "done before the kill", 1: "failed: it raised an error"}.get(status) or scene.recover(folder)
    found = everything(folder)
    shutil.rmtree(folder.root)
    return taken, outcome, found


def main():
    parser = argparse.ArgumentParser(prog="dev.py soak results", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options, outcomes = parser.parse_args(), Counter()
    if not hasattr(os, "fork"):
        parser.error("it needs a system that can fork")
    chance, tqdm.monitor_interval = random.Random(options.seed), 0  # Its thread would be forked along.
    with TemporaryDirectory() as place:
        scenes = GameEnds(root := Path(place)), TakeOver(root)
        whole = {scene: [run(scene, root, None) for _ in range(2)][1] for scene in scenes}
        for kill in tqdm(range(options.kills), leave=False, disable=None):
            taken, _, expected = whole[scene := scenes[kill % 4 == 3]]
            outcome = "done before the kill"
            while outcome == "done before the kill":
                _, outcome, found = run(scene, root, chance.uniform(0, taken))
            outcomes[outcome if found == expected else f"failed: the results differ when {outcome}"] += 1
    for outcome, times in outcomes.most_common():
        print(f"{times:6}  {outcome}")
    return int(any(outcome.startswith("failed") for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
