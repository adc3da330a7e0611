import subprocess
import sys
from runpy import run_path

import pytest
from PySide6.QtGui import QImage

from festival_desktop import GAMES
from festival_desktop.engine.driver import Driver
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.settings import Settings, write_settings
from festival_desktop.ui import app
from festival_desktop.ui.paint.covers import cover_path
from festival_desktop.ui.paint.picture_cache import PICTURES
from tests.kit import ROOT, after, shelve

HOME = """
import sys
from PySide6.QtWidgets import QWidget
import festival_desktop.cli.window
from festival_desktop.storage.folder import DataFolder
from festival_desktop.ui import app
app.application()
window = app.MainWindow(DataFolder.of_user())
window.lobby.show_home()
window.grab()
assert "Resume game" in [control.accessibleName() for control in window.findChildren(QWidget)]
print(*sys.modules)
"""


def test_home_loads_no_game_no_plots_and_no_network():
    folder = DataFolder.of_user()
    write_settings(Settings(), folder.settings)
    shelve(folder, Driver.start(make_setup("festival", 3), 1))
    loaded = subprocess.run([sys.executable, "-c", HOME], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    heavy = ("festival_desktop.games.", "festival_desktop.ui.games.", "numpy", "aiohttp", "festival_desktop.phones")
    assert "festival_desktop.ui.pages.home" in loaded.split()
    assert not [name for name in loaded.split() if name.startswith(heavy)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_home_paints_the_public_table_of_its_game_ahead(launch, folder, qtbot, monkeypatch, game):
    shelve(folder, after(make_setup(game.id, game.seats[-1]), 1, 30))
    person = launch()
    PICTURES.clear()
    loading = app.warm_up(person.window)
    qtbot.waitUntil(lambda: not loading.isActive(), timeout=60_000)
    ahead, get, wanted = set(PICTURES._pictures), PICTURES.get, set()
    monkeypatch.setattr(PICTURES, "get", lambda key, *rest, **named: wanted.add(key) or get(key, *rest, **named))
    person.press("Resume game")
    assert person.barrier() or person.highlighted()
    assert len(ahead & wanted) > len(wanted) / 3


def test_nothing_more_is_painted_ahead_once_home_is_left(launch, folder):
    shelve(folder, after(make_setup("festival", 3), 1, 9))
    window = launch().window
    steps = window.lobby.warm_up()
    assert next(steps)
    window.shell.perform("settings")
    assert not list(steps)


def test_a_save_that_goes_bad_under_home_is_left_for_continue_to_report(launch, folder):
    path = shelve(folder, after(make_setup("festival", 3), 1, 9))
    window = launch().window
    path.write_text("{")
    PICTURES.clear()
    assert list(window.lobby.warm_up())
    assert not PICTURES.size


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_ready_covers_are_what_the_tables_paint(game):
    """If not, run `python3 packaging/dev.py covers`."""
    fresh = run_path(str(ROOT / "packaging" / "generate" / "covers.py"))["painted"](game)
    kept = QImage(str(cover_path(game.id))).convertToFormat(fresh.format())
    pairs = zip(bytes(fresh.constBits())[::7], bytes(kept.constBits())[::7], strict=True)
    assert sum(abs(one - other) > 40 for one, other in pairs) < 300
