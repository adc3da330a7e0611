"""Times launches from outside, by watching a screen of their own: the app and KPatience."""

import mmap
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from bench_kit import played, report

from festival_desktop import GAMES
from festival_desktop.storage.folder import APP_NAME, DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.settings import Settings, write_settings
from festival_desktop.storage.sitting import Sitting

RUNS, WATCHED_SECONDS, FIRST_SECONDS, MOST_TIMES = 7, 2.5, 8.0, 1.2
BUILT = Path(__file__).resolve().parents[2] / "dist" / APP_NAME / APP_NAME


def colours(screen: mmap.mmap) -> int:
    """Among a few thousand pixels from all over it."""
    with memoryview(screen) as pixels:
        return len(set(pixels[4096:].cast("I")[::499]))


def launch(command: list[str], screen: mmap.mmap, environment: dict[str, str], seconds: float) -> float:
    """Milliseconds until the screen has nine tenths of the colours that it comes to have."""
    seen, began = [], perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        while perf_counter() - began < seconds:
            seen.append((perf_counter() - began, colours(screen)))
            sleep(0.004)
        program.kill()
    sleep(0.2)
    blank, final = seen[0][1], seen[-1][1]
    if final <= blank:
        raise SystemExit(f"{command[0]} showed nothing in {seconds} seconds.")
    return 1000 * next(when for when, count in seen if count >= blank + 0.9 * (final - blank))


@contextmanager
def serving(*command: str) -> Iterator[str]:
    """Run a server that first prints where it is."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def measure(root: Path, commands: dict[str, list[str]]) -> dict[str, float]:
    """The median of some launches of each, in rotation, after one that is not counted. Home has a game to continue."""
    game, folder = next(iter(GAMES.values())), DataFolder(root / ".local" / "share" / APP_NAME)
    folder.store(folder.new_slot(game.id), Sitting(played(game, 40), Party.unnamed(game.seats[-1])), False)
    write_settings(Settings(), folder.settings)
    private = ("-displayfd", "1", "-nolisten", "tcp", "-noreset")
    with (
        serving("Xvfb", *private, "-screen", "0", "1920x1080x24", "-fbdir", str(root)) as display,
        serving("dbus-daemon", "--session", "--nofork", "--print-address") as bus,  # KPatience will not open without.
        (root / "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        environment = {"HOME": str(root), "DISPLAY": f":{display}", "DBUS_SESSION_BUS_ADDRESS": bus, "LANG": "C.UTF-8"}
        environment |= {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        runs = [
            [launch(each, screen, environment, seconds) for each in commands.values()]
            for seconds in (FIRST_SECONDS, *[WATCHED_SECONDS] * RUNS)
        ]
    return dict(zip(commands, map(median, zip(*runs[1:], strict=True)), strict=True))


def main() -> int:
    print("Launch", flush=True)
    kpat, installed = shutil.which("kpat") or shutil.which("/usr/games/kpat"), Path("/usr/bin", APP_NAME)
    if not (kpat and shutil.which("Xvfb") and shutil.which("dbus-daemon")):
        return int(not report("launch", "not measured, as it needs the packages xvfb, dbus-daemon and kpat", False))
    ours = next(
        ([str(path)] for path in (installed, BUILT) if path.exists()), [sys.executable, "-m", "festival_desktop"]
    )
    with TemporaryDirectory() as root:
        times = measure(Path(root), {"ours": ours, "kpat": [kpat]})
    print(f"  {' '.join(ours)}: {times['ours']:.0f} ms")
    ratio = times["ours"] / times["kpat"]
    met = report("kpat", f"{times['kpat']:.0f} ms, so {ratio:.2f} times; target {MOST_TIMES}", ratio <= MOST_TIMES)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
