"""Performing: sets, supersets and Minstrels."""

from itertools import product

import pytest

from festival_desktop import IllegalMove
from festival_desktop.engine.chance import Chance
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.sets import best_grouping
from tests.games.festival.positions import USUAL, hold, named, options, perform, play, position, run, select


@pytest.fixture
def state():
    return position("city", "village", "village")


@pytest.mark.parametrize(
    ("names", "points"),
    [
        ("tabor", 1),
        ("exotic exotic", 10),
        ("tabor tambourine cymbals", 3 + 5),
        ("tabor tabor cymbals", 3),
        ("lute harp flute fiddle", 4 + 8),
        ("soprano alto", 2 + 2),
        ("tenor bass", 2 + 2),
        ("soprano bass", 2),
        pytest.param("soprano alto tenor bass", 13, id="case 2"),
        pytest.param("tabor tambourine cymbals lute harp flute fiddle", 7 + 5 + 8, id="ruling 5: several sets"),
        pytest.param("soprano alto soprano alto tenor bass", 6 + 6 + 5, id="ruling 5: one pair"),
        pytest.param("soprano alto soprano alto tenor bass tenor bass", 8 + 8 + 10, id="ruling 5: two pairs"),
        pytest.param("tabor cymbals minstrel", 3 + 5, id="ruling 6: a Minstrel scores 1"),
        pytest.param("lute minstrel minstrel minstrel", 4 + 8, id="ruling 6: one real card is enough"),
        pytest.param("soprano tenor minstrel minstrel", 13, id="a superset with Minstrels"),
    ],
)
def test_what_cards_score(state, names, points):
    assert perform(state, 0, names) == points
    assert (state.hands[0], run(state).setup.rules.faults(state)) == ([], [])


def test_case_2_the_two_choirs_in_separate_turns_are_no_superset(state):
    assert [perform(state, 0, names) for names in ("soprano alto", "tenor bass")] == [4, 4]
    assert state.supersets(0) == 0


def test_ruling_5_a_set_scores_its_bonus_only_if_played_whole_in_one_turn(state):
    assert [perform(state, 0, names) for names in ("tabor tambourine", "cymbals")] == [2, 1]
    assert not state.groups


def test_ruling_5_a_seat_may_play_no_cards(state):
    hold(state, 0, "exotic")
    assert play(run(state, Perform(0)), "perform").is_over
    assert (named(state.hands[0]), state.score(0)) == ("exotic", 0)


@pytest.mark.parametrize("names", [pytest.param("minstrel minstrel", id="case 3"), "minstrel tabor", "minstrel exotic"])
def test_ruling_6_a_minstrel_with_no_set_cannot_be_selected(state, names):
    hold(state, 0, names)
    with pytest.raises(IllegalMove, match="only in a whole set"):
        play(run(state, Perform(0)), "add minstrel")


def test_ruling_6_a_minstrel_may_be_selected_first_but_not_performed_alone(state):
    hold(state, 0, "minstrel alto")
    driver = play(run(state, Perform(0)), "add minstrel")
    assert options(driver) == ["add alto"]
    with pytest.raises(IllegalMove, match="Add the rest of its set"):
        play(driver, "perform")


def test_a_minstrel_takes_its_best_role_unless_it_is_given_another(state):
    names = "tabor cymbals alto minstrel"
    assert options(select(state.copy(), 0, names)) == ["minstrel as soprano", "perform"]
    assert perform(state.copy(), 0, names) == 4 + 5
    assert perform(state, 0, names, "minstrel as soprano") == 4 + 2
    (group,) = state.groups
    assert (group.category, group.minstrels) == (2, 1 << 7)


def test_minstrels_are_spread_so_that_every_set_has_a_real_card(state):
    perform(state, 0, "soprano alto minstrel minstrel")
    assert sorted(group.minstrels for group in state.groups) == [1 << 7, 1 << 8]


def test_the_best_grouping_agrees_with_trying_every_role(state):
    chance, prices = Chance(3), state.box.prices
    for _ in range(60):
        real, minstrels, scores = [chance.below(USUAL.exotic) for _ in range(chance.below(7))], chance.below(3), []
        for roles in product(range(USUAL.exotic), repeat=minstrels):
            sets = [min((real + list(roles)).count(kind) for kind in members) for members in USUAL.members]
            if all(
                max(roles.count(kind) for kind in members) <= count
                and sum(kind in members for kind in roles) <= count * (len(members) - 1)
                for count, members in zip(sets, USUAL.members, strict=True)
            ):
                scores.append(len(real) + minstrels + 5 * sets[0] + 8 * sets[1] + 2 * sum(sets[2:]) + 5 * min(sets[2:]))
        best = best_grouping(prices, USUAL.count(real + [USUAL.minstrel] * minstrels))
        assert (best and best.points) == max(scores, default=None)
