"""Puts right what is different about running as an installed app, frozen by PyInstaller."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType

SPAWNING_HOOK = "pyi_rth_multiprocessing"


def settle_in() -> None:
    gc.freeze()
    gc.enable()  # The build's first hook turned it off.
    _give_output_somewhere_to_go()
    _keep_our_libraries_to_ourselves()
    _look_for_no_plugins()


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


def serve_if_spawned() -> None:
    """Does not return in a bots' process. PyInstaller would otherwise load all of this at every launch."""
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import_module(SPAWNING_HOOK)
        import_module("multiprocessing").freeze_support()


def _give_output_somewhere_to_go() -> None:
    """On Windows, a program with no console has no streams, unless it was started with some."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _look_for_no_plugins() -> None:
    """No pydantic plugin can be installed here. Even when told so, pydantic loads `email` and more to look for some."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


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
