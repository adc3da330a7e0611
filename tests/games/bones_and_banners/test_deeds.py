"""Advisors, their windows, and buildings."""

import pytest

from festival_desktop import IllegalMove
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.strategy import RollDice
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from festival_desktop.games.bones_and_banners.terms import ADVISOR, UNIT
from tests.games.bones_and_banners.positions import (
    cards,
    hold,
    legal,
    lose,
    named,
    offer,
    on_table,
    play,
    position,
    rest_of_round,
    run,
    scuffle,
    send,
    showdowns,
    stand,
    start_building,
    tactics,
    told,
)


def busy_round(first="", second=""):
    """It has a scuffle and two contested villages. Seat 0 loses both, by 2 banners to 3."""
    state = position()
    hold(state, 0, first)
    hold(state, 1, second)
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    send(state, 0, "footsoldiers", "boot", "attack")
    send(state, 1, "pikemen", "boot", "defend")
    send(state, 0, "cleric", "shield", 1)
    return state


def windows(driver, move="pass"):
    asked = []
    while driver.decision.tag == "intervene":
        asked.append((*driver.to_act, sum(unit.face_up for unit in driver.state.units)))
        play(driver, move)
    return asked


def test_windows_open_before_the_scuffle_and_after_each_reveal_for_the_initiative_first():
    asked = windows(rest_of_round(busy_round("seer", "herald")))
    assert asked == [(0, 0), (1, 0), (0, 1), (1, 1), (0, 3), (1, 3), (0, 5), (1, 5)]


@pytest.mark.parametrize("advisor", ["herald", "gambler"])
def test_a_seat_is_asked_if_it_holds_any_advisor_and_its_pass_is_never_played_for_it(advisor):
    driver = rest_of_round(busy_round("", advisor))
    assert driver.forced_move(1) is None
    assert [seat for seat, _ in windows(driver)] == [1] * 4


def test_no_window_follows_where_nothing_was_revealed():
    state = position()
    hold(state, 0, "herald")
    send(state, 0, "cavalry", "horse", "attack")
    assert windows(rest_of_round(state)) == [(0, 0)]


def test_a_window_closes_only_when_both_have_passed_in_a_row():
    driver = play(rest_of_round(busy_round("seer", "herald gambler")), "pass", "use herald", "on unit 2")
    assert windows(driver)[:3] == [(0, 0), (1, 0), (0, 1)]


def test_passing_for_the_rest_of_the_round_lasts_just_that_long():
    state = busy_round("seer", "herald")
    assert [seat for seat, _ in windows(play(rest_of_round(state), "pass round"))] == [1] * 4
    state.agenda.clear()
    assert [seat for seat, _ in windows(rest_of_round(state))] == [0, 1]


@pytest.mark.parametrize("step", [Rally(0), RollDice()])
def test_an_advisor_can_be_played_at_a_seats_own_decision_which_is_then_asked_again(step):
    state = position()
    hold(state, 0, "recruiter")
    driver = run(state, step)
    asked = driver.decision
    play(driver, "use recruiter", "apply")
    assert (driver.decision, len(state.hands[0][UNIT])) == (asked, 3)
    assert (named(state.lost), state.hands[0][ADVISOR]) == ("recruiter", [])


def test_an_advisor_with_nothing_to_act_on_says_what_it_needs():
    state = position()
    hold(state, 0, "envoy")
    with pytest.raises(IllegalMove, match="Envoy needs a face-up enemy unit"):
        play(run(state), "use envoy")


def test_the_herald_adds_two_banners_after_the_reveal():
    state = busy_round("herald")
    driver = play(rest_of_round(state), "pass", "pass", "use herald")
    assert legal(driver) == ["on unit 1", "on unit 3", "on unit 5"]
    assert "by 4 banners to 3" in told(play(driver, "on unit 1"))
    assert state.cubes == [1, 1]


def test_added_banners_are_gone_after_a_stalemate():
    state = position()
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "raiders", "boot", "attack")
    play(rest_of_round(state), "use herald", "on unit 1")
    assert [(unit.number, unit.extra) for unit in state.units] == [(1, 0), (2, 0)]


def test_the_gambler_turns_an_unused_die_and_the_order_is_judged_again():
    state = position()
    hold(state, 0, "gambler")
    driver = play(tactics(state, "sword horse", "shield"), "use gambler")
    assert legal(driver) == ["turn sword", "turn horse"]
    assert "to sword" not in legal(play(driver, "turn sword"))
    play(driver, "to mystic")
    assert (state.ready_dice(0), driver.to_act) == ([4, 5], (1,))


