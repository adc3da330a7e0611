import pytest
from PySide6.QtCore import Qt

from festival_desktop import GAMES, Match
from festival_desktop.live.plan import Plan
from festival_desktop.storage.packs.shelf import PackShelf
from festival_desktop.storage.party import Party


def test_the_set_up_page_explains_the_choices_as_they_change(launch):
    person = launch()
    person.press("Play Heroes of the Reef")
    assert "open goal" in person.words()
    assert "house variant" not in person.words()
    person.press("First game: No")
    assert "goal is secret" in person.words()
    for seat in (3, 2):
        person.press(f"Player {seat}: remove")
    assert "house variant, for a medal" in person.words()
    person.press("Start")
    assert {piece.move.split()[0] for piece in person.highlighted()} == {"hero"}
    assert (person.driver.setup.players, person.driver.setup.options) == (1, {"first_game": False})


@pytest.mark.parametrize("game", ["festival", "the-festivals"])
def test_a_seat_can_be_chosen_to_start_and_play_again_moves_that_on(launch, game):
    def starter():
        state = person.driver.state
        return state.marker if game == "festival" else state.airplane

    person = launch()
    person.window.shell.settings.party = Party.unnamed(3)
    person.press(f"Play {GAMES[game].title}")
    assert person.control("Who starts").currentText() == "By chance"
    person.tab_to("Who starts")
    person.key(Qt.Key.Key_End)
    person.press("Start")
    assert starter() == 2
    person.window.shell.perform("again")
    assert starter() == 0
    person.window.shell.perform("new")
    assert person.control("Who starts").currentText() == "Seat 3"


def test_chance_can_pick_any_seat_to_start_and_a_seed_repeats_its_pick():
    def starters():
        plans = (Plan(GAMES["festival"], Party.unnamed(4), {}, seed, draws_first_seat=True) for seed in range(30))
        return [plan.deal().to_act[0] for plan in plans]

    assert (set(starters()), starters()) == ({0, 1, 2, 3}, starters())
    with pytest.raises(ValueError, match="no seat 4"):
        Match.new("festival", 4, options={"first_seat": 4})


def test_a_chosen_pack_that_has_gone_is_not_passed_over_in_silence(launch, folder):
    shelf, person = PackShelf(folder.packs, GAMES["banner-festival"]), launch()
    shelf.choose(path := shelf.copy_built_in())
    path.rename(path.with_stem("Ours"))
    person.press("Play Banner Festival")
    assert "This pack is missing" in person.words()
    person.press("Start")
    assert (person.window.table, "Which pack will you use?" in person.words()) == (None, True)
