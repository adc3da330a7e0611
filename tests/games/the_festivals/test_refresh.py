"""The refresh, typhoons and the end of the game."""

import pytest

from festival_desktop import IllegalMove, Match
from festival_desktop.games.the_festivals.pack import PLACES
from festival_desktop.games.the_festivals.rules.rounds import EndRound, leaders
from festival_desktop.games.the_festivals.rules.wording import route_name
from festival_desktop.storage.packs.files import make_setup
from tests.games.the_festivals.positions import bid, fill_spaces, options, pile, pile_on, play, position, run
from tests.kit import random_game


def scored(*scores, **setup):
    state = position(*["jawa"] * len(scores), **setup)
    state.points[::PLACES] = scores
    return state


def closed(state):
    return [str(route_name(state.box, route)) for route in state.typhoons]


def test_spent_tickets_go_to_the_centre_the_next_festival_comes_up_and_the_airplane_passes_left():
    state = position("jawa", "papua", "papua")
    upcoming = state.deck[-1]
    play(bid(state, "YB", "", ""), "yellow to bali", "blue to jawa", "pick 1", "rest pool", "rest pool")
    driver = run(state, EndRound())
    assert (pile_on(state, "bali"), pile_on(state, "jawa"), tuple(state.free)) == ("Y", "B", state.box.spaces[3])
    assert (state.active, state.airplane, state.round, driver.to_act) == (upcoming, 1, 2, (0, 1, 2))


def test_case_5_the_airplane_holder_sends_an_islands_surplus_to_the_pool():
    state = position("jawa", "jawa", "jawa")
    state.airplane = 2
    fill_spaces(state, "bali")
    pool, driver = state.pool[:], run(state, EndRound())
    assert (pile_on(state, "bali"), options(driver)) == ("YKKB", ["return yellow", "return black", "return blue"])
    assert play(driver, "return black", "return blue") == [2, 2]
    assert (pile_on(state, "bali"), state.pool, driver.decision.tag) == (
        "YK",
        [pool[0], pool[1] + 1, pool[2] + 1],
        "bid",
    )


def test_an_island_at_its_limit_keeps_its_pile():
    state = position("jawa", "jawa")
    pile(state, "papua", "YYB")
    assert (run(state, EndRound()).decision.tag, pile_on(state, "papua")) == ("bid", "YYB")


@pytest.mark.parametrize(("players", "target"), [(2, 30), (3, 26), (4, 22)])
def test_the_game_ends_in_the_round_in_which_one_seat_leads_at_the_target(players, target):
    rest = [0] * (players - 1)
    assert not run(scored(target - 1, *rest), EndRound()).is_over
    assert run(scored(target, *rest), EndRound()).is_over


@pytest.mark.parametrize(("players", "target"), [(2, 30), (3, 26), (4, 22)])
def test_case_6_a_tie_for_the_lead_past_the_target_brings_another_round(players, target):
    state = scored(target + 1, target + 1, *[0] * (players - 2))
    assert not run(state, EndRound()).is_over
    assert state.round == 2


@pytest.mark.parametrize(("scores", "winners"), [((9, 12, 3), (1,)), ((27, 27, 3), (0, 1))])
def test_ruling_7_the_game_ends_after_the_last_festival_and_a_tie_is_shared(scores, winners):
    state = scored(*scores)
    state.deck = []
    assert (run(state, EndRound()).is_over, leaders(state)) == (True, winners)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_case_7_there_are_always_15_tickets_of_each_colour(players):
    for driver in random_game(make_setup("the-festivals", players), 4):
        state = driver.state
        spent = [space - free for space, free in zip(state.box.spaces[players], state.free, strict=True)]
        everywhere = state.pool + state.hands + state.piles + spent + (state.bids if state.shown else [])
        assert [sum(everywhere[colour::3]) for colour in range(3)] == [15, 15, 15]


@pytest.mark.parametrize("count", range(4))
def test_typhoons_start_in_their_order(count):
    state = Match.new("the-festivals", 2, options={"typhoons": count}).view(0).state
    assert set(closed(state)) == set(["Kalimantan–Sulawesi", "Bali–Nusa Tenggara", "Maluku–Papua"][:count])


@pytest.mark.parametrize(
    ("start", "move"), [("kalimantan", "yellow to sulawesi"), ("sulawesi", "yellow to kalimantan")]
)
def test_ruling_8_a_typhoon_closes_its_route_both_ways(start, move):
    with pytest.raises(IllegalMove, match="A typhoon has closed"):
        bid(position(start, "jawa", typhoons=1), "Y", "").play(0, move)


def test_ruling_8_the_last_seat_may_move_one_after_the_new_festival_and_before_the_airplane_passes():
    state = scored(5, 2, 3, typhoons=2)
    upcoming, driver = state.deck[-1], run(state, EndRound())
    assert (driver.to_act, state.active, state.airplane) == ((1,), upcoming, 0)
    stays = driver.copy()
    play(stays, "leave typhoons")
    assert closed(stays.state) == closed(state)
    play(driver, "lift kalimantan sulawesi", "close sumatera jawa")
    assert (closed(state), state.airplane) == (["Bali–Nusa Tenggara", "Sumatera–Jawa"], 1)
    assert state.neighbours[0] == (1,)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("close papua nusa-tenggara", "at least one open route"), ("close maluku papua", "a route that has none")],
)
def test_ruling_8_typhoons_never_share_a_route_or_cut_an_island_off(move, reason):
    driver = run(scored(5, 2, typhoons=3), EndRound())
    play(driver, "lift kalimantan sulawesi")
    with pytest.raises(IllegalMove, match=reason):
        play(driver, move)


def test_ruling_8_a_typhoon_may_swap_an_islands_two_routes():
    driver = run(scored(5, 2, typhoons=3), EndRound())
    play(driver, "lift maluku papua")
    assert "close papua nusa-tenggara" in options(driver)


def test_with_a_tie_for_last_no_typhoon_moves():
    assert run(scored(5, 2, 2, typhoons=1), EndRound()).decision.tag == "bid"


def test_in_the_variant_the_airplane_picks_who_moves_it():
    driver = run(scored(5, 2, 2, typhoons=1, variant=True), EndRound())
    assert options(driver) == ["pick 1", "pick 2"]
    assert play(driver, "pick 2", "leave typhoons") == [0, 2]
