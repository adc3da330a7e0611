"""Measures frames, clicks and the engine against their targets. docs/performance.md gives the method."""

import argparse
import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from catanatron import Color, RandomPlayer
from catanatron import Game as Catan
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from festival_desktop import GAMES, Match, make_bot
from festival_desktop.engine.game import Game
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.ui import app, system
from festival_desktop.ui.robot import Robot
from festival_desktop.ui.screens.new_game import Plan
from festival_desktop.ui.screens.window import MainWindow

FRAME_MS, CLICK_MS = 16, 50
ENGINE_SHARE = {"heroes-of-the-reef": 0.5}
"""Of Catanatron's rate, where the target is not the whole of it."""


class FrameTimer(QObject):
    """A frame is all the work that the interface's thread did since the frame before, painting included."""

    def __init__(self, robot: Robot) -> None:
        super().__init__()
        self.frames: list[float] = []
        self._table = robot.table
        self._busy = 0.0
        self.painted = False
        self._table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted = self.painted or event.type() == QEvent.Type.Paint
        return False

    def time(self, work: Callable[[], None]) -> None:
        began = perf_counter()
        work()
        self._busy += perf_counter() - began
        if self.painted:
            if self._table.stage.is_moving:
                self.frames.append(1000 * self._busy)
            self._busy, self.painted = 0, False


@contextmanager
def at_table(game: Game, seed: int) -> Iterator[Robot]:
    """The most seats, all of them people, at 1920 x 1080."""
    with TemporaryDirectory() as folder:
        window = MainWindow(DataFolder(Path(folder)))
        window.settings.pace = "brisk"
        window.setFixedSize(1920, 1080)
        window.start(Plan(game, Party.unnamed(game.seats[-1]), {}, seed))
        window.show()
        robot = Robot(window, seed)
        robot.wait_until(window.windowHandle().isExposed, "the window")
        try:
            yield robot
        finally:
            window.close()


def frame_times(game: Game) -> list[float]:
    """The last part of a game, with every animation left to run to its end."""
    with at_table(game, 1) as robot:
        robot.table.controller.pace = 0
        steps = 0
        while robot.wait_for_turn():
            robot.take_step()
            steps += 1
    with at_table(game, 1) as robot:
        pace, robot.table.controller.pace = robot.table.controller.pace, 0
        robot.play(max(0, steps - 70))
        robot.table.controller.pace = pace
        timer = FrameTimer(robot)
        while robot.window.page is robot.table:
            ready = not robot.table.stage.is_moving and (robot.barrier() or robot.highlighted())
            timer.time(robot.take_step if ready else QApplication.processEvents)
            sleep(0.001)
    return timer.frames


def click_times(game: Game) -> list[float]:
    """Every click of a whole game: from the press until the window is repainted and the autosave is on disk."""
    times = []
    with at_table(game, 2) as robot:
        table, timer = robot.table, FrameTimer(robot)
        table.controller.pace = 100  # So that every pause is ended by a click.
        while not table.model.moment.is_over:
            selected = [piece for piece in robot.highlighted() if piece.move == table.picker.selected]
            piece = robot.barrier() or random.choice(selected or robot.highlighted() or [table.picker.pieces["prompt"]])
            robot.move_to(robot.pixel(piece.at))
            QApplication.processEvents()
            timer.painted, began = False, perf_counter()
            robot.click_piece(piece)
            while not timer.painted:
                QApplication.processEvents()
            robot.window.keeper.autosave.wait()
            times.append(1000 * (perf_counter() - began))
            robot.wait_until(lambda: not table.stage.is_painting, "the new pictures")
    return times


def our_decisions(game: Game, seed: int) -> int:
    match, bot, counted = Match.new(game.id, min(4, game.seats[-1]), seed), make_bot("random", seed), 0
    while not match.is_over:
        seat = match.to_act[0]
        view = match.view(seat)
        counted += len(view.legal_moves) > 1
        match.play(seat, bot.choose(view))
    return counted


def catanatron_decisions(seed: int) -> int:
    catan = Catan([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    catan.play()
    return len(catan.state.actions)


def rates(players: list[Callable[[int], int]]) -> list[float]:
    """Decisions a second: the median of seven one-second turns each, taken in rotation."""
    samples: list[list[float]] = [[] for _ in players]
    for turn in range(7):
        for play, rates_so_far in zip(players, samples, strict=True):
            began, decisions, seed = perf_counter(), 0, 1000 * turn
            while perf_counter() - began < 1:
                decisions, seed = decisions + play(seed), seed + 1
            rates_so_far.append(decisions / (perf_counter() - began))
    return [median(rates_so_far) for rates_so_far in samples]


def report(name: str, figures: str, met: bool) -> bool:
    print(f"  {name:<7}{figures}: {'met' if met else 'MISSED'}", flush=True)
    return met


def measure(game: Game) -> bool:
    print(game.title, flush=True)
    ours, theirs = rates([lambda seed: our_decisions(game, seed), catanatron_decisions])
    needed = ENGINE_SHARE.get(game.id, 1) * theirs
    met = [report("engine", f"{ours:,.0f} decisions a second; Catanatron {theirs:,.0f}", ours >= needed)]
    frames = frame_times(game)
    slow = quantiles(frames, n=20)[-1]
    figures = f"{len(frames)} frames, median {median(frames):.1f} ms, 95% under {slow:.1f} ms; target {FRAME_MS}"
    met.append(report("frames", figures, slow < FRAME_MS))
    clicks = click_times(game)
    figures = f"{len(clicks)} clicks, median {median(clicks):.1f} ms, slowest {max(clicks):.1f} ms; target {CLICK_MS}"
    return report("clicks", figures, max(clicks) < CLICK_MS) and all(met)


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--game", choices=list(GAMES), help="measure only this game")
    chosen = parser.parse_args().game
    if not system.has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt = app.application()
    random.seed(0)
    print(f"Qt platform {qt.platformName()}, Python {sys.version.split()[0]}, {os.cpu_count()} cores")
    met = [measure(game) for game in GAMES.values() if chosen in (None, game.id)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
