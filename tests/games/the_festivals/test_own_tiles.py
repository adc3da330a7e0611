"""What an owner's pack may add: other rests on the tiles for two, and notes."""

from copy import deepcopy

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.game import Setup
from festival_desktop.games.the_festivals.pack import ISLANDS
from festival_desktop.games.the_festivals.presenter.game import PRESENTER
from festival_desktop.games.the_festivals.rules.game import RULES
from festival_desktop.games.the_festivals.rules.refresh import GatherTickets
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from tests.games.the_festivals.positions import bid, letters, pile, play, position, run
from tests.kit import random_game

GAME, JAWA = GAMES["the-festivals"], ISLANDS.index("jawa")


@pytest.fixture
def pack():
    data = deepcopy(built_in_pack(GAME.id).data)
    data["islands"][JAWA]["rest_for_two"] = ["black"]
    data["festivals"][0]["note"] = "{0} Now"
    return open_pack(GAME, data)


def on_jawa(pack, players):
    state = position("jawa", *["papua"] * (players - 1))
    state.box = pack.box
    return state


@pytest.mark.parametrize(("players", "taken"), [(2, "K"), (3, "YB")])
def test_a_rest_brings_what_the_tile_in_play_shows(pack, players, taken):
    state = on_jawa(pack, players)
    play(bid(state, *[""] * players), "rest pool")
    assert letters(state.hands, 0) == taken


@pytest.mark.parametrize(("players", "too_many"), [(2, True), (3, False)])
def test_an_island_stores_as_many_as_the_tile_in_play_shows(pack, players, too_many):
    state = on_jawa(pack, players)
    pile(state, "jawa", "YY")
    state.bidding = [0]
    assert bool(RULES.faults(state)) == too_many
    state.bidding = []
    assert bool(run(state, GatherTickets()).to_act) == too_many


def test_a_game_for_two_keeps_its_invariants(pack):
    assert not any(RULES.faults(driver.state) for driver in random_game(Setup.checked(GAME, 2, {}, pack), 1))


def test_the_gallery_gives_the_rest_for_two_and_a_note_as_typed(pack):
    guide = PRESENTER.guide(Setup.checked(GAME, 2, {}, pack))
    points = {topic.figure: list(map(str, topic.points)) for _, topics in guide.gallery for topic in topics}
    assert "Rest tickets: 1 black. Its pile keeps up to 1." in points[f"island {JAWA}"]
    assert "{0} Now" in points["festival 0"]
