"""The Festival deck, stages, stealing, Finale cards, the turn marker and the end."""

import pytest

from festival_desktop import IllegalMove
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION
from festival_desktop.games.festival.rules.finale import OfferFinales, worth
from festival_desktop.games.festival.rules.locations import Travel
from festival_desktop.games.festival.rules.rounds import BeginRound, EndRound, leaders
from tests.games.festival.positions import KINDS, finale, grant, hold, options, perform, play, position, run, turn


def on_stage(victim_plays, *principals):
    """Seat 1 is on a stage with these performances behind it, and seat 0 has just joined it."""
    state = position("city", "stage", "village", "village", festival=True)
    state.stages = [1]
    for names in victim_plays:
        perform(state, 1, names)
    grant(state, 0, *principals)
    return state, play(turn(state), "go stage")


def pays(state, seat, name):
    return worth(state, seat, state.box.finale[finale(state, name)])


def test_ruling_4_the_first_card_is_turned_in_round_4_and_none_just_after_a_festival():
    state = position("stage", "stage", "stage")
    state.round, state.festival_deck = 0, [FESTIVAL, FESTIVAL, FESTIVAL, PREPARATION, FESTIVAL, PREPARATION]
    driver, turned = run(state, BeginRound()), {}
    while driver.to_act:
        turned[state.round] = state.today
        play(driver, options(driver)[0])
    assert list(turned.values()) == [
        -1,
        -1,
        -1,
        PREPARATION,
        FESTIVAL,
        -1,
        PREPARATION,
        FESTIVAL,
        -1,
        FESTIVAL,
        -1,
        FESTIVAL,
    ]


def test_case_1_three_stages_fill_from_the_left_and_the_palace_is_too_far():
    state = position("city", "city", "palace", "village", festival=True)
    driver = play(run(state, *map(Travel, range(4))), "go stage", "go stage")
    with pytest.raises(IllegalMove, match="too far"):
        play(driver, "go stage")
    play(driver, "go city", "perform", "go stage")
    assert state.stages == [0, 1, 3]


def test_case_1_with_a_caravan_the_palace_seat_takes_the_last_stage():
    state = position("city", "city", "palace", "village", festival=True)
    grant(state, 2, "caravan")
    driver = play(run(state, *map(Travel, range(4))), "go stage", "go stage", "go stage")
    assert (state.stages, options(driver)) == ([0, 1, 2], ["go city", "go country", "go country without drawing"])
    with pytest.raises(IllegalMove, match="Every stage is taken"):
        play(driver, "go stage")


def test_ruling_7_on_a_stage_a_seat_performs_first_and_then_steals_and_cannot_draw():
    state = position("city", "stage", "village", festival=True)
    state.stages = [1]
    perform(state, 1, "tabor")
    hold(state, 0, "exotic")
    grant(state, 0, "arranger", "patroness")
    driver = play(turn(state), "go stage")
    assert options(driver) == ["add exotic", "perform"]
    assert options(play(driver, "add exotic", "perform")) == ["rob 1", "steal nothing"]
    assert (play(driver, "steal nothing").is_over, state.score(0)) == (True, 5)


@pytest.mark.parametrize(
    ("principal", "kinds"), [("arranger", ["tabor"]), ("composer", ["harp"]), ("director", ["alto", "bass"])]
)
def test_each_principal_steals_its_own_family_and_no_points_change_hands(principal, kinds):
    state, driver = on_stage(["tabor harp alto bass exotic"], principal)
    assert options(play(driver, "rob 1")) == [f"steal {kind}" for kind in kinds]
    assert play(driver, f"steal {kinds[0]}").is_over
    assert [state.loose_cards(seat, KINDS.index(kinds[0])) for seat in (0, 1)] == [1, 0]
    assert (state.score(0), state.score(1)) == (0, 9)


def test_ruling_7_a_seat_steals_one_card_for_each_principal():
    state, driver = on_stage(["tabor tabor harp"], "arranger", "composer", "director")
    assert play(driver, "rob 1", "steal tabor", "rob 1", "steal harp").is_over
    assert sum(state.loose[: len(KINDS)]) == 2


def test_ruling_7_only_a_seat_that_is_already_on_a_stage_can_be_robbed():
    state, driver = on_stage(["tabor"], "arranger")
    state.loose[2 * len(KINDS)] = 1
    with pytest.raises(IllegalMove, match="Player 3 is not on a stage"):
        play(driver, "rob 2")


def test_case_3_a_minstrel_is_never_offered_to_a_thief_and_keeps_its_role_when_its_set_breaks():
    state, driver = on_stage(["tabor minstrel minstrel"], "arranger")
    assert options(play(driver, "rob 1")) == ["steal tabor from set 1"]
    play(driver, "steal tabor from set 1")
    assert (state.stand_ins[len(KINDS) : len(KINDS) + 3], state.groups) == ([0, 1, 1], [])


