"""At a shared table, a hand is only ever brought on screen by someone who means to see it."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog

from festival_desktop.storage.packs.files import make_setup
from festival_desktop.ui.input import skipping
from festival_desktop.ui.input.picker import Group
from tests.kit import after
from tests.ui.person import PLAIN

THREE = make_setup("banner-festival", 3)
CYRILLIC = {"H": (0x420, 43), "L": (0x414, 46), "T": (0x415, 28)}
"""What those keys send in a Russian layout, and their X11 key codes."""


def press_in_russian(letter, modifiers=PLAIN):
    key, code = CYRILLIC[letter]
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, 0, 0, chr(key).lower())
    QApplication.sendEvent(QApplication.focusWidget(), event)


def open_dialogs(window):
    return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]


def test_every_page_and_dialog_that_opens_over_a_shared_table_leaves_the_curtain_down(sit):
    person, opened = sit(THREE, moves=7, teaching=True), set()
    window = person.window
    for name in [name for name in window.menus.actions if name != "quit"]:
        if window.table is None:
            person.press("Resume game")
        if person.barrier():
            person.use("lift")
        assert person.moment.view.seat is not None
        window.menus.actions[name].trigger()
        QApplication.processEvents()
        window.menus.popup.close()
        if window.table and (open_dialogs(window) or window.page is not window.table):
            opened.add(name)
            for dialog in open_dialogs(window):
                dialog.reject()
            person.focus_window()
            if window.page is not window.table:
                person.key(Qt.Key.Key_Escape)
            assert (name, window.page, person.moment.view.seat) == (name, window.table, None)
            assert person.button("lift")
        elif window.table is None:
            window.lobby.show_home()
    assert opened >= {
        "rules",
        "settings",
        "keys",
        "as-text",
        "about",
        "new",
        "open",
        "save-as",
        "end",
        "rewind",
        "phones",
    }


def test_one_person_alone_comes_back_from_a_page_to_their_hand(sit):
    person = sit(THREE, bots=("casual", "casual"))
    person.window.shell.perform("rules")
    person.key(Qt.Key.Key_Escape)
    assert person.moment.view.seat == 0


@pytest.fixture
def watching(sit):
    """A replay of a game under way, with the first seat's hand on screen."""
    person = sit(THREE, moves=7)
    person.window.shell.perform("replay")
    page = person.window.page
    page.viewers.setCurrentIndex(1)
    person.key(Qt.Key.Key_Return)
    assert page.viewer == 0
    return person, page


@pytest.mark.parametrize("command", ["keys", "settings", "about", "as-text", "open"])
def test_a_replay_puts_its_hand_away_under_another_page(watching, command):
    person, page = watching
    person.window.shell.perform(command)
    assert page.viewer is None


def test_a_replay_that_is_read_as_text_loses_its_hand_under_another_page(watching):
    person, _ = watching
    person.window.shell.perform("as-text")
    text = person.window.page.text
    person.window.shell.perform("about")
    assert text.toPlainText().startswith("This text showed a hand")


@pytest.mark.parametrize("focus", ["slider", "viewers"])
@pytest.mark.parametrize("russian", [False, True])
def test_h_hides_a_replays_hand_in_any_layout(watching, focus, russian):
    person, page = watching
    getattr(page, focus).setFocus()
    press_in_russian("H") if russian else person.key(Qt.Key.Key_H)
    assert page.viewer is None


def test_letter_keys_work_at_a_table_in_a_russian_layout(sit):
    person = sit(THREE)
    person.use("lift")
    press_in_russian("L")
    assert person.table.picker.group is Group.BUTTONS
    press_in_russian("H")
    assert person.moment.view.seat is None
    press_in_russian("T", Qt.KeyboardModifier.ControlModifier)
    assert person.window.page.title == "Read as text"


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(skipping, "perf_counter", lambda: now[0])
    return now


@pytest.fixture
def narrating(join):
    """The bout's last card has just been played."""
    person = join(after(THREE, 1, 2), instant=False)
    person.use("lift")
    person.choose()
    person.table.game.skip()
    person.table.game.go_on()  # Everyone looks.
    assert person.moment.narration
    return person


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space, None], ids=["Enter", "Space", "click"])
def test_skipping_on_and_on_never_lifts_the_curtain(clock, narrating, key):
    person, where_the_button_comes = narrating, narrating.pixel((1372, 800))
    for _ in range(20):
        person.forget_last_press()
        person.key(key) if key else person.click(where_the_button_comes)
        clock[0] += 1
    assert (person.moment.view.seat, person.piece(("button", "lift")).contains((1372, 800))) == (None, True)
    clock[0] += skipping.AFTER_A_SKIP_S
    person.forget_last_press()
    person.key(key) if key else person.click(where_the_button_comes)
    assert person.moment.view.seat is not None


@pytest.mark.usefixtures("clock")
def test_after_a_skip_the_curtains_own_button_works_at_once(narrating):
    while not narrating.moment.curtain:
        narrating.key(Qt.Key.Key_Return)
    narrating.key(Qt.Key.Key_Tab)
    narrating.key(Qt.Key.Key_Return)
    assert narrating.moment.view.seat is not None


def test_a_resumed_game_calls_the_seat_whose_turn_it_was_and_keeps_its_undo(join):
    driver = next(
        driver
        for moves in range(4, 99)
        if len((driver := after(make_setup("banner-festival", 4), 1, moves)).to_act) == 3 and driver.moves[-1].seat == 1
    )
    person = join(driver)
    person.window.shell.perform("home")
    person.press("Resume game")
    assert (person.moment.curtain.seat, person.moment.curtain.passing, person.moment.undoer) == (2, True, 1)
