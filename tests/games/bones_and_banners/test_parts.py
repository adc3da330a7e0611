"""Cards with several parts, and the other effects that only an owner's pack has."""

import pytest

from festival_desktop import IllegalMove, make_bot
from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.games.bones_and_banners.rules.card_text import card_lines
from festival_desktop.games.bones_and_banners.rules.steps.parts import ChoosePart
from festival_desktop.games.bones_and_banners.rules.steps.windows import is_asked
from festival_desktop.games.bones_and_banners.rules.strength import banners, benefit, suits
from festival_desktop.games.bones_and_banners.terms import SYMBOLS, UNIT
from festival_desktop.match import Match
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from tests.games.bones_and_banners.positions import (
    SETUP,
    cards,
    edited,
    hold,
    legal,
    named,
    on_table,
    parts,
    play,
    position,
    rest_of_round,
    scuffle,
    send,
    stand,
    tactics,
)

PRESENTER = presenter_of(SETUP.game)


def skirmish(*effects):
    """Seat 0 holds a Herald with those effects. Unit 1 is its own, and unit 2 the rival's."""
    state = position(setup=edited(herald=parts(*effects)))
    hold(state, 0, "herald knights")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    return state


def test_an_advisors_parts_happen_in_order_and_then_its_seat_goes_on():
    state = skirmish("expose", {"does": "repel", "amount": 3}, {"does": "draw", "amount": 2}, "turn-die")
    driver = play(tactics(state, "sword"), "use herald", "on unit 2")
    assert (named(state.lost), legal(driver)) == ("herald", ["on unit 2"])
    play(driver, "on unit 2")
    assert (on_table(state), len(state.hands[0][UNIT])) == ("footsoldiers", 3)
    play(driver, "turn sword", "to horse")
    assert state.ready_dice(0) == [SYMBOLS.index("horse")]
    assert "choose knights" in legal(driver)


def test_a_part_that_cannot_be_done_is_left_out():
    state = skirmish("repel", "add-banners", "repel", "peek")
    driver = play(tactics(state, "sword"), "use herald", "on unit 1")
    assert (state.unit(1).extra, state.unit(2).spied) == (1, True)
    assert "choose knights" in legal(driver)


def test_a_card_none_of_whose_parts_can_be_done_says_all_that_it_needs():
    state = position(setup=edited(herald=parts("add-banners", "withdraw", "expose")))
    hold(state, 0, "herald")
    with pytest.raises(IllegalMove, match="needs one of your units on the table or a face-down enemy unit"):
        play(tactics(state, "sword"), "use herald")


def test_nothing_comes_between_a_cards_parts():
    state = skirmish("add-banners", "redirect")
    hold(state, 0, "seer")
    hold(state, 1, "recruiter")
    driver = play(rest_of_round(state), "use herald", "on unit 1")
    with pytest.raises(IllegalMove, match="Finish using Herald first"):
        play(driver, "use seer")
    assert not driver.any_forced_move()
    play(driver, "redirect unit 1", "attack")
    assert driver.to_act == (1,)


def test_a_game_is_saved_between_two_parts(tmp_path):
    driver = play(tactics(skirmish("peek", "turn-die"), "sword"), "use herald", "apply", "turn sword")
    Match(Sitting(driver, Party.unnamed(2))).save(tmp_path / "parts.festival")
    assert Match.load(tmp_path / "parts.festival").view(0).legal_moves == driver.view(0).legal_moves
    driver.state.agenda[-1] = ChoosePart(0, *cards("herald"), 2)
    assert SETUP.rules.faults(driver.state)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sees_a_card_through(level):
    state = skirmish("peek", "turn-die", "redirect", "withdraw")
    driver, bot = play(tactics(state, "bow"), "use herald", "apply"), make_bot(level, 1, iterations=2)
    while isinstance(driver.decision, ChoosePart):
        view = driver.view(0)
        assert "Herald" in str(PRESENTER.prompt(view, 0).hint)
        assert all(PRESENTER.preview(view, 0, move) and PRESENTER.label(view, move) for move in view.legal_moves)
        play(driver, bot.choose(view).notation)
    assert on_table(state) == "cavalry"


