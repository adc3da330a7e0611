"""Fights, hunts, and what monsters do at night."""

import pytest

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.heroes_of_the_reef.terms import NEUTRAL
from festival_desktop.storage.packs.files import make_setup
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    GAME,
    asked,
    codes,
    commit,
    done,
    fight,
    find,
    give,
    lurk,
    night,
    notches,
    options,
    play,
    position,
    roll,
    story,
    turn,
)

SQUID, CRAB, EELS, BULL = "Colossal Spinesquid", "Giant Mudcrab", "Thunder Eels", "Bullubura"


def spot(name, trait, armour="none"):
    spots = [spot for side in BOX.monsters[find(BOX.monsters, name)].sides for spot in side.spots]
    return [(spot.trait, spot.armour) for spot in spots].index((trait, armour))


def all_but(name, *left, seat=NEUTRAL):
    return {at: seat for at in range(len(BOX.bodies[find(BOX.monsters, name)].spots)) if at not in left}


def deck(state, *names):
    state.monster_deck = [find(BOX.monsters, name) for name in reversed(names)]
    return state


def in_the_fold(state):
    return [None if card == NOBODY else BOX.monsters[card].name for card in state.monsters]


def test_case_3_dusts_fight():
    state = lurk(done(position(round=4, hero="dust", fruit=0), "droska", "droska", "droska"), SQUID)
    driver = fight(state, "N N", "focus focus resilience", danger=2, bonus="red elite")
    play(driver, "lose 3", "stop", f"match {spot(SQUID, 'focus', 'initiate') + 1}")
    assert (state.hits[0], state.wounds[0].count(0), notches(state), state.champion[0]) == (2, 2, {"focus": 2}, 1)
    assert (state.active[0], state.spent[0], state.supply) == ((), (), [die.count for die in BOX.dice])


@pytest.mark.parametrize(
    ("arenas", "offered"),
    [
        ("lamara lamara", []),
        ("droska", ["novice"]),
        ("droska droska", ["red initiate", "blue initiate"]),
        ("droska droska droska", ["red elite", "blue elite"]),
        ("droska " * 4, ["focus guild", "spirit guild", "resilience guild", "synergy guild"]),
        ("droska " * 5, ["focus guild", "spirit guild", "resilience guild", "synergy guild"]),
    ],
)
def test_the_bonus_die_has_the_level_of_the_style_that_the_monster_is_weak_to(arenas, offered):
    driver = fight(lurk(done(position(), *arenas.split()), CRAB), "")
    if len(offered) > 1:
        assert options(driver) == [f"bonus {die}" for die in offered]
    else:
        assert [BOX.dice[die].die for die in driver.state.tray] == offered


def test_ruling_2_the_bonus_die_is_enough_to_fight_with_and_no_die_is_not():
    state = lurk(position(active=""), CRAB)
    assert asked(turn(state.copy(), "go fold's edge")) == (1, "place")
    play(fight(done(state, "droska"), "", "synergy"), "stop")
    assert (state.hits[0], state.active[0], state.spent[0]) == (1, (), ())


@pytest.mark.parametrize(
    ("trait", "armour", "die", "face", "hits"),
    [
        ("focus", "none", "bI", "wild", 1),
        ("focus", "none", "N", "spirit", 0),
        ("focus", "initiate", "N", "focus", 0),
        ("focus", "initiate", "N", "wild", 0),
        ("focus", "initiate", "rI", "focus", 1),
        ("focus", "initiate", "rI", "spirit", 0),
        ("focus", "initiate", "bE", "wild", 0),
        ("focus", "initiate", "sG", "wild", 1),
        ("spirit", "elite", "rI", "spirit", 0),
        ("spirit", "elite", "rE", "focus/spirit", 1),
        ("spirit", "elite", "yG", "wild", 0),
        ("synergy", "elite", "rG", "wild", 1),
    ],
)
def test_ruling_6_armour_needs_a_die_of_its_colour_and_at_least_its_level(trait, armour, die, face, hits):
    state = lurk(position(active=die), SQUID, hit_by=all_but(SQUID, spot(SQUID, trait, armour)))
    play(fight(state, die, face), "stop")
    assert state.hits[0] == hits


