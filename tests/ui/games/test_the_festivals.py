import pytest
from PySide6.QtCore import Qt

from festival_desktop.games.the_festivals.pack import ISLANDS, PLACES
from festival_desktop.games.the_festivals.presenter.previews import bid_forecast
from festival_desktop.games.the_festivals.rules.action import NextTurn
from festival_desktop.games.the_festivals.rules.planning import Bid, ShowBids
from festival_desktop.games.the_festivals.rules.rounds import EndRound
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.games.the_festivals import layout
from tests.games.the_festivals.positions import bid, fill_spaces, letters, position, run

BALI = ISLANDS.index("bali")


@pytest.fixture
def bidding(join):
    """Two people, who each hold two tickets of every colour. The festival is next door."""
    state = position("jawa", "jawa")
    state.bidding, state.hands, state.known, state.pool = [0, 1], [2] * 6, [2] * 6, [11] * 3
    person = join(run(state, Bid(), ShowBids(), NextTurn(), EndRound()))
    person.use("lift")
    return person


@pytest.mark.parametrize(
    ("start", "full", "tickets", "title", "warning"),
    [
        ("jawa", [], (0, 0, 0), "Bid nothing, and rest", False),
        ("bali", [], (0, 0, 0), "Rest at the festival", False),
        ("jawa", [], (1, 0, 0), "Can reach the festival", False),
        ("jawa", [], (1, 1, 0), "This would overshoot", True),
        ("bali", [], (1, 0, 0), "This would overshoot", True),
        ("sumatera", [], (1, 0, 0), "Short of the festival", False),
        ("papua", ["maluku", "nusa-tenggara"], (1, 0, 0), "You would be stranded", True),
        ("jawa", ["jawa", "sulawesi", "nusa-tenggara"], (1, 1, 0), "Stranded at the festival", True),
    ],
)
def test_a_bid_is_told_how_it_could_end(start, full, tickets, title, warning):
    state = position(start, "jawa", "jawa")
    fill_spaces(state, *full)
    forecast = bid_forecast(state, 0, tickets)
    assert (str(forecast.title), forecast.warning) == (title, warning)


def test_a_bid_shows_its_ends_and_marks_the_route_to_the_festival(bidding):
    bidding.pick("add black")
    ghosts = {ISLANDS[key[1]] for key in bidding.on_stage() if key[0] == "ghost"}
    assert ghosts == {"sumatera", "kalimantan", "bali"}
    assert [key[1] for key in bidding.on_stage() if key[0] == "leg"] == [(ISLANDS.index("jawa"), BALI)]


def test_ruling_9_a_bid_can_be_changed_until_it_is_settled_and_then_stands(bidding):
    bidding.double_click(bidding.choice("add yellow"))
    bidding.drag(bidding.choice("add blue"), layout.ticket_slot(layout.BID, 2))
    assert letters(bidding.driver.state.bids, 0) == "YYB"
    bidding.click_piece(bidding.piece(("bid", 0)))
    assert letters(bidding.driver.state.bids, 0) == "YB"
    bidding.pick("bid")
    assert (bidding.moment.curtain.seat, bidding.moment.undoer) == (1, None)


def test_only_bidding_takes_a_curtain_and_moving_shows_no_hand(sit):
    person, asked = sit(make_setup("the-festivals", 4, {"typhoons": 2, "airplane_breaks_typhoon_tie": True})), set()
    for _ in range(130):
        person.wait_for_turn()
        kind = person.driver.decision.tag
        asked.add(kind)
        if kind != "bid":
            assert (person.moment.curtain, person.moment.view.seat) == (None, None)
            assert not [key for key in person.on_stage() if key[0] == "pocket"]
        person.take_step()
    assert {"bid", "break-tie", "sail", "trim", "move-typhoon"} <= asked


def test_a_step_previews_the_rest_of_the_trip_and_can_be_undone_until_the_trip_is_over(join):
    person = join(bid(position("sumatera", "papua", "papua"), "YKB", "", ""))
    person.pick("blue to kalimantan")
    person.hover(person.choice("yellow to sulawesi"))
    assert "Then black to Bali: +4." in person.words("note")
    person.hover(person.choice("yellow to sumatera"))
    assert "misses the festival" in person.words("note")
    person.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert person.driver.moves[-1].notation == "bid"
    person.pick("blue to kalimantan")
    person.drag(person.piece(("shown", 0)), layout.shore(ISLANDS.index("jawa")))
    assert person.driver.moves[-1].notation == "yellow to jawa"


def test_ruling_9_a_teaching_game_can_undo_a_step(join):
    person = join(bid(position("sumatera", "papua", "papua"), "YKB", "", ""), teaching=True)
    person.pick("blue to kalimantan")
    person.use("undo")
    assert ISLANDS[person.driver.state.travellers[0]] == "sumatera"


def test_a_lifted_typhoon_can_be_put_back(join):
    state = position("jawa", "jawa", typhoons=2)
    state.points[::PLACES] = 3, 1
    person = join(run(state, EndRound()))
    person.pick("lift kalimantan sulawesi")
    person.click_piece(person.piece(("typhoon", 1)))
    assert {piece.move for piece in person.highlighted()} == {
        "lift kalimantan sulawesi",
        "lift bali nusa-tenggara",
        "leave typhoons",
    }


def test_a_click_on_an_island_takes_the_one_way_there_or_says_why_not(join):
    state = position("kalimantan", "papua", "papua")
    fill_spaces(state, "sulawesi")
    person = join(bid(state, "B", "", ""))
    person.click_piece(person.piece(("plaque", ISLANDS.index("sulawesi"))))
    assert person.words("refusal") == "Sulawesi has no free blue space."
    person.click(person.pixel(layout.shore(ISLANDS.index("jawa"))))
    assert person.table.picker.selected == "blue to jawa"


def test_the_prize_stays_on_show_through_a_tie_break(bidding):
    for _ in range(2):
        bidding.pick("add blue")
        bidding.pick("bid")
        if bidding.moment.curtain:
            bidding.use("lift")
    assert bidding.driver.decision.tag == "break-tie"
    assert "scores 4 points" in bidding.words("note")


def test_one_click_skips_a_bots_whole_trip(launch):
    person, driver = launch(instant=False), bid(position("papua", "sumatera"), "Y", "YKB")
    person.window.playing.sit_down(Sitting(driver, Party.unnamed(2, ("random",))))
    person.table.game.pace = 100
    person.wait_until(lambda: person.moment.narration, "the bot's first step")
    person.click_piece(person.piece("prompt"))
    person.wait_until(lambda: not letters(driver.state.bids, 1), "the rest of its trip", seconds=20)
    assert sum(made.seat == 1 and " to " in made.notation for made in driver.moves) == 3
