from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from festival_desktop.phones import addresses
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.access import listening
from festival_desktop.ui.app import Application, dress
from festival_desktop.ui.window.main import MainWindow
from tests.kit import after
from tests.ui.person import Person


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture(scope="session")
def qapp_args():
    return ["festival-desktop"]


@pytest.fixture(scope="session", autouse=True)
def _dressed(qapp):
    dress(qapp)


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "δεδομένα")


@pytest.fixture
def launch(qtbot, folder, monkeypatch):
    """Opens the app on its home screen. Phones are let in on loopback alone. Afterwards, no window may be left."""
    windows = []
    monkeypatch.setattr(addresses, "home_addresses", lambda: {"127.0.0.1": "lo"})
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)

    def launch(size=(1280, 720), instant=True, text_size=None):
        window = MainWindow(folder)
        windows.append(window)
        if instant:
            window.shell.settings.animation, window.shell.settings.pace = "off", "none"
        window.shell.host.steady_ms = 0
        window.shell.settings.text_size = text_size or window.shell.settings.text_size
        window.resize(*size)
        window.lobby.show_home()
        with qtbot.waitExposed(window):
            window.show()
        person = Person(window)
        person.focus_window()
        return person

    yield launch
    for window in windows:
        window.shell.saver.let_go()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


class ScreenReader:
    """Off screen there is no accessibility bus, so this stands in. tests/soaks/check_access.py uses a real one."""

    def __init__(self):
        self.is_there, self.announced = True, []

    def leave(self, table):
        self.is_there = False
        table.setFocus()
        table.narrator.mirror.deleteLater()
        table.narrator = None


@pytest.fixture
def screen_reader(monkeypatch):
    reader = ScreenReader()
    monkeypatch.setattr(listening, "is_active", lambda: reader.is_there)
    bus = SimpleNamespace(updateAccessibility=lambda event: reader.announced.append(event.message()))
    monkeypatch.setattr(listening, "QAccessible", bus)
    return reader


@pytest.fixture
def join(launch):
    """Opens a table at a driver's position."""

    def join(driver, bots=(), size=(1280, 720), instant=True, text_size=None, **party):
        person = launch(size, instant, text_size)
        person.window.playing.sit_down(Sitting(driver, replace(Party.unnamed(driver.setup.players, bots), **party)))
        person.wait_for_turn()
        return person

    return join


@pytest.fixture
def sit(join):
    """Opens a table after some random moves."""
    return lambda setup, seed=1, moves=0, **table: join(after(setup, seed, moves), **table)
