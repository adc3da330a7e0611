"""The real app in a process of its own, with every person on a phone."""

import os
import subprocess
import sys

from festival_desktop.storage.folder import APP_NAME, DataFolder
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.settings import Settings, write_settings


class App:
    def __init__(self, home, *arguments, inside=()):
        """`inside` goes before the command."""
        self.folder, self._inside = DataFolder(home / APP_NAME), inside
        self._environment = os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_STATE_HOME"), str(home))
        self._environment["QT_QPA_PLATFORM"] = "offscreen"
        write_settings(Settings(animation="off", pace="none", language="en"), self.folder.settings)
        self._start("play", *arguments, "--phones")
        self.link = self.process.stdout.readline().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def sitting(self):
        """As it is on the disk."""
        return read_save(next(self.folder.finished.glob("*.festival"), None) or self.folder.latest(), to_play=False)

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]

    def resume(self):
        self._start(str(self.folder.latest()))

    def _start(self, *arguments):
        command = [*self._inside, sys.executable, "-m", "festival_desktop", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, env=self._environment, text=True, **pipes)


def play_to_the_end(phones, most=10**6):
    """Knowing nothing but what the pages show. Returns how many moves were made."""
    for made in range(most):

        def turn():
            return next(((phone, move) for phone in phones if (move := phone.pick())), None) or is_over()

        def is_over():
            return all(phone.sees["state"] == "over" for phone in phones)

        if (found := phones[0].wait(turn, "a turn")) is True:
            return made
        found[0].play(found[1])
        found[0].wait(found[0].is_answered, "an answer")
    return most
