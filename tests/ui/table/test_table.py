"""What the frame gives every game, tried on Banner Festival."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from festival_desktop import GAMES
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import COLOURS, Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.looks.piece import Mark
from festival_desktop.ui.paint.theme import SEATS, seat_style
from festival_desktop.ui.scene import sprite_scene
from festival_desktop.ui.scene.game_table import seat_panel, table_type
from festival_desktop.ui.table.seats import SeatPanel, Stat
from tests.kit import after
from tests.ui.person import LEFT, PLAIN, read

TWO, FOUR = (make_setup("banner-festival", players) for players in (2, 4))
CTRL = Qt.KeyboardModifier.ControlModifier


def cards(person):
    return [key for key in person.on_stage() if key[0] == "card"]


@pytest.fixture
def person(sit):
    person = sit(FOUR)
    person.use("lift")
    return person


@pytest.fixture
def alone(sit):
    """Against bots, a card is revealed as soon as it is played."""
    person = sit(FOUR, bots=("random",) * 3)
    person.wait_until(lambda: person.driver.to_act == (0,), "the bots")
    return person


def test_a_card_that_can_be_taken_back_takes_one_click(person):
    assert not person.table.picker.locked
    person.click_piece(person.highlighted()[0])
    assert (len(person.driver.moves), person.moment.undoer) == (1, 0)


def test_a_card_that_cannot_is_selected_then_confirmed_and_the_selection_can_change(alone):
    person = alone
    first, second, *_ = person.highlighted()
    person.click_piece(first)
    person.click_piece(second)
    assert [piece.move for piece in person.highlighted() if piece.mark is Mark.SELECTED] == [second.move]
    person.use("cancel")
    assert not person.table.picker.selected
    person.click_piece(first)
    assert len(person.driver.moves) == 3
    person.click_piece(first)
    assert person.driver.moves[3].notation == first.move


def test_a_setting_turns_confirming_off(alone):
    alone.key(Qt.Key.Key_Comma, CTRL)
    alone.press("Confirm moves")
    alone.press("Back")
    alone.click_piece(alone.highlighted()[0])
    assert len(alone.driver.moves) > 3


def test_a_card_is_played_by_dragging_it_to_the_board_and_not_by_dropping_it_elsewhere(person):
    card = person.highlighted()[0]
    person.drag(card, (1400, 800))
    assert not person.driver.moves
    person.drag(card, (800, 400))
    assert person.driver.moves[-1].notation == card.move


def test_pointing_enlarges_a_card_and_so_does_focusing_it(person):
    first, second, *_ = person.highlighted()
    person.hover(first)
    assert person.piece(first.key).scale > 1
    person.key(Qt.Key.Key_Right)
    assert (person.piece(first.key).scale, person.piece(second.key).mark) == (1, Mark.FOCUSED)
    assert person.piece(second.key).scale > 1
    assert "could bring" in person.words("side")
    person.key(Qt.Key.Key_Return)
    person.key(Qt.Key.Key_Return)
    assert person.driver.moves[-1].notation == second.move


def test_a_click_on_scenery_or_a_fixed_piece_is_answered(person):
    person.click(person.pixel((700, 180)))
    assert "green outline" in person.words("refusal")
    person.click_piece(person.piece("pool"))
    assert "feast" in person.words("tip")


def test_the_curtain_names_who_is_next_and_leaves_no_hand_in_the_scene(person):
    person.choose()
    assert "Pass to Player 2" in person.words("curtain")
    assert not cards(person)
    assert "gate" in person.on_stage()
    assert "face down" not in person.words("journal")
    person.key(Qt.Key.Key_Return)
    assert len(cards(person)) == 8


def test_a_table_opens_with_its_curtain_whole(launch, monkeypatch):
    monkeypatch.setattr(sprite_scene, "LAYING_MS", 0)
    person = launch(instant=False)
    person.window.playing.sit_down(Sitting(after(FOUR, 1, 0), Party.unnamed(4)))
    sprites = person.table.sprite_scene.sprites
    assert "curtain" in sprites
    assert not [key for key, sprite in sprites.items() if sprite.is_stale]


@pytest.mark.parametrize("clicks", [2, 3, 4])
def test_a_double_click_never_lifts_the_next_curtain(sit, monkeypatch, clicks):
    """The worst case: the button of the next curtain lies just where the card was."""
    person = sit(FOUR)
    lift = person.button("lift")
    monkeypatch.setattr(
        "festival_desktop.ui.games.banner_festival.layout.HAND", lift.bounds.adjusted(-780, -50, 60, 50)
    )
    monkeypatch.setattr(
        "festival_desktop.ui.games.banner_festival.layout.SIDE_PANEL", lift.bounds.translated(-1000, -400)
    )
    person.table.confirm_moves = False
    person.use("lift")
    card = next(piece for piece in person.highlighted() if lift.bounds.contains(*piece.at))
    person.double_click(card, clicks)
    assert (len(person.driver.moves), person.moment.curtain.seat) == (1, 1)


def test_a_hasty_second_enter_does_not_lift_it_either(person):
    person.key(Qt.Key.Key_Right)
    person.key(Qt.Key.Key_Return)
    person.key(Qt.Key.Key_Return, quickly=True)
    assert person.moment.curtain.seat == 1


def test_one_key_hides_the_hand_with_its_preview(person):
    person.hover(person.highlighted()[0])
    person.key(Qt.Key.Key_H)
    assert not cards(person)
    assert "face down?" not in person.words()
    assert "could bring" not in person.words()
    person.use("lift")
    assert (person.moment.view.seat, len(cards(person))) == (0, 8)


def test_the_recap_tells_what_happened_since_that_seat_last_looked(person):
    while len(person.driver.moves) < 6:
        person.take_step()
    recap = [str(entry) for entry in person.moment.curtain.recap]
    assert len(recap) == 5
    assert sum(" was " in line for line in recap) == 4
    assert "moved the gate" in recap[-1]
    assert all(line in person.words("curtain") for line in recap)


def test_a_gate_move_takes_one_click_and_can_be_undone(sit):
    person = sit(FOUR, moves=4)
    person.use("lift")
    before = person.moment.view
    person.click_piece(person.highlighted()[0])
    assert (len(person.driver.moves), person.moment.curtain) == (5, None)
    person.use("undo")
    assert person.moment.view == before
    assert person.moment.undoer is None


def test_a_gate_move_that_turns_up_a_dummy_must_be_confirmed_and_stands(sit):
    person = sit(TWO)
    while not (person.highlighted() and person.highlighted()[0].move.startswith("gate")):
        person.take_step()
    person.click_piece(person.highlighted()[0])
    assert person.table.picker.selected
    person.use("confirm")
    assert person.button("undo") is None
    person.key(Qt.Key.Key_Z, CTRL)
    assert person.driver.moves[-1].notation.startswith("gate")


def test_a_face_down_card_can_be_taken_back_behind_its_owners_curtain_until_the_next_person_looks(person):
    person.choose()
    person.use("undo")
    assert (person.driver.moves, person.moment.curtain.seat, cards(person)) == ([], 0, [])
    person.use("lift")
    person.choose()
    person.use("lift")
    assert person.moment.undoer is None


def test_a_teaching_game_undoes_past_a_reveal_and_rewinds_to_any_point(sit):
    person = sit(FOUR, moves=60, teaching=True, open_hands=True)
    made = list(person.driver.moves)
    for _ in range(8):
        person.use("undo")
    assert person.driver.moves == made[:52]
    person.window.menus.actions["rewind"].trigger()
    person.window.page.list.setCurrentRow(2)
    person.press("Go back to here")
    assert (person.driver.moves, person.moment.actor) == (made[:2], made[2].seat)


def test_a_click_during_an_animation_skips_it_and_is_not_lost(sit):
    person = sit(TWO, seed=5, bots=("random",), instant=False)
    person.table.game.pace = 100
    person.wait_until(lambda: person.driver.to_act == (0,), "the bot")
    person.choose(person.choice("teal 1"))
    assert person.moment.narration
    assert not person.highlighted()
    person.click_piece(person.piece("prompt"))
    assert person.moment.occasion.billing.name == "bout"
    legal, picker = set(map(str, person.driver.options(0))), person.table.picker
    gate = next(each for each in person.shown() if each.move in legal and picker.piece_at(each.at).key == each.key)
    person.click_piece(gate)
    assert (person.moment.narration, picker.selected) == (None, gate.move)


def test_the_journal_pages_back_to_the_deal_and_folds_away(sit):
    person = sit(FOUR, moves=20)
    assert "dealt" not in person.words("journal")
    while person.button("older"):
        person.use("older")
    assert "Everyone was dealt 8 cards" in person.words("journal")
    person.use("fold")
    assert person.words("journal") == "Journal"


@pytest.mark.parametrize("seats", range(1, 8))
def test_up_to_seven_seat_panels_fit_their_column_with_nothing_overlapping(seats):
    rects = [seat_panel(seat, seats) for seat in range(seats)]
    assert all(SEATS.contains(rect) for rect in rects)
    assert not any(a.intersects(b) for a, b in pairwise(rects))
    stats = (Stat("flag", "14", "banners"),) * 3
    panel = SeatPanel(
        236, rects[0].height(), seat_style("Alexandra", COLOURS[-1]), True, "Choosing", 108, "points", stats, True
    )
    texts = read(panel.draw)
    assert not [written.text for written in texts if written.clipped or not panel.rect.contains(written.rect)]


@pytest.mark.parametrize("size", [(1440, 900), (2560, 1080), (3840, 2160)])
def test_clicks_land_in_a_window_of_any_shape(sit, size):
    person = sit(FOUR, size=size)
    person.play(4)
    assert len(person.driver.moves) == 2


def test_a_card_that_is_being_dragged_goes_back_when_the_menu_opens(person):
    card, handle = person.highlighted()[0], person.window.windowHandle()
    person.hover(card)
    QTest.mousePress(handle, LEFT, PLAIN, person.pixel(card.at))
    person.move_to(person.pixel((800, 400)))
    assert person.table.picker.dragged_to
    person.key(Qt.Key.Key_F10)
    QTest.mouseRelease(person.window.menus.popup, LEFT)
    person.window.menus.popup.close()
    person.move_to(person.pixel((700, 300)))
    assert (person.table.picker.dragged_to, person.piece(card.key).at, person.driver.moves) == (None, card.at, [])
    QTest.mouseRelease(handle, LEFT)


def test_an_arrow_during_an_animation_leaves_the_focus_on_the_choices_at_the_next_turn(sit):
    person = sit(TWO, bots=("random",), instant=False)
    person.choose()
    person.wait_until(lambda: person.moment.narration, "the bout")
    person.key(Qt.Key.Key_Right)
    assert person.table.picker.focused.action
    person.table.game.pace = 0
    person.table.game.skip()
    person.wait_for_turn()
    assert person.table.picker.is_choice(person.table.picker.focused)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if table_type(game).wide], ids=lambda game: game.id)
def test_the_open_journal_covers_nothing_and_the_game_can_be_played_beside_it(game, sit):
    person, seen = sit(make_setup(game.id, 2), open_hands=True), set()
    person.use("fold")
    for _ in range(70):
        person.forget_last_press()
        person.wait_for_turn()
        person.move_to(person.pixel((5, 5)))
        journal, seen = person.piece("journal").bounds.adjusted(2, 0, 0, 0), {*seen, person.driver.decision.tag}
        on_table = person.table.squeeze.pieces(person.table.table.pieces(person.moment.view, person.moment.actor, None))
        assert [piece.key for piece in on_table if piece.bounds.intersects(journal)] == []
        person.take_step()
    assert len(seen) > 3
