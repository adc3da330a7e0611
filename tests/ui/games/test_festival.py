import pytest

from festival_desktop.games.festival.cards import POWERS
from festival_desktop.games.festival.rules.finale import OfferFinales
from festival_desktop.games.festival.rules.locations import Travel
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.rounds import EndRound
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import COLOURS
from festival_desktop.ui.games.festival import layout
from festival_desktop.ui.games.festival.looks import emblems
from festival_desktop.ui.games.festival.troupe import Troupe
from festival_desktop.ui.paint.theme import seat_style
from tests.games.festival.positions import KINDS, USUAL, finale, grant, hold, named, perform, play, position, run, stack
from tests.ui.person import read


@pytest.fixture
def performing(join):
    def performing(names):
        state = position("city", "village", "village")
        hold(state, 0, names)
        person = join(run(state, Perform(0), Travel(1)))
        person.use("lift")
        return person

    return performing


def test_selected_cards_are_grouped_and_summed_before_they_are_played(performing):
    person = performing("soprano alto tenor minstrel tabor")
    for kind in ("soprano", "alto", "tenor", "minstrel"):
        person.pick(f"add {kind}")
    assert person.words("side") == "Your performance | Cards | +4 | Whole sets | +4 | Supersets | +5 | In all | +13"
    assert "Bass" in person.words(("card", KINDS.index("minstrel"), 0))
    assert person.driver.state.score(0) == 0
    person.pick("perform")
    assert (person.driver.state.score(0), named(person.driver.state.hands[0])) == (13, "tabor")


def test_a_minstrel_can_be_moved_and_moved_back_and_any_card_taken_out(performing):
    person = performing("tabor cymbals alto minstrel")
    for move in ("add tabor", "add cymbals", "add alto", "add minstrel", "minstrel as soprano"):
        person.pick(move)
    assert person.words("side").endswith("+6")
    person.click_piece(person.piece(("role", 0)))
    assert person.words("side").endswith("+9")
    person.pick("minstrel as soprano")
    person.click_piece(person.piece(("card", KINDS.index("alto"), 0)))
    assert (named(person.driver.state.selected), person.driver.state.pinned) == ("tabor cymbals minstrel", [])


def test_the_hand_shows_which_card_would_finish_a_set(performing):
    person = performing("tabor cymbals lute soprano alto")
    assert person.piece(("label", 0)).look.emblem.icon == "art/tambourine"
    assert ("label", 1) not in person.on_stage()
    assert person.words(("label", 2)) == "Whole set"


def test_a_person_sees_what_they_drew_before_the_curtain_falls(join):
    state = position("city", "village", "village")
    hold(state, 0, "minstrel")
    hold(state, 1, "minstrel")
    stack(state, "lute exotic")
    person = join(run(state, Travel(0), Travel(1)))
    person.use("lift")
    person.drag(person.piece(("pawn", 0)), (layout.sign(2).center().x(), 300))
    assert "Player 1 drew Lute and Exotic." in person.words("prompt")
    assert (person.moment.undoer, ("card", KINDS.index("lute"), 0) in person.on_stage()) == (None, True)
    person.double_click(person.button("go-on"))
    assert person.moment.curtain.seat == 1
    assert "Lute" not in person.words()


def test_each_finale_card_on_offer_shows_its_worth_to_the_seat_that_picks(join):
    state = position("stage", "stage", "village", festival=True)
    perform(state, 1, "exotic exotic")
    cards = [finale(state, "grandeur exotic"), finale(state, "second-place")]
    state.stages, state.finale_deck = [1, 0], cards[:]
    person = join(run(state, OfferFinales(), EndRound()))
    assert person.moment.curtain is None
    assert [person.words(("worth", "finale", card, 0)) for card in cards] == ["Now +6", "Now +4"]


def test_a_theft_is_made_in_the_open_and_resumes_halfway(join, folder):
    state = position("city", "stage", "village", festival=True)
    state.stages = [1]
    perform(state, 1, "tabor cymbals minstrel tabor")
    grant(state, 0, "arranger")
    person = join(play(run(state, Travel(0), Travel(2)), "go stage"))
    person.pick("rob 1")
    person.window.shell.saver.autosave.wait()
    person.window.shell.saver.open(folder.latest())
    assert person.moment.curtain is None
    assert {piece.move for piece in person.highlighted()} == {
        "steal tabor",
        "steal tabor from set 1",
        "steal cymbals from set 1",
    }
    person.click_piece(person.piece(("troupe", 1)))
    person.pick("rob 1")
    person.hover(person.choice("steal cymbals from set 1"))
    assert "its set is broken" in person.words("side")
    person.pick("steal cymbals from set 1")
    assert person.driver.state.groups == []


@pytest.mark.parametrize("seats", range(3, 8))
def test_a_crowded_display_is_legible(seats):
    rect = layout.troupe(0, seats)
    finales = (("#ffc15a", "trophy", "", 12),) * 4
    look = Troupe(
        rect.width(),
        rect.height(),
        seat_style("Alexandra", COLOURS[0]),
        (3, 3, 4, 4),
        (9,) * len(KINDS),
        3,
        tuple((power, "") for power in range(len(POWERS))),
        finales,
        emblems(make_setup("festival", seats).pack.box),
        USUAL.members,
    )
    assert not [written.text for written in read(look.draw) if written.clipped or written.size < 17]


def test_a_place_can_be_clicked_by_its_picture(sit):
    person = sit(make_setup("festival", 3))
    houses = person.pixel((layout.sign(2).center().x(), 262))
    person.click(houses)
    person.click(houses)
    assert person.driver.moves[-1].notation == "go village"


def test_undo_takes_back_the_last_card_selected_even_after_another_was_taken_out(performing):
    person = performing("minstrel soprano alto tenor")
    for kind in ("minstrel", "soprano", "alto", "tenor"):
        person.pick(f"add {kind}")
    person.click_piece(person.piece(("card", KINDS.index("alto"), 0)))
    person.use("undo")
    assert named(person.driver.state.selected) == "soprano minstrel"


def test_the_button_by_a_sign_goes_there_without_drawing_in_as_many_clicks(join):
    person = join(run(position("city", "village", "village"), Travel(0), Travel(1)), open_hands=True)
    person.hover(person.choice("go village without drawing"))
    assert "no Dragon can burn it" in person.words("side")
    person.choose(person.choice("go village without drawing"))
    assert (person.driver.state.hands[0], person.moment.actor) == ([], 1)


@pytest.mark.parametrize(("unticks", "asked"), [(False, 1), (True, 0)])
def test_the_draw_on_a_one_way_road_takes_no_click_unless_the_seat_would_rather_be_asked(join, unticks, asked):
    state = position("village", "village", "village")
    stack(state, "lute lute harp harp tabor")
    person = join(run(state, Travel(0), Travel(0), Travel(1)), open_hands=True)
    if unticks:
        person.use("unasked")
    person.choose(person.choice("go country"))
    assert person.moment.actor == asked