def test_ruling_5_a_double_face_covers_two_spots_and_the_seat_is_not_asked_between_twins():
    state = lurk(position(active="fG"), BULL)
    assert asked(play(fight(state, "fG", "focus+focus"), "stop")) == (1, "place")
    assert (state.hits[0], notches(state)) == (2, {"focus": 2})


def test_a_fight_may_be_rolled_again_and_every_die_is_lost_even_without_a_hit():
    state = lurk(position(active="N N rI"), BULL)
    play(roll(fight(state, "N N", "blank blank"), "blank blank"), "stop")
    assert (state.hits[0], codes(state.active[0]), state.spent[0]) == (0, "rI", ())


def test_the_eels_take_hits_on_only_one_side_in_a_fight():
    state = lurk(position(), EELS)
    driver = play(fight(state, "N N", "spirit resilience"), "stop")
    assert options(driver) == [f"match {spot(EELS, trait) + 1}" for trait in ("spirit", "resilience")]
    play(driver, options(driver)[1])
    assert (state.hits[0], notches(state)) == (1, {"resilience": 1})


def test_each_side_of_the_eels_has_a_kill_bonus_and_the_reward_waits_for_both():
    state = lurk(position(), EELS, hit_by=all_but(EELS, spot(EELS, "spirit"), spot(EELS, "resilience")))
    give(state, "N", seat=1)
    driver = play(fight(state, "N", "spirit"), "stop")
    assert (state.champion, in_the_fold(state), state.hands[0]) == ([1, 0, 0], [EELS, None], ())
    play(roll(commit(play(driver, "go fold's edge", "fight"), "N"), "resilience"), "stop")
    assert (state.champion, in_the_fold(state)) == ([1, 1, 0], [None, None])
    assert ([len(hand) for hand in state.hands], list(map(codes, state.active))) == ([1, 1, 0], ["N N", "N", ""])


def test_everyone_with_a_hit_shares_the_reward_and_only_the_killer_has_the_kill_bonus():
    state = lurk(position(active="N"), CRAB, hit_by=all_but(CRAB, spot(CRAB, "synergy"), seat=2))
    driver = play(fight(state, "N", "synergy"), "stop", "gain red initiate")
    assert (driver.to_act, driver.decision.private) == ((2,), False)
    play(driver, "gain blue initiate")
    assert (list(map(codes, state.active)), state.champion) == (["rI", "", "bI"], [1, 0, 0])


def test_ruling_2_with_no_monster_in_the_fold_its_edge_turns_one_up_and_forces_a_fight():
    state = deck(position(), BULL, CRAB)
    assert asked(turn(state.copy(), "go inner reef")) == (1, "place")
    assert options(turn(state, "go fold's edge")) == ["add novice"]
    assert in_the_fold(state) == [BULL, None]


@pytest.mark.parametrize(
    "state",
    [
        lurk(deck(position(), BULL), CRAB, 1),
        position(),
    ],
    ids=["a monster at the Inner Reef", "an empty deck"],
)
def test_rulings_2_and_11_when_there_is_no_hunt(state):
    assert (asked(turn(state, "go fold's edge")), state.monsters[0]) == ((1, "place"), NOBODY)


@pytest.mark.parametrize(("arenas", "then"), [([], (1, "place")), (["chronosseum"], (0, "act"))])
def test_ruling_2_a_hunt_with_no_die_turns_the_monster_up_and_a_bonus_die_may_fight_it(arenas, then):
    state = deck(done(position(active="", spent="N"), *arenas), BULL)
    driver = turn(state, "go fold's edge")
    assert (asked(driver), in_the_fold(state)) == (then, [BULL, None])
    if arenas:
        assert options(driver) == ["fight", "end"]
        assert options(play(driver, "fight")) == ["roll"]


def test_ruling_2_the_bonus_die_is_there_unasked_and_may_be_put_back():
    state = lurk(done(position(), "chronosseum"), BULL)
    supply, driver = state.supply[0], turn(state, "go fold's edge", "fight")
    assert (codes(state.tray), options(driver)) == ("N", ["add novice", "decline bonus", "roll"])
    assert (options(play(driver, "decline bonus")), state.tray, state.supply[0]) == (["add novice"], (), supply)


