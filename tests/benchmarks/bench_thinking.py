"""Measures how long the window goes without answering while experts think and a review runs, and a hint's wait."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import coaching
from bench_kit import for_each_game, played, report
from PySide6.QtWidgets import QApplication

from festival_desktop.engine.game import Game, Level
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.puzzles import alone_at, built_in_puzzles
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui import app
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.review.pictures import BoardPicture
from festival_desktop.ui.unattended.robot import Robot
from festival_desktop.ui.window.main import MainWindow

STALL_MS, WATCHED_SECONDS, FINDING_SECONDS, HINT_SECONDS = 50, 8, 10, 1.5
THOUGHT_SECONDS = 3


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


def while_a_review_runs(robot: Robot, game: Game) -> tuple[float, float]:
    """From when its page is up until its first finding has been painted: the longest stall, and the seconds."""
    window, driver = robot.window, coaching.played(game.id, 1, 0, newcomers=True).driver
    window.playing.sit_down(Sitting(driver, Party.unnamed(driver.setup.players)))
    robot.wait_until(lambda: isinstance(window.page, Results), "the results")
    began = perf_counter()
    window.shell.perform("review")
    QApplication.processEvents()
    page, review = window.page, window.playing.review
    first = longest_stall(lambda: page.findings or review.is_done(page.seat))
    waited, deadline = perf_counter() - began, perf_counter() + 1

    def is_shown() -> bool:
        return perf_counter() > deadline and all(each.is_painted for each in page.findChildren(BoardPicture))

    return max(first, longest_stall(is_shown)), waited


def until_a_hint(robot: Robot, game: Game) -> float:
    """In seconds, for the first hint of a run, after a few seconds of thought."""
    riddle = built_in_puzzles(game.id)[-1].open()
    robot.window.playing.sit_down(alone_at(riddle.sitting, riddle.seat))
    robot.wait_until(lambda: robot.highlighted() and not robot.table.sprite_scene.is_painting, "the table")
    thought = perf_counter() + THOUGHT_SECONDS
    robot.wait_until(lambda: perf_counter() > thought, "a thought")
    began = perf_counter()
    robot.window.shell.perform("hint")
    robot.wait_until(lambda: robot.table.model.moment.advice.kind == "tip", "the hint")
    return perf_counter() - began


def measure(game: Game) -> bool:
    app.application()
    with TemporaryDirectory() as folder:
        window = MainWindow(DataFolder(Path(folder)))
        window.setFixedSize(1920, 1080)
        window.lobby.show_home()
        window.show()
        robot = Robot(window)
        robot.wait_until(window.windowHandle().isExposed, "the window")
        hinted = until_a_hint(robot, game)
        thinking, (reviewing, waited) = while_experts_think(robot, game), while_a_review_runs(robot, game)
        window.close()
    met = max(thinking, reviewing) < STALL_MS
    figures = f"longest stall {thinking:.0f} ms with experts, {reviewing:.0f} ms in a review; target {STALL_MS}"
    is_soon = report(
        "review", f"first finding after {waited:.1f} s; target {FINDING_SECONDS}", waited < FINDING_SECONDS
    )
    is_quick = report("hint", f"after {hinted:.2f} s; target {HINT_SECONDS}", hinted < HINT_SECONDS)
    return report("stalls", figures, met) and is_soon and is_quick


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
