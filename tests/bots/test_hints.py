"""Hints, in every game."""

import re

import pytest

from festival_desktop import GAMES, Match, advise
from festival_desktop.bots.coach.duel import Duel
from festival_desktop.bots.coach.reasons import compared, named
from festival_desktop.bots.search import Budget, is_legal
from festival_desktop.engine.chance import Chance
from festival_desktop.games.heroes_of_the_reef.presenter.gists import percent
from festival_desktop.games.heroes_of_the_reef.presenter.odds import next_roll
from festival_desktop.storage.packs.files import make_setup
from tests.benchmarks.coaching import checked_hint
from tests.bots.test_search import choices, every_game, fewest, herald_decides
from tests.games.bones_and_banners.positions import hold, position, rest_of_round
from tests.kit import as_match, oracle, random_game


@every_game
def test_a_hint_is_the_same_whatever_the_hidden_cards_really_are(game):
    for number, driver in enumerate(choices(fewest(game), 2)):
        seat, twin = driver.to_act[0], driver.copy()
        oracle(game).scramble(twin.state, seat, Chance(number))
        assert advise(driver.view(seat), 5, iterations=3) == advise(twin.view(seat), 5, iterations=3)


def test_at_every_kind_of_decision_a_hint_names_a_whole_choice_and_the_next_best(few_setups):
    seen = set()
    for driver in random_game(few_setups, 3):
        if driver.is_over or (kind := (driver.decision.tag, bool(driver.draft(seat := driver.to_act[0])))) in seen:
            continue
        seen.add(kind)
        hint = advise(driver.view(seat), 1, iterations=2)
        assert is_legal(driver.view(seat), hint.moves)
        assert str(hint).startswith(hint.choice)
        assert "{" not in str(hint)
        assert len(hint.moves) > 1 or hint.choice == as_match(driver).describe(seat, hint.moves[0])
        if hint.comparison:
            assert re.search(r"about \d", str(hint))
            assert f"“{hint.comparison.worse.name}”" in str(hint)
    assert len(seen) > 1


@every_game
def test_the_figures_of_a_hint_hold_in_fresh_worlds(game, request):
    hints = [checked_hint(game.id, 2, n, 12, 24) for n in range(40 if request.config.getoption("--full") else 2)]
    assert not [text for text, _, holds, _ in hints if not holds]


def test_a_hint_names_the_winning_choice_and_what_separates_it():
    hint = advise(herald_decides(), 1, iterations=8)
    assert hint.moves == ("use herald", "on unit 1")
    assert str(hint).startswith(
        "Use Herald › Use it on unit 1. It wins the cube at your village: about 2 cubes better than “"
    )


def test_a_hint_says_when_the_choice_makes_no_difference():
    state = position()
    hold(state, 0, "gambler")
    view = rest_of_round(state).view(0)
    found = compared(Duel(view, (("pass",), ("pass round",))).run(1, Budget(0, 8)))
    assert found.is_close
    assert "It is not clear-cut: “Pass for the rest of this round” is within about 0.1 cubes" in str(
        found.explanation(view.setup.game)
    )


def test_the_reason_for_an_upgrade_is_never_one_more_die():
    upgrades = (
        driver
        for driver in random_game(make_setup("heroes-of-the-reef", 2), 1)
        if driver.to_act
        and len(moves := driver.options(driver.to_act[0])) > 1
        and {m.verb for m in moves} <= {"upgrade", "leave"}
    )
    assert "owning" not in str(advise((driver := next(upgrades)).view(driver.to_act[0]), 1, iterations=8))


def test_a_choice_of_dice_has_the_exact_odds_of_the_rules():
    driver = next(
        each
        for each in random_game(make_setup("heroes-of-the-reef", 2), 1)
        if each.to_act
        and each.decision.tag == "commit"
        and each.state.draft
        and each.state.challenge >= 0
        and next_roll(each.state).complete
    )
    seat, exact = driver.to_act[0], percent(next_roll(driver.state).complete)
    parts = (*driver.draft(seat), "roll")
    driver.redraft(seat, ())
    name, (does, _) = named(driver.view(seat), parts)
    assert (str(name).startswith("Roll a"), f" {exact} of the time" in str(does)) == (True, True)


def test_a_seat_with_nothing_to_decide_and_a_bad_budget_are_refused():
    match = Match.new("festival", GAMES["festival"].seats[0], seed=1)
    for seat, budget, cause in (
        (1, {}, "nothing to decide"),
        (None, {}, "nothing"),
        (0, {"think_ms": 0}, "more than 0"),
        (0, {"iterations": 0}, "at least 1"),
    ):
        with pytest.raises(ValueError, match=cause):
            advise(match.view(seat), **budget)
