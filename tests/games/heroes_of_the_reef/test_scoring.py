"""The round's end, the Champion track and the final score."""

import pytest

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules.game import RULES
from festival_desktop.games.heroes_of_the_reef.rules.steps import scoring
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    asked,
    codes,
    done,
    find,
    hold,
    lurk,
    night,
    options,
    play,
    position,
    run,
    story,
    turn,
    turn_dial,
)


def parts(state, seat=0):
    return {str(part.label): part.points[seat] for part in RULES.score_parts(state)}


def finished(champion):
    state = position(len(champion), round=4)
    state.champion = list(champion)
    night(state)
    return state


def test_the_rounds_end_takes_its_steps_in_the_rulebooks_order():
    state = lurk(lurk(position(active="", spent="rI"), "Giant Mudcrab"), "Bullubura", 1, hit_by={0: 1, 1: 2})
    state.monster_deck, state.champion = [find(BOX.monsters, "Thunder Eels")], [2, 2, 0]
    assert story(night(state)) == [
        "Night 1",
        "The invasion die shows 1: an invasion by the Bullubura!",
        "Player 1 loses 2 fruit.",
        "The tide brings the Giant Mudcrab to the Inner Reef.",
        "A monster breaks out of the Fold: Thunder Eels!",
        "The Coral Guards put the Bullubura to flight.",
        "Player 1 falls 1 on the Champion track.",
        "Player 1 trades a red Initiate die for a red Elite die.",
        "The Judge moves on to Lamara Stadium.",
        "Player 2 leads the Champion track, for 1 point.",
        "Round 2",
    ]


def test_resilience_dice_are_refreshed_and_upgraded_once_each_from_either_area():
    state = position(active="N", spent="N N bI")
    driver = play(night(state), "upgrade spent novice to red initiate")
    assert not any("red initiate to" in move for move in options(driver))
    play(driver, "upgrade novice to blue initiate")
    assert (codes(state.active[0]), codes(state.spent[0]), asked(driver)) == ("rI bI", "N bI", (0, "place"))


def test_more_resilience_takes_more_dice_and_a_guild_die_is_only_refreshed():
    state = turn_dial(position(active="", spent="rI bI fG"), "resilience", 2)
    assert (asked(night(state)), codes(state.active[0])) == ((0, "place"), "rE bE fG")


def test_discs_come_back_and_every_space_is_free_again():
    state = position(active="")
    turn(state, "go racers' bay", "go palm plaza")
    state.agenda.clear()
    assert {"go racers' bay", "go palm plaza"} <= set(options(night(state)))
    assert (state.islands, [state.discs(seat) for seat in range(3)]) == ([NOBODY] * 3, [3] * 3)


@pytest.mark.parametrize(("start", "end"), [("lamara", "droska"), ("droska", "chronosseum"), ("chronosseum", "lamara")])
def test_the_judge_goes_clockwise(start, end):
    assert ARENAS[night(position(active="", judge=start)).state.judge] == end


@pytest.mark.parametrize(("champion", "laurels"), [([1, 3, 2], [0, 1, 0]), ([3, 3, 2], [0, 0, 0])])
def test_only_a_sole_leader_scores_at_the_standings(champion, laurels):
    state = position(active="")
    state.champion = champion
    assert night(state).state.laurels == laurels


@pytest.mark.parametrize(
    ("before", "deed", "after"),
    [([1, 0], "fall", 0), ([11, 0], "champion", 12), ([10, 12], "champion", 11), ([12, 0], "champion", 12)],
)
def test_ruling_9_the_track_has_a_floor_and_room_for_one_at_its_top(before, deed, after):
    state = position(2)
    state.champion = before
    assert run(state, Do(0, deed, 3)).state.champion[0] == after


