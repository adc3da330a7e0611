"""Setting up, and the first four phases."""

from collections import Counter

import pytest

from festival_desktop import IllegalMove, Match
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules.steps.building import BeginBuilding
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.strategy import RollDice
from festival_desktop.games.bones_and_banners.rules.strength import Flaw, flaw
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, UNIT
from tests.games.bones_and_banners.positions import (
    BOX,
    SETUP,
    cards,
    empty_piles,
    hold,
    legal,
    named,
    offer,
    play,
    position,
    run,
    send,
    stack,
    tactics,
    told,
)
from tests.kit import Scripted

SIX = "footsoldiers footsoldiers archers archers cavalry cavalry"


def test_the_box_has_the_printed_numbers_of_cards():
    assert [2 * len(BOX.army), *map(len, BOX.piles)] == [32, 22, 9, 8]
    assert set(Counter(BOX.army).values()) == {2}
    assert [len(set(pile)) for pile in BOX.piles] == [16, 9, 8]


def test_set_up_lays_out_the_reserve_and_gives_either_seat_the_initiative():
    drivers = [Driver.start(SETUP, seed) for seed in range(8)]
    assert {driver.state.initiative for driver in drivers} == {0, 1}
    for driver in drivers:
        state = driver.state
        assert driver.to_act == (state.initiative,)
        assert [*map(len, state.tableau), *map(len, state.piles), *map(len, state.decks)] == [3, 2, 1, 19, 7, 7, 16, 16]
        assert not any(state.hands[0] + state.hands[1])


def test_it_is_for_two_players_only():
    with pytest.raises(ValueError, match="is for 2 players, not 3"):
        Match.new("bones-and-banners", 3)


@pytest.mark.parametrize(("names", "most"), [("", 3), (SIX, 1), (f"{SIX} wizard", 0), (f"{SIX} wizard wizard", 0)])
def test_the_rally_draws_up_to_three_and_never_past_seven_units_but_discards_nothing(names, most):
    state = position()
    hold(state, 0, f"{names} seer forge")
    driver = run(state, Rally(0))
    assert [move for move in legal(driver) if move.startswith("draw")] == [f"draw {n}" for n in range(most, -1, -1)]
    with pytest.raises(IllegalMove, match="never past a hand of 7"):
        play(driver, f"draw {most + 1}")
    play(driver, f"draw {most}")
    assert len(state.hands[0][UNIT]) == len(names.split()) + most


def test_returned_units_go_under_the_shuffle_card_and_make_room():
    state = position()
    hold(state, 0, SIX)
    play(run(state, Rally(0)), "return archers", "return archers", "draw 3")
    assert (named(state.unders[0]), len(state.hands[0][UNIT])) == ("archers archers", 7)
    assert "archers" not in named(state.hands[0][UNIT])


def test_reaching_the_shuffle_card_shuffles_what_is_under_it_and_the_draw_goes_on():
    state = position()
    state.decks[0], state.unders[0] = state.decks[0][-1:], state.decks[0][:-1]
    driver = play(run(state, Rally(0)), "draw 3")
    assert cards("cleric")[0] in state.hands[0][UNIT]
    assert (len(state.hands[0][UNIT]), len(state.decks[0]), state.unders[0]) == (3, 13, [])
    assert state.decks[0] != sorted(state.decks[0])
    assert "reaches the Shuffle card" in told(driver)


def test_a_deck_with_only_the_shuffle_card_gives_nothing():
    state = position()
    state.lost, state.decks[0], state.known[0] = state.decks[0], [], []
    assert legal(run(state, Rally(0))) == ["draw 0"]


def test_eight_dice_are_rolled_and_picked_in_turn_from_the_initiative():
    state = position()
    state.initiative = 1
    driver, pickers = run(state, RollDice(), chance=Scripted(5, 0, 0, 1, 2, 2, 3, 5)), []
    assert legal(driver) == ["pick boot", "pick sword", "pick shield", "pick bow", "pick mystic"]
    while driver.decision.tag == "pick-die":
        assert not driver.decision.private
        pickers += driver.to_act
        play(driver, legal(driver)[0])
    assert pickers == [1, 0] * 4
    assert (state.ready_dice(1), state.ready_dice(0)) == ([0, 1, 2, 5], [0, 2, 3, 5])


@pytest.mark.parametrize(
    ("a", "b", "order"),
    [
        ("boot boot", "boot boot", "BABA"),
        ("boot boot boot", "boot", "AABA"),
        ("mystic bow sword", "horse shield boot", "BABABA"),
    ],
)
def test_who_acts_is_judged_again_after_every_die(a, b, order):
    state, acted = position(), ""
    state.initiative = 1
    driver = tactics(state, a, b)
    while driver.decision.tag == "activate":
        acted += "AB"[driver.to_act[0]]
        play(driver, "recruit unit", "keep")
    assert acted == order


