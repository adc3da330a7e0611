"""Challenges, danger, the Shell Shield, dials and dice."""

import pytest

from festival_desktop import IllegalMove, Match
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import kept_dice
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do
from festival_desktop.games.heroes_of_the_reef.terms import SYNERGY, TRAITS
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    GAME,
    asked,
    attempt,
    codes,
    commit,
    done,
    find,
    give,
    hold,
    notches,
    options,
    play,
    position,
    roll,
    run,
    turn,
    turn_dial,
)
from tests.kit import as_match, everything, play_out

SUN = "Burning Sun Challenge"
"""Two Resilience, and Spirit to push it."""


def test_case_2_caimans_challenge():
    state = hold(position(round=2, hero="caiman", active="N N bI", shells=3), SUN)
    driver = commit(turn(state, "visit droska", "buy cactus tea", f"attempt {SUN}"), "N N bI")
    play(roll(driver, "focus blank resilience", danger=1), "block")
    assert (state.fruit[0], kept_dice(state)) == (0, [2])
    play(roll(driver, "resilience synergy", danger=1), "block", "complete")
    assert (state.shells[0], state.shields[0], notches(state)) == (1, 4, {"resilience": 2})
    assert (state.active[0], codes(state.spent[0]), state.styles(0)) == ((), "N N bI", [0, 0, 1])
    assert driver.setup.rules.score_parts(state)[0].points == (2, 0, 0)


@pytest.mark.parametrize(("focus", "fruit", "most"), [(0, 0, 2), (0, 2, 4), (2, 0, 3), (5, 0, 4), (8, 0, 5), (8, 3, 6)])
def test_focus_limits_the_dice_and_each_fruit_allows_one_more(focus, fruit, most):
    state = turn_dial(position(active="N N N N N N", fruit=fruit), "focus", focus)
    driver = attempt(state, "Buoy Hop", "N " * most)
    assert options(driver) == ["roll"]
    roll(driver, "blank " * most)
    assert state.fruit[0] == fruit - (most - state.level(0, 0))


def test_a_spent_die_cannot_be_committed():
    assert options(attempt(position(active="N", spent="rI"), "Buoy Hop", "")) == ["add novice"]


@pytest.mark.parametrize(("number", "marks"), [(1, "000011"), (2, "001112"), (3, "001112"), (4, "011222")])
def test_the_danger_die_grows_in_rounds_2_and_4(number, marks):
    assert "".join(map(str, position(round=number).danger_faces)) == marks


def test_case_5_xx_against_one_shell_takes_exactly_one_die_and_leaves_the_shell():
    state = position(round=2, active="N bI", shells=1)
    driver, left = attempt(state, SUN, "N bI", "focus resilience", danger=2), state.supply[0]
    assert options(driver) == ["lose 1", "lose 2"]
    with pytest.raises(IllegalMove, match="too few shells"):
        play(driver, "block")
    play(driver, "lose 1", "stop")
    assert (state.shells[0], state.shields[0], codes(state.spent[0]), state.supply[0]) == (1, 2, "bI", left + 1)


def test_a_seat_that_could_block_may_lose_a_die_instead():
    assert options(attempt(position(), SUN, "N N", "blank blank", danger=1)) == ["block", "lose 1"]


def test_rulings_3_and_4_danger_is_paid_before_any_stunt_or_shield_and_blocking_can_fund_a_leap():
    state = hold(position(shield=3), "Pearl Diver")
    driver = attempt(state, SUN, "N N", "resilience blank", danger=1)
    assert options(driver) == ["block", "lose 1", "lose 2"]
    assert {"stunt pearl diver", "leap"} <= set(options(play(driver, "block")))


def test_losing_a_matching_die_undoes_a_completion():
    driver = attempt(position(shells=0), SUN, "N N", "resilience wild", danger=1)
    assert "complete" not in options(play(driver, "lose 2"))


def test_ruling_4_matching_dice_are_kept_unless_the_seat_says_otherwise():
    state = position(active="N N N")
    driver = attempt(state, SUN, "N N N", "blank resilience focus")
    assert (kept_dice(state), options(driver)) == ([1], ["keep 1", "free 2", "keep 3", "roll", "stop"])
    roll(play(driver, "free 2", "keep 3"), "wild synergy")
    assert [BOX.dice[0].faces[face] for face in state.faces] == ["wild", "synergy", "focus"]
    with pytest.raises(IllegalMove, match="at least one die"):
        play(driver, "keep 2", "keep 3", "roll")


