from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from festival_desktop import GAMES
from festival_desktop.storage.packs.files import built_in_pack, built_in_path
from tests.ui.person import clipped, control_names


def press(person, *names):
    for name in names:
        person.forget_last_press()
        person.press(name)


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: paths.append(Path(url.toLocalFile())))
    return paths


def test_a_person_copies_edits_mends_and_plays_a_pack(launch, folder, opened):
    person = launch()
    press(person, "Play Banner Festival", "Packs", "Copy the built-in pack", "Open as text", "Show folder")
    path, shelf = opened
    assert (path.parent, shelf.parent) == (shelf, folder.packs)
    assert f"no program set to open it. You will find it at {shelf}" in person.words()
    edit(path, "rounds = 3", "runds = 1")
    press(person, "Check again")
    assert "basics runds: unknown key; did you mean “rounds”?" in person.words()
    assert "Use this pack" not in control_names(person.window.page)
    edit(path, "runds", "rounds")
    QApplication.sendEvent(person.window, QEvent(QEvent.Type.WindowActivate))
    assert "basics rounds: 1 (was 3)" in person.words()
    press(person, "Use this pack", "How to play")
    assert "in 1 round" in person.words()
    edit(path, "rounds = 1", "rounds = 2")
    press(person, "Back", "Start")
    assert person.driver.state.box.basics.rounds == 2

    edit(path, "rounds = 2", "rounds = 0")
    person = launch()
    press(person, "Play Banner Festival")
    assert "This pack has a mistake" in person.words()
    press(person, "Start")
    assert "expected a whole number from 1 to 9, not 0" in person.words()
    path.unlink()
    press(person, "Check again")
    assert "no such file" in person.words()
    person.tab_to("Packs")
    person.key(Qt.Key.Key_Home)
    press(person, "Use this pack", "Start")
    assert person.driver.setup.pack is built_in_pack("banner-festival")


def test_an_imported_pack_shows_its_name_as_typed_and_all_its_mistakes(launch, tmp_path):
    path = tmp_path / "{0} %s & Γιορτή.toml"
    path.write_text(built_in_path("the-festivals").read_text("utf-8").replace("picture", "pictur"), "utf-16")
    person = launch()
    press(person, "Play The Festivals", "Packs", "Import")
    person.pick_file(path)
    person.focus_window()
    assert "{0} %s & Γιορτή" in person.words()
    assert "“Asmat” pictur: unknown key" in person.words()


def test_a_folder_that_cannot_be_written_is_reported(launch, folder):
    person = launch()
    folder.root.mkdir(parents=True, exist_ok=True)
    folder.packs.write_text("in the way")
    press(person, "Play Festival!", "Packs", "Copy the built-in pack")
    assert "Cannot write" in person.dialog().text()
    person.answer("OK")


def test_both_pages_fit_for_every_game(launch):
    person = launch()
    for game in GAMES.values():
        for button in (f"Play {game.title}", "Packs"):
            press(person, button)
            assert not clipped(person.window.page)
        press(person, "Back", "Back")
