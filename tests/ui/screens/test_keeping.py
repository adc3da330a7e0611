"""No game is lost to a slip of the hand, to a backup that is copied in, or to another copy of the app."""

import shutil

import pytest

from festival_desktop.storage.party import Party
from festival_desktop.storage.saves import read_save
from festival_desktop.storage.sitting import Sitting
from tests.kit import after, shelve
from tests.ui.screens.test_library import THREE, in_library, saves


def lengths(folder):
    return sorted(len(read_save(path).driver.moves) for path in saves(folder))


@pytest.mark.parametrize("opened", [0, 1], ids=["the backup", "the finished game"])
def test_a_backup_and_the_finished_game_of_the_same_name_both_stay(launch, folder, opened):
    finished = shelve(folder, after(THREE, 1, 999))
    backup = shelve(folder, after(THREE, 1, 20)).rename(folder.unfinished / finished.name)
    before, person = lengths(folder), launch()
    person.window.open_file((backup, finished)[opened])
    assert person.window.keeper.slot == finished.name
    person.window.close()
    assert lengths(folder) == before


def test_a_game_that_a_crash_left_in_both_folders_is_kept_once(launch, folder):
    finished, person = shelve(folder, after(THREE, 1, 999)), launch()
    person.window.open_file(shutil.copy(finished, folder.unfinished / finished.name))
    person.window.close()
    assert saves(folder) == {finished}


def test_a_filed_game_that_is_undone_and_finished_again_is_saved_as_finished(launch, folder):
    driver, person = after(THREE, 1, 999), launch()
    shelve(folder, driver).rename(path := folder.finished / "mine.festival")
    person.window.open_file(path)
    for position in (after(THREE, 1, 20), driver):
        person.window.keeper.save(Sitting(position, Party.unnamed(3)), position.is_over)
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
    person.window.perform("home")
    assert person.moment.view.seat is None
    person.answer("Leave anyway")
