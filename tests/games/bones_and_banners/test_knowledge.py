"""The bots reason from the dice and targets that they see, and sometimes bluff."""

import pytest

from festival_desktop import make_bot
from festival_desktop.games.bones_and_banners.bot.belief import Beliefs
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from tests.games.bones_and_banners.positions import (
    hold,
    lose,
    named,
    play,
    position,
    rest_of_round,
    run,
    send,
    tactics,
)


def act(driver, level, seed=0):
    """Seat 0 makes one whole choice."""
    bot = make_bot(level, seed)
    while (move := bot.choose(driver.view(0))).draft:
        play(driver, move.notation)
    play(driver, move.notation)
    return move.notation


def guesses(state, number):
    seen = run(state.copy()).view(0).state
    found = Beliefs(seen, 1).guesses(seen.unit(number))
    return {named([unit.card]) if honest else "bluff": chance for chance, unit, honest in found}


def test_a_unit_is_guessed_from_its_die_and_target_and_from_what_is_lost():
    state = position()
    number = send(state, 1, "wizard", "boot", "defend")
    found = guesses(state, number)
    assert found["footsoldiers"] == found["halberdiers"] > found["bluff"] > 0
    assert sum(found.values()) == pytest.approx(1)
    lose(state, 1, "footsoldiers footsoldiers halberdiers halberdiers")
    assert guesses(state, number) == {"bluff": 1}


@pytest.mark.parametrize("level", ["casual", "skilled"])
def test_a_bot_bluffs_for_a_village_that_the_rival_can_no_longer_reach(level):
    state = position()
    send(state, 1, "footsoldiers", "boot", "defend")
    hold(state, 0, "cleric")
    assert act(tactics(state, "horse"), level) == "defend"
    assert flaw(state, state.units[-1])


@pytest.mark.parametrize("level", ["casual", "skilled"])
def test_a_bot_calls_a_unit_that_has_to_be_a_bluff_with_its_weakest_card(level):
    state = position()
    send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "cavalry", "sword", "defend")
    hold(state, 0, "wizard")
    assert act(tactics(state, "mystic"), level) == "attack"


def test_skilled_does_not_throw_a_bluff_at_villages_that_are_held():
    state = position()
    send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "footsoldiers", "boot", "defend")
    hold(state, 0, "cleric")
    assert act(tactics(state, "horse"), "skilled").startswith("recruit")


def test_skilled_keeps_the_herald_until_it_turns_a_showdown():
    state = position()
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    driver = rest_of_round(state)
    assert [act(driver, "skilled"), act(driver, "skilled")] == ["pass", "on unit 1"]
    assert state.cubes == [1, 0]
