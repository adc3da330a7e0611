"""Measures the app's speed against its targets and its peers. docs/performance.md gives the method."""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

from festival_desktop import GAMES
from festival_desktop.resources import ASSETS

BY_GAME = ("engine", "clicks", "table", "thinking", "upkeep", "sound", "phones", "editor")
PARTS = ("launch", *BY_GAME, "library", "family")


@contextmanager
def sound_server() -> Iterator[None]:
    """With no audio device the app loads no sound. This one's output goes nowhere, and can be recorded."""
    if not shutil.which("pulseaudio"):
        print("With no pulseaudio installed, these figures may leave out the cost of sound.", flush=True)
        yield
        return
    with TemporaryDirectory() as home, wave.open(str(ASSETS / "sounds" / "piece.wav")) as effect:
        socket = Path(home, "native")
        modules = (
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            f"module-null-sink sink_name=room rate={effect.getframerate()} channels=1",
        )
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)]
        with subprocess.Popen(
            command, env=os.environ | {"HOME": home, "XDG_RUNTIME_DIR": home}, stderr=subprocess.DEVNULL
        ) as server:
            try:
                while not socket.exists() and server.poll() is None:
                    sleep(0.05)
                os.environ["PULSE_SERVER"] = f"unix:{socket}"
                yield
            finally:
                server.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--game", choices=list(GAMES), help="measure only this game")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure only this part; it can be repeated")
    asked, failed = parser.parse_args(), False
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores", flush=True)
    compileall.compile_dir(Path(__file__).parents[2] / "festival_desktop", quiet=1)  # As it is when installed.
    with sound_server():
        for part in asked.only or (BY_GAME if asked.game else PARTS):
            games = [asked.game] if asked.game and part in BY_GAME else []
            failed |= bool(subprocess.call([sys.executable, Path(__file__).with_name(f"bench_{part}.py"), *games]))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