def test_ruling_7_a_broken_set_and_its_superset_no_longer_count_for_symmetry():
    state, driver = on_stage(["soprano alto tenor bass", "soprano alto"], "director")
    assert (pays(state, 1, "symmetry choir"), pays(state, 1, "symmetry superset")) == (6, 6)
    plain = play(driver.copy(), "rob 1", "steal alto from set 3").state
    assert (pays(plain, 1, "symmetry choir"), pays(plain, 1, "symmetry superset")) == (4, 6)
    play(driver, "rob 1", "steal alto from set 1")
    assert (pays(state, 1, "symmetry choir"), pays(state, 1, "symmetry superset")) == (4, 0)
    assert (pays(state, 0, "grandeur choir"), pays(state, 1, "grandeur choir"), state.score(1)) == (1, 5, 17)


def test_ruling_7_a_stolen_card_is_loose_and_finishes_no_set():
    state, driver = on_stage(["alto"], "director")
    state.deck.remove(KINDS.index("soprano"))
    state.loose[KINDS.index("soprano")] = 1
    play(driver, "rob 1", "steal alto")
    assert (pays(state, 0, "symmetry choir"), pays(state, 0, "grandeur choir")) == (0, 2)


def test_the_finale_draft_has_a_card_for_each_seat_on_a_stage_and_goes_from_the_left():
    state = position("stage", "village", "stage", "stage", festival=True)
    first, second = finale(state, "first-place"), finale(state, "second-place")
    state.stages, state.finale_deck, state.finales[2] = [2, 0, 3], [second, first, first, second], [first]
    driver = run(state, OfferFinales())
    assert (driver.to_act, options(driver)) == ((2,), ["take first-place", "take second-place"])
    play(driver, "take first-place", "take second-place", "take first-place")
    assert (state.finales, state.finale_deck, state.score(2)) == ([[second], [], [first, first], [first]], [second], 0)


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("first-place", 7),
        ("second-place", 4),
        ("grandeur percussion", 6),
        ("grandeur melodic", 3),
        ("grandeur choir", 7),
        ("grandeur exotic", 6),
        ("prestige", 27),
        ("symmetry percussion", 8),
        ("symmetry melodic", 6),
        ("symmetry choir", 6),
        ("symmetry superset", 6),
    ],
)
def test_each_finale_card_pays_at_the_end(name, points):
    """Minstrels count for Symmetry and not for Grandeur."""
    state = position("city", "village", "village", festival=True)
    for names in (
        "tabor tambourine cymbals tabor",
        "tabor cymbals minstrel",
        "lute harp flute minstrel",
        "soprano alto tenor bass",
        "tenor bass bass exotic exotic",
    ):
        perform(state, 0, names)
    grant(state, 0, "governor", "arranger", "director", "knight", "caravan")
    state.turned, state.finales[0], before = [FESTIVAL] * 4, [finale(state, name)], state.score(0)
    assert run(state, EndRound()).is_over
    assert state.score(0) - before == points


@pytest.mark.parametrize(
    ("scores", "holder", "taker"), [((5, 3, 9, 4), 0, 1), ((3, 9, 5, 3), 1, 3), ((3, 3, 9, 3), 1, 1)]
)
def test_ruling_10_the_lowest_score_takes_the_marker_and_a_tie_goes_clockwise_from_the_holder(scores, holder, taker):
    state = position("stage", "stage", "village", "village", festival=True)
    state.card_points, state.marker, state.stages = list(scores), holder, [0, 1]
    assert run(state, EndRound()).to_act == (taker,)
    assert (state.stages, options(turn(state))) == ([], ["go city", "go village", "go village without drawing"])


def test_the_marker_stays_after_an_ordinary_round():
    state = position("city", "city", "village")
    state.card_points = [9, 0, 0]
    assert run(state, EndRound()).to_act == (0,)


def test_case_6_in_the_last_round_a_seat_that_reaches_neither_stage_nor_city_plays_no_cards():
    state = position("country", "city", "palace")
    state.turned, state.festival_deck = [FESTIVAL] * 3, [FESTIVAL]
    for seat in range(3):
        hold(state, seat, "exotic")
    state.deck, state.finale_deck = [], [finale(state, "second-place")]
    driver = play(run(state, BeginRound()), "go village", "go stage", "add exotic", "perform")
    assert play(driver, "go city", "add exotic", "perform", "take second-place").is_over
    assert [state.score(seat) for seat in range(3)] == [0, 9, 5]


@pytest.mark.parametrize(("powers", "winners"), [(["knight", "captain"], (1,)), (["knight"], (0, 1))])
def test_ruling_12_a_tie_goes_to_the_most_palace_cards_and_then_is_shared(powers, winners):
    state = position("city", "city", "village")
    state.card_points = [20, 20, 19]
    grant(state, 0, "governor")
    grant(state, 1, *powers)
    grant(state, 2, "governor", "knight", "patroness")
    assert leaders(state) == winners
