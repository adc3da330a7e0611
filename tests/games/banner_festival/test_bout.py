"""The gate, ranking, and the highest and middle cards."""

import pytest

from festival_desktop import IllegalMove, Match
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.banner_festival.pack import SUITS
from festival_desktop.games.banner_festival.rules.bout import BeginBout
from festival_desktop.games.banner_festival.rules.box import suit_order
from tests.games.banner_festival.positions import (
    CARDS,
    PURPLE_EVEN,
    TEAL_EVEN,
    TEAL_HIGH,
    TEAL_LOW,
    TEAL_ODD,
    TEAL_TOWER,
    boat,
    bout,
    highest,
    position,
    put,
    run,
    sail_to,
)


def told(driver):
    return [str(event.public) for event in driver.context.events]


def test_case_1_the_gates_suit_beats_bigger_numbers_in_other_suits():
    driver = bout(position(gate=2), "yellow 5", "teal 2", "yellow 2", "orange 6")
    ranks = [line.split(":")[0] for line in told(driver) if " was " in line]
    assert ranks == [
        "Player 2 was highest",
        "Player 4 was in the middle",
        "Player 1 was in the middle",
        "Player 3 was lowest",
    ]


@pytest.mark.parametrize(
    ("space", "order"),
    [
        (1, "teal purple orange yellow"),
        (4, "purple orange yellow teal"),
        (5, "orange yellow teal purple"),
        (8, "yellow teal purple orange"),
    ],
)
def test_suits_rank_clockwise_from_the_gate(space, order):
    assert [SUITS[suit] for suit in suit_order(position(gate=space).quadrant)] == order.split()


def test_the_gate_does_not_move_in_the_first_bout():
    match = Match.new("banner-festival", players=4, seed=1)
    assert match.to_act == (0, 1, 2, 3)
    with pytest.raises(IllegalMove, match="The gate stays"):
        match.play(0, "gate 5")


def test_the_lowest_card_takes_the_lead_and_moves_the_gate_one_to_four_spaces():
    state = position(gate=7)
    bout(state, "yellow 9", "orange 5", "teal 1", "purple 1")
    driver = run(state, BeginBout())
    assert driver.to_act == (1,)
    assert [str(move) for move in driver.options(1)] == ["gate 8", "gate 1", "gate 2", "gate 3"]
    for notation, reason in (
        ("gate 7", "1 to 4 spaces"),
        ("gate 4", "1 to 4 spaces"),
        ("teal 2", "Move the gate first"),
    ):
        with pytest.raises(IllegalMove, match=reason):
            driver.play(1, notation)
    driver.play(1, "gate 3")
    assert SUITS[state.quadrant] == "purple"


def test_cards_stay_face_down_until_everyone_has_chosen():
    match = Match.new("banner-festival", players=4, seed=1)
    card = match.legal_moves(2)[0]
    match.play(2, card)
    assert match.to_act == (0, 1, 3)
    assert str(card) in str(match.journal(2)[-1])
    assert str(card) not in str(match.journal(0)[-1])
    with pytest.raises(IllegalMove, match="waiting for Player 1, Player 2 and Player 4"):
        match.play(2, card)
    with pytest.raises(IllegalMove, match=f"You do not hold {card}"):
        match.play(0, card)


def test_the_highest_card_races_to_the_gate_and_gets_no_ability():
    state = position(gate=2)
    highest(state)
    assert (boat(state, 0), state.kept[0], state.supply[0]) == ((2, 0), [], 14)


def test_a_boat_already_at_the_gate_sails_a_full_lap():
    state = position(gate=2)
    sail_to(state, 0, 2)
    highest(state)
    assert (boat(state, 0), state.profit(0)) == ((2, 1), 1)


def test_ruling_2_a_lap_ends_on_crossing_from_space_8_to_space_1():
    state = position(gate=1)
    sail_to(state, 0, 8)
    assert state.profit(0) == 0
    highest(state)
    assert (boat(state, 0), state.profit(0)) == ((1, 1), 1)


@pytest.mark.parametrize(("laps", "profit"), list(enumerate([0, 1, 3, 6, 10, 15, 21, 28, 28])))
def test_ruling_1_the_top_character_card_scores_and_no_lap_scores_nothing(laps, profit):
    state = position()
    sail_to(state, 0, 5, laps)
    assert state.profit(0) == profit


@pytest.mark.parametrize(("laps", "space"), [(2, 3), (3, 5), (4, 7), (5, 2)])
def test_stopping_exactly_on_the_stunt_space_brings_a_fruit(laps, space):
    fruit = []
    for gate in range(2, 9):
        state = position(gate=gate)
        sail_to(state, 0, 1, laps)
        top, *rest = (SUITS[suit] for suit in suit_order(state.quadrant))
        bout(state, f"{top} 9", f"{rest[0]} 1", f"{rest[0]} 2", f"{rest[2]} 5")
        fruit.append(state.fruit[0])
    assert fruit == [gate == space for gate in range(2, 9)]