def test_a_die_turned_to_an_earlier_symbol_acts_first():
    state = position()
    hold(state, 0, "gambler footsoldiers")
    play(tactics(state, "bow horse"), "use gambler", "turn horse", "to boot", "choose footsoldiers", "attack")
    assert (flaw(state, state.units[0]), state.ready_dice(0)) == (None, [3])


def test_the_seer_shows_the_rivals_face_down_units_to_its_player_alone():
    state = busy_round("seer gambler")
    driver = play(rest_of_round(state), "use seer", "apply")
    assert "sees unit 2 (Cavalry) and unit 4 (Pikemen)" in told(driver, 0)
    assert "Cavalry" not in told(driver, 1) + told(driver)
    assert driver.view(0).state.unit(2).card == cards("cavalry")[0] != driver.view(None).state.unit(2).card
    assert not state.unit(2).face_up


@pytest.mark.parametrize(("symbol", "lost"), [("horse", "inquisitor"), ("boot", "inquisitor cavalry")])
def test_the_inquisitor_turns_a_unit_over_and_a_bluff_is_lost(symbol, lost):
    state = position()
    hold(state, 0, "inquisitor")
    send(state, 1, "cavalry", symbol, "attack")
    assert "(Cavalry) is turned over" in told(play(run(state), "use inquisitor", "on unit 1"))
    assert named(state.lost) == lost


def test_the_marshal_gives_a_new_target_but_never_makes_a_loop():
    state = position()
    hold(state, 0, "marshal")
    own = send(state, 0, "arbalest", "bow", "defend")
    send(state, 0, "cleric", "shield", send(state, 1, "archers", "bow", own))
    free = send(state, 1, "cavalry", "horse", "attack")
    driver = play(rest_of_round(state), "use marshal", f"redirect unit {own}")
    assert legal(driver) == ["attack", "at lost pile", f"at unit {free}"]
    assert f"unit {own} now aims at Player 2’s unit {free}" in told(play(driver, f"at unit {free}"))


def test_the_marshal_comes_too_late_once_the_scuffle_has_begun():
    assert legal(play(rest_of_round(busy_round("marshal")), "pass")) == ["pass", "pass round"]


def test_the_pathfinder_takes_a_unit_back_unseen_with_its_dice():
    state = position()
    hold(state, 0, "pathfinder cavalry")
    driver = play(
        tactics(state, "boot boot sword"), "choose cavalry", "bolster", "attack", "use pathfinder", "on unit 1"
    )
    assert (state.units, named(state.hands[0][UNIT]), state.ready_dice(0)) == ([], "cavalry", [0, 0, 1])
    assert "Cavalry" not in told(driver, 1)


def test_the_pathfinder_can_save_a_unit_from_the_scuffle():
    state = position()
    hold(state, 0, "pathfinder")
    send(state, 1, "archers", "bow", send(state, 0, "cavalry", "horse", "attack"))
    assert "its target is gone" in told(play(scuffle(state), "use pathfinder", "on unit 1"))
    assert named(state.lost) == "pathfinder"


def test_ruling_6_no_advisor_is_played_in_the_middle_of_a_revive():
    state = position()
    hold(state, 0, "pathfinder")
    lose(state, 1, "knights wizard")
    send(state, 0, "cleric", "mystic", "lost")
    driver = play(scuffle(state), "pass")
    assert legal(driver) == ["revive knights", "revive wizard"]
    with pytest.raises(IllegalMove, match="has to wait"):
        play(driver, "use pathfinder")


def test_ruling_6_no_advisor_is_played_in_the_middle_of_a_recruit():
    state = position()
    hold(state, 0, "seer")
    offer(state, "militia")
    send(state, 1, "cavalry", "horse", "attack")
    driver = tactics(state, "boot boot")
    assert "use seer" in legal(driver)
    assert legal(play(driver, "recruit unit")) == ["keep", "swap militia"]


def test_ruling_6_a_window_follows_the_scuffles_last_action_and_is_passed_in_the_open():
    state = position()
    hold(state, 1, "envoy")
    send(state, 1, "archers", "bow", send(state, 0, "woodkeepers", "bow", "defend"))
    driver = play(showdowns(state), "pass")
    assert (driver.to_act, driver.decision.private, state.unit(1).face_up) == ((1,), False, True)
    assert [move.secret for move in driver.options(1)] == [False, False, True]
    play(driver, "use envoy", "on unit 1")
    assert (state.cubes, named(state.unders[0])) == ([0, 0], "woodkeepers")


def test_the_envoy_makes_a_face_up_enemy_with_two_banners_or_fewer_retreat_before_the_count():
    state = position()
    hold(state, 0, "envoy")
    send(state, 0, "footsoldiers", "boot", "defend", 2)
    send(state, 1, "footsoldiers", "boot", "attack")
    send(state, 1, "cavalry", "horse", "attack")
    driver = play(rest_of_round(state), "pass", "use envoy")
    assert legal(driver) == ["on unit 2"]
    play(driver, "on unit 2")
    assert (state.cubes, named(state.lost)) == ([1, 0], "envoy")


