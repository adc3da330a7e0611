"""People in the window: setting up, learning, the family's page, and honest results."""

import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from festival_desktop import GAMES
from festival_desktop.live.plan import Plan
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.saves.files import write_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.paint.theme import seat_styles
from tests.kit import after, old_data_folder, outings_of, party_of
from tests.storage.test_family import TWO, finish
from tests.ui.person import clipped


@pytest.fixture
def family(folder):
    family = Family(folder)
    family.enrolled(party_of("Maya", "Mia", "Theo"))
    return family


def sitting_of(person):
    return person.table.game.sitting


@pytest.mark.parametrize("names", [("Maya", "Mia", "Theo"), ("Sam", "Sal", "Sally"), ("A", "Al", "al")])
def test_names_with_one_initial_get_different_tokens(names):
    assert len({style.initial for style in seat_styles(party_of(*names))}) == len(names)


@pytest.mark.usefixtures("family")
def test_people_are_seated_with_a_click_and_a_table_comes_back_after_practice(launch):
    person = launch()
    person.press("Play Banner Festival")
    for name in ("Theo", "Maya"):
        person.press(name)
    person.press("Start")
    table = sitting_of(person).party
    assert (table.names, [bool(each.avatar) for each in table.players]) == (
        ("Theo", "Maya", "Pearl"),
        [True, True, False],
    )
    person.window.shell.perform("new")
    person.press("Theo")
    person.press("Start")
    assert (sitting_of(person).party.names, person.window.shell.settings.party) == (("Maya", "Pearl"), table)
    person.window.shell.perform("new")
    person.press("Seat Maya again")
    assert person.window.page.party.names == ("Maya", "Pearl")
    person.press("Seat Theo and Maya again")
    assert person.window.page.party == table


def test_a_typed_name_becomes_a_person_unless_it_is_a_guests(launch, folder):
    person = launch()
    person.press("Play Banner Festival")
    person.press("Player 2: Guest")
    person.type_in("Player 1: name", "<b>Ines")
    person.type_in("Player 2: name", "Noor")
    person.tab_to("Player 1: head start")
    person.key(Qt.Key.Key_Down)
    person.press("Start")
    assert ([each.name for each in Family(folder).people()], sitting_of(person).scores) == (["<b>Ines"], (5, 0, 0))


def test_a_lesson_asks_who_is_learning_and_each_keeps_their_own_place(launch, family):
    person = launch()
    person.press("Learn Festival!")
    person.press("Mia")
    assert sitting_of(person).party.names[0] == "Mia"
    while person.moment.advice.kind != "last":
        person.window.shell.perform("chapter-on")
    person.window.shell.perform("home")
    assert ([each.learnt for each in family.people()], "Learnt" in person.words()) == (
        [set(), {"festival"}, set()],
        True,
    )
    person.tab_to("Whose lessons are marked")
    person.key(Qt.Key.Key_Up)
    assert "Learnt" not in person.words()
    person.press("Learn Festival!")
    person.press("Add a person")
    person.type_in("Name", "Ravi")
    person.press("Save")
    assert (sitting_of(person).party.names[0], person.moment.advice.chapters[0]) == ("Ravi", 0)


def test_a_person_brings_their_text_size_and_gets_each_tip_once(launch, family):
    family.amend(family.find("", "Mia").id, lambda mia: mia.but(text_size="larger"))
    party, person, seen = family.refreshed(party_of("Maya", "Mia")), launch(), []
    party = party.with_player(0, replace(party.players[0], new=True))
    for seed in (1, 2):
        person.window.playing.start(Plan(GAMES["banner-festival"], party, {}, seed))
        person.take_step_by_keys()
        seen.append((person.moment.advice and person.moment.advice.text, person.table.magnifier.power))
        person.table.laptop.choose(person.moment.moves[0].notation)
        person.table.laptop.lift_curtain()
        assert person.table.magnifier.power == 1.5
    assert seen[0][0] not in (None, seen[1][0])
    assert (seen[0][1], seen[1][1]) == (1, 1)


