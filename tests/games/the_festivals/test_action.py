"""Bidding, moving, resting and scoring."""

import pytest

from festival_desktop import IllegalMove, Match
from festival_desktop.games.the_festivals.pack import ISLANDS
from festival_desktop.games.the_festivals.rules.outlook import exact_fares, outlook
from tests.games.the_festivals.positions import bid, fill_spaces, letters, options, pile, pile_on, play, position


@pytest.mark.parametrize(("players", "tickets", "of_each"), [(2, 6, 2), (3, 5, 1), (4, 4, 1)])
def test_set_up_follows_the_seat_count(players, tickets, of_each):
    match = Match.new("the-festivals", players, seed=1)
    for seat in range(players):
        state = match.view(seat).state
        hand = state.hands[3 * seat : 3 * seat + 3]
        assert (sum(hand), min(hand) >= of_each, ISLANDS[state.travellers[seat]]) == (tickets, True, "jawa")
    assert (sum(state.pool), len(state.deck), sum(state.free)) == (
        45 - players * tickets,
        19,
        20 if players == 2 else 28,
    )


def test_the_map_has_eleven_routes_and_a_connector_costs_one_ticket():
    state = position("sumatera", "papua", "jawa")
    assert len(state.box.routes) == 11
    driver = bid(state, "YY", "K", "")
    assert options(driver) == ["yellow to kalimantan", "yellow to jawa"]
    play(driver, "yellow to jawa", "yellow to sumatera")
    assert options(driver) == ["black to maluku", "black to nusa-tenggara"]


def test_two_seats_use_the_islands_with_fewer_spaces():
    assert options(bid(position("jawa", "papua"), "Y", "")) == ["yellow to kalimantan", "yellow to bali"]


def test_a_seat_cannot_bid_more_than_it_holds():
    match = Match.new("the-festivals", 2, seed=1)
    match.play(0, "add blue")
    match.play(0, "add blue")
    with pytest.raises(IllegalMove, match="no blue ticket left"):
        match.play(0, "add blue")


def test_ruling_5_a_bid_is_secret_in_number_and_colour_until_all_are_shown():
    small, large = (Match.new("the-festivals", 3, seed=1) for _ in range(2))
    for move in ("add yellow", "add blue", "bid"):
        large.play(0, move)
    small.play(0, "bid")
    assert (small.view(1), small.journal(1)) == (large.view(1), large.journal(1))
    large.play(1, "bid")
    large.play(2, "bid")
    assert letters(large.view(1).state.bids, 0) == "YB"


def test_ruling_6_only_the_active_and_the_next_festival_are_public():
    deck = Match.new("the-festivals", 2, seed=1).view(0).state.deck
    assert [card >= 0 for card in deck] == [False] * 18 + [True]


def test_case_1_bigger_bids_act_first():
    driver = bid(position("jawa", "jawa", "jawa", "papua"), "Y", "YKB", "", "KB")
    moves = [
        "yellow to kalimantan",
        "blue to sulawesi",
        "black to bali",
        "black to maluku",
        "blue to papua",
        "yellow to bali",
    ]
    assert play(driver, *moves, "rest pool") == [1, 1, 1, 3, 3, 0, 2]


def test_case_2_the_first_arrival_scores_4_the_next_2_and_the_third_place_is_lost():
    state = position("jawa", "kalimantan", "sumatera", "kalimantan")
    driver = bid(state, "YKB", "KB", "Y", "")
    play(driver, "yellow to kalimantan", "blue to sulawesi", "black to bali", "black to jawa", "blue to bali")
    play(driver, "yellow to jawa", "rest pool")
    assert (state.scores(), driver.is_over) == ([4, 2, 0, 0], True)


def test_case_3_a_seat_resting_on_the_festival_scores_after_the_movers():
    state = position("kalimantan", "jawa", festival="Erau")
    play(bid(state, "", "Y"), "yellow to kalimantan", "rest pool")
    assert state.scores() == [3, 5]


def test_case_4_passing_through_scores_nothing():
    state = position("jawa", "papua")
    play(bid(state, "YB", ""), "yellow to bali", "blue to sulawesi", "rest pool")
    assert state.scores() == [0, 0]


def test_a_fourth_arrival_scores_nothing():
    state = position("bali", "bali", "bali", "bali")
    play(bid(state, "", "", "", ""), "pick 3", "rest pool", "pick 2", "rest pool", "pick 1", "rest pool", "rest pool")
    assert state.scores() == [0, 1, 2, 4]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("yellow to sulawesi", "No route joins Jawa to Sulawesi"),
        ("yellow to jawa", "You are on Jawa already"),
        ("blue to bali", "You have no blue ticket"),
        ("yellow to sumatera", "Sumatera has no free yellow space"),
        ("rest pool", "Shown tickets must be spent"),
    ],
)
def test_a_step_needs_a_neighbour_a_free_space_and_the_ticket(move, reason):
    state = position("jawa", "papua", "papua")
    fill_spaces(state, "sumatera")
    with pytest.raises(IllegalMove, match=reason):
        bid(state, "Y", "", "").play(0, move)


def test_a_space_takes_one_ticket_a_round():
    driver = bid(position("jawa", "jawa", "papua"), "YB", "Y", "")
    play(driver, "yellow to bali", "blue to jawa")
    assert options(driver) == ["yellow to sumatera", "yellow to kalimantan"]


