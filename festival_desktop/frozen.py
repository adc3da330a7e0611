"""Puts right what is different about running as an installed app, frozen by PyInstaller."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def settle_in() -> None:
    _give_output_somewhere_to_go()
    _keep_our_libraries_to_ourselves()


@contextmanager
def environment_for_other_programs() -> Iterator[None]:
    """On Windows, a program that is started would look for its libraries in our folder, and load our Qt."""
    folder, path = getattr(sys, "_MEIPASS", ""), os.environ.get("PATH", "")
    if sys.platform == "win32" and folder:
        others = (entry for entry in path.split(os.pathsep) if not Path(entry).is_relative_to(folder))
        os.environ["PATH"] = os.pathsep.join(others)
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    try:
        yield
    finally:
        if sys.platform == "win32" and folder:
            os.environ["PATH"] = path
            ctypes.windll.kernel32.SetDllDirectoryW(folder)


def _give_output_somewhere_to_go() -> None:
    """On Windows, a program with no console has no streams, unless it was started with some."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _keep_our_libraries_to_ourselves() -> None:
    """An editor or a browser that the app starts would inherit these, load our Qt in place of its own, and crash.

    This process no longer needs them: the loader has read its path, and Qt has an embedded qt.conf.
    """
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So that the bots' processes set the path for themselves.
