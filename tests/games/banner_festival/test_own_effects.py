"""What an owner's pack may add: longer abilities, stunts with rewards of their own, and notes."""

from copy import deepcopy

import pytest

from festival_desktop import GAMES, make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import LEVELS, Setup
from festival_desktop.games.banner_festival.presenter.game import PRESENTER
from festival_desktop.games.banner_festival.presenter.previews import in_all
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.box import CARD_MOVES, GATE_MOVES
from festival_desktop.games.banner_festival.rules.game import RULES
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from tests.games.banner_festival.positions import TEAL_EVEN, TEAL_TOWER, boat, highest, lowest, position, sail_to

GAME = GAMES["banner-festival"]
RACE, DOCK, KEEP = {"do": "race"}, {"do": "dock"}, {"do": "keep", "profit": 2}
FRUIT, TOWER, LAP = {"do": "fruit", "amount": 3}, {"do": "tower", "banners": 1}, {"do": "sail", "amount": 8}


def pack(nine=None, character=None):
    """With changes to the 9, and to every character card, whose stunts are then on space 1."""
    data = deepcopy(built_in_pack(GAME.id).data)
    data["cards"][9] |= nine or {}
    for card in data["characters"] if character else ():
        card |= {"stunt": 1} | character
    return open_pack(GAME, data)


def with_pack(**changes):
    state = position()
    state.box = pack(**changes).box
    return state


def test_a_card_does_all_four_of_its_parts_in_order():
    state = with_pack(nine={"effects": [TOWER, FRUIT | {"per_banner_in": "region"}, DOCK, KEEP]})
    assert str(in_all(state, 0, CARD_MOVES[39], Rank.LOWEST)) == "3 fruit, 3 banners and +2 profit"
    lowest(state, 9)
    assert (state.fruit[0], state.profit(0)) == (3, 2)
    assert (state.banners_on(0, TEAL_TOWER), state.banners_on(0, TEAL_EVEN)) == (1, 2)
    assert str(PRESENTER.card_text(state.box.cards[9], state.box)).count(".") == 5


def test_a_stunts_own_reward_takes_the_place_of_its_fruit():
    state = with_pack(character={"effects": [TOWER, DOCK]})
    sail_to(state, 0, 5, laps=1)
    highest(state)
    assert (state.fruit[0], state.banners_on(0, TEAL_TOWER), state.banners_on(0, TEAL_EVEN)) == (0, 1, 2)


def test_a_move_from_a_stunt_earns_laps_but_no_stunt():
    state = with_pack(character={"effects": [LAP, RACE, LAP, FRUIT]})
    sail_to(state, 0, 5, laps=1)
    highest(state)
    assert (boat(state, 0), state.racer_profit(0), state.fruit[0]) == ((1, 5), 15, 3)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"nine": {"effects": [FRUIT] * 5}}, "cards #10 effects"),
        ({"character": {"effects": [FRUIT] * 5}}, "characters #1 effects"),
        ({"character": {"effects": [KEEP]}}, "characters #1 effects #1"),
        ({"character": {"effects": [FRUIT], "stunt": None}}, "needs a stunt space"),
    ],
)
def test_effects_that_make_no_sense_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        pack(**changes)


def test_a_fixed_amount_is_worded_as_its_limits_leave_it():
    box = pack(nine={"effects": [FRUIT | {"at_least": 5}]}).box
    assert str(PRESENTER.card_text(box.cards[9], box)) == "If it is lowest: Take 5 fruit."


def test_the_gallery_gives_a_note_as_typed():
    setup = Setup.checked(GAME, 4, {}, pack({"note": "{0} Even"}, {"note": "{n}"}))
    points = {topic.figure: topic.points for _, topics in PRESENTER.guide(setup).gallery for topic in topics}
    assert (points["card 29"][1], points["character 2"][2]) == ("{0} Even", "{n}")


def test_playing_a_card_uses_its_numbers_entry():
    data = deepcopy(built_in_pack(GAME.id).data)
    data["cards"].reverse()
    state = position()
    state.box = open_pack(GAME, data).box
    assert [list(RULES.used_cards(state, move)) for move in (CARD_MOVES[27], GATE_MOVES[0])] == [[("cards", 2)], []]


def test_bots_of_every_level_finish_a_round_of_endless_looking_stunts():
    data = deepcopy(pack({"effects": [RACE, LAP, RACE, LAP]}, {"effects": [LAP, RACE, DOCK, TOWER]}).data)
    data["basics"]["rounds"] = 1
    driver = Driver.start(Setup.checked(GAME, 4, {}, open_pack(GAME, data)), 1)
    bots = [make_bot(level, 1, iterations=2) for level in LEVELS]
    while not driver.is_over:
        seat = driver.to_act[0]
        driver.play(seat, bots[seat].choose(driver.view(seat)).notation)
        assert not RULES.faults(driver.state)
