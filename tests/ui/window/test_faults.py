"""When the app itself fails, or the disk does."""

import re
import subprocess
import sys
import textwrap
from contextlib import chdir

import pytest
from PySide6.QtWidgets import QMessageBox

from festival_desktop import Match
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.storage import folder as folders
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.app import fault_reporter
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.widgets.labels import Drawing
from tests.kit import ROOT, everything

THREE = make_setup("banner-festival", 3)
pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def watched(monkeypatch):
    def watched(person):
        monkeypatch.setattr(sys, "excepthook", fault_reporter(person.window))
        return person

    return watched


def message(person):
    person.wait_until(lambda: any(box.isVisible() for box in person.window.findChildren(QMessageBox)), "a message", 20)
    return person.dialog().text()


def reproduce(folder):
    """Runs the lines at the end of the log, as its reader is told to."""
    lines = re.split(r"To reproduce it.*\n", folder.log.read_text("utf-8"))[-1]
    with chdir(folder.log.parent):
        exec(textwrap.dedent(lines), {})


def saved(person):
    person.window.shell.saver.autosave.wait()
    return everything(Match.load(person.window.shell.folder.latest()))


def test_a_fault_with_no_game_gets_a_plain_message_and_goes_to_the_log(launch, folder):
    person = launch()
    for _ in range(2):
        try:
            raise KeyError("oops")
        except KeyError:
            fault_reporter(person.window)(*sys.exc_info())
    assert "KeyError" not in message(person)
    assert folder.log.read_text("utf-8").count("KeyError: 'oops'") == 1
    person.answer("OK")


def test_the_log_is_in_the_users_log_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(folders.platformdirs, "user_log_path", lambda *_, **__: tmp_path)
    assert DataFolder.of_user().log.parent == tmp_path


@pytest.mark.parametrize("silently", [False, True], ids=["raising", "silent"])
def test_rules_that_fail_halfway_save_nothing_and_the_game_reopens(sit, watched, folder, monkeypatch, silently):
    def resolve(self, state, *rest):
        sound(self, state, *rest)
        state.deck.pop()
        if not silently:
            raise ZeroDivisionError("in the rules")

    person = watched(sit(THREE, moves=10))
    person.use("lift")
    before, decision = saved(person), type(person.driver.decision)
    sound, person.table.confirm_moves = decision.resolve, False
    with monkeypatch.context() as patch:
        patch.setattr(decision, "resolve", resolve)
        person.click_piece(person.highlighted()[0])
        assert "last good decision" in message(person)
        if silently:
            assert "a card is missing" in folder.log.read_text("utf-8")
        else:
            with pytest.raises(ZeroDivisionError, match="in the rules"):
                reproduce(folder)
    assert saved(person) == before
    person.answer("Reopen the game")
    assert everything(Match(person.table.game.sitting)) == before
    person.play(4)
    assert saved(person) != before


def test_a_bot_that_keeps_failing_is_logged_and_can_be_replaced(sit, watched, folder, monkeypatch):
    def casual(*_):
        raise LookupError("in the bot")

    person = watched(sit(THREE, moves=9))
    person.window.shell.host.bots.worker.close()  # It then thinks in this process, where it can be broken.
    monkeypatch.setattr(type(strategy_of(THREE.game)), "casual", casual)
    person.window.shell.perform("change-players")
    person.press("Player 3: Casual bot")
    person.press("Play on")
    message(person)
    with pytest.raises(LookupError, match="in the bot"):
        reproduce(folder)
    person.answer("Reopen the game")
    assert "again" in message(person)
    person.answer("Go back a decision")
    assert len(person.driver.moves) < 9
    message(person)
    person.answer("Reopen the game")
    message(person)
    person.answer("Change who plays…")
    person.press("Player 3: Person")
    person.press("Play on")
    person.play(4)
    assert not any(box.isVisible() for box in person.window.findChildren(QMessageBox))


def test_the_message_comes_even_if_the_rules_fail_again_in_making_it(sit, folder, monkeypatch):
    def broken(*_):
        raise LookupError("in the rules")

    person = sit(THREE, moves=9)
    for _ in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(type(THREE.rules), "start", broken)
            patch.setattr(type(person.window.faults), "_scene", broken)
            person.window.faults.report(KeyError("oops"))
            text = message(person)
        person.answer("Reopen the game")
    assert "again" in text
    assert folder.log.read_text("utf-8").count("To reproduce it") == 2


def test_a_fault_in_the_autosave_keeps_the_last_file_and_the_game(sit, watched, folder, monkeypatch):
    person = watched(sit(THREE))
    before = saved(person)
    with monkeypatch.context() as patch:
        patch.setattr(folders, "write_save", None)
        person.play(2)
        message(person)
        assert saved(person) == before
        person.answer("Reopen the game")
        assert len(person.driver.moves) == 1
        person.wait_until(lambda: person.button("save-as"), "the warning")
    assert "TypeError" in folder.log.read_text("utf-8")


def test_an_exception_from_c_in_an_event_handler_does_not_crash_the_process():
    script = """
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest
        from PySide6.QtWidgets import QApplication, QWidget
        from festival_desktop.ui.runtime.guard import guard_event_handlers

        def faulty():
            body = {"__module__": "festival_desktop.ui", "mousePressEvent": lambda *_: [][1]}
            return type("Faulty", (QWidget,), body)

        app, early = QApplication([]), faulty()
        guard_event_handlers()
        for kind in (early, faulty()):
            (widget := kind()).show()
            QTest.mouseClick(widget.windowHandle(), Qt.MouseButton.LeftButton)
    """
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(script)], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, len(re.findall("^IndexError", done.stderr, re.MULTILINE))) == (0, 2)


def test_a_fault_in_a_paint_that_python_asked_for_gets_its_message(sit, watched, folder):
    person = watched(sit(THREE, moves=10**4))
    person.wait_until(lambda: isinstance(person.window.page, Results), "the results")
    page = person.window.page
    picture = page.findChild(Drawing)
    draw, picture.draw = picture.draw, lambda *_: 1 / 0
    page.repaint()
    assert "ZeroDivisionError" in folder.log.read_text("utf-8")
    assert "Something went wrong" in message(person)
    picture.draw = draw


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on the size of files")
def test_with_no_room_on_the_disk_play_goes_on_and_saving_resumes_when_there_is(sit, folder):
    import resource

    person = sit(THREE)
    before, limits = saved(person), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        person.play(4)
        person.wait_until(lambda: person.button("save-as"), "the warning")
        assert saved(person) == before
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    person.play(2)
    person.wait_until(lambda: not person.button("save-as"), "the warning to go")
    assert len(read_save(folder.latest()).driver.moves) == 3
    assert not list(folder.unfinished.glob(".*.tmp"))
