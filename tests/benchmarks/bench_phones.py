"""Measures a table whose every seat is on a phone. docs/performance.md gives the method."""

import multiprocessing
import os
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep, time

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench_kit import for_each_game, report
from bench_table import FRAME_MS, FrameTimer
from PySide6.QtWidgets import QApplication

from festival_desktop.engine.game import Game
from festival_desktop.live.plan import Plan
from festival_desktop.phones.addresses import listen
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.ui import app
from festival_desktop.ui.unattended.robot import Robot
from festival_desktop.ui.window.main import MainWindow
from tests.phones.browser import USUAL, Phone, chromium
from tests.phones.faults import sleeps

TAP_MS, STALL_MS, FIRST_SECONDS, FIRST_BYTES, WAKE_SECONDS = 100, 50, 2, 10**6, 1
MOVES, WAKES = 60, 5
THROTTLE = {"offline": False, "latency": 10, "downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000}


def cold_load(phone: Phone, link: str, wanted: str) -> tuple[float, int]:
    """With nothing in its cache: the seconds until it shows that with all its pictures and fonts, and the bytes."""
    phone.page.goto("about:blank")
    tools, sizes = phone.context.new_cdp_session(phone.page), []
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    phone.page.on("websocket", lambda line: line.on("framereceived", lambda frame: sizes.append(len(frame))))
    for command in ("enable", "clearBrowserCache"):
        tools.send(f"Network.{command}")
    tools.send("Network.emulateNetworkConditions", THROTTLE)
    began = perf_counter()
    phone.page.goto(link, wait_until="commit")
    phone.page.wait_for_function(
        "(wanted) => document.querySelector(wanted) && !document.querySelector('img:not([src])')"
        " && document.fonts.status === 'loaded'",
        arg=wanted,
        polling=20,
    )
    found = perf_counter() - began, sum(sizes)
    tools.detach()
    return found


def use_phones(link: str, players: int, results) -> None:
    """In a process of its own, as the window's thread has to run freely."""

    def turn():
        sleep(0.05)
        return next(((phone, move) for phone in phones if (move := phone.pick())), None)

    if hasattr(os, "nice"):
        os.nice(19)  # Real phones take no processor time from the laptop.
    with chromium() as browser:
        phones = [Phone(browser, "about:blank", USUAL, seed=seat) for seat in range(players)]
        loads, taps, wakes = [cold_load(phones[0], link, "[data-seat]")], [], []
        for seat, phone in enumerate(phones):
            phone.context.add_init_script("addEventListener('pointerup', () => (window.tapped = Date.now()), true)")
            phone.page.goto("about:blank")
            phone.page.goto(link)
            phone.sit(seat)
        for phone in phones:
            phone.wait(lambda phone=phone: phone.sees["state"] == "playing" and phone.sees["painted"], "its hand")
        results.send("seated")
        for _ in range(MOVES):
            phone, move = phones[0].wait(turn, "a turn")
            phone.play(move)
            phone.wait(phone.is_answered, "an answer")
            taps.append((phones.index(phone), move, phone.page.evaluate("tapped") / 1000))
        results.send(taps)
        for _ in range(WAKES):
            phone, move = phones[0].wait(turn, "a turn")
            sleeps(phone, move)
            began = perf_counter()
            phone.wait(phone.is_answered, "an answer")
            wakes.append(perf_counter() - began)
        loads.append(cold_load(phones[0].wait(turn, "a turn")[0], link, "[data-move]"))
        results.send((loads, wakes))


def watch(robot: Robot, results) -> tuple[list[float], list[float], float]:
    """How long each tap took to show, the frames, and the longest stall."""
    timer, driver, shown, stall = FrameTimer(robot), robot.table.game.sitting.driver, [], 0.0
    seen, paints, last = len(driver.moves), timer.paints, perf_counter()
    while not results.poll():
        timer.time(QApplication.processEvents)
        timer.rest()
        if timer.paints > paints:
            shown += [(made.seat, made.notation, time()) for made in driver.moves[seen:] if not made.draft]
            seen, paints = len(driver.moves), timer.paints
        sleep(0.001)
        stall, last = max(stall, perf_counter() - last), perf_counter()
    times = [
        next((1000 * (then - tapped) for *made, then in shown if made == [seat, move] and then > tapped), None)
        for seat, move, tapped in results.recv()
    ]
    return list(filter(None, times)), timer.frames, 1000 * stall


def measure(game: Game) -> bool:
    app.application()
    spawning, players = multiprocessing.get_context("spawn"), game.seats[-1]
    with TemporaryDirectory() as folder:
        window = MainWindow(DataFolder(Path(folder)))
        window.shell.settings.pace = "brisk"
        window.setFixedSize(1920, 1080)
        window.lobby.show_home()
        window.show()
        plan, robot = Plan(game, Party.unnamed(players), {}, 1), Robot(window)
        link = window.playing.phones.await_all(plan, window.playing.start, listen("127.0.0.1", 0))
        results, theirs = spawning.Pipe()
        (phones := spawning.Process(target=use_phones, args=(link, players, theirs))).start()
        theirs.close()
        robot.wait_until(results.poll, "the phones", 200)
        results.recv()
        taps, frames, stall = watch(robot, results)
        robot.wait_until(results.poll, "the phones", 200)
        loads, wakes = results.recv()
        phones.join()
        window.close()
    tap, frame = (quantiles(times, n=20)[-1] for times in (taps, frames))
    met = [
        report(
            "taps", f"{len(taps)}, median {median(taps):.0f} ms, 95% under {tap:.0f}; target {TAP_MS}", tap < TAP_MS
        ),
        report("frames", f"{len(frames)}, 95% under {frame:.1f} ms; target {FRAME_MS}", frame < FRAME_MS),
        report("stall", f"{stall:.0f} ms; target {STALL_MS}", stall < STALL_MS),
        report("waking", f"{max(wakes):.2f} s at most; target {WAKE_SECONDS}", max(wakes) < WAKE_SECONDS),
    ]
    for name, (seconds, size) in zip(("joining", "hand"), loads, strict=True):
        figures = f"{seconds:.2f} s and {size / 1000:.0f} kB; targets {FIRST_SECONDS} s and 1 MB"
        met.append(report(name, figures, seconds < FIRST_SECONDS and size < FIRST_BYTES))
    return all(met)


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