@pytest.mark.parametrize(("faces", "kept"), [("resilience spirit", [0]), ("resilience spirit blank", [0, 1])])
def test_a_die_on_the_push_it_is_kept_only_if_enough_are_left_for_the_rest(faces, kept):
    state = position(active="N N N")
    attempt(state, SUN, "N " * len(faces.split()), faces)
    assert kept_dice(state) == kept


@pytest.mark.parametrize(("committed", "kept"), [("N rI", [1]), ("rI N", [0])])
def test_of_two_dice_that_match_alike_the_one_kept_is_the_worse_at_what_is_missing(committed, kept):
    assert kept_dice(attempt(position(active="N rI"), "Tight Grip", committed, "focus focus").state) == kept


def test_ruling_4_losing_the_last_die_is_a_withdrawal_with_nothing_matched():
    state = position(shells=0)
    driver = play(attempt(state, SUN, "N", "resilience", danger=1), "lose 1")
    assert (notches(state), state.challenge_discards) == ({}, [find(BOX.challenges, SUN)])
    assert (len(state.hands[0]), asked(driver)) == (1, (1, "place"))


@pytest.mark.parametrize(
    ("name", "committed", "faces", "completes"),
    [
        (SUN, "N N", "wild resilience", True),
        (SUN, "N", "wild", False),
        (SUN, "rG", "resilience+resilience", True),
        ("Kelp Tangle", "bE", "resilience/synergy", False),
        ("Kelp Tangle", "bE N", "resilience/synergy resilience", True),
        ("Tight Grip", "N N", "wild focus", True),
        ("Tight Grip", "N N", "focus focus", False),
    ],
)
def test_ruling_5_the_best_match_is_found_and_each_symbol_counts_once(name, committed, faces, completes):
    assert ("complete" in options(attempt(position(active=committed), name, committed, faces))) == completes


def test_a_completed_challenge_may_be_rolled_on_for_its_push_it_which_advances_one_more_notch():
    state = position(active="N N N")
    driver = attempt(state, SUN, "N N N", "resilience resilience blank")
    assert notches(play(driver.copy(), "complete").state) == {"resilience": 2}
    play(roll(driver, "spirit"), "complete")
    assert (notches(state), state.record(0, "pushes")) == ({"spirit": 1, "resilience": 2}, 1)


def test_case_6_a_withdrawal_advances_the_required_symbols_matched_and_never_the_push_it():
    state = position()
    play(attempt(state, SUN, "N N", "resilience spirit"), "stop")
    assert (notches(state), state.completed[0], codes(state.spent[0])) == ({"resilience": 1}, (), "N N")


@pytest.mark.parametrize(("move", "trait"), [("match 1", "focus"), ("match 2", "resilience")])
def test_ruling_5_the_seat_chooses_which_trait_a_wild_advances_in_a_withdrawal(move, trait):
    driver = play(attempt(position(), "Tight Grip", "N N", "wild blank"), "stop")
    assert options(driver) == ["match 1", "match 2"]
    assert notches(play(driver, move).state) == {trait: 1}


@pytest.mark.parametrize(("name", "discarded"), [(SUN, 1), ("Stand the Heat", 0)])
def test_ruling_10_a_withdrawal_draws_from_the_deck_and_a_starting_challenge_leaves_the_game(name, discarded):
    state = position()
    driver = attempt(state, name, "N", "blank")
    top, pool = state.challenge_deck[-1], state.pool.copy()
    play(driver, "stop")
    assert (state.hands[0], state.pool, len(state.challenge_discards)) == ((top,), pool, discarded)


def test_only_one_challenge_a_turn():
    driver = play(attempt(hold(position(), "Dune Dash", "Pearl Diver"), "Sand Surfing", "N", "spirit"), "complete")
    with pytest.raises(IllegalMove, match="only one challenge a turn"):
        play(driver, "attempt dune dash")


