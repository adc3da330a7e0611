"""Measures frames and clicks against their targets. docs/performance.md gives the method."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from bench_kit import for_each_game, report
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from festival_desktop.engine.game import Game, Pack
from festival_desktop.live.plan import Plan
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.ui import app
from festival_desktop.ui.paint.photos import look_in
from festival_desktop.ui.unattended.robot import Robot
from festival_desktop.ui.window.main import MainWindow

FRAME_MS, CLICK_MS = 16, 50


class FrameTimer(QObject):
    """A frame is all the work that the interface's thread did since the frame before, painting included."""

    def __init__(self, robot: Robot) -> None:
        super().__init__()
        self.frames: list[float] = []
        self._table = robot.table
        self._busy = 0.0
        self.painted, self.paints = False, 0
        self._table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted = self.painted or event.type() == QEvent.Type.Paint
        return False

    def time(self, work: Callable[[], None]) -> None:
        began = perf_counter()
        work()
        self._busy += perf_counter() - began
        if self.painted:
            if self._table.sprite_scene.is_moving:
                self.frames.append(1000 * self._busy)
            self._busy, self.painted, self.paints = 0, False, self.paints + 1

    def rest(self) -> None:
        """Waiting while nothing moves is part of no frame."""
        if not self._table.sprite_scene.is_moving:
            self._busy = 0


@contextmanager
def at_table(game: Game, seed: int, pack: Pack | None = None, photos: Path | None = None) -> Iterator[Robot]:
    """The most seats, all of them people, at 1920 x 1080."""
    with TemporaryDirectory() as folder:
        window = MainWindow(DataFolder(Path(folder)))
        look_in(photos or window.shell.folder.photos)
        window.shell.settings.pace = "brisk"
        window.setFixedSize(1920, 1080)
        window.playing.start(Plan(game, Party.unnamed(game.seats[-1]), {}, seed, pack))
        window.show()
        robot = Robot(window, seed)
        robot.wait_until(window.windowHandle().isExposed, "the window")
        try:
            yield robot
        finally:
            window.close()


def frame_times(game: Game, pack: Pack | None = None, photos: Path | None = None) -> list[float]:
    """The last part of a game, with every animation left to run to its end."""
    with at_table(game, 1, pack, photos) as robot:
        robot.table.game.pace = 0
        steps = 0
        while robot.wait_for_turn():
            robot.take_step()
            steps += 1
    with at_table(game, 1, pack, photos) as robot:
        pace, robot.table.game.pace = robot.table.game.pace, 0
        robot.play(max(0, steps - 70))
        robot.table.game.pace = pace
        timer = FrameTimer(robot)
        while robot.window.page is robot.table:
            ready = not robot.table.sprite_scene.is_moving and (robot.barrier() or robot.highlighted())
            timer.time(robot.take_step if ready else QApplication.processEvents)
            sleep(0.001)
    return timer.frames


def click_times(game: Game) -> list[float]:
    """Every click of a whole game: from the press until the window is repainted and the autosave is on disk."""
    times = []
    with at_table(game, 2) as robot:
        table, timer = robot.table, FrameTimer(robot)
        table.game.pace = 100  # So that every pause is ended by a click.
        while not table.model.moment.is_over:
            selected = [piece for piece in robot.highlighted() if piece.move == table.picker.selected]
            piece = robot.barrier() or random.choice(selected or robot.highlighted() or [table.picker.pieces["prompt"]])
            robot.move_to(robot.pixel(piece.at))
            QApplication.processEvents()
            timer.painted, began = False, perf_counter()
            robot.click_piece(piece)
            while not timer.painted:
                QApplication.processEvents()
            robot.window.shell.saver.autosave.wait()
            times.append(1000 * (perf_counter() - began))
            robot.wait_until(lambda: not table.sprite_scene.is_painting, "the new pictures")
    return times


def measure(game: Game) -> bool:
    app.application()
    random.seed(0)
    frames = frame_times(game)
    slow = quantiles(frames, n=20)[-1]
    figures = f"{len(frames)} frames, median {median(frames):.1f} ms, 95% under {slow:.1f} ms; target {FRAME_MS}"
    met = report("frames", figures, slow < FRAME_MS)
    clicks = click_times(game)
    figures = f"{len(clicks)} clicks, median {median(clicks):.1f} ms, slowest {max(clicks):.1f} ms; target {CLICK_MS}"
    return report("clicks", figures, max(clicks) < CLICK_MS) and met


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
