"""The keyboard, touch, screen readers, larger text and reduced motion, beyond what the window suite plays through."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from festival_desktop import GAMES
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.settings import read_settings
from festival_desktop.ui.pages.home import Home
from festival_desktop.ui.pages.keys import KeysPage
from festival_desktop.ui.pages.settings import MAGNIFICATION
from festival_desktop.ui.paint.theme import SHELF_TOP
from tests.ui.person import all_sprites, clipped, controls

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def at_a_choice(sit, game="banner-festival", moves=0, **table):
    person = sit(make_setup(game, GAMES[game].seats[0] + (game == "heroes-of-the-reef")), moves=moves, **table)
    while person.barrier():
        person.take_step_by_keys()
    return person


def check_controls(person):
    """Tab reaches each of them, or its group, and each has a name and is 32 px or more in the smallest usual window."""
    page, reached = person.window.page, set()
    QApplication.processEvents()
    wanted = set(controls(page))
    for _ in range(len(wanted) + 2):
        person.key(Key.Key_Tab)
        focused = QApplication.focusWidget()
        group = focused.group() if isinstance(focused, QAbstractButton) else None
        reached |= {focused, *(group.buttons() if group else ())}
    assert wanted
    assert not wanted - reached, page
    for control in wanted:
        assert control.accessibleName()
        assert min(control.width(), control.height()) >= 32, control.accessibleName()


def test_every_page_is_worked_by_tab_and_left_by_escape(sit):
    person = at_a_choice(sit, teaching=True)
    person.take_step_by_keys()
    for command in (
        "rewind",
        "rules",
        "replay",
        "change-players",
        "phones",
        "as-text",
        "new",
        "settings",
        "about",
    ):
        person.window.shell.perform(command)
        check_controls(person)
        person.key(Key.Key_Escape)
        assert person.window.page is person.table, command
        assert person.table.hasFocus()
    person.table.game.end_early()
    person.wait_until(lambda: person.window.page is not person.table, "the results")
    check_controls(person)
    person.tab_to("Home")
    person.key(Key.Key_Return)
    check_controls(person)
    for command in ("library", "family", "seats"):
        person.window.shell.perform(command)
        check_controls(person)
        person.key(Key.Key_Escape)
        assert isinstance(person.window.page, Home)


def test_a_game_is_set_up_by_keys_which_keep_their_place_as_the_page_is_rebuilt(launch):
    person = launch()
    person.tab_to("Learn Banner Festival")
    person.key(Key.Key_Right)
    assert QApplication.focusWidget().accessibleName() == "Play Banner Festival"
    person.key(Key.Key_Return)
    person.tab_to("Add a seat")
    person.key(Key.Key_Space)
    person.wait_until(lambda: QApplication.focusWidget().accessibleName() == "Add a seat", "the focus", 2)
    person.tab_to("Start")
    person.key(Key.Key_Return)
    assert len(person.table.table.seats) == 4


def test_a_question_mark_lists_the_keys_and_f10_opens_the_menu(sit):
    person = at_a_choice(sit)
    person.key(Key.Key_Question)
    assert isinstance(person.window.page, KeysPage)
    assert "Ctrl+Z | Undo" in person.words()
    person.key(Key.Key_Question)
    person.key(Key.Key_Escape)
    assert person.window.page is person.table
    person.key(Key.Key_F10)
    assert person.window.menus.popup.isVisible()
    person.window.menus.popup.close()


@pytest.mark.parametrize("game", GAMES)
def test_focus_reaches_all_that_the_pointer_can_read_or_press(sit, game):
    person, reached = at_a_choice(sit, game, 25), set()
    picker = person.table.picker
    wanted = [p for p in picker.pieces.values() if p.solid and p.stands_for is None and (p.about or p.zoom or p.action)]
    for _ in range(3):
        person.key(Key.Key_F6)
        group = set()
        while picker.focused.key not in group:
            group.add(picker.focused.key)
            assert ("focus", picker.focused.key) in person.on_stage()
            person.key(Key.Key_Right)
        reached |= group
    assert {piece.key for piece in wanted} <= reached
    assert all(min(piece.bounds.width(), piece.bounds.height()) >= 40 for piece in wanted if piece.action)


def test_a_seats_board_opens_by_enter_and_escape_backs_out_a_step_at_a_time(sit):
    person = at_a_choice(sit, "heroes-of-the-reef", 25)
    picker = person.table.picker
    person.key(Key.Key_F6, Qt.KeyboardModifier.ShiftModifier)
    assert picker.focused.key == ("seat", 0)
    person.wait_until(lambda: "tip" in person.on_stage(), "the tip")
    person.key(Key.Key_Return)
    assert picker.focused in picker.pieces["seat", 0].contents
    person.key(Key.Key_Escape)
    assert (picker.opened, picker.focused.key) == (None, ("seat", 0))
    person.key(Key.Key_Escape)
    assert picker.focused is None


def test_enter_on_a_button_presses_it_even_while_the_curtain_is_down(sit):
    person = at_a_choice(sit)
    person.take_step_by_keys()
    person.focus_on(("button", "curtain-undo"), Key.Key_Tab)
    person.key(Key.Key_Return)
    assert not person.driver.moves


def test_enter_while_looking_round_does_not_confirm_the_selection(sit):
    person = at_a_choice(sit, bots=("random",))
    person.key(Key.Key_Right)
    person.key(Key.Key_Return)
    moves = len(person.driver.moves)
    assert person.table.picker.selected
    person.key(Key.Key_F6, Qt.KeyboardModifier.ShiftModifier)
    person.key(Key.Key_Return)
    assert len(person.driver.moves) == moves


def test_the_table_of_a_replay_can_be_looked_round(sit):
    person = at_a_choice(sit)
    person.window.shell.perform("replay")
    page = person.window.page
    person.key(Key.Key_F6)
    person.key(Key.Key_Right)
    assert page.table.picker.focused
    for _ in range(2):
        person.key(Key.Key_Escape)
    assert page.slider.hasFocus()


def test_a_resting_finger_reads_a_piece_and_a_tap_picks_it(sit):
    person, finger = at_a_choice(sit), QTest.createTouchDevice()
    card, handle = person.highlighted()[0], person.window.windowHandle()
    at = person.pixel(card.at)
    QTest.touchEvent(handle, finger, False).press(0, at, handle).commit()
    person.wait_until(lambda: person.table.picker.tip_shown, "the tip", 5)
    QTest.touchEvent(handle, finger, False).release(0, at, handle).commit()
    assert (person.table.picker.preview.notation, person.driver.moves) == (card.move, [])
    person.forget_last_press()
    QTest.touchEvent(handle, finger, False).press(0, at, handle).commit()
    QTest.touchEvent(handle, finger, False).release(0, at, handle).commit()
    assert person.driver.moves[0].notation == card.move


def test_nothing_is_built_for_a_screen_reader_that_is_not_there(sit):
    person = at_a_choice(sit)
    assert not person.table.viewport().findChildren(QWidget)


def test_a_choice_that_has_to_be_confirmed_is_announced_as_picked(sit, screen_reader):
    person = at_a_choice(sit, bots=("random",))
    person.wait_until(lambda: person.driver.to_act == (0,), "the bot")
    person.key(Key.Key_Right)
    (button := QApplication.focusWidget()).click()
    assert button.isChecked()
    assert button.accessibleName().partition(".")[0] in screen_reader.announced[-1]


def test_prompts_events_and_refusals_are_announced_and_a_hand_goes_with_its_viewer(sit, screen_reader):
    person = at_a_choice(sit)
    assert "Player 1, choose a card" in screen_reader.announced[-1]
    person.key(Key.Key_Right)
    button = QApplication.focusWidget()
    assert "If highest" in button.accessibleDescription()
    card = button.accessibleName().partition(".")[0]
    assert card.startswith("Play ")
    screen_reader.announced.clear()
    button.click()
    assert str(person.moment.journal[-1]) in screen_reader.announced[0]
    assert "Pass the laptop to Player 2" in screen_reader.announced[-1]
    left = [widget.accessibleName() for widget in person.table.findChildren(QWidget)]
    assert not [text for text in left + screen_reader.announced if card.split(maxsplit=1)[1] in text]
    person.key(Key.Key_Return)
    person.click(person.pixel((800, 690)))
    assert "That is not a move" in screen_reader.announced[-1]


def test_a_page_is_read_and_an_article_that_is_chosen_is_announced(launch, screen_reader):
    person = launch()
    person.press("Rules of Banner Festival")
    guide = person.window.page.guide
    assert (str(guide.goal), "") in person.heard()
    person.press("Show: Rules")
    person.press(str(guide.articles[2].title))
    assert str(guide.articles[2].points[0]) in screen_reader.announced[-1]
    assert (str(guide.goal), "") not in person.heard()
    person.key(Key.Key_T, CTRL)
    assert str(guide.articles[2].points[0]) in person.window.page.text.toPlainText()


@pytest.mark.parametrize("text_size", ["larger", "largest"])
def test_larger_text_reflows_every_page_with_nothing_cut_and_nothing_beyond_its_sides(sit, folder, text_size):
    def check():
        page = person.window.page
        assert set(clipped(page)) <= {str(folder.unfinished)}, page  # A long path is broken across lines.
        assert page.font().pixelSize() == int(20 * MAGNIFICATION[text_size] * 768 / 900)
        for widget in (each for each in page.findChildren(QWidget) if each.isVisible()):
            left = widget.mapTo(page, QPoint()).x()
            assert 0 <= left <= left + widget.width() <= page.width(), (page, widget)

    person = at_a_choice(sit, "festival", 20, teaching=True, size=(1366, 768), text_size=text_size)
    for command in (
        "rewind",
        "rules",
        "replay",
        "change-players",
        "phones",
        "as-text",
        "new",
        "settings",
        "keys",
        "about",
    ):
        person.window.shell.perform(command)
        check()
        person.key(Key.Key_Escape)
    person.table.game.end_early()
    person.wait_until(lambda: person.window.page is not person.table, "the results")
    check()
    for command in ("review", "home", "library", "family", "seats"):
        person.window.shell.perform(command)
        check()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_at_150_percent_on_a_small_laptop_the_prompt_the_hand_and_the_main_button_stay_on_screen(sit, game):
    person = sit(make_setup(game.id, game.seats[-1]), moves=20, size=(1366, 768), text_size="larger")
    table, held = person.table, 0
    for _ in range(12):
        person.wait_for_turn()
        for bar in table.bars:
            bar.setValue(bar.maximum())
        laid = table.table.pieces(person.moment.view, person.moment.actor, None)
        hand = [
            person.piece(piece.key) for piece in laid if piece.at[1] > SHELF_TOP and piece.solid and piece.look.spoken
        ]
        main = [piece for piece in person.shown() if getattr(piece.look, "kind", "") == "main"]
        assert person.piece("prompt").scale == 1.5
        for piece in (person.piece("prompt"), *main, *hand):
            assert not piece.pans
            assert table.rect().contains(table.fit.to_pixel(piece.at))
        held += len(hand)
        person.take_step_by_keys()
    assert held


def test_a_magnified_board_follows_the_focus_and_pans_by_keys(sit, folder):
    person = at_a_choice(sit, "bones-and-banners", 25)
    table = person.table
    person.window.shell.perform("settings")
    person.tab_to("Text size: 200%")
    assert read_settings(folder.settings).text_size == "largest"
    person.tab_to("Pauses: None")
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
    person.key(Key.Key_Escape)
    person.key(Key.Key_F6, Qt.KeyboardModifier.ShiftModifier)
    for _ in range(12):
        person.key(Key.Key_Tab)
        piece = table.picker.focused
        assert not piece.pans or table.magnifier.window.intersects(piece.bounds)
    person.key(Key.Key_Escape)
    before = table.bars[0].value()
    person.key(Key.Key_Left if before else Key.Key_Right, Qt.KeyboardModifier.AltModifier)
    assert table.bars[0].value() != before
    person.window.shell.settings.text_size = "normal"
    person.window.apply_settings()
    assert not [piece for piece in person.shown() if piece.pans]


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_travels(sit, reduced):
    person = at_a_choice(sit, instant=False)
    person.window.shell.settings.reduced_motion = reduced
    person.window.apply_settings()
    person.table.game.pace = 0.02
    stage, travelled = person.table.sprite_scene, []
    person.wait_until(lambda: not stage.is_moving, "the deal")
    person.table.refreshed.connect(
        lambda: travelled.extend(item for item in all_sprites(stage) if item.pose.at != item.goal.at or item.flipping)
    )
    for _ in range(4):
        person.wait_for_turn()
        person.take_step_by_keys()
    assert bool(travelled) != reduced


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_is_finished_by_keys(launch, game, request):
    if game.id != "the-festivals" and not request.config.getoption("--full"):
        pytest.skip("one lesson is enough without --full")
    person = launch()
    person.window.playing.learn(game)
    while True:
        person.wait_until(lambda: person.highlighted() or person.button("heed") or person.button("play-on"), "a step")
        before = person.moment
        if person.button("play-on"):
            break
        if person.highlighted():
            person.take_step_by_keys()
        else:
            person.key(Key.Key_Return)
        assert person.moment is not before
    person.key(Key.Key_Return)
    assert not person.table.game.mode.is_practice