@pytest.mark.parametrize(
    ("before", "judge", "steps"),
    [
        ("", "lamara", 0),
        ("", "droska", 1),
        ("chronosseum lamara", "lamara", 2),
        ("chronosseum lamara", "droska", 3),
        ("chronosseum lamara droska", "lamara", 0),
        ("chronosseum chronosseum lamara droska", "lamara", 0),
        ("chronosseum chronosseum lamara lamara droska", "lamara", 2),
    ],
)
def test_case_7_each_set_of_three_arenas_climbs_2_and_the_judge_adds_1(before, judge, steps):
    state = done(position(judge=judge), *before.split())
    play(attempt(state, "Sand Surfing", "N", "spirit"), "complete")
    assert state.champion[0] == steps


def test_a_time_leap_takes_4_shells_from_the_shield_and_never_from_the_board():
    assert "leap" not in options(attempt(position(shield=3, shells=9), SUN, "N N", "resilience blank"))
    state = position(shield=5)
    driver = play(attempt(state, SUN, "N N", "resilience blank"), "leap")
    assert options(driver) == ["turn 1", "turn 2"]
    play(driver, "turn 2", "face wild", "complete")
    assert (state.shields[0], state.shells[0], notches(state)) == (1, 2, {"resilience": 2})


def test_ruling_14_a_turned_die_may_show_any_of_its_faces():
    driver = play(attempt(position(active="rG", shield=4), SUN, "rG", "resilience"), "leap")
    assert options(driver) == ["face resilience", "face resilience+resilience", "face wild"]
    assert "complete" in options(play(driver, "face resilience+resilience"))


def test_ruling_14_even_a_wild_may_be_turned_and_to_a_blank():
    state = position(shield=4)
    play(attempt(state, SUN, "N N", "wild wild"), "leap", "turn 1", "face blank")
    assert [BOX.dice[0].faces[face] for face in state.faces] == ["blank", "wild"]


def test_michronic_memory_takes_6_shells_to_refresh_two_dice_without_upgrading_them():
    assert "memory" not in options(turn(position(spent="N", shield=5)))
    state = position(active="", spent="N rI bE", shield=6)
    turn(state, "memory", "refresh novice", "refresh blue elite")
    assert (state.shields[0], codes(state.active[0]), codes(state.spent[0])) == (0, "N bE", "rI")


def test_ruling_8_the_shield_may_hold_more_than_6_until_the_turn_ends():
    state = position(round=2, shield=6)
    driver = play(attempt(state, SUN, "N N", "wild wild", danger=2), "block", "complete")
    assert state.shields[0] == 8
    assert play(driver, "end").state.shields[0] == 6


def test_ruling_8_a_seventh_die_can_be_used_and_one_goes_back_when_the_seats_own_turn_ends():
    state = hold(position(active="N N rI", spent="N bI bI"), "Echo Chamber")
    give(state, "N N N rE rE bE bE", seat=1)
    driver = turn(state, "go novice yard")
    assert (codes(state.active[0]), asked(driver)) == ("N N N rI", (0, "act"))
    play(driver, "end")
    assert options(driver) == [
        "return spent novice",
        "return spent blue initiate",
        "return novice",
        "return red initiate",
    ]
    play(driver, "return spent novice")
    assert (codes(state.spent[0]), len(state.active[1]), asked(driver)) == ("bI bI", 7, (1, "place"))


@pytest.mark.parametrize(
    ("die", "becomes"),
    [
        ("N", ["red initiate", "blue initiate"]),
        ("rI", ["red elite"]),
        ("bI", ["blue elite"]),
        ("rE", ["focus guild", "spirit guild"]),
        ("bE", ["resilience guild", "synergy guild"]),
    ],
)
def test_ruling_7_a_die_upgrades_one_level_within_its_colour(die, becomes):
    driver = turn(position(active=die, spent="N"), "go masters' hall")
    assert [move.split(" to ")[1] for move in options(driver) if "spent" not in move] == becomes


def test_an_upgrade_leaves_a_spent_die_spent_and_passes_over_guild_dice():
    state = position(active="fG", spent="rI")
    turn(state, "go masters' hall")
    assert (codes(state.active[0]), codes(state.spent[0])) == ("fG", "rE")