def test_ruling_1_a_seat_may_take_a_dead_end_and_its_other_tickets_stay_where_it_stands():
    state = position("maluku", "jawa", "jawa")
    fill_spaces(state, "maluku", "nusa-tenggara")
    driver = bid(state, "YKB", "", "")
    assert "yellow to sulawesi" in options(driver)
    play(driver, "yellow to papua")
    assert (pile_on(state, "papua"), letters(state.hands, 0)) == ("KB", "")


def test_ruling_2_a_seat_that_moved_scores_at_once_even_if_it_was_then_blocked():
    state = position("jawa", "papua", "papua")
    fill_spaces(state, "jawa", "sulawesi", "nusa-tenggara")
    play(bid(state, "YK", "", ""), "yellow to bali")
    assert (state.scores()[0], pile_on(state, "bali")) == (4, "K")


def test_ruling_2_a_seat_that_left_the_festival_and_came_back_scores_at_once():
    state = position("bali", "jawa", "papua")
    play(bid(state, "YK", "B", ""), "yellow to jawa", "black to bali", "blue to bali")
    assert state.scores() == [4, 2, 0]


def test_ruling_2_a_seat_that_could_not_move_scores_between_movers_and_resters_and_does_not_rest():
    state = position("bali", "bali", "jawa")
    fill_spaces(state, "jawa", "sulawesi", "nusa-tenggara")
    driver = bid(state, "", "YK", "B")
    assert play(driver, "blue to bali", "rest island") == [2, 0]
    assert (state.scores(), letters(state.hands, 1), letters(state.hands, 0)) == ([1, 2, 4], "", "YK")


def test_ruling_3_the_airplane_orders_equal_bids_one_choice_at_a_time():
    state = position("jawa", "jawa", "jawa", "papua")
    state.airplane = 3
    driver = bid(state, "Y", "K", "B", "")
    assert (driver.to_act, options(driver)) == ((3,), ["pick 0", "pick 1", "pick 2"])
    assert play(driver, "pick 2", "blue to bali", "pick 0", "yellow to bali", "black to bali") == [3, 2, 3, 0, 1]
    assert state.scores() == [2, 1, 4, 0]


def test_ruling_3_resting_seats_go_clockwise_from_the_airplane_which_orders_those_on_one_island():
    state = position("papua", "maluku", "jawa", "papua")
    state.airplane = 2
    driver = bid(state, "", "", "", "")
    assert play(driver, "rest pool") == [2]
    assert (driver.to_act, options(driver)) == ((2,), ["pick 0", "pick 3"])
    assert play(driver, "pick 0", "rest pool", "rest pool", "rest pool") == [2, 0, 3, 1]


@pytest.mark.parametrize(("move", "taken", "left"), [("rest island", "KK", ""), ("rest pool", "YB", "KK")])
def test_ruling_4_a_rest_takes_the_whole_pile_or_the_pictured_tickets(move, taken, left):
    state = position("jawa", "papua")
    pile(state, "jawa", "KK")
    driver = bid(state, "", "")
    play(driver, move)
    assert (letters(state.hands, 0), pile_on(state, "jawa")) == (taken, left)
    assert letters(driver.view(1).state.known, 0) == taken


@pytest.mark.parametrize(("pool", "taken"), [([0, 5, 1], "B"), ([0, 5, 0], "")])
def test_ruling_4_with_no_pile_it_must_take_what_the_pool_has_even_nothing(pool, taken):
    state = position("jawa", "papua")
    state.pool = pool
    driver = bid(state, "", "")
    assert options(driver) == ["rest pool"]
    play(driver, "rest pool")
    assert letters(state.hands, 0) == taken


@pytest.mark.parametrize("tickets", ["Y", "YK", "KKB", "YKBB"])
def test_the_outlook_finds_exactly_the_ends_that_play_can_reach(tickets):
    state = position("jawa", "papua", "papua", typhoons=2)
    fill_spaces(state, "sumatera")
    counts, found = tuple(map(tickets.count, "YKB")), set()
    promised, fares = (
        outlook(state, state.travellers[0], counts),
        exact_fares(state.neighbours, tuple(state.free), state.travellers[0], 4),
    )
    drivers = [bid(state, tickets, "", "")]
    while drivers:
        driver = drivers.pop()
        if driver.decision.tag != "sail":
            found.add((driver.state.travellers[0], sum(driver.state.piles)))
            continue
        for move in options(driver):
            drivers.append(driver.copy())
            play(drivers[-1], move)
    assert promised.complete
    assert {(journey.end, journey.unspent) for journey in promised.journeys} == found
    assert fares.get(counts, set()) == {island for island, lost in found if not lost}


def test_the_outlook_of_a_huge_bid_is_a_sample_and_says_so():
    state = position("jawa", "papua", "papua")
    assert not outlook(state, state.travellers[0], (7, 7, 7)).complete
    sampled, exact = (
        outlook(state, state.travellers[0], (2, 2, 2)),
        exact_fares(state.neighbours, tuple(state.free), state.travellers[0], 6),
    )
    assert {journey.end for journey in sampled.journeys if not journey.unspent} == exact[2, 2, 2]
