"""Curtains."""

from itertools import pairwise

import pytest

from festival_desktop.storage.packs.files import make_setup
from tests.kit import after, random_game
from tests.live.kit import Table

TWO, FOUR = (make_setup("banner-festival", players) for players in (2, 4))


def test_a_curtain_comes_between_two_peoples_secrets_and_goes_clockwise():
    table, order = Table(after(FOUR, 1, 0)), []
    for _ in range(4):
        table.wait()
        assert (table.moment.view.seat, table.moment.moves, table.moment.curtain.passing) == (None, (), True)
        order.append(table.moment.curtain.seat)
        table.step()
        assert (table.moment.view.seat, table.moment.curtain) == (order[-1], None)
        table.step()
    assert order == [0, 1, 2, 3]


def test_no_game_shows_two_hands_without_a_curtain_between(few_setups):
    table = Table(after(few_setups, 1, 0))
    while len(table.driver.moves) < 40:
        table.step()
    hands = [moment.view.seat for moment in table.seen]
    assert len(set(hands)) > 2 or few_setups.players == 1
    for before, now in pairwise(table.seen):
        assert now.view.seat in (None, before.view.seat) or before.curtain.seat == now.view.seat


def test_none_comes_between_one_seats_decisions_in_a_row_and_whoever_holds_the_laptop_goes_first():
    table = Table(after(FOUR, 1, 4))
    table.step()
    lead = table.moment.actor
    table.step()
    assert (table.moment.view.seat, table.moment.actor, table.moment.curtain) == (lead, lead, None)
    assert len(table.driver.to_act) == 4


def test_a_choice_that_shows_no_secret_needs_none_and_is_made_as_an_onlooker():
    driver = next(game for game in random_game(make_setup("the-festivals", 3), 1) if not game.decision.private)
    table = Table(driver)
    table.wait()
    assert (table.moment.view.seat, table.moment.curtain, table.moment.actor) == (None, None, table.driver.to_act[0])
    table.laptop.show_hand()
    assert table.moment.curtain.seat == table.driver.to_act[0]


def test_a_hand_does_not_come_back_by_itself_after_everyone_has_been_watching():
    table = Table(after(TWO, 1, 0))
    while len(table.driver.moves) < 2:
        table.step()
    table.wait()
    assert table.moment.view.seat is None


@pytest.mark.parametrize("party", [{"bots": ("casual",) * 3}, {"open_hands": True}])
def test_one_person_and_open_hands_have_no_curtain(party):
    table = Table(after(FOUR, 1, 0), **party)
    for _ in range(12):
        table.step()
    assert not [moment for moment in table.seen if moment.curtain or moment.view.seat is None]
    assert {moment.view.seat for moment in table.seen} == set(table.game.sitting.party.people)


def test_a_resumed_game_opens_behind_the_curtain_even_for_one_person():
    moment = Table(after(FOUR, 1, 0), ("casual",) * 3, resumed=True).moment
    assert (moment.view.seat, moment.curtain.seat, moment.curtain.passing) == (None, 0, False)


def test_a_hint_can_be_had_at_every_kind_of_decision(few_setups):
    seen = set()
    for driver in random_game(few_setups, 1):
        if not driver.is_over and driver.decision.tag not in seen and not driver.any_forced_move():
            seen.add(driver.decision.tag)
            table = Table(driver.copy())
            table.laptop.lift_curtain()
            assert table.laptop.can_hint
    assert seen