def test_the_forge_can_be_used_again_and_again_for_a_unit_each_and_earns_the_windows():
    state = busy_round("archers wizard")
    stand(state, 0, "forge")
    driver = play(rest_of_round(state), "use forge", "pay archers", "on unit 1", "use forge", "pay wizard", "on unit 1")
    assert (state.cubes, state.lost, state.hands[0][UNIT]) == ([1, 1], [], [])
    assert "Archers" not in told(driver, 1)


def test_the_tavern_turns_a_die_for_a_unit_and_earns_no_window():
    state = position()
    stand(state, 0, "tavern")
    hold(state, 0, "archers cleric")
    assert windows(rest_of_round(state.copy())) == []
    play(tactics(state, "boot"), "use tavern", "pay cleric", "turn boot", "to bow")
    assert (state.ready_dice(0), named(state.unders[0])) == ([3], "cleric")


def test_the_mill_loses_a_unit_to_draw_two_and_cannot_be_used_without_one():
    state = position()
    stand(state, 0, "mill")
    with pytest.raises(IllegalMove, match="you have none"):
        play(run(state.copy()), "use mill")
    hold(state, 0, "archers")
    play(run(state), "use mill", "pay archers", "apply")
    assert (named(state.lost), len(state.hands[0][UNIT])) == ("archers", 2)


@pytest.mark.parametrize(
    ("building", "before", "won"),
    [
        ("palisade", (0, 0), [1, 0]),
        ("beacon", (0, 0), [1, 0]),
        ("war-camp", (0, 1), [1, 0]),
        ("war-camp", (1, 1), [0, 0]),
    ],
)
def test_the_palisade_and_beacon_tip_a_tie_at_home_and_the_war_camp_away_when_behind(building, before, won):
    state = position(before)
    stand(state, 0, building)
    for seat in (0, 1):
        send(state, seat, "footsoldiers", "boot", "attack")
        send(state, seat, "footsoldiers", "boot", "defend")
    showdowns(state)
    assert [now - then for now, then in zip(state.cubes, before, strict=True)] == won
    assert state.attack_cubes[0] == (building == "war-camp" and won[0])


@pytest.mark.parametrize(("building", "said"), [("palisade", "by 3 banners to 2"), ("war-camp", "by 5 banners to 3")])
def test_the_palisade_adds_one_banner_and_the_war_camp_three(building, said):
    state = position((0, 1))
    stand(state, 0, building)
    send(state, 0, "footsoldiers", "boot", "attack")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "footsoldiers", "boot", "attack")
    send(state, 1, "pikemen", "boot", "defend")
    assert said in told(showdowns(state))


@pytest.mark.parametrize("building", ["palisade", "beacon"])
def test_no_building_holds_a_village_for_a_bluff(building):
    state = position()
    stand(state, 0, building)
    send(state, 0, "archers", "bow", "defend")
    send(state, 1, "wizard", "sword", "attack")
    showdowns(state)
    assert state.cubes == [0, 1]


@pytest.mark.parametrize(("held", "most"), [("", 4), ("archers archers wizard wizard cleric cleric", 2)])
def test_the_granary_draws_one_more_to_a_hand_of_eight(held, most):
    state = position()
    stand(state, 0, "granary")
    hold(state, 0, held)
    assert legal(run(state))[0] == f"draw {most}"


def test_the_well_lets_its_owners_mystic_dice_suit_every_unit_but_not_every_target():
    state = position()
    stand(state, 0, "well")
    for seat, symbol, target in ((0, "mystic", "attack"), (0, "mystic", "defend"), (1, "mystic", "attack")):
        send(state, seat, "cavalry", symbol, target)
    assert [flaw(state, unit) is None for unit in state.units] == [True, False, False]


def test_the_shrine_draws_a_unit_for_each_of_its_owners_that_is_lost():
    state = position()
    stand(state, 0, "shrine")
    send(state, 1, "archers", "bow", send(state, 0, "cavalry", "horse", "attack"))
    send(state, 0, "archers", "bow", send(state, 1, "cavalry", "horse", "attack"))
    scuffle(state)
    assert (on_table(state), [len(hand[UNIT]) for hand in state.hands]) == ("archers archers", [1, 0])


def test_a_building_does_nothing_while_it_is_under_way():
    state = position()
    start_building(state, 0, "palisade")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "footsoldiers", "boot", "attack")
    assert "Stalemate" in told(showdowns(state))
