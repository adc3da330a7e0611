"""Travel, drawing, Dragons and the Palace cards that change them."""

import pytest

from festival_desktop import IllegalMove, Match, make_bot
from festival_desktop.games.festival.cards import POWERS
from festival_desktop.games.festival.rules.locations import Travel
from festival_desktop.games.festival.rules.road import PLACES
from tests.games.festival.positions import cards, grant, hold, named, options, play, position, run, stack, turn
from tests.kit import Scripted

SEVEN = "tabor tabor lute harp soprano tenor exotic"


def destinations(state, seat=0):
    return " ".join(move.removeprefix("go ") for move in options(turn(state.copy(), seat)) if "without" not in move)


def test_the_decks_have_the_publishers_sizes_and_everyone_starts_empty_handed_between_city_and_village():
    match = Match.new("festival", 3, seed=1)
    state = match.view(0).state
    assert [len(deck) for deck in (state.deck, state.finale_deck, state.palace_deck, state.festival_deck)] == [
        142,
        29,
        21,
        18,
    ]
    assert (state.hands, destinations(state)) == ([[], [], []], "city village")


@pytest.mark.parametrize(
    ("start", "powers", "festival", "reached"),
    [
        ("palace", [], False, "city"),
        ("city", [], False, "palace village"),
        ("village", [], False, "city country"),
        ("country", [], False, "village"),
        ("city", [], True, "palace village stage"),
        ("village", [], True, "city country stage"),
        ("palace", [], True, "city"),
        ("country", [], True, "village"),
        ("palace", ["captain"], False, "city country"),
        ("country", ["captain"], False, "palace village"),
        ("palace", ["caravan"], True, "city village stage"),
        ("country", ["caravan"], True, "city village stage"),
        ("stage", ["caravan"], False, "palace city village country"),
        ("city", ["caravan"], False, "palace village country"),
        ("country", ["caravan", "captain"], False, "palace city village"),
    ],
)
def test_rulings_1_and_3_where_a_turn_can_end_with_and_without_captain_and_caravan(start, powers, festival, reached):
    state = position(start, "village", "village", festival=festival)
    grant(state, 0, *powers)
    assert destinations(state) == reached


def test_ruling_3_no_turn_ends_where_it_began():
    state = position("city", "village", "village")
    grant(state, 0, "caravan")
    with pytest.raises(IllegalMove, match="cannot end where it began"):
        play(turn(state), "go city")


def test_ruling_3_a_caravan_may_pass_a_full_palace():
    state = position("country", "palace", "village")
    grant(state, 0, "caravan", "captain")
    assert destinations(state) == "city village"


@pytest.mark.parametrize(("players", "inside", "room"), [(5, 0, True), (5, 1, False), (6, 1, True), (7, 2, False)])
def test_ruling_2_the_palace_holds_one_seat_or_two_with_six_or_seven(players, inside, room):
    state = position("city", *["palace"] * inside, *["village"] * (players - 1 - inside))
    assert ("palace" in destinations(state)) == room


def test_case_4_a_second_visit_to_the_palace_must_wait_for_the_first_festival():
    state = position("city", "village", "village")
    play(turn(state), "go palace")
    play(turn(state), "go city", "perform")
    with pytest.raises(IllegalMove, match="twice before the first Festival"):
        play(turn(state.copy()), "go palace")
    state.turned = [state.festival_deck.pop()]
    assert "palace" in destinations(state)


@pytest.mark.parametrize("power", POWERS)
def test_the_palace_gives_its_top_card_and_a_duplicate_is_discarded_for_good(power):
    state, card = position("city", "village", "village", festival=True), POWERS.index(power)
    state.palace_deck = [card, card]
    for _ in range(2):
        state.places[0] = 1
        play(turn(state), "go palace")
    assert (state.powers[0], state.palace_discards, state.palace_deck) == (1 << card, [card], [])


def test_ruling_9_an_empty_palace_deck_gives_nothing():
    state = position("city", "village", "village")
    state.palace_deck = []
    assert play(turn(state), "go palace").is_over
    assert state.powers[0] == 0


@pytest.mark.parametrize(
    ("start", "moves", "drawn"),
    [
        ("village", ["go city", "draw 1"], "lute"),
        ("city", ["go village"], "lute harp"),
        ("village", ["go country"], "lute harp flute"),
    ],
)
def test_city_village_and_country_draw_one_two_and_three(start, moves, drawn):
    state = position(start, "village", "village")
    stack(state, "lute harp flute")
    assert play(turn(state), *moves).is_over
    assert named(state.hands[0]) == drawn


def test_the_patroness_may_draw_two_in_the_city():
    state = position("village", "village", "village")
    stack(state, "lute harp")
    assert options(play(turn(state.copy()), "go city")) == ["draw 1", "perform"]
    grant(state, 0, "patroness")
    driver = play(turn(state), "go city")
    assert options(driver) == ["draw 1", "draw 2", "perform"]
    play(driver, "draw 2")
    assert named(state.hands[0]) == "lute harp"


def test_in_the_city_a_seat_draws_or_performs_but_not_both():
    state = position("village", "village", "village")
    hold(state, 0, "exotic")
    driver = play(turn(state), "go city", "add exotic")
    with pytest.raises(IllegalMove, match="draw or perform, not both"):
        play(driver, "draw 1")
    assert play(driver, "perform").is_over