def test_ruling_13_the_top_monster_shows_its_difficulty_and_weakness_and_imagined_games_keep_to_them():
    for seed in range(6):
        driver = Driver.start(make_setup(GAME, 3, {"first_game": bool(seed % 2)}), seed)
        view = driver.view(None)
        tops = (each.state.monster_deck[-1] for each in (driver, view, Driver.imagine(view, seed)))
        assert len({(BOX.monsters[card].hard, BOX.monsters[card].weakness) for card in tops}) == 1
        assert set(view.state.monster_deck[:-1]) == {HIDDEN}


def test_ruling_11_a_hunted_monster_can_be_fought_by_others_does_not_invade_and_stays_in_place_of_a_new_one():
    state = deck(position(active="N"), BULL, CRAB)
    give(state, "N", seat=1)
    driver = play(roll(commit(turn(state, "go fold's edge"), "N"), "blank"), "stop", "go fold's edge")
    assert options(driver) == ["fight", "end"]
    state.agenda.clear()
    play(night(state, invasion=8), "upgrade novice to red initiate")
    assert (state.fruit[0], in_the_fold(state), len(state.monster_deck)) == (2, [BULL, None], 1)
    state.agenda.clear()
    night(state, invasion=8)
    assert (state.fruit[0], in_the_fold(state)) == (0, [CRAB, BULL])


def test_ruling_11_once_a_hunted_monster_is_killed_another_may_be_hunted():
    state = deck(position(active="N"), BULL, CRAB)
    give(state, "N", seat=1)
    driver = commit(turn(state, "go fold's edge"), "N")
    state.wounds[0] = (NOBODY, *[NEUTRAL] * (len(state.wounds[0]) - 1))
    play(roll(driver, "wild"), "stop", "go fold's edge")
    assert (in_the_fold(state), asked(driver)) == ([CRAB, None], (1, "commit"))


@pytest.mark.parametrize("invasion", range(1, 9))
def test_1_to_5_sends_the_inner_reefs_monster_and_6_to_8_the_edges(invasion):
    state = lurk(lurk(position(), BULL), CRAB, 1)
    assert f"The invasion die shows {invasion}: an invasion by the {CRAB if invasion <= 5 else BULL}!" in story(
        night(state, invasion)
    )


def test_an_invasion_strikes_only_seats_without_a_hit_in_turn_order():
    state = lurk(position(active="N rI"), CRAB, hit_by={0: 1})
    give(state, "N", "bI", seat=2)
    give(state, "N", seat=1)
    state.marker = 2
    driver = night(state, invasion=6)
    assert (driver.to_act, options(driver)) == ((2,), ["return spent blue initiate", "return novice"])
    play(driver, "return novice", "return novice")
    assert [len(state.active[seat] + state.spent[seat]) for seat in range(3)] == [1, 1, 1]


def test_ruling_11_an_invasion_from_an_empty_place_does_nothing_and_an_empty_deck_reveals_nothing():
    state = lurk(position(active=""), BULL)
    night(state, invasion=5)
    assert (state.fruit[0], in_the_fold(state)) == (2, [None, BULL])


def test_monsters_advance_with_their_wounds():
    state = deck(lurk(position(active=""), BULL, hit_by={2: 1}), CRAB)
    night(state)
    assert (in_the_fold(state), state.wounds[1][2], set(state.wounds[0])) == ([CRAB, BULL], 1, {NOBODY})


def test_case_8_a_monster_that_flees_costs_1_to_each_seat_without_a_hit_and_its_hits_still_score():
    state = lurk(position(active="N"), BULL, 1)
    state.champion = [3, 3, 0]
    driver = play(roll(commit(turn(state, "go inner reef", "fight"), "N"), "focus"), "stop")
    state.agenda.clear()
    night(state, invasion=8)
    assert (state.champion, in_the_fold(state), state.shells[0]) == ([3, 2, 0], [None, None], 2)
    assert driver.setup.rules.score_parts(state)[-1].points == (1, 0, 0)
