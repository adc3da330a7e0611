"""Plays on phones that reload, sleep, open a second tab, tap twice and lose their line, at a laptop that is killed."""

import argparse
import sys
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from tests.phones.app import App
from tests.phones.browser import chromium
from tests.phones.faults import FAULTS, try_fault
from tests.phones.test_command import seated


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py soak phones", description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    asked, tried = parser.parse_args(), Counter()
    chance = Chance(asked.seed)
    with chromium() as browser:
        for game, seed in zip(cycle(GAMES.values()), count(asked.seed)):
            players, share = max(2, game.seats[0]), min(asked.faults, tried.total() + asked.faults // len(GAMES) + 1)
            arguments = f"{game.id} --players {players} --seed {seed} --listen 127.0.0.1 --port 0".split()
            with TemporaryDirectory() as home, App(Path(home), *arguments) as app:
                phones = seated(browser, app.link, players)
                while tried.total() < share:
                    fault = None if chance.below(25) == 0 else chance.pick(FAULTS)
                    if not try_fault(app, phones, fault):
                        break
                    tried[getattr(fault, "__name__", "killed")] += 1
                for phone in phones:
                    phone.context.close()
            print(f"{game.title}: {tried.total()} faults so far", flush=True)
            if tried.total() >= asked.faults:
                break
    print("Every move was played once:", ", ".join(f"{name} {times}" for name, times in tried.most_common()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
