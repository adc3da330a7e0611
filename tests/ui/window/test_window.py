"""Home, setting up, saving and resuming, results and the other pages."""

import json
import os
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPlainTextEdit

from festival_desktop import GAMES, Match
from festival_desktop.live.plan import Plan
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party, Player
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.pages.home import Home
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.widgets.plots import ScorePlot
from tests.ui.person import clipped

THREE = make_setup("banner-festival", 3)
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
ODD_NAME = "<b>Ελ{0}%s"


def test_a_family_sets_up_plays_closes_halfway_and_carries_on(launch):
    person = launch()
    assert "CONTINUE" not in person.words()
    person.press("Play Banner Festival")
    person.type_in("Player 1: name", ODD_NAME)
    person.press("Player 2: Person")
    person.press("Player 3: Person")
    person.press("Player 1: next colour")
    person.press("Start")
    assert f"Pass to {ODD_NAME}" in person.words("curtain")
    assert [player.colour for player in person.table.game.sitting.party.players] == ["sky", "coral", "ivory"]
    person.play(21)
    view, seed = person.driver.view(None), person.driver.seed
    assert str(seed) not in person.words()
    person.window.close()

    person = launch()
    assert "CONTINUE" in person.words()
    assert not clipped(person.window.page)
    person.press("Resume game")
    assert person.moment.curtain
    assert person.moment.view == view
    person.play()
    assert f"Seed {seed}" in person.words()
    person.press("Home")
    assert "CONTINUE" not in person.words()


def test_the_set_up_is_remembered_except_for_the_seed(launch):
    person = launch()
    person.press("Play Banner Festival")
    person.type_in("Player 1: name", "Maya")
    person.press("Player 3: remove")
    for control in ("Add a seat", "Add a seat", "Player 4: Skilled", "Teaching game", "Open hands"):
        person.press(control)
    person.type_in("Seed", "7")
    person.press("Start")
    first = person.table.game.sitting
    assert (first.driver.seed, first.assisted, first.party.names[0], first.party.players[3].bot) == (
        7,
        True,
        "Maya",
        "skilled",
    )
    person.window.close()

    person = launch()
    person.press("Play Banner Festival")
    person.press("Start")
    assert person.table.game.sitting.party == first.party
    assert person.driver.seed != 7


def test_a_seed_that_is_not_a_number_is_explained_and_loses_nothing(launch):
    person = launch()
    person.press("Play Banner Festival")
    person.type_in("Player 1: name", "Maya")
    person.type_in("Seed", "lucky")
    person.press("Start")
    assert "must be a whole number" in person.words()
    assert person.control("Player 1: name").text() == "Maya"


def test_the_seats_on_the_home_screen_can_be_edited(launch):
    person = launch()
    person.press("Add a seat")
    person.type_in("Player 4: name", "Noor")
    person.press("Done")
    assert person.control("Noor")
    assert launch().window.shell.settings.party.names[3] == "Noor"


def test_every_decision_is_saved_and_a_new_game_overwrites_no_other(sit, folder):
    person = sit(THREE)
    for _ in range(8):
        person.take_step()
        person.window.shell.saver.autosave.wait()
        assert read_save(folder.latest()).driver.view(0) == person.driver.view(0)
    first = folder.latest()
    kept = first.read_bytes()
    person.key(Qt.Key.Key_N, CTRL)
    person.press("Start")
    person.window.shell.saver.autosave.wait()
    assert folder.latest() != first
    assert first.read_bytes() == kept


