"""The ten abilities, which only the lowest card uses."""

import pytest

from festival_desktop.games.banner_festival.rules.wording import ability
from tests.games.banner_festival.positions import (
    CARDS,
    ORANGE_EVEN,
    ORANGE_TOWER,
    PURPLE_EVEN,
    TEAL_EVEN,
    TEAL_HIGH,
    TEAL_LOW,
    TEAL_ODD,
    TEAL_TOWER,
    boat,
    bout,
    lowest,
    position,
    put,
    sail_to,
)


def with_banners(dock=0, other_dock=0, tower=0):
    """Seat 0 has these in the gate's region. Its banners elsewhere, and a rival's here, must never count."""
    state = position()
    for place, count in (
        (TEAL_EVEN, dock),
        (PURPLE_EVEN, other_dock),
        (TEAL_TOWER, tower),
        (ORANGE_EVEN, 2),
        (ORANGE_TOWER, 1),
    ):
        put(state, 0, place, count)
    put(state, 1, TEAL_TOWER, 3)
    return state


@pytest.mark.parametrize(("start", "end"), [(1, (2, 0)), (2, (2, 1)), (5, (2, 1))])
def test_0_races_to_the_gate_or_a_full_lap(start, end):
    state = position(5, gate=2)
    sail_to(state, 0, start)
    lowest(state, 0)
    assert boat(state, 0) == end


def test_1_takes_a_fruit_and_sails_two():
    state = position()
    lowest(state, 1)
    assert (state.fruit[0], boat(state, 0)) == (1, (3, 0))


@pytest.mark.parametrize(
    ("taken", "place", "banners", "fruit"),
    [(0, TEAL_EVEN, 2, 0), (1, TEAL_ODD, 2, 0), (2, TEAL_HIGH, 1, 1), (3, TEAL_LOW, 1, 2), (4, TEAL_TOWER, 1, 0)],
)
def test_2_takes_the_first_free_space_whatever_it_asks_for_and_earns_its_bonus(taken, place, banners, fruit):
    state = position()
    for occupied in range(taken):
        put(state, 1, occupied, 1)
    lowest(state, 2)
    assert (state.banners_on(0, place), state.fruit[0]) == (banners, fruit)


def test_ruling_3_ability_2_judges_the_dock_as_it_stood_when_the_bout_began():
    state = position()
    bout(state, "yellow 2", "teal 9", "orange 4", "orange 6")
    assert [state.banners_on(seat, TEAL_EVEN) for seat in range(4)] == [2, 0, 2, 2]


def test_2_passes_over_neutral_banners():
    state = position(3)
    bout(state, "yellow 2", "teal 9", "orange 4", "orange 6")
    assert state.banners_on(0, TEAL_HIGH) == 1


@pytest.mark.parametrize(
    ("number", "banners", "spaces"), [(3, (0, 0, 0), 1), (3, (2, 1, 2), 5), (6, (0, 0, 0), 2), (6, (1, 1, 1), 6)]
)
def test_3_and_6_sail_for_each_own_banner_in_the_region(number, banners, spaces):
    state = with_banners(*banners)
    lowest(state, number)
    assert state.boats[0] == spaces


@pytest.mark.parametrize(
    ("number", "banners", "fruit"),
    [(4, (0, 2, 0), 1), (4, (2, 2, 1), 3), (4, (2, 0, 4), 4), (7, (0, 0, 0), 1), (7, (2, 2, 1), 5), (7, (2, 2, 4), 6)],
)
def test_4_counts_the_quadrant_and_7_the_region_within_their_limits(number, banners, fruit):
    state = with_banners(*banners)
    lowest(state, number)
    assert state.fruit[0] == fruit


@pytest.mark.parametrize(("number", "supply", "hung"), [(5, 14, 1), (8, 14, 2), (8, 1, 1), (5, 0, 0)])
def test_5_and_8_hang_banners_on_the_tower(number, supply, hung):
    state = position()
    put(state, 0, ORANGE_TOWER, 14 - supply)
    lowest(state, number)
    assert state.banners_on(0, TEAL_TOWER) == hung


def test_9_is_kept_for_five_profit_and_leaves_the_deck():
    state = position()
    lowest(state, 9)
    assert (state.kept[0], state.profit(0)) == ([CARDS["yellow 9"]], 5)
    assert CARDS["yellow 9"] not in state.discards + state.deck


def test_ruling_2_an_abilitys_move_earns_a_stunt():
    state = position()
    sail_to(state, 0, 1, laps=2)
    lowest(state, 1)
    assert state.fruit[0] == 2


@pytest.mark.parametrize(("laps", "profit", "fruit"), [(0, 3, 0), (6, 28, 3), (7, 28, 6)])
def test_ruling_2_one_move_may_finish_several_laps(laps, profit, fruit):
    state = with_banners(2, 2, 4)
    sail_to(state, 0, 1, laps)
    lowest(state, 6)
    assert (boat(state, 0), state.racer_profit(0), state.fruit[0]) == ((1, laps + 2), profit, fruit)


def test_card_texts_are_made_from_their_effects():
    cards = position().box.cards
    assert str(ability(cards[1])) == "1 fruit\nBoat +2"
    assert str(ability(cards[7], in_full=True)) == "Take 1 fruit for each of your banners in this region (from 1 to 6)."
    assert len({str(ability(card)) for card in cards.values()}) == 10
