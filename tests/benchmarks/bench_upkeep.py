"""Measures Continue, the processor's use while a person thinks, and memory. Each part has a fresh process."""

from __future__ import annotations

import multiprocessing
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import TYPE_CHECKING

from bench_kit import for_each_game, played, report
from PySide6.QtCore import QEventLoop, QTimer

from festival_desktop.engine.game import Game, Level
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui import app
from festival_desktop.ui.window.main import MainWindow

if TYPE_CHECKING:
    from festival_desktop.ui.unattended.robot import Robot

CONTINUE_MS, IDLE_SHARE, MEMORY_MB, GROWTH = 500, 0.02, 200, 1.1
IDLE_SECONDS, GAMES_PLAYED, LAST_MOVES = 4, 20, 25


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def megabytes() -> float:
    """Resident, shared libraries included. Linux only."""
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1024


def at_home(root: Path) -> tuple[MainWindow, QTimer]:
    """The window, and the clock that runs while it loads ahead."""
    app.application()
    window = MainWindow(DataFolder(root))
    window.setFixedSize(1920, 1080)
    window.lobby.show_home()
    window.show()
    return window, app.warm_up(window)


def continued(window: MainWindow) -> Robot:
    window.shell.perform("continue")
    from festival_desktop.ui.unattended.robot import Robot  # It imports the table, which home has to load for itself.

    robot = Robot(window)
    robot.wait_until(lambda: window.table and robot.shown() and not robot.table.sprite_scene.is_painting, "the table")
    window.repaint()
    return robot


def time_continue(root: Path) -> None:
    window, _ = at_home(root)
    wait(1.5)
    began = perf_counter()
    continued(window)
    taken = 1000 * (perf_counter() - began)
    window.close()
    sys.exit(not report("continue", f"{taken:.0f} ms; target {CONTINUE_MS}", taken < CONTINUE_MS))


def watch(root: Path) -> None:
    window, loading = at_home(root)
    while loading.isActive():
        wait(0.1)
    robot = continued(window)
    game = robot.table.table.setup.game

    def settle() -> float:
        while robot.wait_for_turn() and robot.barrier():
            robot.take_step()
        wait(1.5)
        return megabytes()

    first, began = settle(), process_time()
    wait(IDLE_SECONDS)
    share = (process_time() - began) / IDLE_SECONDS
    met = report("idle", f"{share:.1%} of a core; target {IDLE_SHARE:.0%}", share < IDLE_SHARE)
    window.shell.settings.animation, window.shell.settings.pace, window.shell.host.steady_ms = "off", "none", 0
    bots: tuple[Level, ...] = ("random",)
    later = []
    for number in range(1, GAMES_PLAYED + 1):
        window.playing.sit_down(
            Sitting(played(game, LAST_MOVES, number), Party.unnamed(game.seats[-1], bots * (game.seats[-1] - 1)))
        )
        robot.play()
        wait(0.6)
        if number in (1, GAMES_PLAYED):
            window.playing.sit_down(Sitting(played(game, 40), Party.unnamed(game.seats[-1])))
            later.append(settle())
    figures = f"{first:.0f} MB at first, {later[0]:.0f} after one game, {later[1]:.0f} after {GAMES_PLAYED}"
    met &= report("memory", f"{figures}; target {MEMORY_MB}", max(first, *later) < MEMORY_MB)
    met &= report("growth", f"×{later[1] / first:.2f}; target ×{GROWTH}", later[1] <= GROWTH * first)
    window.close()
    sys.exit(not met)


def measure(game: Game) -> bool:
    with TemporaryDirectory() as root:
        folder = DataFolder(Path(root))
        folder.store(folder.new_slot(game.id), Sitting(played(game, 40), Party.unnamed(game.seats[-1])), False)
        met = True
        for part in (time_continue, watch):
            process = multiprocessing.get_context("spawn").Process(target=part, args=(Path(root),))
            process.start()
            process.join()
            met &= process.exitcode == 0
    return met


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