def test_save_as_writes_a_file_that_programs_and_open_can_read_and_play_leaves_it_alone(sit, tmp_path):
    person, path = sit(THREE, moves=9), tmp_path / "family night.festival"
    view = person.driver.view(1)
    person.key(Qt.Key.Key_S, CTRL | SHIFT)
    person.pick_file(tmp_path / "family night")
    assert Match.load(path).view(1) == view
    kept = path.read_bytes()
    person.focus_window()
    person.play(4)
    person.key(Qt.Key.Key_O, CTRL)
    person.pick_file(path)
    person.answer("Play a copy")
    assert person.driver.view(1) == view
    person.play(4)
    person.window.shell.saver.autosave.wait()
    assert path.read_bytes() == kept


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<b>hello", "not a Festival Desktop game"),
        (json.dumps({"format": "festival-desktop-save", "version": 99}).encode(), "newer version"),
    ],
    ids=["foreign", "newer"],
)
def test_a_bad_file_gets_a_message_and_the_game_at_the_table_goes_on(sit, tmp_path, content, cause):
    person, path = sit(THREE), tmp_path / "<i>odd.festival".replace("<i>", "" if sys.platform == "win32" else "<i>")
    table = person.table
    path.write_bytes(content)
    person.window.shell.saver.open(path)
    assert cause in person.dialog().text()
    assert person.dialog().textFormat() == Qt.TextFormat.PlainText
    person.answer("OK")
    assert (person.table, path.read_bytes()) == (table, content)


def test_a_damaged_autosave_is_kept_and_the_copy_before_it_is_offered(sit, launch, folder):
    person = sit(THREE)
    for _ in range(4):
        person.take_step()
        person.window.shell.saver.autosave.wait()
    person.window.close()
    path = folder.latest()
    moves = len(read_save(previous_copy(path)).driver.moves)
    path.write_bytes(path.read_bytes()[:900])
    person = launch()
    assert "damaged" in person.words()
    assert not clipped(person.window.page)
    person.press("Try the copy before it")
    person.window.shell.saver.autosave.wait()
    assert (len(person.driver.moves), path.stat().st_size) == (moves, 900)


def test_when_saving_fails_play_goes_on_the_window_says_so_and_leaving_asks_first(sit, folder, tmp_path):
    folder.root.mkdir()
    folder.unfinished.write_text("a file where the folder should be")
    person = sit(THREE)
    person.play(4)
    person.wait_until(lambda: person.button("save-as"), "the warning")
    person.window.close()
    assert "latest moves are lost" in person.dialog().text()
    person.answer("Cancel")
    person.use("save-as")
    person.pick_file(tmp_path / "rescued.festival")
    assert len(read_save(tmp_path / "rescued.festival").driver.moves) == 2
    assert person.window.close()


def test_a_game_ended_early_shows_its_standings_and_can_be_played_again(sit):
    person = sit(THREE, moves=50)
    old = person.table.game.sitting
    person.window.menus.actions["end"].trigger()
    person.answer("End the game")
    assert not person.wait_for_turn()
    assert "Ended early" in person.words()
    person.press("Play again")
    assert person.table.game.sitting.party == old.party
    assert (person.driver.moves, person.driver.seed != old.driver.seed) == ([], True)


def test_results_show_where_the_points_came_from_and_plot_every_seat(sit):
    person = sit(THREE, moves=999, teaching=True)
    sitting, page = person.table.game.sitting, person.window.page
    words = person.words().split(" | ")
    assert {"Banners", "Feasts", "Race", *map(str, sitting.scores)} <= set(words)
    assert f"Player {sitting.winners[0] + 1} wins!" in person.words()
    curves = [item.getData()[1] for item in page.findChild(ScorePlot).plot.listDataItems()[::2]]
    assert [(len(curve), curve[0], curve[-1]) for curve in curves] == [(25, 0, score) for score in sitting.scores]
    person.press("See the table")
    person.use("results")
    assert isinstance(person.window.page, Results)


def test_bots_play_on_their_own_and_wait_while_the_table_is_out_of_sight(launch, qtbot):
    person = launch()
    person.window.playing.start(Plan(THREE.game, Party.unnamed(3, ("random",) * 3), {}, 1))
    person.wait_until(lambda: person.driver.moves, "a move")
    person.window.shell.perform("about")
    moves = len(person.driver.moves)
    qtbot.wait(100)
    assert len(person.driver.moves) == moves
    person.press("Back")
    assert not person.wait_for_turn()


