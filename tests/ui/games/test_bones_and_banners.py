import pytest
from PySide6.QtCore import Qt

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Context
from festival_desktop.games.bones_and_banners.rules.army import reveal
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.strategy import RollDice
from festival_desktop.games.bones_and_banners.terms import UNIT
from festival_desktop.ui.games.bones_and_banners import layout
from festival_desktop.ui.games.bones_and_banners.cards import Close, Face, Print
from festival_desktop.ui.games.bones_and_banners.looks import Plot
from festival_desktop.ui.paint.lettering import glyph
from festival_desktop.ui.paint.shapes import middle
from tests.games.bones_and_banners.positions import (
    BOX,
    IDS,
    cards,
    hold,
    lose,
    named,
    offer,
    on_table,
    play,
    position,
    rest_of_round,
    run,
    scuffle,
    send,
    stack,
    stand,
    start_building,
    tactics,
)
from tests.ui.person import read
from tests.ui.test_window_suite import check_highlights, check_secrets, check_text


@pytest.fixture
def seated(join):
    def seated(driver, **table):
        person = join(driver, **table)
        if person.button("lift"):
            person.use("lift")
        return person

    return seated


def in_hand(person, name):
    return person.piece(("card", *cards(name), 0))


def verdicts(person):
    return {key[1]: person.piece(key).look.icon == "check-bold" for key in person.on_stage() if key[0] == "verdict"}


def test_every_card_is_marked_honest_or_bluff_for_the_die_that_is_acting(seated):
    state = position()
    hold(state, 0, "cavalry wizard knights")
    person = seated(tactics(state, "horse horse"))
    marks = {name: in_hand(person, name).look.label.text for name in ("cavalry", "wizard", "knights")}
    assert marks == {"cavalry": "Honest", "wizard": "Bluff", "knights": "Bolster"}


def test_every_target_is_marked_and_a_bluff_says_what_it_risks(seated):
    state = position()
    send(state, 1, "wizard", "sword", "attack")
    hold(state, 0, "knights")
    person = seated(tactics(state, "horse horse"))
    person.pick("choose knights")
    assert verdicts(person) == {"attack": False, "defend": False, "at lost pile": False, "at unit 1": True}
    person.hover(person.choice("attack"))
    assert "A bluff | Knights: it needs two dice for that target. It wins a cube unseen if" in person.words("side")
    person.hover(person.choice("at lost pile"))
    assert "The scuffle is sure to turn it over. It is then lost." in person.words("side")
    person.pick("bolster")
    person.hover(person.choice("attack"))
    assert person.words("side") == "An honest play | Knights will attack Player 2’s village with 3 banners."
    assert {"aim", "ghost"} <= person.on_stage()


def test_a_played_unit_keeps_its_mark_for_its_owner_and_looks_like_any_other_to_the_rival(seated):
    def sights(name):
        state = position()
        hold(state, 0, "cavalry wizard")
        hold(state, 1, "archers")
        person = seated(tactics(state, "horse horse", "mystic"))
        person.pick(f"choose {name}")
        person.pick("attack")
        own = person.words(("insight", 1))
        play(person.driver, "recruit unit", "keep")
        person.table.game.resume()
        person.use("lift")
        return own, person.shown()

    (honest, first), (bluff, second) = sights("cavalry"), sights("wizard")
    assert (honest, bluff) == ("Cavalry | Honest", "Wizard | Bluff")
    assert first == second


def test_a_picked_card_can_be_switched_for_another_or_put_back(seated):
    state = position()
    hold(state, 0, "cavalry wizard")
    person = seated(tactics(state, "horse"))
    person.pick("choose cavalry")
    person.click_piece(in_hand(person, "wizard"))
    assert named(state.picked) == "wizard"
    person.click_piece(in_hand(person, "wizard"))
    assert (state.picked, person.driver.moves) == ([], [])


@pytest.mark.parametrize("picked", ["", "cavalry", "archers"])
def test_a_card_can_be_dragged_onto_its_target(seated, picked):
    state = position()
    send(state, 1, "wizard", "sword", "attack")
    hold(state, 0, "cavalry archers")
    person = seated(tactics(state, "bow mystic"))
    if picked:
        person.pick(f"choose {picked}")
    person.drag(in_hand(person, "archers"), person.piece(("unit", 1)).at)
    assert (on_table(state), state.units[-1].target) == ("wizard archers", 1)


