"""Locales, input methods and the environment that other programs get. Windows and macOS are simulated."""

import ast
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow

from festival_desktop import frozen, resources
from festival_desktop.ui import system
from festival_desktop.ui.pages.about import licence_texts
from festival_desktop.ui.unattended.robot import RobotError
from festival_desktop.ui.unattended.selftest import selftest
from festival_desktop.ui.window import menus
from tests.kit import ROOT

LOCALES = ("tr_TR", "el_GR", "ru_RU", "ar_EG", "ja_JP")
PLAY_A_MOVE = """
import locale, sys
from pathlib import Path
from festival_desktop.storage.folder import DataFolder
from festival_desktop.ui.app import application
from festival_desktop.ui.unattended.robot import Robot, faults_raised
from festival_desktop.ui.window.main import MainWindow
application()
with faults_raised():
    window = MainWindow(DataFolder(Path(sys.argv[1])))
    window.lobby.show_home()
    window.show()
    robot = Robot(window)
    robot.press("Play Banner Festival")
    robot.press("Start")
    robot.play(1)
    moves = len(robot.table.game.sitting.driver.moves)
    window.shell.perform("end")
    robot.table.game.end_early()
    robot.play()
    window.grab()
    window.close()
print(locale.setlocale(locale.LC_CTYPE), moves > 0)
"""
FORMATS = """
from datetime import datetime
from festival_desktop.ui.app import application
from festival_desktop.ui.runtime.localising import decimal, use_language
from festival_desktop.ui.pages.library.listing import day
application()
use_language("")
print(day(datetime(2026, 12, 15, 12)), decimal("1.5"))
"""


def python(program, *arguments, **variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    command = [sys.executable, "-c", program, *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, env=kept | variables, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="it compiles a glibc locale")
@pytest.mark.parametrize("name", LOCALES)
def test_the_app_starts_and_plays_under_a_real_locale(name, tmp_path, request):
    if name != LOCALES[0] and not request.config.getoption("--full"):
        pytest.skip("only with --full")
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", tmp_path / f"{name}.UTF-8"], check=True)
    assert python(PLAY_A_MOVE, tmp_path / "data", LOCPATH=str(tmp_path), LANG=f"{name}.UTF-8") == f"{name}.UTF-8 True"


def test_no_qt_object_is_given_a_property_as_a_keyword():
    """It fails under a Turkish locale: see `festival_desktop.ui.runtime.timers`."""
    calls = (
        (path.name, node)
        for path in (ROOT / "festival_desktop").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.keywords
    )
    assert [(name, call.lineno) for name, call in calls if call.func.id[0] == "Q" and call.func.id[1].isupper()] == []


def test_dates_and_figures_follow_the_language_on_screen():
    assert python(FORMATS, LANGUAGE="de", LANG="en_US.UTF-8") == "15. Dez. 2026 1,5"


def test_the_app_id_is_that_of_the_menu_entry(qapp):
    assert (ROOT / "packaging" / "installers" / "linux-files" / f"{qapp.desktopFileName()}.desktop").is_file()


@pytest.mark.parametrize(
    ("own", "module"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "fcitx5"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, None),
        ({"QT_IM_MODULE": "compose"}, "compose"),
    ],
)
def test_fcitx_is_reached_through_ibus_by_qt_alone(monkeypatch, own, module):
    monkeypatch.setattr(os, "environ", dict(own))
    with system.with_variables(system.qt_settings()):
        assert (os.environ.get("QT_IM_MODULE"), "IBUS_USE_PORTAL" in os.environ) == (module, module == "ibus")
    assert os.environ == own


def test_on_windows_an_editor_inherits_neither_our_libraries_nor_our_platform(monkeypatch):
    folders, path = [], os.pathsep.join(["/app/_internal", "/windows", "/app/_internal/PySide6"])
    kernel = SimpleNamespace(SetDllDirectoryW=folders.append)
    monkeypatch.setattr(frozen, "ctypes", SimpleNamespace(windll=SimpleNamespace(kernel32=kernel)))
    for module in (frozen, system):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32", _MEIPASS="/app/_internal"))
    monkeypatch.setattr(os, "environ", {"PATH": path})
    with system.with_variables(system.qt_settings()):
        assert "freetype" in os.environ["QT_QPA_PLATFORM"]
    with frozen.environment_for_other_programs():
        assert (os.environ, folders) == ({"PATH": "/windows"}, [None])
    assert (os.environ, folders[-1]) == ({"PATH": path}, "/app/_internal")


def test_a_mac_lists_its_own_key_for_full_screen(qtbot, monkeypatch):
    monkeypatch.setattr(menus, "sys", SimpleNamespace(platform="darwin"))
    qtbot.addWidget(window := QMainWindow())
    assert menus.Menus(window, print).actions["full-screen"].shortcut() == QKeySequence("Ctrl+Meta+F")


def test_qt_has_one_notice_with_its_copyright_and_the_source_of_this_version():
    from PySide6 import __version__

    texts = dict(licence_texts())
    assert "Copyright (C) The Qt Company" in texts["Qt and Qt for Python"]
    assert f"PySide6-{__version__}-src" in texts["Qt and Qt for Python"]
    assert not [name for name in texts if name.startswith(("PySide6", "shiboken6"))]


def test_selftest_misses_a_translation_that_a_build_lacks(monkeypatch, tmp_path):
    monkeypatch.setattr(resources, "CATALOGUES", tmp_path)
    with pytest.raises(RobotError, match="translation into “de” is missing"):
        selftest(print)