@pytest.mark.parametrize(
    "button",
    [
        "Settings",
        "About",
        "Library",
        "Family",
        "Rules of Festival!",
        "Add a seat",
        *(f"Play {game.title}" for game in GAMES.values()),
    ],
)
def test_every_page_opens_from_home_with_no_clipped_text_and_escape_goes_back(launch, button):
    person = launch()
    person.window.shell.settings.party = Party.unnamed(6, ("random", "casual", "skilled"))
    person.window.lobby.show_home()
    assert not clipped(person.window.page)
    person.press(button)
    assert not isinstance(person.window.page, Home)
    assert not clipped(person.window.page)
    person.key(Qt.Key.Key_Escape)
    assert isinstance(person.window.page, Home)


def test_about_credits_every_game_and_holds_the_licences(launch):
    person = launch()
    person.press("About")
    assert "unofficial" in person.words()
    assert all(str(game.credit) in person.words() for game in GAMES.values())
    licences = person.window.page.findChild(QPlainTextEdit).toPlainText()
    assert all(
        name in licences for name in ("MIT License", "SIL OPEN FONT LICENSE", "GNU LESSER GENERAL", "Apache License")
    )


def test_settings_take_effect_at_the_table_and_are_remembered(sit, launch):
    person = sit(THREE)
    person.window.shell.perform("settings")
    person.press("Animation: Fast")
    person.press("Pauses: Relaxed")
    assert (person.table.sprite_scene.tempo, person.table.game.pace) == (0.5, 1.8)
    assert launch(instant=False).window.shell.settings.pace == "relaxed"


def test_a_double_click_on_start_or_play_again_does_not_lift_the_first_curtain(launch, sit):
    setting_up, finished = launch(), sit(THREE, moves=999)
    setting_up.window.shell.settings.party = Party.unnamed(3)
    setting_up.window.shell.perform("new")
    for person, name in ((setting_up, "Start"), (finished, "Play again")):
        button = person.control(name)
        pixel = button.mapTo(person.window, button.rect().center() - QPoint(0, 16))
        person.double_click_at(pixel)
        assert person.moment.curtain
        assert person.table.picker.piece_at(person.table.fit.to_design(pixel)).action == "lift"


def test_a_damaged_autosave_can_be_dismissed_to_reach_an_older_game(sit, launch, folder):
    sit(THREE).window.close()
    damaged = folder.unfinished / folder.new_slot("banner-festival")
    damaged.write_text("{")
    os.utime(damaged, (2**31, 2**31))
    launch().press("Dismiss")
    assert "CONTINUE" in launch().words()
    assert damaged.read_text() == "{"


def test_a_game_stays_under_continue_until_its_results_have_been_seen(sit):
    person = sit(make_setup("banner-festival", 4), moves=114, instant=False)
    person.play(2)
    while "scoring" not in str(person.moment.narration):
        assert person.moment.narration
        person.table.game.skip()
    assert person.driver.is_over
    person.key(Qt.Key.Key_W, CTRL)
    person.press("Resume game")
    assert not person.wait_for_turn()


def test_a_dialog_covers_the_hand_since_it_takes_the_key_that_would(sit):
    person = sit(THREE)
    person.use("lift")
    person.window.shell.perform("end")
    assert person.moment.view.seat is None
    person.answer("Cancel")


def test_two_seats_with_one_name_can_be_told_apart():
    party = Party(players=tuple(Player(name="Sam", colour=colour) for colour in ("sky", "jade")))
    assert party.names == ("Sam 1", "Sam 2")


def test_a_dialog_brings_no_curtain_to_open_hands(sit):
    person = sit(THREE, open_hands=True)
    person.window.shell.perform("end")
    person.answer("Cancel")
    assert person.moment.curtain is None
