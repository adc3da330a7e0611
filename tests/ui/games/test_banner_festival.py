from collections import Counter

import pytest

from festival_desktop.games.banner_festival.rules.bout import ChooseGate
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.ui.games.banner_festival import layout
from tests.kit import random_game
from tests.ui.person import read

FOUR = make_setup("banner-festival", 4)


def test_four_people_need_at_most_four_hand_overs_a_bout_and_none_for_the_last_cards(sit):
    person, lifts, for_cards = sit(FOUR), Counter(), Counter()
    while person.wait_for_turn():
        state = person.driver.state
        if person.moment.curtain:
            lifts[state.round, state.bout] += 1
            for_cards[state.bout] += not isinstance(person.driver.decision, ChooseGate)
        person.take_step()
    assert len(lifts) == 24
    assert max(lifts.values()) == 4
    assert for_cards[8] == 0


def test_pointing_at_a_card_previews_all_three_ways(sit):
    person = sit(FOUR)
    person.use("lift")
    person.hover(person.choice("yellow 3"))
    assert person.words("side").split(" | ") == [
        "Yellow 3 could bring…",
        *("If highest", "Boat to space 4"),
        *("If middle", "2 banners on purple Odd"),
        *("If lowest", "Boat to space 2"),
    ]
    assert person.piece(("ghost", 0)).at == layout.berth(FOUR.pack.box, 3, 0, 1)[0]
    assert person.piece(("ghost", 1)).bounds.contains(layout.place_rect(5))
    assert person.piece(("ghost", 2)).at == layout.berth(FOUR.pack.box, 1, 0, 1)[0]


def test_a_rank_that_the_open_dummy_rules_out_is_not_promised(sit):
    person = sit(make_setup("banner-festival", 2), seed=5)
    person.use("lift")
    person.hover(person.choice("orange 5"))
    assert "If highest | Not possible" in person.words("side")
    assert ("ghost", 0) not in person.on_stage()


def test_pointing_at_a_space_previews_the_suit_order_and_the_gate_can_be_dragged_there(sit):
    person = sit(FOUR, moves=4)
    person.use("lift")
    space = person.choice("gate 7")
    person.hover(space)
    assert person.words("order") == "High | Low | Yellow | Teal | Purple | Orange"
    person.drag(person.piece("gate"), layout.track_space(FOUR.pack.box, 1))
    assert person.words("refusal") == "The gate must move 1 to 4 spaces clockwise."
    person.drag(person.piece("gate"), space.at)
    assert person.driver.moves[-1].notation == "gate 7"


@pytest.mark.parametrize("players", [2, 5])
def test_every_cards_preview_fits_its_panel_and_its_labels_stay_apart(sit, players):
    table = sit(make_setup("banner-festival", players)).table.table
    for driver in random_game(table.setup, 3):
        for seat in driver.to_act[:1] if len(driver.moves) % 3 == 0 else ():
            for move in driver.options(seat):
                pieces = {piece.key: piece for piece in table.pieces(driver.view(seat), seat, move)}
                assert not [written.text for written in read(pieces["side"].look.draw) if written.clipped]
                labels = [pieces[key].bounds for key in pieces if key[0] == "if"]
                assert not any(a.intersects(b) for at, a in enumerate(labels) for b in labels[:at])
