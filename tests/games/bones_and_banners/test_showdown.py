"""The showdowns, and the ends of a round and of the game."""

import pytest

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from festival_desktop.games.bones_and_banners.terms import BUILDING
from tests.games.bones_and_banners.positions import (
    SETUP,
    cards,
    give_dice,
    named,
    on_table,
    position,
    rest_of_round,
    send,
    showdowns,
    start_building,
    told,
)


def again(state):
    """The next round's scuffle and showdowns."""
    state.agenda.clear()
    return rest_of_round(state)


def test_nothing_happens_at_a_village_that_nobody_contests():
    state = position()
    assert told(showdowns(state)).count("Nobody contests") == 2
    assert state.cubes == [0, 0]


@pytest.mark.parametrize("target", ["defend", "attack"])
def test_a_lone_bluff_wins_a_cube_and_retreats_unseen(target):
    state = position()
    send(state, 0, "archers", "boot", target)
    driver = rest_of_round(state)
    assert (state.cubes, state.lost, named(state.unders[0])) == ([1, 0], [], "archers")
    assert "Archers" not in told(driver, 1)
    assert [part.points[0] for part in SETUP.rules.score_parts(state)] == [target == "attack", target == "defend"]


@pytest.mark.parametrize(("defenders", "cubes"), [(1, [0, 1]), (2, [1, 0])])
def test_more_banners_in_all_win_the_cube_and_nobody_is_lost(defenders, cubes):
    state = position()
    for _ in range(defenders):
        send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    rest_of_round(state)
    assert (state.cubes, state.lost, state.units) == (cubes, [], [])
    assert [len(under) for under in state.unders] == [defenders, 1]


def test_a_contested_village_reveals_everyone_and_bluffs_are_lost_before_the_count():
    state = position()
    send(state, 0, "woodkeepers", "bow", "defend")
    send(state, 1, "cavalry", "boot", "attack")
    send(state, 1, "wizard", "boot", "defend")
    showdowns(state)
    assert (state.cubes, named(state.lost)) == ([1, 1], "cavalry")


def test_if_only_bluffs_were_there_nothing_happens():
    state = position()
    start_building(state, 0, "well")
    send(state, 0, "archers", "bow", "defend")
    send(state, 1, "archers", "bow", "attack")
    rest_of_round(state)
    assert (state.cubes, named(state.lost), named(state.built[0])) == ([0, 0], "archers archers", "well")


def test_a_slain_defender_leaves_the_attacker_unopposed_and_unseen():
    state = position()
    send(state, 1, "archers", "bow", send(state, 0, "footsoldiers", "boot", "defend"))
    send(state, 1, "cleric", "boot", "attack")
    assert "Cleric" not in told(showdowns(state), 0)
    assert state.cubes == [0, 1]


@pytest.fixture
def stalemate():
    state = position()
    give_dice(state, "", "")
    start_building(state, 0, "well")
    send(state, 0, "footsoldiers", "boot", "defend", 2)
    send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "footsoldiers", "boot", "attack")
    rest_of_round(state)
    return state


def test_equal_banners_win_nothing_and_the_units_stay_face_up_without_their_dice(stalemate):
    assert (stalemate.cubes, stalemate.round, on_table(stalemate)) == ([0, 0], 4, "footsoldiers cavalry footsoldiers")
    assert {(unit.face_up, unit.dice, flaw(stalemate, unit)) for unit in stalemate.units} == {(True, 0, None)}


def test_ruling_10_a_stalemated_unit_that_needed_its_bolster_to_be_there_retreats():
    state = position()
    give_dice(state, "", "")
    send(state, 0, "knights", "sword", "defend", 2)
    send(state, 1, "cavalry", "horse", "attack")
    assert "cannot stay without its bolster" in told(rest_of_round(state))
    assert (on_table(state), state.lost, state.cubes) == ("cavalry", [], [0, 0])


def test_a_building_survives_a_stalemate(stalemate):
    assert (named(stalemate.built[0]), stalemate.sites[0]) == ("well", NOBODY)


def test_stalemated_units_count_next_round_without_their_bolster_and_then_retreat(stalemate):
    assert "by 5 banners to 2" in told(again(stalemate))
    assert (stalemate.cubes, stalemate.units, stalemate.lost) == ([0, 1], [], [])


def test_a_stalemated_unit_can_be_attacked_and_a_stalemate_can_last(stalemate):
    send(stalemate, 0, "archers", "bow", 2)
    again(stalemate)
    assert (stalemate.cubes, named(stalemate.lost)) == ([0, 0], "cavalry")
    assert on_table(stalemate) == "footsoldiers footsoldiers"


@pytest.mark.parametrize("defended", [False, True])
def test_an_attackers_win_takes_the_building_under_way(defended):
    state = position()
    start_building(state, 0, "well")
    send(state, 1, "cavalry", "horse", "attack")
    if defended:
        send(state, 0, "woodkeepers", "bow", "defend")
    driver = rest_of_round(state)
    assert ("Well" in told(driver, 1), "Well" in told(driver)) == (True, False)
    assert (state.hands[1][BUILDING], state.sites, state.built) == (cards("well"), [NOBODY, NOBODY], [[], []])


def test_a_building_that_was_not_taken_is_finished_when_the_round_ends():
    state = position()
    start_building(state, 0, "well")
    start_building(state, 1, "mill")
    send(state, 0, "woodkeepers", "bow", "defend")
    assert "finishes building Well" in told(rest_of_round(state))
    assert [named(built) for built in state.built] == ["well", "mill"]


def test_the_round_ends_with_all_units_retreating_the_dice_returned_and_the_initiative_passed():
    state = position()
    give_dice(state, "", "")
    send(state, 0, "cleric", "shield", send(state, 0, "cavalry", "horse", "attack"))
    driver = rest_of_round(state)
    assert (named(state.unders[0]), state.faces, state.initiative) == ("cavalry cleric", [], 1)
    assert (driver.decision.tag, driver.to_act) == ("rally", (1,))


def each_defends(cubes):
    state = position(cubes)
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "footsoldiers", "boot", "defend")
    return state


def test_five_cubes_win_but_only_once_both_villages_are_settled():
    driver = rest_of_round(each_defends((4, 3)))
    assert (driver.is_over, driver.state.cubes, SETUP.rules.leaders(driver.state)) == (True, [5, 4], (0,))


def test_when_both_reach_five_both_go_back_to_four_and_play_goes_on():
    driver = rest_of_round(each_defends((4, 4)))
    assert (driver.is_over, driver.state.cubes, driver.state.round) == (False, [4, 4], 4)


def test_six_cubes_beat_five():
    state = position((4, 4))
    send(state, 1, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    assert (rest_of_round(state).is_over, state.cubes) == (True, [4, 6])


@pytest.mark.parametrize(("cubes", "winners"), [((1, 3), (1,)), ((2, 2), (0, 1))])
def test_ten_rounds_without_progress_end_the_game(cubes, winners):
    state = position(cubes)
    for _ in range(9):
        assert not again(state).is_over
    assert again(state).is_over
    assert SETUP.rules.leaders(state) == winners


@pytest.mark.parametrize(("cubes", "ends"), [((4, 4), True), ((3, 3), False)])
def test_a_returned_tie_is_no_progress_but_any_other_cube_is(cubes, ends):
    state = each_defends(cubes)
    state.idle_rounds = 9
    assert (rest_of_round(state).is_over, state.idle_rounds) == (ends, 10 * ends)
