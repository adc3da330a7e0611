"""Measures how long the window goes without answering while experts think and while a review runs."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from bench_kit import for_each_game, played, report
from PySide6.QtWidgets import QApplication

from festival_desktop.engine.game import Game, Level
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui import app
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.unattended.robot import Robot
from festival_desktop.ui.window.main import MainWindow

STALL_MS, WATCHED_SECONDS, REVIEWED = 50, 8, 6


def longest_stall(done: Callable[[], object]) -> float:
    """The longest time, in milliseconds, from one turn of the event loop to the next."""
    longest, last = 0.0, perf_counter()
    while not done():
        QApplication.processEvents()
        sleep(0.001)
        now = perf_counter()
        longest, last = max(longest, now - last), now
    return 1000 * longest


def while_experts_think(robot: Robot, game: Game) -> float:
    """A table of experts in the middle of a game, the start of their process included."""
    driver = played(game, len(played(game).moves) // 2)
    expert: Level = "expert"
    robot.window.playing.sit_down(Sitting(driver, Party.unnamed(game.seats[-1], (expert,) * game.seats[-1])))
    robot.wait_until(lambda: robot.table.sprite_scene.sprites and not robot.table.sprite_scene.is_painting, "the table")
    QApplication.processEvents()
    deadline = perf_counter() + WATCHED_SECONDS
    return longest_stall(lambda: perf_counter() > deadline)


def while_a_review_runs(robot: Robot, game: Game) -> float:
    """From when its page is up, through the survey of a whole game and some decisions, to its findings."""
    window = robot.window
    window.playing.sit_down(Sitting(played(game), Party.unnamed(game.seats[-1])))
    robot.wait_until(lambda: isinstance(window.page, Results), "the results")
    window.shell.perform("review")
    QApplication.processEvents()
    review = window.playing.review
    assert review
    first = longest_stall(lambda: review.judged >= REVIEWED)
    assert review.survey
    del review.survey.turns[review.judged + 1 :]
    rest, deadline = longest_stall(lambda: review.is_done), perf_counter() + 0.5
    return max(first, rest, longest_stall(lambda: perf_counter() > deadline))


def measure(game: Game) -> bool:
    app.application()
    with TemporaryDirectory() as folder:
        window = MainWindow(DataFolder(Path(folder)))
        window.setFixedSize(1920, 1080)
        window.lobby.show_home()
        window.show()
        robot = Robot(window)
        robot.wait_until(window.windowHandle().isExposed, "the window")
        thinking, reviewing = while_experts_think(robot, game), while_a_review_runs(robot, game)
        window.close()
    met = max(thinking, reviewing) < STALL_MS
    figures = f"longest stall {thinking:.0f} ms with experts, {reviewing:.0f} ms in a review; target {STALL_MS}"
    return report("stalls", figures, met)


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
