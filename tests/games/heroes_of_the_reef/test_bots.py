"""What the bots plan for, and the command that measures the game's balance."""

import subprocess
import sys

import pytest

from festival_desktop import make_bot
from festival_desktop.games.heroes_of_the_reef.bot.forecast import dice_of
from festival_desktop.games.heroes_of_the_reef.terms import RESILIENCE
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    attempt,
    dice,
    done,
    find,
    hold,
    lurk,
    night,
    play,
    position,
    turn,
    turn_dial,
)
from tests.kit import ROOT

SUN = "Burning Sun Challenge"
both = pytest.mark.parametrize("level", ["casual", "skilled"])


def choice(driver, level):
    return str(make_bot(level, 1).choose(driver.view(driver.to_act[0])))


def island_chosen(state, level):
    return play(driver := turn(state), choice(driver, level)).state.islands[0]


def last_turn(**changes):
    state = position(round=4, shells=6, **changes)
    state.turns = 3 * state.players
    return state


@both
@pytest.mark.parametrize(("name", "island"), [("Sundial Vigil", 0), ("Waterspout Ride", 1), ("Boulder Haul", 2)])
def test_a_bot_goes_where_it_can_complete_a_challenge(level, name, island):
    assert island_chosen(hold(last_turn(active="rE rE rE bE bE bE"), name), level) == island


@both
def test_a_bot_commits_the_dice_that_suit_the_challenge(level):
    driver = attempt(position(active="rE rE bE bE"), SUN, "")
    while (move := choice(driver, level)) != "roll":
        play(driver, move)
    assert driver.state.draft[:2] == dice("bE bE")


@both
def test_a_bot_blocks_to_keep_its_match_and_then_completes(level):
    driver = attempt(position(), SUN, "N N", "wild wild", danger=1)
    assert choice(driver, level) == "block"
    assert choice(play(driver, "block"), level) == "complete"


@both
def test_a_bot_leaps_when_that_completes_a_challenge_and_it_cannot_afford_to_roll(level):
    assert choice(attempt(position(round=2, shells=0, shield=4), SUN, "N N", "wild blank"), level) == "leap"


@both
@pytest.mark.parametrize(("name", "colour"), [("Boulder Haul", "blue"), ("Sundial Vigil", "red")])
def test_a_bot_upgrades_a_spent_die_towards_the_challenges_in_its_hand(level, name, colour):
    driver = night(hold(position(active="N", spent="N N"), name))
    assert choice(driver, level) == f"upgrade spent novice to {colour} initiate"


@both
def test_a_bot_throws_its_last_dice_at_a_monster(level):
    state = lurk(turn_dial(last_turn(active="N rE bE bE"), "focus", 5), "Lantern Angler")
    driver = turn(state)
    assert choice(driver, level) == "go fold's edge"
    assert choice(play(driver, "go fold's edge"), level) == "fight"


@both
@pytest.mark.parametrize(("goal", "island"), [("Master of Time", 0), ("Lagoon Legend", 1)])
def test_a_bot_prefers_the_challenge_that_finishes_its_goal(level, goal, island):
    state = done(hold(last_turn(active="rE rE rE"), "Mirror Duel", "Reef Slalom"), *["chronosseum", "lamara"] * 3)
    state.goals[0], state.judge = find(BOX.goals, goal), 2
    assert island_chosen(state, level) == island


def test_the_forecast_for_one_die_with_no_shell_is_the_sum_of_its_series():
    """Each roll is safe 4 times in 6, and then matches 2 times in 6."""
    forecast = dice_of(BOX.faces).forecast((RESILIENCE,), dice("N"), 0, (0, 0, 0, 0, 1, 1))
    assert forecast == pytest.approx((0.4, 0, 0.6))


def test_the_balance_command_lists_every_card_and_fails_when_a_target_is_missed():
    command = [sys.executable, ROOT / "tests" / "benchmarks" / "balance_heroes.py", "--games", "2", "--cores", "1"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=200)
    cards = (*BOX.spaces, *BOX.challenges, *BOX.stunts, *BOX.wares, *BOX.powers, *BOX.monsters, *BOX.goals)
    assert all(f"\n  {card.name} " in result.stdout for card in cards)
    heroes = [line.split() for line in result.stdout.splitlines()[1:5]]
    assert sum(float(words[1].rstrip("%")) for words in heroes) == pytest.approx(100)
    assert (result.returncode, "MISSED" in [words[-1] for words in heroes]) == (1, True)
