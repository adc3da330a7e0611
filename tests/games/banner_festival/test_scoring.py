"""Set-up, feasts, majorities, new rounds and the end of the game."""

import pytest

from festival_desktop import Match
from festival_desktop.games.banner_festival.rules.feast import Feast
from festival_desktop.games.banner_festival.rules.rounds import Deal, ScoringPhase, leaders, region_profits
from tests.games.banner_festival.positions import (
    CARDS,
    ORANGE_EVEN,
    ORANGE_TOWER,
    PURPLE_EVEN,
    TEAL_EVEN,
    TEAL_HIGH,
    TEAL_TOWER,
    bout,
    position,
    put,
    run,
    sail_to,
)
from tests.kit import play_out


@pytest.mark.parametrize(
    ("players", "cards", "hand", "pool"), [(2, 36, 8, 7), (3, 36, 8, 9), (4, 36, 8, 11), (5, 40, 7, 13)]
)
def test_set_up_follows_the_seat_count(players, cards, hand, pool):
    state = Match.new("banner-festival", players, seed=1).view(0).state
    assert len(state.box.deck(players)) == cards
    assert [len(cards) for cards in state.hands] == [hand] * players
    assert (state.pool, state.gate + 1, state.boats, state.supply) == (pool, 4, [0] * players, [14] * players)
    assert (CARDS["teal 0"] in state.box.deck(players)) == (players == 5)


@pytest.mark.parametrize(("players", "bouts"), [(2, 24), (5, 21)])
def test_a_game_is_three_rounds_of_whole_hands(players, bouts):
    lines = [str(entry) for entry in play_out(Match.new("banner-festival", players, seed=1)).journal(None)]
    assert sum(line.startswith("From high to low") for line in lines) == bouts
    assert [line for line in lines if line.endswith("scoring")] == [f"Round {number} scoring" for number in (1, 2, 3)]


def test_case_3_a_feast_pays_the_most_in_full_and_the_rest_half_and_refills_the_pool():
    state = position(3)
    state.fruit, state.pool = [2, 4, 4], 0
    run(state, Feast(final=False))
    assert (state.feast_profit, state.fruit, state.pool) == ([1, 4, 4], [0, 0, 0], 9)


def test_ruling_5_the_feast_waits_for_the_whole_bout_and_the_supply_makes_up_the_pool():
    state = position()
    put(state, 3, TEAL_EVEN, 2)
    state.fruit, state.pool = [1, 0, 5, 4], 1
    bout(state, "orange 6", "orange 4", "teal 2", "yellow 1")
    assert (state.feast_profit, state.pool) == ([2, 1, 5, 5], 11)


def test_there_is_no_feast_while_the_pool_has_a_fruit():
    state = position()
    state.pool = 2
    bout(state, "orange 6", "orange 4", "teal 2", "yellow 1")
    assert (state.fruit[3], state.feast_profit, state.pool) == (1, [0] * 4, 1)


@pytest.mark.parametrize(
    ("banners", "profits"),
    [
        pytest.param([4, 4, 3, 0], [6, 6, 1, 0], id="case 4"),
        pytest.param([3, 1, 0], [6, 0, 0], id="case 7, first"),
        pytest.param([2, 2, 1], [6, 6, 0], id="case 7, second"),
        pytest.param([1, 0, 0, 0], [6, 0, 0, 0], id="ruling 6: no banners, no reward"),
        pytest.param([5, 2, 2, 1, 1], [6, 3, 3, 0, 0], id="ruling 6: a tie uses up the next rank"),
        pytest.param([4, 3, 2, 2, 1], [6, 3, 1, 1, 0], id="third place pays with many seats"),
        pytest.param([4, 3, 2], [6, 3, 0], id="third place pays nothing with three seats"),
        pytest.param([3, 2], [6, 3], id="ruling 7: level with the neutral colour"),
        pytest.param([1, 1], [0, 0], id="ruling 7: behind the neutral colour"),
    ],
)
def test_a_region_pays_by_rank(banners, profits):
    state = position(len(banners))
    for seat, count in enumerate(banners):
        put(state, seat, TEAL_TOWER, count)
    assert (region_profits(state, 0), region_profits(state, 1)) == (profits, [0] * len(banners))


def test_a_region_is_two_docks_and_their_tower():
    state = position()
    for place in (TEAL_HIGH, PURPLE_EVEN, TEAL_TOWER):
        put(state, 0, place, 1)
    put(state, 1, TEAL_EVEN, 2)
    put(state, 1, ORANGE_EVEN, 2)
    assert (region_profits(state, 0), region_profits(state, 1)) == ([6, 3, 0, 0], [0, 6, 0, 0])


def test_a_new_round_clears_the_docks_and_keeps_towers_neutrals_fruit_and_the_lead():
    state = position(3)
    put(state, 0, TEAL_HIGH, 1)
    put(state, 0, TEAL_TOWER, 2)
    state.lead, state.fruit = 2, [1, 2, 3]
    driver = run(state, ScoringPhase())
    assert (state.round, state.banner_profit[0], state.supply[0], state.fruit) == (2, 6, 12, [1, 2, 3])
    assert (state.taken[TEAL_HIGH], state.taken[TEAL_EVEN], state.banners_on(0, TEAL_TOWER)) == (False, True, 2)
    assert driver.to_act == (2,)
    assert len(state.hands[2]) == 8


def test_case_5_the_rulebooks_final_scoring():
    state = position()
    state.round, state.banner_profit, state.fruit = 3, [21, 15, 14, 16], [2, 3, 3, 4]
    for seat, (first, second, laps) in enumerate([(5, 2, 6), (4, 0, 3), (3, 4, 5), (0, 4, 2)]):
        put(state, seat, TEAL_TOWER, first)
        put(state, seat, ORANGE_TOWER, second)
        sail_to(state, seat, 1, laps)
    state.kept = [[], [CARDS["teal 9"]], [], [CARDS["yellow 9"]]]
    driver = run(state, ScoringPhase())
    assert driver.is_over
    assert (driver.setup.rules.scores(state), leaders(state)) == ((50, 31, 38, 34), (0,))


@pytest.mark.parametrize(("players", "hand", "spare"), [(4, 8, 0), (2, 8, 16), (3, 8, 8), (5, 7, 1)])
def test_case_6_a_round_can_be_dealt_and_played_with_all_four_9s_kept(players, hand, spare):
    state = position(players)
    state.kept[0] = [card for card in state.deck if card % 10 == 9]
    state.deck = [card for card in state.deck if card % 10 != 9]
    state.round, state.lead = 2, 0
    driver = run(state, Deal())
    assert ([len(cards) for cards in state.hands], len(state.deck)) == ([hand] * players, spare)
    while driver.to_act:
        driver.play(driver.to_act[0], str(driver.options(driver.to_act[0])[0]))
    assert driver.setup.rules.faults(state) == []


@pytest.mark.parametrize(("towers", "winners"), [((1, 2), (1,)), ((2, 2), (0, 1))])
def test_ruling_9_a_tie_goes_to_the_most_banners_on_towers_and_then_is_shared(towers, winners):
    state = position()
    state.round = 3
    put(state, 0, ORANGE_EVEN, 2)
    put(state, 0, ORANGE_TOWER, towers[0])
    put(state, 1, TEAL_TOWER, towers[1])
    run(state, ScoringPhase())
    assert state.profit(0) == state.profit(1) == 6
    assert leaders(state) == winners
