#!/usr/bin/env python3
"""Plays each game in the real window from outside the process, as a screen reader does: over AT-SPI, with keys.

It makes its own display, session bus and data folder. On Debian it needs python3-pyatspi, at-spi2-core, dbus, xvfb and
xdotool, and has to be run by the system's Python:

    /usr/bin/python3 tests/soaks/check_access.py [--steps N] [--game ID] [--show] [-- COMMAND THAT OPENS THE APP]
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SEATS = {"banner-festival": 2, "the-festivals": 2, "festival": 3, "bones-and-banners": 2, "heroes-of-the-reef": 2}
_INSIDE = "FESTIVAL_ACCESS_CHECK"


class CheckError(Exception):
    """A screen reader would not have been told what it needs."""


class Client:
    def __init__(self, show: bool) -> None:
        self.atspi = import_module("pyatspi")
        self._context = import_module("gi.repository.GLib").MainContext.default()
        self._show = show
        self.announced: list[str] = []
        self.focused: list[Any] = []
        self.atspi.Registry.registerEventListener(self._hear, "object:announcement", "object:state-changed:focused")

    def _hear(self, event: Any) -> None:
        if "announcement" in event.type:
            self.announced.append(str(event.any_data))
            if self._show:
                print("  announced:", event.any_data)
        elif event.detail1:
            self.focused.append(event.source)

    def wait(self, done: Callable[[], object], what: str, seconds: float = 40) -> None:
        deadline = time.monotonic() + seconds
        while True:
            while self._context.iteration(False):
                pass
            if done():
                return
            if time.monotonic() > deadline:
                raise CheckError(f"timed out waiting for {what}")
            time.sleep(0.05)

    def pause(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        self.wait(lambda: time.monotonic() > until, "a pause")

    def nodes(self, node: Any = None) -> Iterator[Any]:
        """All that is showing."""
        for child in self.atspi.Registry.getDesktop(0) if node is None else node:
            if child and (node is None or child.getState().contains(self.atspi.STATE_SHOWING)):
                yield child
                yield from self.nodes(child)

    def names(self) -> list[str]:
        return [node.name for node in self.nodes()]

    def find(self, pattern: str) -> Any:
        return next((node for node in self.nodes() if re.match(pattern, node.name)), None)

    def key(self, name: str) -> None:
        subprocess.run(["xdotool", "key", name], check=True)

    def move_focus(self, key: str) -> Any:
        self.pause(0.05)
        self.focused.clear()
        self.key(key)
        with suppress(CheckError):  # With one choice, the focus has nowhere to go.
            self.wait(lambda: self.focused, "the focus", 3)
        node = self.focused[-1] if self.focused else None
        if node and self._show:
            print(f"  focus: [{node.getRoleName()}] {node.name} | {node.description}")
        return node

    def read_as_text(self) -> str:
        self.key("ctrl+t")
        self.wait(lambda: self._text_box(), "the text page")
        text: str = self._text_box().queryText().getText(0, -1)
        self.key("Escape")
        self.wait(lambda: not self._text_box(), "the table")
        return text

    def _text_box(self) -> Any:
        return next((node for node in self.nodes() if node.getRoleName() == "text"), None)


def require(holds: object, what: str) -> None:
    if not holds:
        raise CheckError(what)


@contextmanager
def opened(client: Client, command: list[str], first: str) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as errors:
        data = Path(home, "festival-desktop")
        data.mkdir()
        (data / "settings.json").write_text('{"animation": "off", "pace": "none", "language": "en"}')
        client.announced.clear()
        own = {"XDG_DATA_HOME": home, "XDG_STATE_HOME": home, "XDG_CONFIG_HOME": home}
        app = subprocess.Popen(command, cwd=ROOT, env=os.environ | own, stderr=errors)
        try:
            client.wait(lambda: client.find(first), "the first screen")
            search = ["xdotool", "search", "--onlyvisible", "--name", "^Festival Desktop$", "windowfocus", "--sync"]
            subprocess.run(search, check=True)
            client.pause(0.5)
            yield
            require(app.poll() is None, "the app has died")
        finally:
            app.terminate()
            app.wait()
            errors.seek(0)
            printed = errors.read()
            print(printed, end="", file=sys.stderr)
        require("Traceback" not in printed, "the app printed a traceback")
    client.wait(lambda: not client.atspi.Registry.getDesktop(0).childCount, "the app to leave the bus")


def check_pages(client: Client, command: list[str]) -> str:
    with opened(client, command, "Board games on one screen"):
        require(client.move_focus("Tab").name, "Tab reaches a control with no name")
        client.key("question")
        client.wait(lambda: any("Move among the choices" in text for text in client.announced), "the keys to be read")
        client.key("Escape")
        client.wait(lambda: client.find("Settings$"), "home")
        client.find("Settings$").queryAction().doAction(0)
        client.wait(lambda: client.find("Confirm moves"), "the settings")
        require(client.find("Confirm moves").getState().contains(client.atspi.STATE_CHECKED), "a switch has no state")
        buttons = [node for node in client.nodes() if node.getRoleName() in ("push button", "button", "check box")]
        require(all(node.name for node in buttons), "a button has no name")
    return "home, keys and settings are read"


def check_game(client: Client, command: list[str], game: str, steps: int) -> str:
    """People share the table. Every other choice is pressed through AT-SPI, and the rest with Enter."""
    chance, curtains, choices = random.Random(1), 0, 0
    with opened(client, [*command, "play", game, "--players", str(SEATS[game]), "--seed", "1"], "At the table"):
        for step in range(steps):
            client.pause(0.5)  # Any sooner, and Enter would be the rest of a double press.
            told, names = len(client.announced), client.names()
            if "Play again" in names:
                break
            if any(re.match("I’m |Show my hand", name) for name in names):
                board = client.read_as_text()
                client.key("Return")
                client.wait(lambda: not client.find("I’m |Show my hand"), "the curtain to lift")
                require(client.read_as_text() == board, "the board as text changes when a hand is shown")
                curtains += 1
            elif any(name.startswith("Done looking") for name in names):
                client.key("Return")
            else:
                _choose(client, chance, by_action=step % 2 == 1)
                choices += 1
            client.pause(0.2)
            require(len(client.announced) > told or client.names() != names, "a step changed nothing that can be read")
        board = client.read_as_text()
        require("Player 1" in board and len(board.splitlines()) > 15, "the board as text is missing")
        require(len(client.announced) > steps // 3, "too little was announced")
        found = len(client.names())
    return f"{choices} choices, {curtains} curtains, {len(client.announced)} announcements, {found} objects"


def _choose(client: Client, chance: random.Random, by_action: bool) -> None:
    client.key("Escape")
    node = None
    for _ in range(chance.randint(1, 2)):
        node = client.move_focus("Right") or node
    require(node, "no choice takes the focus")
    assert node
    require(re.search(r"[^\W\d]", node.name), "a choice has no name")
    require(node.getRoleName() != "label", f"{node.name!r} is not a button")
    require(node.getState().contains(client.atspi.STATE_FOCUSED), f"{node.name!r} does not say that it has the focus")
    require(node.queryComponent().getExtents(0).height >= 31, f"{node.name!r} is too small")
    told, before = len(client.announced), (client.names(), node.getState().getStates())
    if by_action:
        node.queryAction().doAction(0)
    else:
        client.key("Return")
    client.pause(0.6)
    client.wait(lambda: client.names() != before[0] or node.getState().getStates() != before[1], "the pick to show", 10)
    if client.find("Confirm$"):
        require(len(client.announced) > told, "the question was not announced")
        require(node.getState().contains(client.atspi.STATE_CHECKED), f"{node.name!r} does not say that it is selected")
        client.key("Return")
        client.wait(lambda: not client.find("Confirm$"), "Enter to confirm", 10)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=12, help="how many steps to play in each game")
    parser.add_argument("--game", choices=SEATS, action="append")
    parser.add_argument("--show", action="store_true", help="print what is heard")
    parser.add_argument("command", nargs="*", default=[str(ROOT / ".venv/bin/python"), "-m", "festival_desktop"])
    options = parser.parse_args()
    if _INSIDE not in os.environ:
        return _run_in_a_session_of_its_own()
    status = ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled"]
    switch_on = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", *status]
    subprocess.run([*switch_on, "variant:boolean:true"], check=True, stdout=subprocess.DEVNULL)
    client = Client(options.show)
    try:
        print("pages:", check_pages(client, options.command), flush=True)
        for game in options.game or SEATS:
            print(f"{game}:", check_game(client, options.command, game, options.steps), flush=True)
    except CheckError as error:
        print(f"check_access.py: {error}", file=sys.stderr)
        return 1
    return 0


def _run_in_a_session_of_its_own() -> int:
    with tempfile.TemporaryDirectory() as folder:
        shared = ("AT_SPI_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS", "WAYLAND_DISPLAY")
        own = {_INSIDE: "1", "XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory", "QT_QPA_PLATFORM": "xcb"}
        environment = {name: value for name, value in os.environ.items() if name not in shared} | own
        display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24 -noreset"]
        try:
            return subprocess.call([*display, "dbus-run-session", "--", sys.executable, *sys.argv], env=environment)
        except FileNotFoundError as error:
            print(f"check_access.py needs {error.filename}: see --help.", file=sys.stderr)
            return 1


if __name__ == "__main__":
    sys.exit(main())