@pytest.mark.parametrize(("powers", "limit"), [([], 7), (["governor"], 9)])
def test_the_hand_limit_is_seven_or_nine_with_the_governor(powers, limit):
    state = position("village", "village", "village")
    grant(state, 0, *powers)
    hold(state, 0, SEVEN)
    stack(state, "bass bass bass")
    assert play(turn(state), "go country", *["discard bass"] * (10 - limit)).is_over
    assert len(state.hands[0]) == limit


def test_ruling_8_the_limit_holds_in_the_city_too():
    state = position("village", "village", "village")
    hold(state, 0, SEVEN)
    stack(state, "bass")
    assert play(turn(state), "go city", "draw 1").decision.tag == "discard"


def test_case_5_a_seat_discards_down_to_the_limit_and_then_loses_cards_to_the_dragon():
    state = position("village", "village", "village")
    hold(state, 0, SEVEN)
    stack(state, "bass great-dragon alto")
    driver = play(turn(state, chance=Scripted(6, 0)), "go country")
    assert len(state.hands[0]) == 9
    play(driver, "discard bass", "discard alto")
    assert named(state.hands[0]) == "tabor lute harp soprano tenor"
    assert named(state.discards) == "great-dragon bass alto exotic tabor"


@pytest.mark.parametrize(("held", "left"), [(SEVEN, 4), ("", 0)])
def test_ruling_8_a_dragon_counts_as_a_card_drawn_and_dragons_add_up(held, left):
    state = position("village", "village", "village")
    hold(state, 0, held)
    stack(state, "dragon great-dragon bass")
    play(turn(state), "go country", *(["discard bass"] if held else []))
    assert (len(state.hands[0]), len(state.deck)) == (left, 139 - len(cards(held)))


def test_ruling_8_the_knight_slays_and_replaces_every_dragon():
    state = position("city", "village", "village")
    grant(state, 0, "knight")
    stack(state, "dragon great-dragon lute dragon harp")
    play(turn(state), "go village")
    assert (named(state.hands[0]), named(state.slain), state.discards) == (
        "lute harp",
        "dragon dragon great-dragon",
        [],
    )


def test_an_empty_deck_is_made_again_from_the_discards_with_their_dragons():
    state = position("city", "village", "village")
    state.deck, state.discards, state.discarders = cards("lute"), cards("dragon"), [-1]
    play(turn(state), "go village")
    assert (state.hands[0], named(state.discards)) == ([], "dragon lute")


def test_ruling_9_with_no_deck_and_no_discards_a_seat_draws_what_there_is():
    state = position("village", "village", "village")
    state.deck = cards("lute")
    assert play(turn(state), "go country").is_over
    assert named(state.hands[0]) == "lute"


def test_ruling_11_hands_and_discards_are_secret_but_their_sizes_are_not():
    state = position("village", "village", "village")
    hold(state, 0, SEVEN)
    stack(state, "bass")
    driver = play(run(state, Travel(0), Travel(1)), "go city", "draw 1", "discard exotic")
    own, other = driver.view(0).state, driver.view(1).state
    assert (named(own.discards), other.discards, other.hands[0]) == ("exotic", [-2], [-2] * 7)


@pytest.mark.parametrize(("start", "place"), [("city", "palace"), ("city", "village"), ("village", "country")])
def test_ruling_13_a_draw_may_be_declined(start, place):
    state = position(start, "city", "city")
    stack(state, "dragon")
    hold(state, 0, "lute")
    decks = len(state.deck), len(state.palace_deck)
    driver = play(turn(state), f"go {place} without drawing")
    assert (PLACES[state.places[0]], named(state.hands[0]), state.powers[0]) == (place, "lute", 0)
    assert ((len(state.deck), len(state.palace_deck)), driver.moves[-1].revealed) == (decks, False)


def test_ruling_13_a_visit_to_the_palace_counts_though_no_card_is_taken():
    state = position("city", "city", "city")
    play(turn(state), "go palace without drawing")
    state.places[0] = PLACES.index("city")
    assert destinations(state) == "village"


@pytest.mark.parametrize(
    ("start", "hand", "powers", "usual"),
    [
        ("country", "lute", [], "go village"),
        ("country", SEVEN, [], "None"),
        ("country", SEVEN, ["knight"], "go village"),
        ("village", "", [], "None"),
    ],
)
def test_drawing_is_the_usual_answer_where_there_is_one_way_and_the_hand_has_room(start, hand, powers, usual):
    state = position(start, "city", "city")
    hold(state, 0, hand)
    grant(state, 0, *powers)
    assert str(Travel(0).usual(state, 0)) == usual


@pytest.mark.parametrize("level", ["casual", "skilled"])
@pytest.mark.parametrize(
    ("hand", "move"),
    [("exotic exotic exotic exotic exotic exotic exotic", "go village without drawing"), ("exotic", "go village")],
)
def test_a_bot_declines_a_draw_that_could_only_burn_a_fine_hand(level, hand, move):
    state = position("country", "city", "city")
    hold(state, 0, hand)
    assert str(make_bot(level, 1).choose(turn(state).view(0))) == move