def test_the_page_shows_the_old_library_and_tonight_and_fits(launch, folder):
    old_data_folder(folder.root)
    finish(Family(folder), 30)
    person = launch()
    person.press("Family")
    assert [
        words
        for words in ("1 game so far", "Against Theo: ahead", "Explorer", "Rating ")
        if words not in person.words()
    ] == []
    person.press("With bots")
    assert ("Expert bot" in person.words(), clipped(person.window.page)) == (True, [])
    person.press("Results")
    person.window.page.games.setCurrentIndex(person.window.page.games.model().index(4))
    assert ": won " in person.words()


def test_a_page_never_opens_on_zeros_and_forgetting_is_confirmed(launch, family):
    finish(family, 1, assisted=True)
    person = launch()
    person.press("Family")
    assert "of 1" in person.words()
    person.press("Results")
    assert person.control("Count: Assisted").isChecked()
    for answer, left in (("Cancel", 1), ("Forget it", 0)):
        person.press("Forget this result…")
        person.answer(answer)
        assert len(outings_of(family.folder, "Theo")) == left


def test_a_person_is_renamed_merged_and_removed(launch, family):
    person = launch()
    person.press("Family")
    person.press("Change Maya")
    person.type_in("Name", "theo")
    person.press("Save")
    assert "already someone called Theo" in person.words()
    person.type_in("Name", "May")
    person.press("Picture 7")
    person.press("Save")
    assert family.find("", "May").avatar == "bones/unicorn"
    for who, button, answer, left in (
        ("May", "Merge…", "Merge", ["Mia", "Theo"]),
        ("Mia", "Remove…", "Remove", ["Theo"]),
    ):
        person.press(f"Change {who}")
        person.press(button)
        person.answer(answer)
        assert [each.name for each in family.people()] == left


def test_a_backup_is_written_and_restored_from_the_page(launch, family, tmp_path):
    person = launch()
    person.press("Family")
    person.press("Back up…")
    person.pick_file(tmp_path / "ours")
    person.answer("OK")
    shutil.rmtree(family.folder.root)
    person.press("Restore…")
    person.pick_file(tmp_path / "ours.festival-backup")
    assert "New people: 3" in person.dialog().text()


def test_damage_is_told_in_plain_words(launch, family):
    finish(family, 1)
    family.folder.family.write_bytes(b"?" * 9000)
    person = launch()
    assert "rebuilt from their last good copy" in person.dialog().text()


def test_a_typed_seed_counts_once_and_the_results_show_new_badges(launch, family):
    person, party = launch(), family.refreshed(party_of("Maya", "Theo"))
    for is_assisted in (False, True):
        person.window.playing.sit_down(Sitting(after(TWO, 1, 52), party))
        person.play()
        assert (sitting_of(person).assisted, "First win" in person.words()) == (is_assisted, not is_assisted)


def test_a_copy_goes_on_in_its_original_and_one_left_behind_asks(launch, folder, tmp_path):
    person, copy = launch(), tmp_path / "copy.festival"
    person.window.playing.sit_down(Sitting(after(TWO, 1, 5), party_of("Maya", "Theo")))
    write_save(sitting_of(person), copy)
    slot, saver = person.window.shell.saver.slot, person.window.shell.saver
    person.window.shell.perform("home")
    saver.open(copy)
    assert (saver.slot, sitting_of(person).assisted) == (slot, False)
    person.play(4)
    for answer, is_assisted in (("Resume the library’s game", False), ("Play a copy", True)):
        saver.open(copy)
        person.answer(answer)
        assert sitting_of(person).assisted == is_assisted
    saver.open(folder.unfinished / slot)
    assert (saver.slot, sitting_of(person).assisted) == (slot, True)


def test_finishing_after_this_round_is_asked_for_in_the_menu(join, folder):
    person = join(after(make_setup("bones-and-banners", 2), 1, 3), players=party_of("Maya", "Theo").players)
    person.window.menus.actions["last-round"].trigger()
    person.answer("Make it the last")
    assert ("Ends after round 1" in person.words(), person.window.menus.actions["last-round"].isEnabled()) == (
        True,
        False,
    )
    person.play()
    assert ("Short game" in person.words(), [each.kind for each in outings_of(folder, "Maya")]) == (True, ["short"])
