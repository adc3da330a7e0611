"""A head start, and finishing after this round, in every game."""

import json
from dataclasses import replace

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.live.history import History
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.people.results import kind_of
from festival_desktop.storage.saves.format import decode, encode
from festival_desktop.storage.sitting import Sitting
from tests.kit import after, random_move

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
CLOSING = {"banner-festival": "docks-cleared", "festival": "finale-began", "heroes-of-the-reef": "ranks-scored"}


def reopened(sitting):
    return decode(json.loads(encode(sitting)))


def played_out(sitting):
    driver, chance = sitting.driver, Chance(1)
    while driver.to_act:
        driver.play(*random_move(driver, chance))
        assert not driver.setup.rules.faults(driver.state)
    assert History(reopened(sitting).driver, ()).is_whole
    return sitting


def test_a_head_start_counts_from_the_first_move_to_the_winner(game):
    players, points = max(2, game.seats[0]), game.head_starts[-1]
    plain, start = make_setup(game.id, players), (0,) * (players - 1) + (points,)
    driver = Driver.start(replace(plain, head_start=start), 1)
    assert [a - b for a, b in zip(driver.view(0).scores, Driver.start(plain, 1).view(0).scores, strict=True)] == list(
        start
    )
    sitting = played_out(reopened(Sitting(driver, Party.unnamed(players))))
    assert sitting.driver.context.tallies[-1].scores == sitting.scores
    assert all(sitting.scores[seat] == max(sitting.scores) for seat in sitting.winners)
    assert (game.rules.all_parts(sitting.driver.state)[-1].points, kind_of(sitting, 0)) == (start, "head-start")


@pytest.mark.parametrize("moves", [0, 7, 19, 33])
def test_finishing_after_this_round_scores_the_game_as_at_its_end(game, moves):
    setup = make_setup(game.id, game.seats[-1], {"typhoons": 2} if game.id == "the-festivals" else {})
    sitting = Sitting(after(setup, 1, moves), Party.unnamed(setup.players))
    now = sitting.driver.state.round
    sitting.finish_after_this_round()
    sitting = played_out(reopened(sitting))
    kinds = [event.kind for event in sitting.driver.context.events]
    assert sitting.driver.state.round == sitting.driver.setup.last_round in (now, now + 1)
    assert (kinds[-1], CLOSING.get(game.id, "won") in kinds, kind_of(sitting, 0)) == ("won", True, "short")


def test_a_game_that_ends_by_itself_in_that_round_is_not_short(game):
    whole = after(setup := make_setup(game.id, game.seats[-1]), 1, 9999)
    sitting = Sitting(after(setup, 1, len(whole.moves) - 1), Party.unnamed(setup.players))
    sitting.finish_after_this_round()
    sitting.driver.play(whole.moves[-1].seat, whole.moves[-1].notation)
    assert (sitting.is_over, kind_of(sitting, 0)) == (True, "standard")