def test_a_building_gives_each_benefit_on_its_own_condition():
    wild = [{"does": "wild", "symbol": symbol} for symbol in ("bow", "horse")]
    setup = edited(palisade=parts("defence", {"does": "defence", "amount": 2, "when": "behind"}, *wild))
    for cubes, defence in (((0, 0), 1), ((0, 1), 3)):
        state = position(cubes, setup)
        stand(state, 0, "palisade")
        assert benefit(state, 0, "defence") == defence
    suited = [name for symbol, name in enumerate(SYMBOLS) if suits(state, 0, *cards("knights"), symbol)]
    assert suited == ["sword", "bow", "horse"]


def test_a_building_with_benefits_has_one_action_that_is_paid_for_once():
    state = position(setup=edited(mill=parts("assault", "draw", "add-banners")))
    stand(state, 0, "mill")
    hold(state, 0, "knights")
    assert not is_asked(state, 0)
    send(state, 0, "cavalry", "horse", "attack")
    assert is_asked(state, 0)
    play(tactics(state, "sword"), "use mill", "pay knights", "apply", "on unit 1")
    assert (named(state.lost), len(state.hands[0][UNIT]), state.unit(1).extra) == ("knights", 1, 1)
    assert benefit(state, 0, "assault") == 1
    assert [str(line)[:14] for line in card_lines(state.box, *cards("mill"))] == [
        "Your attack ha",
        "Action, at the",
        "Then: One of y",
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"forge": parts("add-banners", "draw")}, "for ever"),
        ({"forge": parts("defence", "peek", "withdraw")}, "for ever"),
        ({"palisade": parts("defence", "peek")}, "a cost goes with an action"),
        ({"forge": parts("defence", "rally")}, "a cost goes with an action"),
        ({"forge": parts("defence", {"does": "peek", "when": "behind"})}, "cannot have a condition"),
        ({"palisade": parts("defence", "wild")}, "a symbol goes with"),
        ({"granary": parts("rally", "rally")}, "only once"),
        ({"herald": parts("peek", "defence")}, "does"),
        ({"herald": parts(*["peek"] * 5)}, "more"),
        ({"outriders": {"draw_when_lost": 1}}, "never lost"),
    ],
)
def test_a_combination_that_makes_no_sense_is_refused_with_its_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        edited(**changes)


@pytest.mark.parametrize(
    ("seat", "cubes", "target", "extra"),
    [(0, (0, 0), "attack", 1 + 8), (1, (0, 0), "defend", 2), (1, (0, 1), "attack", 1 + 4), (0, (0, 1), "lost", 8)],
)
def test_every_bonus_that_holds_is_added(seat, cubes, target, extra):
    whens = "attacking", "defending", "ahead", "initiative"
    first, *more = ({"when": when, "banners": 2**at} for at, when in enumerate(whens))
    state = position(cubes, edited(cavalry={"bonus": first, "more_bonuses": more}))
    assert banners(state, state.unit(send(state, seat, "cavalry", "horse", target))) == 3 + extra


def test_a_unit_with_both_traits_passes_a_protector_and_retreats_from_its_bluff():
    state = position(setup=edited(archers={"trait": "both"}))
    ward = send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "cleric", "mystic", ward)
    send(state, 0, "archers", "bow", ward)
    send(state, 0, "archers", "boot", ward)
    scuffle(state)
    assert (named(state.lost), named(state.unders[0])) == ("cavalry", "archers")


@pytest.mark.parametrize(("dice", "lost", "drawn"), [(1, "cavalry", 2), (2, "", 0)])
def test_a_unit_can_be_immune_when_bolstered_and_draw_when_it_is_lost(dice, lost, drawn):
    state = position(setup=edited(cavalry={"bolstered": {"immune": ["slay"]}, "draw_when_lost": 2}))
    send(state, 0, "archers", "bow", send(state, 1, "cavalry", "horse", "attack", dice))
    scuffle(state)
    assert (named(state.lost), len(state.hands[1][UNIT])) == (lost, drawn)


def test_a_card_counts_as_used_when_its_choice_is_settled():
    state = skirmish("peek", "add-banners")
    hold(state, 0, "tavern")
    driver, used = tactics(state, "sword"), []
    for notation in ("use herald", "apply", "on unit 1", "choose knights", "attack"):
        used.append([*SETUP.rules.used_cards(state, driver.move(0, notation))])
        play(driver, notation)
    assert used == [[], [("advisors", 0)], [], [], [("loyalists", 5)]]
    assert [*SETUP.rules.used_cards(state, state.box.builds[cards("tavern")[0]])] == [("buildings", 1)]
    assert not SETUP.rules.used_cards(state, state.box.takes[cards("tavern")[0]])
