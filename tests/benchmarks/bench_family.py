"""Measures the family's page with many results, and whether ratings put bots in order. See docs/family.md."""

import os
import random
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, time

from bench_kit import report
from bench_library import timed

from festival_desktop import GAMES
from festival_desktop.bots import make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import LEVELS
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import COLOURS, Party, Player
from festival_desktop.storage.people import records, results
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui import app, system
from festival_desktop.ui.pages.family.page import FamilyPage

RESULTS, PAGE_MS, HOME_RATIO = 10_000, 300, 1.1
GAMES_EACH, THINK_MS, SEED = 24, 30, 4300


def table_of(names):
    return Party(players=tuple(Player(name=name, colour=c) for name, c in zip(names, COLOURS, strict=False)))


def filled(root, count):
    """Six people, four at a time, with a game every three hours."""
    family, chance = Family(DataFolder(root)), random.Random(1)
    players = family.enrolled(table_of(["Maya", "Theo", "Ines", "Ravi", "Noor", "Sam"])).players

    def fill(db):
        for number in range(count):
            seats = (
                results.SeatResult(
                    who=each.person,
                    name=each.name,
                    colour=each.colour,
                    kind="standard",
                    score=60 - 9 * at,
                    place=at + 1,
                    won=not at,
                    feats="comeback" * (chance.random() < 0.1),
                )
                for at, each in enumerate(chance.sample(players, 4))
            )
            date, game = time() - 10_800 * number, chance.choice(list(GAMES))
            results.add(
                db,
                results.Result(
                    id=f"{chance.getrandbits(64):x}", game=game, date=date, deal=str(number), seats=tuple(seats)
                ),
            )

    family.change(fill)
    family.look(records.leaderboard)
    return family.folder


def measure_pages(root):
    def open_page(robot):
        for _ in robot.window.family.warm_up():  # What an idle home does.
            pass
        began = perf_counter()
        robot.window.shell.perform("family")
        robot.window.repaint()
        assert isinstance(robot.window.page, FamilyPage)
        opened.append(1000 * (perf_counter() - began))

    opened, few, many = [], filled(root / "few", 10), filled(root / "many", RESULTS)
    timed(few)
    slow, quick = (median(times) for times in zip(*((timed(many), timed(few)) for _ in range(15)), strict=True))
    figures = f"{1000 * slow:.0f} ms with {RESULTS} results, {1000 * quick:.0f} ms with 10; target ×{HOME_RATIO}"
    met = report("home", figures, slow <= HOME_RATIO * quick)
    for _ in range(7):
        timed(many, then=open_page)
    figures = f"{opened[0]:.0f} ms the first time, median {median(opened):.0f} ms; target {PAGE_MS}"
    return report("page", figures, max(opened[0], median(opened)) < PAGE_MS) and met


def measure_order(root):
    """Each level is entered as a person, and the seats are drawn for each game."""
    family, chance = Family(DataFolder(root)), random.Random(SEED)
    players = family.enrolled(table_of(LEVELS)).players
    for number in range(GAMES_EACH * len(GAMES)):
        game = list(GAMES.values())[number % len(GAMES)]
        seated = chance.sample(players, min(len(players), game.seats[-1]))
        driver = Driver.start(make_setup(game.id, len(seated)), SEED + number)
        bots = [make_bot(each.name, SEED + number, think_ms=THINK_MS) for each in seated]
        while driver.to_act:
            driver.play(seat := driver.to_act[0], str(bots[seat].choose(driver.view(seat))))
        family.record(Sitting(driver, Party(players=tuple(seated))), "")
    names, board = family.look(records.names), family.look(records.leaderboard)[::-1]
    figures = ", ".join(f"{names[rank.who]} {rank.rating}" for rank in board)
    return report("ratings", figures, tuple(names[rank.who] for rank in board) == LEVELS)


def main():
    if not system.has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    print("The family", flush=True)
    app.application()
    with TemporaryDirectory() as root:
        return 0 if all([measure_pages(Path(root)), measure_order(Path(root) / "bots")]) else 1


if __name__ == "__main__":
    sys.exit(main())