def test_case_9_with_no_red_elite_left_a_red_initiate_becomes_a_blue_elite():
    state = position(active="rI")
    give(state, "rE " * 8, seat=1)
    turn(state, "go masters' hall")
    assert codes(state.active[0]) == "bE"


def test_ruling_7_with_neither_colour_left_any_lower_die_may_be_taken_and_with_no_novice_nothing():
    state = position(active="")
    give(state, "rE bE " * 8, seat=1)
    assert options(run(state.copy(), Do(0, "die", 3))) == ["gain novice", "gain red initiate", "gain blue initiate"]
    give(state, "N " * 14, seat=2)
    assert turn(state, "go novice yard").state.active[0] == ()


def test_ruling_7_the_box_has_58_dice():
    assert dict(zip(codes(range(9)).split(), position(active="").supply, strict=True)) == {
        **{"N": 14, "rI": 8, "bI": 8, "rE": 8, "bE": 8},
        **{"fG": 3, "sG": 3, "rG": 3, "yG": 3},
    }


@pytest.mark.parametrize(("trait", "levels"), [(0, "223334445"), (1, "112223334"), (2, "223334445")])
def test_levels_rise_at_notches_2_5_and_8(trait, levels):
    assert "".join(str(turn_dial(position(), TRAITS[trait], n).level(0, trait)) for n in range(9)) == levels


def test_advances_beyond_the_end_of_a_dial_are_lost():
    state = turn_dial(position(), "resilience", 7)
    play(attempt(state, SUN, "N N", "wild wild"), "complete")
    assert notches(state) == {"resilience": 8}


@pytest.mark.parametrize(("start", "advance", "cards"), [(0, 1, 0), (1, 1, 1), (2, 1, 0), (1, 3, 2), (0, 8, 4)])
def test_synergy_gives_one_of_two_character_cards_at_every_second_notch_reached_or_passed(start, advance, cards):
    state = turn_dial(position(hero="dust"), "synergy", start)
    driver, offers = run(state, Do(0, "train", advance, SYNERGY)), []
    while not driver.is_over:
        offers.append(state.offer)
        play(driver, options(driver)[0])
    assert len({card for offer in offers for card in offer if BOX.powers[card].hero == "dust"}) == 2 * cards
    assert list(zip(state.powers[0], state.passed[0], strict=True)) == offers


def test_character_cards_put_under_the_deck_come_round_again_in_order():
    state, deck = position(), BOX.powers_of[0]
    state.passed[0] = deck[:0:-1]
    run(state, Do(0, "train", 2, SYNERGY))
    assert state.offer == (deck[0], deck[-1])


def in_mid_roll(tag):
    """A real match, stopped after a roll."""
    for seed in range(50):
        driver = Match.new(GAME, 1, seed=seed)._sitting.driver
        play(driver, "hero caiman", "visit droska", "fruit", "attempt stand the heat")
        play(commit(driver, "N N"), "roll")
        if driver.decision.tag == tag and (tag == "face-danger" or "keep 1" in options(driver)):
            return driver
    raise AssertionError(f"no seed stopped at {tag}")


@pytest.mark.parametrize(("tag", "moves"), [("face-danger", []), ("roll-again", []), ("roll-again", ["keep 1"])])
def test_a_game_saved_in_the_middle_of_a_roll_resumes_with_the_same_dice(tag, moves, tmp_path):
    match = as_match(play(in_mid_roll(tag), *moves))
    match.save(tmp_path / "roll.festival")
    loaded = Match.load(tmp_path / "roll.festival")
    assert len(loaded.view(0).state.faces) == 2
    assert everything(loaded) == everything(match)
    assert everything(play_out(loaded)) == everything(play_out(match))


def test_reloading_cannot_change_the_next_roll(tmp_path):
    path, rolls = tmp_path / "roll.festival", []
    match = as_match(in_mid_roll("roll-again"))
    for _ in range(8):
        match.save(path)
        tried = Match.load(path)
        tried.play(0, "roll")
        rolls.append((tried.view(0).state.faces, tried.view(0).state.danger))
        match = Match.load(path)
    never_saved = play(in_mid_roll("roll-again"), "roll").state
    assert rolls == [(never_saved.faces, never_saved.danger)] * 8


def test_a_roll_cannot_be_undone():
    assert in_mid_roll("roll-again").moves[-1].revealed
