"""Opens mutated saves. Each must be refused with a `SaveError`, or play to its end. docs/saves.md gives the method."""

import argparse
import json
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from tqdm import tqdm

from festival_desktop import GAMES, Match, SaveError, make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_head, read_summary
from festival_desktop.storage.saves.format import encode
from festival_desktop.storage.sitting import Sitting

HANG_S = 10
"""Of processor time, for one file."""
ODD_VALUES: list[Any] = [
    None,
    True,
    -2,
    -1,
    0,
    1,
    2,
    3,
    7,
    99,
    10**6,
    10**30,
    1.5,
    "",
    "x",
    "3",
    "\ud800",
    [],
    [0],
    {},
    [[]],
]
POSITIONS = 12


class Hang(BaseException):
    """Not an `Exception`, which the reader would take for damage."""


@cache
def clean_save(game_id: str, number: int) -> bytes:
    """Every third began from an imagined position, and so has an origin."""
    game, dice = GAMES[game_id], Random(number)
    driver = Driver.start(make_setup(game_id, dice.choice(game.seats)), number)
    origin = None
    for at in range(dice.randrange(10, 160)):
        if at == 5 and number % 3 == 0:
            driver = Driver.imagine(driver.view(None), number)
            origin = driver.copy()
        if driver.to_act:
            driver.play(driver.to_act[0], dice.choice(driver.options(driver.to_act[0])).notation)
    return encode(Sitting(driver, Party.unnamed(driver.setup.players), origin=origin))


def mutated(content: bytes, dice: Random) -> bytes:
    if dice.random() < 0.1:
        at = dice.randrange(len(content))
        rests = b"", dice.randbytes(1) + content[at + 1 :], content[at + dice.randrange(1, 40) :], b"7" + content[at:]
        return content[:at] + dice.choice(rests)
    data = json.loads(content)
    for _ in range(dice.choice((1, 1, 1, 2, 3))):
        change_one_value(data, dice)
    return json.dumps(data, separators=(",", ":")).encode()


def change_one_value(data: dict[str, Any], dice: Random) -> None:
    """Half of the changes are in the snapshot, where they are hardest to notice."""
    holder: Any = data
    key: Any = dice.choice([key for key in (*data, *["snapshot"] * 24, *["pack"] * 5) if key in data])
    while isinstance(holder[key], dict | list) and holder[key] and dice.random() < 0.92:
        holder = holder[key]
        key = dice.choice(list(holder)) if isinstance(holder, dict) else dice.randrange(len(holder))
    other = dice.choice(list(holder)) if isinstance(holder, dict) else dice.randrange(len(holder))
    value, how = holder[key], dice.randrange(8)
    if how == 0:
        del holder[key]
    elif how == 1:
        holder[key], holder[other] = holder[other], value
    elif how == 2 and isinstance(holder, list):
        holder.insert(other, deepcopy(value))
    elif how < 6 and isinstance(value, int):
        holder[key] = not value if isinstance(value, bool) else value + dice.choice((-2, -1, 1, 2))
    else:
        holder[key] = deepcopy(dice.choice(ODD_VALUES))


@contextmanager
def patience() -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise Hang

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, HANG_S)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def try_out(path: Path, seed: int) -> str:
    """As the library and home would read it, and then as a program would, with other moves than the rehearsal's."""
    try:
        read_head(path)
        str(read_summary(path).progress)
        match = Match.load(path)
    except SaveError:
        return "refused"
    bot = make_bot("random", seed)
    while not match.is_over:
        match.play(match.to_act[0], bot.choose(match.view(match.to_act[0])))
    if not match.winners or not all(isinstance(str(entry), str) for entry in match.journal(0)):
        raise AssertionError("it ended with no winner")
    match.save(path)
    return "played to its end"


def trial(seed: int, path: Path) -> str:
    dice = Random(seed)
    path.write_bytes(mutated(clean_save(list(GAMES)[seed % len(GAMES)], dice.randrange(POSITIONS)), dice))
    try:
        with patience():
            return try_out(path, seed)
    except (Exception, Hang) as error:
        last = traceback.extract_tb(error.__traceback__)[-1 - isinstance(error, Hang)]
        return f"failed: {error!r} in {Path(last.filename).name}:{last.lineno}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py soak saves", description=__doc__)
    parser.add_argument("--saves", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    outcomes: Counter[str] = Counter()
    slowest = 0.0
    with TemporaryDirectory() as folder:
        for seed in tqdm(range(options.seed, options.seed + options.saves), leave=False, disable=None):
            began = process_time()
            outcomes[outcome := trial(seed, Path(folder) / "mutant.festival")] += 1
            slowest = max(slowest, process_time() - began)
            if outcome.startswith("failed"):
                print(f"seed {seed} {outcome}", flush=True)
    for outcome, times in outcomes.most_common():
        print(f"{times:6}  {outcome}")
    print(f"The slowest took {slowest:.2f} s of processor time.")
    return int(any(outcome.startswith("failed") for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
