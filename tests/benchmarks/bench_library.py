"""Measures home and the library with many saves, and the refusal of files past the limits. See docs/saves.md."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from bench_kit import report
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.format import encode
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui import app, system
from festival_desktop.ui.pages.library.page import LibraryPage
from festival_desktop.ui.unattended.robot import Robot
from festival_desktop.ui.window.main import MainWindow

FEW, MANY = 10, 1000
HOME_RATIO, LIST_S, REFUSAL_S, REFUSAL_MB = 1.2, 0.5, 1, 500
clock = process_time if "--cpu" in sys.argv else perf_counter
_REFUSE = """
import resource, sys, time
from festival_desktop import Match, SaveError
began = time.process_time()
try:
    Match.load(sys.argv[1])
except SaveError:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
    print(time.process_time() - began, peak)
"""


def samples() -> list[Sitting]:
    """Each game halfway, and at its end."""
    found = []
    for game in GAMES.values():
        driver, chance = Driver.start(make_setup(game.id, min(4, game.seats[-1])), 1), Chance(1)
        while driver.to_act:
            if len(driver.moves) == 60:
                found.append(Sitting(driver.copy(), Party.unnamed(driver.setup.players)))
            driver.play(driver.to_act[0], chance.pick(driver.options(driver.to_act[0])).notation)
        found.append(Sitting(driver, Party.unnamed(driver.setup.players)))
    return found


def filled(root: Path, sittings: list[Sitting], count: int, old: bool = False) -> DataFolder:
    """As if copied in by hand. An `old` save has no standing at its head, like those of the first release."""
    folder, contents = DataFolder(root), []
    folder.finished.mkdir(parents=True)
    for sitting in sittings:
        data = json.loads(encode(sitting))
        for key in ("standing", "changed_pack", "title", "stand_ins") if old else ():
            del data[key]
        contents.append(json.dumps(data, separators=(",", ":")))
    for number in range(count):
        sitting = sittings[number % len(sittings)]
        path = (folder.finished if sitting.is_over else folder.unfinished) / folder.new_slot(
            sitting.driver.setup.game.id
        )
        path.write_text(contents[number % len(sittings)], "utf-8")
        previous_copy(path).touch()
        os.utime(path, (10**9 + number,) * 2)
    return folder


def timed(folder: DataFolder, library: bool = False, then: Callable[[Robot], object] | None = None) -> float:
    """In a new window, until home is painted; or from the click on Library until its list is."""
    began = clock()
    window = MainWindow(folder)
    window.resize(1600, 900)
    window.lobby.show_home()
    window.show()
    robot = Robot(window)
    robot.wait_until(window.windowHandle().isExposed, "the window")
    if library:
        began = clock()
        window.shell.perform(
            "library"
        )  # A robot's click would also wait for the first picture, which follows the list.
        assert isinstance(window.page, LibraryPage)
        assert len(window.page.list.rows) == MANY
    window.repaint()
    taken = clock() - began
    if then:
        then(robot)
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return taken


def oversized(clean: str) -> dict[str, str]:
    def with_(key: str, value: object) -> str:
        return json.dumps(json.loads(clean) | {key: value}, separators=(",", ":"))

    return {
        "size": with_("title", "x" * 21 * 2**20),
        "values": with_("extra", [[]] * 6_000_000),
        "nesting": clean[:-1] + ',"extra":' + "[" * 350_000 + "]" * 350_000 + "}",
        "nesting, after the most values": with_("extra", [[[]] * 190_000, json.loads("[" * 40 + "]" * 40)]),
        "moves": with_("moves", [[0, "pass"]] * 120_000),
        "journal": with_("journal", [{}] * 190_000),
        "snapshot": with_("snapshot", {str(key): 0 for key in range(380_000)}),
    }


def measure_lists(root: Path, sittings: list[Sitting]) -> list[bool]:
    def read_all(robot: Robot) -> None:
        began, page = clock(), robot.window.page
        assert isinstance(page, LibraryPage)
        robot.wait_until(lambda: not page.is_busy, "the rest", 300)
        rests.append(clock() - began)

    rests: list[float] = []
    few, many = filled(root / "few", sittings, FEW), filled(root / "many", sittings, MANY)
    timed(few)
    slow, quick = (median(times) for times in zip(*((timed(many), timed(few)) for _ in range(15)), strict=True))
    figures = f"{1000 * slow:.0f} ms with {MANY} saves, {1000 * quick:.0f} ms with {FEW}; target ×{HOME_RATIO}"
    met = [report("home", figures, slow <= HOME_RATIO * quick)]
    for name, folder in (("copied", many), ("old", filled(root / "old", sittings, MANY, old=True))):
        taken = timed(folder, True, read_all)
        figures = (
            f"listed in {taken:.2f} s, with the last details and pictures {rests[-1]:.2f} s later; target {LIST_S}"
        )
        met.append(report(name, figures, taken < LIST_S))
    taken = median(timed(many, True) for _ in range(5))
    return [*met, report("indexed", f"listed in {taken:.2f} s; target {LIST_S}", taken < LIST_S)]


def measure_refusals(root: Path, clean: str) -> bool:
    """Each in a process of its own, so that its peak of memory is its own."""
    costs = []
    for name, text in oversized(clean).items():
        (path := root / "big.festival").write_text(text, "utf-8")
        said = subprocess.run([sys.executable, "-c", _REFUSE, path], capture_output=True, text=True, check=True).stdout
        if not said:
            return report("limits", f"too many {name} was not refused", False)
        costs.append(tuple(map(float, said.split())))
    seconds, megabytes = map(max, zip(*costs, strict=True))
    figures = f"refused in {seconds:.2f} s and {megabytes:.0f} MB at most; targets {REFUSAL_S} and {REFUSAL_MB}"
    return report("limits", figures, seconds < REFUSAL_S and megabytes < REFUSAL_MB)


def main() -> int:
    """With --cpu it counts processor time, for a machine that is busy with other work."""
    if not system.has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    print("The library", flush=True)
    sittings = samples()
    with TemporaryDirectory() as root:
        refused = sys.platform == "win32" or measure_refusals(Path(root), encode(sittings[0]).decode())
        app.application()
        return 0 if all(measure_lists(Path(root), sittings)) and refused else 1


if __name__ == "__main__":
    sys.exit(main())