@pytest.mark.parametrize(("laps", "fruit"), [(5, 1), (4, 0)])
def test_ruling_2_a_stunt_is_judged_by_the_card_on_top_before_the_move(laps, fruit):
    """The fifth card's stunt space is 2."""
    state = position(gate=2)
    sail_to(state, 0, 7, laps)
    highest(state)
    assert (boat(state, 0), state.fruit[0]) == ((2, laps + 1), fruit)


def test_a_lap_with_no_character_card_left_brings_three_fruit():
    state = position(gate=2)
    sail_to(state, 0, 7, laps=7)
    highest(state)
    assert (state.fruit[0], state.pool, state.profit(0)) == (3, 8, 28)


@pytest.mark.parametrize(
    ("card", "taken", "place", "banners", "fruit"),
    [
        ("orange 6", [], TEAL_EVEN, 2, 0),
        ("orange 7", [], TEAL_ODD, 2, 0),
        ("purple 6", [TEAL_EVEN], TEAL_HIGH, 1, 1),
        ("teal 7", [TEAL_ODD], TEAL_HIGH, 1, 1),
        ("yellow 7", [TEAL_ODD], TEAL_LOW, 1, 2),
        ("purple 6", [TEAL_EVEN, TEAL_HIGH], TEAL_TOWER, 1, 0),
        ("orange 6", [PURPLE_EVEN], TEAL_EVEN, 2, 0),
    ],
)
def test_a_middle_card_takes_the_first_free_space_that_it_fits_or_else_the_tower(card, taken, place, banners, fruit):
    state = position()
    for occupied in taken:
        put(state, 3, occupied, 1)
    bout(state, card, "teal 9", "yellow 3", "yellow 1")
    assert (state.banners_on(0, place), state.supply[0], state.fruit[0]) == (banners, 14 - banners, fruit)


def test_case_2_two_middle_cards_share_a_space_and_both_take_its_fruit():
    state = position()
    put(state, 3, TEAL_EVEN, 2)
    bout(state, "orange 6", "orange 4", "teal 2", "yellow 5")
    assert [state.banners_on(seat, TEAL_LOW) for seat in (0, 1)] == [1, 1]
    assert (state.fruit, state.pool) == ([2, 2, 0, 0], 7)


def test_a_space_is_occupied_from_the_next_bout_on():
    state = position()
    bout(state, "orange 6", "orange 4", "teal 2", "yellow 5")
    bout(state, "orange 8", "orange 1", "teal 3", "yellow 3")
    assert (state.banners_on(0, TEAL_EVEN), state.banners_on(0, TEAL_LOW)) == (2, 1)


def test_ruling_4_a_seat_with_one_banner_left_hangs_that_one():
    state = position()
    put(state, 0, TEAL_TOWER, 13)
    bout(state, "orange 6", "orange 1", "teal 2", "yellow 5")
    assert (state.banners_on(0, TEAL_EVEN), state.supply[0]) == (1, 0)


def test_ruling_4_a_seat_with_no_banner_left_gets_no_bonus_and_blocks_no_space():
    state = position()
    put(state, 0, TEAL_TOWER, 14)
    put(state, 3, TEAL_EVEN, 2)
    bout(state, "orange 6", "orange 1", "teal 2", "yellow 5")
    assert (state.fruit[0], state.supply[0], state.taken[TEAL_LOW]) == (0, 0, False)


@pytest.mark.parametrize(("players", "face_down"), [(2, 1), (3, 0)])
def test_ruling_8_the_gate_moves_then_the_open_dummy_turns_up_then_seats_choose(players, face_down):
    state = position(players)
    state.lead = 0
    driver = run(state, BeginBout())
    assert state.played == [NOBODY] * 4
    driver.play(0, "gate 3")
    dummies = driver.view(0).state.played[players:]
    assert driver.to_act == tuple(range(players))
    assert [card >= 0 for card in dummies] == [True] + [False] * face_down
    assert NOBODY not in dummies


def test_ruling_8_dummies_take_a_rank_and_do_nothing_and_a_dummy_9_is_not_kept():
    state = position(2)
    bout(state, "purple 1", "orange 2", "teal 1", "yellow 9")
    assert (state.boats, state.kept, state.supply) == ([0, 0], [[], []], [13, 13])
    assert CARDS["yellow 9"] in state.discards


def test_after_a_dummy_is_lowest_nobody_leads_and_the_gate_moves_three():
    state = position(3, gate=1)
    state.lead = 2
    bout(state, "purple 1", "orange 2", "teal 1", "yellow 9")
    driver = run(state, BeginBout())
    assert (state.gate % 8 + 1, driver.to_act) == (4, (0, 1, 2))


@pytest.mark.parametrize("players", [2, 3])
def test_ruling_7_neutral_banners_close_even_and_odd_with_few_seats(players):
    state = position(players)
    bout(state, "purple 2", "orange 3", "teal 1", "yellow 1")
    assert (state.banners_on(0, TEAL_HIGH), state.banners_on(1, TEAL_LOW)) == (1, 1)