def test_any_unit_may_be_sent_with_any_die_at_any_target():
    state = position()
    send(state, 1, "cavalry", "horse", "attack")
    send(state, 0, "cavalry", "horse", "attack")
    hold(state, 0, "archers")
    driver = play(tactics(state, "mystic"), "choose archers")
    assert legal(driver) == ["attack", "defend", "at lost pile", "at unit 1", "at unit 2"]
    play(driver, "at unit 2")
    assert state.units[-1][:3] == (3, 0, *cards("archers"))
    assert (state.units[-1].face_up, state.ready_dice(0), state.hands[0][UNIT]) == (False, [], [])


@pytest.mark.parametrize(
    ("name", "symbol", "target", "dice", "expected"),
    [
        ("knights", "sword", 1, 1, None),
        ("knights", "horse", 1, 1, None),
        ("knights", "boot", 1, 1, Flaw.DIE),
        ("knights", "sword", 2, 1, Flaw.TARGET),
        ("knights", "sword", "attack", 1, Flaw.UNBOLSTERED),
        ("archers", "bow", "defend", 1, Flaw.TARGET),
        ("archers", "bow", 1, 2, Flaw.BOLSTER),
        ("cleric", "shield", 1, 1, Flaw.TARGET),
        ("cleric", "shield", 2, 1, None),
        ("footsoldiers", "boot", "lost", 1, Flaw.TARGET),
    ],
)
def test_a_wrong_die_target_or_bolster_is_a_bluff(name, symbol, target, dice, expected):
    state = position()
    send(state, 1, "cavalry", "horse", "attack")
    send(state, 0, "cavalry", "horse", "attack")
    assert flaw(state, state.unit(send(state, 0, name, symbol, target, dice))) is expected


def test_two_dice_of_one_symbol_may_go_on_any_unit_but_two_different_ones_never():
    state = position()
    hold(state, 0, "archers wizard")
    driver = play(tactics(state, "bow bow horse mystic"), "choose archers", "bolster")
    assert "bolster" not in legal(driver)
    play(driver, "attack", "choose wizard")
    assert (state.units[0].dice, state.ready_dice(0)) == (2, [4, 5])
    with pytest.raises(IllegalMove, match="second unused die with the same symbol"):
        play(driver, "bolster")


@pytest.mark.parametrize(
    ("kind", "top", "face_up"),
    [("unit", "druid", "sapper"), ("building", "well", "mill"), ("advisor", "seer", "envoy")],
)
@pytest.mark.parametrize("swaps", [False, True])
def test_a_die_draws_from_a_pile_and_the_card_is_kept_in_secret_or_swapped_in_the_open(kind, top, face_up, swaps):
    state = position()
    offer(state, "sapper mill envoy")
    stack(state, top)
    driver = play(tactics(state, "boot"), f"recruit {kind}")
    assert legal(driver) == ["keep", f"swap {face_up}"]
    play(driver, legal(driver)[swaps])
    kept, left = (face_up, top) if swaps else (top, face_up)
    assert named(card for held in state.hands[0] for card in held) == kept
    assert named(state.tableau[BOX.kinds[cards(top)[0]]]) == left
    assert (top.title() in told(driver, 1)) == (face_up.title() in told(driver, 1)) == swaps
    assert top.title() in told(driver, 0)


def test_a_recruited_unit_can_be_played_with_a_later_die():
    state = position()
    stack(state, "druid")
    assert "choose druid" in legal(play(tactics(state, "boot mystic"), "recruit unit", "keep"))


def test_with_an_empty_pile_a_die_takes_a_face_up_card_and_with_no_use_it_is_passed():
    state = position()
    offer(state, "sapper")
    empty_piles(state)
    driver = tactics(state, "boot", "sword")
    assert legal(driver) == ["take sapper"]
    play(driver, "take sapper")
    assert (named(state.hands[0][UNIT]), state.tableau[UNIT]) == ("sapper", [])
    assert legal(driver) == ["pass"]
    assert driver.forced_move(1)


def test_a_die_that_has_a_use_cannot_be_passed():
    with pytest.raises(IllegalMove, match="only when it has no possible use"):
        play(tactics(position(), "boot"), "pass")


def test_the_kinds_of_card_in_a_hand_are_public():
    state = position()
    hold(state, 0, "archers wizard forge seer")
    assert [len(run(state).view(1).state.hands[0][kind]) for kind in (UNIT, BUILDING, ADVISOR)] == [2, 1, 1]


def test_each_seat_may_start_one_building_the_initiative_first():
    state = position()
    state.initiative = 1
    hold(state, 0, "forge")
    hold(state, 1, "mill well")
    driver = run(state, BeginBuilding())
    assert (driver.to_act, legal(driver)) == ((1,), ["build mill", "build well", "pass"])
    play(driver, "build well")
    assert driver.to_act == (0,)
    play(driver, "pass")
    assert (state.sites, named(state.hands[1][BUILDING])) == ([NOBODY, *cards("well")], "mill")
    assert "Well" not in told(driver, 0)