def test_the_dice_draft_needs_no_curtain(join):
    person = join(run(position(), RollDice()))
    while person.driver.decision.tag == "pick-die":
        assert (person.moment.curtain, person.moment.view.seat) == (None, None)
        person.choose()
    assert len(person.driver.moves) == 8


def test_in_the_draft_a_hand_is_shown_only_on_request_and_only_for_that_pick(join):
    state = position()
    hold(state, 0, "cavalry recruiter")
    person = join(run(state, RollDice()))
    assert "use recruiter" not in map(str, person.moment.moves)
    person.use("look")
    assert person.moment.view.seat is None
    person.use("lift")
    person.use("hide")
    assert (person.moment.curtain, person.moment.view.seat, person.moment.actor) == (None, None, 0)
    person.use("look")
    person.use("lift")
    person.pick("use recruiter")
    person.use("hide")
    assert person.moment.curtain
    person.use("lift")
    person.pick("apply")
    assert len(state.hands[0][UNIT]) == 4
    person.choose()
    assert (person.moment.curtain, person.moment.view.seat, person.moment.actor) == (None, None, 1)


def test_a_drawn_card_lies_open_only_to_whoever_drew_it(seated):
    state = position()
    offer(state, "sapper")
    stack(state, "druid")
    person = seated(tactics(state, "boot"))
    person.choose(person.choice("recruit unit"))
    assert "Druid" in person.words("drawn")
    person.use("hide")
    assert "Druid" not in person.words()


def test_a_drawn_card_is_swapped_with_one_button(seated):
    state = position()
    offer(state, "sapper")
    stack(state, "druid")
    person = seated(tactics(state, "boot"))
    person.choose(person.choice("recruit unit"))
    assert person.button("shortcut").look.spoken == "Take Sapper"
    person.use("shortcut")
    assert [str(state.box.chooses[card]) for card in person.driver.state.hands[0][UNIT]] == ["choose sapper"]


def test_a_window_can_be_passed_for_the_rest_of_the_round(seated):
    state = position()
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    person = seated(rest_of_round(state))
    person.pick("pass round")
    assert (state.round, state.cubes) == (4, [0, 1])


def test_the_scuffle_and_showdown_play_out_one_step_at_a_time_each_with_its_reason(seated):
    state = position()
    hold(state, 0, "gambler")
    send(state, 0, "archers", "bow", send(state, 1, "cavalry", "horse", "attack"))
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "wizard", "boot", "attack")
    person, steps = seated(rest_of_round(state), open_hands=True), []
    person.table.game.pace = 0.001

    def note():
        if person.moment.narration:
            steps.append((person.words("prompt"), len(person.moment.view.state.units)))

    person.table.model.changed.connect(note)
    person.choose(person.choice("pass round"))
    person.wait_until(lambda: person.moment.actor == 1, "the next round")
    for words, units in (
        ("The scuffle reveals unit 2 (Archers)", 4),
        ("moves to slay unit 1 (Cavalry)", 4),
        ("is lost, as nothing protects it", 3),
        ("was bluffing and is lost: a Boot die does not suit it", 2),
        ("holds the village by 2 banners to 0", 2),
    ):
        assert [count for text, count in steps if words in text] == [units]


def test_what_follows_a_pass_is_shown_to_both_even_if_the_same_seat_is_asked_next(seated):
    state = position()
    hold(state, 0, "gambler")
    stand(state, 0, "shrine")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 0, "knights", "sword", send(state, 1, "cavalry", "horse", "attack", 2))
    person, steps = seated(play(rest_of_round(state), "pass")), []
    person.table.game.pace = 0.001
    person.table.model.changed.connect(lambda: steps.append((str(person.moment.narration), person.moment.view.seat)))
    person.use("look")
    person.use("lift")
    person.choose(person.choice("pass"))
    person.wait_until(lambda: person.moment.calls, "the call to look", 5)
    person.forget_last_press()
    person.use("go-on")
    person.wait_until(lambda: person.moment.actor is not None, "the next window")
    assert [viewer for told, viewer in steps if "loses the duel and is lost" in told] == [None]


def test_a_face_up_units_banners_do_not_give_away_who_is_attacking_it(seated):
    state = position()
    halberdiers = send(state, 1, "halberdiers", "boot", "defend")
    reveal(state, state.unit(halberdiers), Context(Chance(0)))
    send(state, 0, "cavalry", "horse", "attack")
    assert seated(run(state)).piece(("unit", halberdiers)).look.printed.banners == 2


