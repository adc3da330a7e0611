"""Records a table from a real sound server, and measures its cues, its level and its loop. See docs/performance.md."""

import os
import shutil
import subprocess
import sys
import wave
from statistics import median
from threading import Thread
from time import perf_counter, sleep

import numpy as np
from bench_kit import for_each_game, report
from bench_table import FrameTimer, at_table
from PySide6.QtWidgets import QApplication

from festival_desktop.storage.settings import LOUDEST
from festival_desktop.ui import app
from festival_desktop.ui.sound.speaker import SOUNDS

LATE_MS, GAP_MS, PONDER_S = 100, 2, 0.5


def samples(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float), file.getframerate()


RATE = samples("piece")[1]


class Tape:
    """The time of its first sample is worked out from the chunk that came soonest after it was played."""

    def __init__(self):
        command = [
            "parec",
            "--device=room.monitor",
            "--format=s16le",
            f"--rate={RATE}",
            "--channels=1",
            "--latency-msec=10",
        ]
        self._process, self._bytes, self.began = subprocess.Popen(command, stdout=subprocess.PIPE), bytearray(), np.inf
        self._thread = Thread(target=self._read)
        self._thread.start()

    def _read(self):
        while chunk := self._process.stdout.read1():
            self._bytes += chunk
            self.began = min(self.began, perf_counter() - len(self._bytes) / 2 / RATE)

    def stop(self):
        self._process.terminate()
        self._thread.join()
        self._process.wait()
        return np.frombuffer(self._bytes[: len(self._bytes) // 2 * 2], "<i2").astype(float)


def find(sound, heard, start, end):
    """Where between those samples it begins, and how alike what is there is, up to 1."""
    part = heard[(start := max(0, int(start))) : int(end) + len(sound)]
    size = len(part) + len(sound)
    match = np.fft.irfft(np.fft.rfft(part, size) * np.conj(np.fft.rfft(sound, size)), size)[: len(part) - len(sound)]
    at = int(match.argmax())
    return start + at, match[at] / (np.linalg.norm(sound) * np.linalg.norm(part[at : at + len(sound)]) + 1)


def recorded(game, seconds, music):
    """What was heard, when that began, and each cue with the time at which its picture was painted."""
    with at_table(game, 1) as robot:
        robot.table.game.pace, shell = 0, robot.window.shell
        robot.play(30)
        shell.settings.effects_volume, shell.settings.music_volume, robot.table.game.pace = LOUDEST, 0, 1
        shell.speaker.apply_settings()
        tape, timer, cues, waiting, play = Tape(), FrameTimer(robot), [], [], shell.speaker.play
        sleep(2.5)  # Until the cues of those first steps have died away.
        shell.speaker.play = lambda cue: (waiting.append(cue), play(cue))
        shell.settings.music_volume = music
        shell.speaker.apply_settings()
        began = acted = perf_counter()
        while perf_counter() < began + seconds:
            timer.painted, is_open = (
                False,
                robot.window.page is robot.table and (robot.barrier() or robot.highlighted()),
            )
            if is_open and perf_counter() > acted + PONDER_S:
                robot.take_step()
                acted = perf_counter()
            QApplication.processEvents()
            if timer.painted:
                cues += [(waiting.pop(), perf_counter()) for _ in range(len(waiting))]
            sleep(0.001)
        sleep(1)
        return tape.stop(), tape.began, cues


def measure(game):
    app.application()
    heard, began, cues = recorded(game, 25, 0)
    delays = []
    for cue, painted in cues:
        sound = samples(cue)[0].astype(float)
        latest = min([painted + 0.3, *(then - 0.1 for same, then in cues if same == cue and then > painted + 0.15)])
        at, likeness = find(sound[: RATE // 8], heard, (painted - began - 0.2) * RATE, (latest - began) * RATE)
        sound = sound[: len(part := heard[at : at + len(sound)])]
        part -= sound * (part @ sound) / (sound @ sound)  # Or its ringing would hide the next, if that is a quiet one.
        delays.append(1000 * (began + at / RATE - painted) if likeness > 0.3 else np.inf)
    figures = f"{len(delays)}, median {median(delays):.0f} ms late, worst {max(delays, key=abs):.0f}; target {LATE_MS}"
    met = [report("cues", figures, max(map(abs, delays)) <= LATE_MS)]
    music = samples(f"music-{game.id}")[0]
    heard, _, _ = recorded(game, len(music) / RATE + 4, LOUDEST)
    peak = np.abs(heard).max() / 32767
    met.append(report("level", f"peak {peak:.0%} of full scale, with both volumes at their loudest", peak < 0.999))
    end = find(music[-2 * RATE :], heard, len(music) - RATE, len(music) + 3 * RATE)[0] + 2 * RATE
    again, likeness = find(music[: 2 * RATE], heard, end - RATE, end + RATE)
    gap = 1000 * (again - end) / RATE
    return report("loop", f"a gap of {gap:.1f} ms; target {GAP_MS}", abs(gap) <= GAP_MS and likeness > 0.2) and all(met)


if __name__ == "__main__":
    if not ("PULSE_SERVER" in os.environ and shutil.which("parec")):
        sys.exit("This needs Debian's pulseaudio and pulseaudio-utils.")
    sys.exit(for_each_game(measure))
