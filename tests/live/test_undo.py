import pytest

from festival_desktop.live.client import Client
from festival_desktop.storage.packs.files import make_setup
from tests.kit import after, random_game
from tests.live.kit import Table, live

TWO, FOUR = (make_setup("banner-festival", players) for players in (2, 4))


def test_a_face_down_card_can_be_taken_back_until_the_next_person_looks():
    table = Table(after(FOUR, 1, 0))
    table.step()
    table.step()
    table.wait()
    table.undo()
    assert (table.driver.moves, table.moment.curtain.seat) == ([], 0)
    for _ in range(3):
        table.step()
    assert (table.moment.view.seat, table.moment.undoer) == (1, None)


def test_nothing_can_be_undone_after_the_reveal():
    table = Table(after(FOUR, 1, 0))
    while len(table.driver.moves) < 4:
        table.step()
    assert table.moment.undoer is None


def test_with_open_hands_the_last_face_down_card_can_be_undone():
    table = Table(after(FOUR, 1, 0), open_hands=True)
    table.step()
    table.undo()
    assert (table.driver.moves, table.moment.actor) == ([], 0)


@pytest.mark.parametrize("steps", range(8))
def test_undo_while_bots_think_leaves_nobody_on_turn_for_ever(steps):
    leads = (game for game in random_game(FOUR, 1) if game.to_act == (0,) and game.state.played[1] < 0)
    table = Table(next(leads), ("skilled",) * 3)
    before = table.moment.view
    table.step()
    for _ in range(steps):
        table.host.step()
    table.undo()
    assert table.moment.view == before
    moves = len(table.driver.moves)
    for _ in range(4):
        table.step()
    assert len(table.driver.moves) > moves + 8


def test_a_seat_takes_back_its_own_part_of_a_simultaneous_choice_and_no_other():
    game, host = live(after(FOUR, 1, 0))
    first, second = Client(game, 0), Client(game, 1)
    game.resume()
    for client in (first, second):
        client.choose(client.moment.moves[0].notation)
        host.settle()
    game.undo(first)
    assert ([made.seat for made in game.sitting.driver.moves], first.moment.actor) == ([1], 0)


def test_a_game_whose_moves_no_longer_replay_cannot_be_rewound_into_them():
    driver = after(FOUR, 1, 20)
    driver.moves.reverse()
    table = Table(driver, teaching=True, open_hands=True)
    assert table.moment.undoer is None
    table.step()
    table.undo()
    assert len(table.driver.moves) == 20