def test_the_lost_pile_can_be_looked_through_and_put_away(seated):
    state = position()
    lose(state, 1, "knights knights seer")
    person = seated(run(state, Rally(0)))
    for close in (lambda: person.use("close"), lambda: person.key(Qt.Key.Key_Escape), lambda: person.pick("draw 2")):
        person.click_piece(person.piece("lost"))
        assert "×2" in person.words(("lost", *cards("knights")))
        person.hover(person.piece(("lost", *cards("seer"))))
        person.wait_until(lambda: "zoom" in person.on_stage(), "the close-up")
        assert "Look at all of the rival’s face-down units." in person.words("zoom")
        close()
        assert ("lost-sheet" not in person.on_stage(), person.table.picker.selected) == (True, "")


def test_a_unit_is_revived_from_the_spread_pile_with_no_curtain(join):
    state = position()
    lose(state, 1, "knights wizard seer")
    send(state, 0, "cleric", "mystic", "lost")
    person = join(scuffle(state))
    check_highlights(person)
    person.choose(person.choice("revive wizard"))
    assert "wizard" in named(state.unders[0])


def test_keywords_explain_themselves_on_hover_and_on_focus(seated):
    state = position()
    hold(state, 0, "woodkeepers")
    for point in (lambda p: p.hover(in_hand(p, "woodkeepers")), lambda p: p.key(Qt.Key.Key_Right)):
        person = seated(tactics(state.copy(), "bow"))
        point(person)
        person.wait_until(lambda person=person: "zoom" in person.on_stage(), "the close-up")
        assert "Immune: that kind of attack does nothing to it." in person.words("zoom")
        assert "Loyalist · partly ours" in person.words("zoom")


@pytest.mark.parametrize(
    "moves",
    [
        "use gambler, turn horse, to bow",
        "use tavern, pay archers, turn sword, to mystic",
        "use forge, pay archers, on unit 1",
        "use mill, pay archers, apply",
        "use marshal, redirect unit 1, at unit 2",
        "use seer, apply",
        "use inquisitor, on unit 2",
        "use pathfinder, on unit 1",
    ],
)
def test_advisors_and_actions_are_used_on_the_pieces(seated, moves):
    state = position()
    hold(state, 0, "archers gambler marshal seer inquisitor pathfinder")
    stand(state, 0, "tavern forge mill")
    send(state, 0, "wizard", "sword", "attack")
    send(state, 1, "cavalry", "horse", "attack")
    person = seated(tactics(state, "sword horse"))
    for move in moves.split(", "):
        person.pick(move)
        check_highlights(person)
        check_text(person)
    assert ", ".join(made.notation for made in person.driver.moves) == moves


def test_a_crowded_table_can_still_be_read_and_played(seated):
    state = position()
    for name in IDS[:7]:
        send(state, 0, name, "boot", "attack")
        send(state, 1, name, "boot", len(state.units), 2)
    hold(state, 0, " ".join(IDS[8:24]) + " herald gambler")
    stand(state, 0, " ".join(IDS[24:32]))
    start_building(state, 0, IDS[32])
    person = seated(tactics(state, "boot boot"))
    for move in ("choose druid", "at unit 14"):
        check_highlights(person)
        check_text(person)
        check_secrets(person, Chance(1))
        person.pick(move)
    assert person.table.picker.piece_at(middle(layout.village(0))).key == ("village", 0)


@pytest.mark.parametrize("card", range(len(IDS)), ids=IDS)
def test_every_card_has_a_picture_and_fits_wherever_it_is_shown(card):
    entry, printed = BOX.cards[card], Print.of(BOX, card)
    assert glyph(entry.picture) != glyph("no-such-icon")
    looks = Close.of(BOX, card), Face(132, 160, printed), Plot(200, 42, entry.picture, entry.title, True)
    for look in (*looks, *[Face(96, 144, printed)] * (card not in BOX.army)):
        written = read(look.draw)
        assert entry.title in [each.text for each in written]
        assert not [each.text for each in written if each.clipped]


def test_a_window_is_passed_with_no_curtain_and_no_hand_on_screen(join):
    state = position()
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    person = join(rest_of_round(state))
    assert (person.barrier(), person.moment.view.seat, "Herald" in person.words()) == (None, None, False)
    person.choose(person.choice("pass"))
    assert person.driver.state.cubes == [1, 0]