def test_ruling_9_the_track_scores_the_final_position():
    state, scored = position(), []
    run(state, Do(0, "champion", 12))
    for _ in range(13):
        scored.append(parts(state)["Track"])
        run(state, Do(0, "fall"))
    assert scored == [10, 8, 8, 6, 6, 4, 4, 2, 2, 1, 1, 0, 0]


def test_a_dial_scores_the_highest_award_reached():
    assert [parts(turn_dial(position(), "spirit", n))["Dials"] for n in range(9)] == [0, 0, 1, 2, 2, 3, 4, 4, 5]


@pytest.mark.parametrize(
    ("champion", "awards"),
    [
        ((5, 5, 1), [2, 2, 1]),
        ((1, 4, 2, 3), [0, 3, 1, 2]),
        ((5, 2, 2, 2), [3, 1, 1, 1]),
        ((5, 4, 2, 2), [3, 2, 0, 0]),
        ((0, 0, 0, 0), [1, 1, 1, 1]),
    ],
)
def test_case_4_tied_ranks_share_their_awards_rounding_down(champion, awards):
    state = finished(champion)
    assert [parts(state, seat)["Rank"] for seat in range(state.players)] == awards


def test_ruling_12_round_4_has_an_invasion_a_flight_and_standings_but_no_upgrades_before_the_seven_parts():
    state = lurk(position(round=4, hero="dust"), "Bullubura", 1, hit_by={0: 1})
    done(turn_dial(turn_dial(state, "focus", 8), "spirit", 3), "droska", "droska", "droska")
    state.goals[0] = find(BOX.goals, "Sword Champion")
    state.champion, state.laurels, state.hits = [7, 5, 0], [1, 0, 0], [4, 1, 0]
    assert (parts(state)["Rank"], parts(state)["Goal"]) == (0, 0)
    driver = night(state)
    challenges = sum(BOX.challenges[card].points for card in state.completed[0])
    expected = {"Challenges": challenges, "Dials": 7, "Rank": 3, "Track": 4, "Leads": 2, "Goal": 7, "Hits": 4}
    assert (driver.is_over, state.fruit[0], codes(state.active[0]), parts(state)) == (True, 0, "N N", expected)
    assert story(driver)[-1] == f"Player 1 wins with a score of {challenges + 27}."


def test_a_tie_goes_to_the_champion_track_then_to_challenge_points_and_is_then_shared():
    state = position()
    state.hits = [5, 5, 5]
    assert RULES.leaders(state) == (0, 1, 2)
    state.completed[1], state.hits[1] = (find(BOX.challenges, "Burning Sun Challenge"),), 3
    assert RULES.leaders(state) == (1,)
    state.champion[2] = 1
    assert (RULES.scores(state), RULES.leaders(state)) == ((5, 5, 5), (2,))


@pytest.mark.parametrize(("own", "laurels", "rank"), [(9, 1, 3), (8, 0, 2), (7, 0, 2)])
def test_with_one_seat_a_rival_climbs_2_just_before_the_standings_and_takes_part_in_the_ranks(own, laurels, rank):
    state = position(1, round=4)
    state.champion = [own, 6]
    night(state)
    assert (state.champion, state.laurels, parts(state)["Rank"]) == ([own, 8], [laurels], rank)


@pytest.mark.parametrize(("medal", "short", "result"), [(0, 1, "short of a medal"), (0, 0, "Bronze"), (2, 0, "Gold")])
def test_one_seat_plays_for_medals(medal, short, result):
    state = position(1, round=4)
    state.hits[0] = scoring.medals(BOX, 1)[medal].points - 2 - short
    assert story(night(state))[-1].endswith(f"{result}.")
    assert scoring.medals(BOX, 2) == []


def test_a_push_it_symbol_counts_towards_a_goal_whether_or_not_it_was_matched():
    state = hold(position(), "Sand Surfing", "Shade Seeking")
    state.completed[0] = state.hands[0]
    assert scoring.goal_progress(state, 0, BOX.goals[find(BOX.goals, "Feats of Strength")]) == 1
