"""No game is lost to a slip of the hand, to a backup that is copied in, or to another copy of the app."""

import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import SIGNAL

from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.window import saving
from tests.kit import after, shelve
from tests.ui.pages.test_library import THREE, in_library, saves


def lengths(folder):
    return sorted(len(read_save(path).driver.moves) for path in saves(folder))


@pytest.mark.parametrize("opened", [0, 1], ids=["the backup", "the finished game"])
def test_a_backup_and_the_finished_game_of_the_same_name_both_stay(launch, folder, opened):
    finished = shelve(folder, after(THREE, 1, 999))
    backup = shelve(folder, after(THREE, 1, 20)).rename(folder.unfinished / finished.name)
    before, person = lengths(folder), launch()
    person.window.shell.saver.open((backup, finished)[opened])
    assert person.window.shell.saver.slot == finished.name
    person.window.close()
    assert lengths(folder) == before


def test_a_game_that_a_crash_left_in_both_folders_is_kept_once(launch, folder):
    finished, person = shelve(folder, after(THREE, 1, 999)), launch()
    person.window.shell.saver.open(shutil.copy(finished, folder.unfinished / finished.name))
    person.window.close()
    assert saves(folder) == {finished}


def test_a_filed_game_that_is_undone_and_finished_again_is_saved_as_finished(launch, folder):
    driver, person = after(THREE, 1, 999), launch()
    shelve(folder, driver).rename(path := folder.finished / "mine.festival")
    person.window.shell.saver.open(path)
    for position in (after(THREE, 1, 20), driver):
        person.window.shell.saver.save(Sitting(position, Party.unnamed(3)), position.is_over)
    person.window.close()
    assert set(lengths(folder)) == {len(driver.moves)}


@pytest.mark.parametrize("button", ["Resume game", "Replay", "Delete"])
def test_a_game_that_has_gone_since_it_was_listed_leaves_the_list(launch, folder, button):
    path, person = shelve(folder, after(THREE, 1, 20)), launch()
    page = in_library(person)
    path.unlink()
    person.press(button)
    assert "no such file" in person.dialog().text()
    assert "left as it was" not in person.dialog().text()
    person.answer("OK")
    assert not page.list.rows


def test_a_double_click_deletes_one_game(launch, folder):
    for seed in range(3):
        shelve(folder, after(THREE, seed, 20))
    person = launch()
    in_library(person)
    button = person.control("Delete")
    person.double_click_at(button.mapTo(person.window, button.rect().center()))
    assert len(saves(folder)) == 2


def test_the_question_about_an_unsaved_game_covers_the_hand(sit, folder):
    folder.root.mkdir(parents=True)
    folder.unfinished.touch()
    person = sit(THREE)
    person.use("lift")
    assert person.moment.view.seat is not None
    person.window.shell.perform("home")
    assert person.moment.view.seat is None
    person.answer("Leave anyway")


@pytest.fixture
def disk_full(sit, folder):
    """A game with a move that could not be saved. The disk has room again."""
    folder.root.mkdir(parents=True)
    folder.unfinished.touch()
    person = sit(THREE, open_hands=True)
    person.choose()
    person.wait_until(lambda: person.button("save-as"), "the warning")
    folder.unfinished.unlink()
    return person


def test_a_save_that_failed_is_tried_again_before_quitting(disk_full, folder):
    assert disk_full.window.close()
    assert lengths(folder) == [1]


def test_a_save_that_failed_is_tried_again_by_itself(monkeypatch, request, folder):
    monkeypatch.setattr(saving, "RETRY_MS", 20)
    person = request.getfixturevalue("disk_full")
    person.wait_until(lambda: not person.button("save-as"), "the save")
    assert lengths(folder) == [1]


def test_logging_off_flushes_the_game(disk_full, folder, qapp):
    assert qapp.receivers(SIGNAL("commitDataRequest(QSessionManager&)"))
    assert (disk_full.window.shell.saver.flush(), lengths(folder)) == ("", [1])


@pytest.mark.parametrize("lock", [b"4242\npython3\nanother-computer\n0123456789abcdef\nfedcba\n", bytes(64)])
def test_a_lock_from_another_computer_or_a_crash_holds_nothing(launch, folder, lock):
    path, person = shelve(folder, after(THREE, 1, 20)), launch()
    folder.locks.mkdir()
    (folder.locks / f"{path.name}.lock").write_bytes(lock)
    person.window.shell.saver.open(path)
    assert (person.window.shell.saver.slot, person.table.game.sitting.assisted) == (path.name, False)


def test_a_save_that_is_copied_in_by_hand_is_one_game_that_goes_on(launch, folder):
    path = shelve(folder, after(THREE, 1, 20), replace(Party.unnamed(3), open_hands=True))
    path = path.rename(path.with_name("Grandma’s game.festival"))
    for _ in range(3):
        person = launch()
        person.press("Resume game")
        person.choose()
        person.window.close()
    assert saves(folder) == {path}
    assert lengths(folder)[0] >= 23


def test_save_as_adds_the_extension_to_a_name_with_dots_and_asks_before_replacing_that_file(sit, tmp_path):
    person, written = sit(THREE), tmp_path / "Game night 30.12.2026.festival"
    for answer, is_replaced in ((None, True), ("Cancel", False), ("Replace", True)):
        person.window.shell.perform("save-as")
        person.pick_file(tmp_path / "Game night 30.12.2026")
        if answer:
            person.answer(answer)
        assert (written.read_bytes() != b"mine") == is_replaced
        written.write_bytes(b"mine")
    assert [path.name for path in tmp_path.glob("Game*")] == [written.name]
