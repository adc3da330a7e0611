"""Beats, and the time that bots take."""

import pytest

from festival_desktop.live.client import Client
from festival_desktop.storage.packs.files import make_setup
from tests.kit import after
from tests.live.kit import Table, TestHost, live

TWO, FOUR = (make_setup("banner-festival", players) for players in (2, 4))


def test_a_bout_and_its_scoring_are_shown_one_step_at_a_time():
    table = Table(after(FOUR, 1, 34))
    for _ in range(3):  # The curtain, the last card, and the call to look.
        table.step()
    table.wait()
    told = [(moment.narration and moment.narration.kind, moment.view.scores) for moment in table.seen]
    paid = [at for at, (kind, _) in enumerate(told) if kind == "region-scored"]
    assert len(paid) >= 2
    assert all(sum(a != b for a, b in zip(told[at - 1][1], told[at][1], strict=True)) == 1 for at in paid)


def test_the_pace_multiplies_every_pause_and_a_skip_takes_no_time():
    times = []
    for pace, skips in ((1, False), (2, False), (0, False), (1, True)):
        table = Table(after(FOUR, 1, 3), open_hands=True)
        table.game.pace = pace
        table.step()
        while skips and table.moment.narration:
            table.game.skip()
        table.wait()
        times.append(table.host.now)
    assert times[0] > 3000
    assert times[1:] == [2 * times[0], 0, 0]


def test_nothing_plays_while_the_game_is_paused():
    table = Table(after(FOUR, 1, 0), ("casual",) * 4)
    table.game.pause()
    table.host.settle()
    assert not table.driver.moves
    table.game.resume()
    table.host.settle()
    assert table.game.results_shown


@pytest.mark.parametrize("think_ms", [1, 20, 45])
def test_a_choice_takes_the_same_time_however_long_its_parts_took_to_think_of(think_ms):
    table = Table(after(make_setup("the-festivals", 2), 1, 0), ("skilled",), host=TestHost(think_ms))
    while 1 in table.driver.to_act:
        table.host.step()
    assert len(table.driver.moves) > 1
    assert table.host.now == table.host.steady_ms


def test_a_persons_part_of_a_simultaneous_choice_does_not_restart_a_bot():
    table = Table(after(make_setup("the-festivals", 2), 1, 0), ("skilled",))
    table.laptop.choose(next(move.notation for move in table.moment.moves if move.draft))
    table.laptop.choose("bid")
    assert len(table.host.bots.jobs) == 1


def test_a_bots_hidden_move_does_not_interrupt_the_person_who_is_choosing():
    table = Table(after(FOUR, 1, 0), ("casual",) * 3)
    revision = table.moment.revision
    table.host.settle()
    assert len(table.driver.moves) == 3
    assert {(moment.actor, moment.revision) for moment in table.seen} == {(0, revision)}


def test_two_seats_can_wait_for_hints_at_once_and_each_gets_its_own():
    game, host = live(after(FOUR, 1, 0))
    clients = [Client(game, seat) for seat in (0, 1, None)]
    game.resume()
    for client in clients:
        client.ask_for_hint()
    host.settle()
    assert clients[2].moment.advice is None
    for client in clients[:2]:
        assert client.moment.advice.point[0].removeprefix("move ") in map(str, client.moment.moves)
