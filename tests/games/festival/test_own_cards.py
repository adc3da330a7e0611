"""What an owner's pack can add: sets of other sizes, Finale cards with several parts, and notes."""

import pytest

from festival_desktop import make_bot
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.steps import Context
from festival_desktop.games.festival.cards import ARRANGER, DIRECTOR
from festival_desktop.games.festival.pack import SetCards
from festival_desktop.games.festival.presenter.game import PRESENTER
from festival_desktop.games.festival.rules.finale import PayFinale, finale_move
from festival_desktop.games.festival.rules.game import RULES
from festival_desktop.games.festival.rules.performing import PERFORM, Perform
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import Steal
from festival_desktop.storage.packs.files import make_setup
from tests.games.festival.packs import FURTHER_PARTS, set_up, sized
from tests.games.festival.positions import grant, options, play


class Stage:
    def __init__(self, data):
        self.setup = set_up(data)
        self.state = State.new(self.setup.pack.box, 3)

    def run(self, step):
        self.state.push(step)
        return Driver(self.setup, self.state, Context(Chance(0)))

    def select(self, names):
        self.state.hands[0] = sorted(map(self.state.box.kinds.names.index, names.split()))
        for card in self.state.hands[0]:
            self.state.deck.remove(card)
        return play(self.run(Perform(0)), *(f"add {name}" for name in names.split()))

    def perform(self, names):
        play(self.select(names), "perform")
        return self.state.score(0)


@pytest.mark.parametrize(
    ("names", "points"),
    [
        ("tabor tambourine cymbals", 3),
        ("tabor tambourine cymbals percussion-4 percussion-5", 5 + 5),
        ("percussion-5 minstrel minstrel minstrel minstrel", 5 + 5),
        ("lute harp exotic", 2 + 8 + 5),
        ("soprano alto tenor bass male-3 male-4", 6 + 2),
        ("soprano alto female-3 tenor bass male-3 minstrel", 7 + 2 + 2 + 5),
    ],
)
def test_a_set_is_one_of_each_of_its_own_members(names, points):
    assert Stage(sized(5, 2, 3, 4)).perform(names) == points


@pytest.mark.parametrize("size", [1, 6])
def test_a_set_has_two_to_five_members(size):
    data = sized(3, 4, 2, 2)
    data["sets"][0]["members"] = [{"name": "Drum"}] * size
    with pytest.raises(ValueError, match=r"members.* 2 to 5"):
        set_up(data)


def test_a_theft_breaks_a_large_set_and_its_superset():
    stage = Stage(sized(2, 5, 3, 3))
    stage.perform("soprano alto female-3 tenor minstrel male-3")
    state = stage.state
    state.stages = [0, 1]
    assert stage.run(Steal(1, ARRANGER)).is_over
    driver = play(stage.run(Steal(1, DIRECTOR)), "rob 0")
    assert options(driver)[2:] == ["steal female-3 from set 1", "steal tenor from set 2", "steal male-3 from set 2"]
    play(driver, "steal male-3 from set 2")
    assert (len(state.groups), state.supersets(0), state.minstrels(0)) == (1, 0, 1)
    assert (state.real_cards(1, state.box.kinds.names.index("male-3")), RULES.faults(state)) == (1, [])


def test_a_finale_card_pays_for_each_of_its_parts_and_says_so():
    data = sized(2, 4, 2, 2)
    data["finale"][0]["also"] = FURTHER_PARTS
    data["finale"][2]["also"] = [{"card": "points", "points": 3}]
    stage = Stage(data)
    stage.perform("tabor tambourine exotic")
    grant(stage.state, 0, "governor")
    box = stage.state.box
    for card, total in ((0, 7 + 10 + 20 + 40), (2, 77 + 2 + 3)):
        stage.run(PayFinale(0, card))
        assert stage.state.finale_points[0] == total
    assert str(PRESENTER.card_text(box.finale[2], box)).endswith("scores 1 for each percussion card and 3 points.")
    data["finale"][0]["also"] = [*FURTHER_PARTS, *FURTHER_PARTS[:1]]
    with pytest.raises(ValueError, match="also"):
        set_up(data)


def test_members_start_as_the_cards_that_the_set_had():
    starts_as = SetCards.model_json_schema()["properties"]["members"]["starts_as"]
    data, usual = sized(2, 2, 2, 2), make_setup("festival", 3)
    for entry in data["sets"]:
        entry["members"] = starts_as["values"][entry[starts_as["by"]]]
    setup = set_up(data)
    assert setup.pack.box.ensemble == usual.pack.box.ensemble
    assert PRESENTER.guide(setup) == PRESENTER.guide(usual)


def test_the_gallery_has_every_note_as_it_was_typed():
    data = sized(3, 4, 2, 2)
    places = [data["sets"][1]["members"][2], data["finale"][3]]
    places += (data["ensemble"].setdefault(key, {}) for key in ("exotic_card", "minstrel_card", "dragon_2"))
    places += data["palace"].setdefault("knight", {}), data["festival_deck"].setdefault("festival_card", {})
    for at, place in enumerate(places):
        place["note"] = f"{{who}} {at}"
    points = {
        str(point) for _, cards in PRESENTER.guide(set_up(data)).gallery for card in cards for point in card.points
    }
    assert {place["note"] for place in places} <= points


def test_performing_uses_a_set_and_picking_uses_a_finale_card():
    data = sized(3, 4, 2, 2)
    data["sets"].reverse()
    stage = Stage(data)
    stage.select("tabor exotic")
    assert list(RULES.used_cards(stage.state, PERFORM)) == [("sets", 3)]
    assert list(RULES.used_cards(stage.state, finale_move(stage.state, 4))) == [("finale", 4)]


@pytest.mark.parametrize("sizes", [(5, 5, 5, 5), (2, 2, 3, 2)])
def test_bots_of_every_level_finish_a_game_with_other_sizes(sizes):
    data = sized(*sizes)
    data["basics"]["festivals"] = 2
    for card in data["finale"]:
        card["also"] = FURTHER_PARTS
    driver, bots = Driver.start(set_up(data, 4), 1), [make_bot(level, 1, iterations=1) for level in LEVELS]
    while not driver.is_over:
        seat = driver.to_act[0]
        driver.play(seat, bots[seat].choose(driver.view(seat)).notation)
        assert not RULES.faults(driver.state)
