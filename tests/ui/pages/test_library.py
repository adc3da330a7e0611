"""The library, replays, records, handing a seat over, and two copies of the app."""

import json
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from festival_desktop import GAMES, Match
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.language import isolated
from festival_desktop.live.timeline import Timeline
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.family.record_plot import RecordPlot
from festival_desktop.ui.pages.library.page import LibraryPage
from festival_desktop.ui.pages.library.thumbnails import thumbnail
from festival_desktop.ui.pages.replay.table import ReplayTable
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.window.save_lock import SaveLock
from tests.kit import after, as_match, party_of, shelve
from tests.ui.person import LEFT, PLAIN, clipped, read

THREE = make_setup("banner-festival", 3)
CTRL = Qt.KeyboardModifier.ControlModifier
ODD = "../<b>Ελ ليلى 🎉{0}%s"


def rows(view):
    return [view.model().index(at).data(Qt.ItemDataRole.AccessibleTextRole) for at in range(len(view.rows))]


def saves(folder):
    return set(folder.unfinished.rglob("*.festival"))


def in_library(person):
    person.key(Qt.Key.Key_L, CTRL)
    person.wait_until(lambda: not person.window.page.is_busy, "the pictures")
    return person.window.page


def test_a_game_is_renamed_exported_deleted_brought_back_and_resumed(launch, folder, tmp_path):
    shelve(folder, after(THREE, 2, 999))
    driver = after(THREE, 1, 40)
    path, person = shelve(folder, driver, party_of(ODD, "Theo", "Ines")), launch()
    page = in_library(person)
    assert (
        f"Banner Festival. {THREE.rules.progress(driver.state)}. {isolated(ODD)}, Theo and Ines. " in rows(page.list)[0]
    )
    assert "Won by Player" in rows(page.list)[1]
    assert not clipped(page)
    person.press("Rename")
    person.type_in("Name of the game", ODD)
    person.key(Qt.Key.Key_Return)
    assert (read_save(path).title, person.words().count(ODD), person.window.page) == (ODD, 2, page)
    person.press("Export…")
    person.pick_file(tmp_path / "sent")
    assert Match.load(tmp_path / "sent.festival").view(0) == driver.view(0)
    person.focus_window()
    person.press("Delete")
    assert (len(page.list.rows), path.exists()) == (1, False)
    person.key(Qt.Key.Key_Z, CTRL)
    person.press("Show: Finished")
    assert [entry.is_over for entry in page.list.rows] == [True]
    person.press("Show: All")
    person.type_in("Search", "THEO")
    assert [entry.path for entry in page.list.rows] == [path]
    person.press("Resume game")
    assert (person.driver.view(0), person.moment.view.seat) == (driver.view(0), None)


def test_import_adds_what_it_can_and_names_what_it_cannot(launch, folder, tmp_path):
    good, bad, person = tmp_path / "good.festival", tmp_path / "bad.festival", launch()
    as_match(after(THREE, 1, 20)).save(good)
    bad.write_text("hello")
    page = in_library(person)
    person.press("Import…")
    person.pick_file(good)
    assert ("Imported 1 game." in person.words(), len(page.list.rows)) == (True, 1)
    person.window.open_files([good, bad])
    assert "bad.festival: it is not a Festival Desktop game" in person.dialog().text()
    person.answer("OK")
    assert (isinstance(person.window.page, LibraryPage), len(saves(folder))) == (True, 1)


def test_damage_that_only_the_rules_see_also_leads_to_the_copy_before(launch, folder):
    path = shelve(folder, after(THREE, 1, 20))
    shutil.copy(path, previous_copy(path))
    path.write_text(path.read_text().replace('"lead":', '"led":'))
    damaged, person = path.read_bytes(), launch()
    person.press("Resume game")
    person.answer("Try the copy before it")
    assert len(person.driver.moves) == 20
    assert "Cannot be opened" in " ".join(rows(in_library(person).list))
    assert path.read_bytes() == damaged


def test_looking_at_a_finished_game_adds_no_copy_of_it(launch, folder):
    shelve(folder, after(THREE, 1, 999)).rename(path := folder.finished / "mine.festival")
    person = launch()
    in_library(person)
    person.press("See the results")
    person.wait_until(lambda: isinstance(person.window.page, Results), "the results")
    person.window.close()
    assert saves(folder) == {path}


@pytest.mark.parametrize("screen", ["home", "new", "table"])
def test_a_save_opens_when_it_is_dropped_on_any_screen(launch, sit, tmp_path, screen):
    person, path = sit(THREE) if screen == "table" else launch(), tmp_path / "Ελ #1 %20.festival"
    driver = after(THREE, 7, 11)
    as_match(driver).save(path)
    point = QPoint(640, 360)
    if screen == "new":
        person.window.shell.perform("new")
        point = person.control("Seed").mapTo(person.window, QPoint(9, 9))
    data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(path)])
    for event in (
        QDragEnterEvent(point, actions, data, LEFT, PLAIN),
        QDropEvent(QPointF(point), actions, data, LEFT, PLAIN),
    ):
        QApplication.sendEvent(person.window.windowHandle(), event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    person.wait_until(lambda: person.window.table and person.driver.seed == 7, "the game", 5)


def test_the_finder_hands_a_file_over_as_an_event(qapp, qtbot, tmp_path):
    with qtbot.waitSignal(qapp.file_opened, timeout=100) as opened:
        qapp.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(tmp_path / "Ελ.festival")))
    assert opened.args == [tmp_path / "Ελ.festival"]


def test_two_copies_of_the_app_never_write_the_same_game(sit, launch, folder):
    first = sit(THREE)
    first.window.shell.saver.autosave.wait()
    path, second = folder.latest(), launch()
    content = path.read_bytes()
    in_library(second)
    second.press("Delete")
    assert "open in another window" in second.dialog().text()
    second.answer("OK")
    second.press("Resume game")
    second.answer("Play a copy")
    second.play(4)
    second.window.close()
    assert (path.read_bytes(), len(saves(folder))) == (content, 2)
    first.window.close()
    third = launch()
    third.window.shell.saver.open(path)
    assert third.window.shell.saver.slot == path.name


def test_a_lock_that_was_never_written_lapses_and_a_live_one_does_not(folder):
    folder.locks.mkdir(parents=True)
    (folder.locks / "game.lock").touch()
    first = SaveLock(folder, "game")
    assert (first.take(), SaveLock(folder, "game").take()) == (True, False)


def test_holding_delete_down_deletes_one_game(launch, folder):
    for seed in range(3):
        shelve(folder, after(THREE, seed, 20))
    page = in_library(launch())
    for repeat in (False, True, True):
        QApplication.sendEvent(page, QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Delete, PLAIN, "", repeat))
    assert len(saves(folder)) == 2


def test_damaged_settings_touch_no_game(launch, folder):
    path = shelve(folder, after(THREE, 1, 20))
    content = path.read_bytes()
    folder.settings.write_text("[" * 10**5)
    assert "CONTINUE" in launch().words()
    assert path.read_bytes() == content


def test_a_save_whose_moves_no_longer_replay_resumes_and_its_later_moves_do(launch, folder):
    driver = after(THREE, 1, 40)
    path = shelve(folder, driver)
    data = json.loads(path.read_bytes())
    path.write_text(json.dumps(data | {"moves": data["moves"][::-1]}))
    person = launch()
    person.press("Resume game")
    assert list(map(str, person.moment.journal)) == list(map(str, as_match(driver).journal(None)))
    assert person.moment.view.scores == as_match(driver).scores
    person.play(6)
    person.window.close()
    assert [stop.moves for stop in Timeline(read_save(path)).stops][-4:] == [40, 41, 42, 43]


def test_a_replay_of_an_unfinished_game_has_curtains_and_its_branch_marks_both(sit, folder):
    person = sit(THREE, moves=30, bots=("casual",))
    person.key(Qt.Key.Key_R, CTRL)
    page, original = person.window.page, folder.unfinished / person.window.shell.saver.slot
    assert [page.viewers.itemText(at) for at in range(page.viewers.count())] == [
        "As an onlooker",
        "As Player 1",
        "As Player 2",
    ]
    person.press("Next step")
    person.key(Qt.Key.Key_Right)
    assert page.slider.value() == 2
    person.click(page.slider.mapTo(person.window, page.slider.rect().center()))
    assert abs(2 * page.slider.value() - page.slider.maximum()) <= 1
    page.viewers.setCurrentIndex(2)
    assert (page.table.moment.view.seat, page.table.moment.curtain.seat) == (None, 1)
    lift = page.table.picker.pieces["button", "lift"]
    person.click(page.table.fit.to_pixel(lift.at))
    seen = page.table.moment.view
    assert seen.seat == 1
    person.press("Play on from here")
    assert page.table.moment.view.seat is None
    person.answer("Play on from here")
    assert (person.moment.view.seat, person.driver.state.hands[1]) == (None, seen.state.hands[1])
    person.window.close()
    assert [read_save(path).assisted for path in saves(folder)] == [True, True]
    assert len(read_save(original).driver.moves) >= 30


def test_a_replay_from_the_library_plays_itself_and_marks_the_unfinished_game_there(launch, folder):
    path, person = shelve(folder, after(THREE, 1, 30)), launch()
    in_library(person)
    person.press("Replay")
    page = person.window.page
    person.press("Play")
    person.wait_until(lambda: page.slider.value() >= 2, "the second step")
    person.press("Pause")
    assert not read_save(path).assisted
    person.press("Play on from here")
    person.answer("Play on from here")
    assert (read_save(path).assisted, person.window.shell.saver.slot != path.name) == (True, True)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_a_thumbnail_and_can_be_watched_by_every_viewer(game, qtbot):
    setup = make_setup(game.id, game.seats[-1])
    sitting = Sitting(after(setup, 1, 10**4), Party.unnamed(setup.players))
    timeline, chance = Timeline(sitting), Chance(1)
    table = ReplayTable(timeline)
    qtbot.addWidget(table)
    for at in range(0, len(timeline.stops), 5):
        moment = timeline.moment(at, chance.pick(timeline.viewers))
        table.present(moment, str(moment.narration or ""), "", True)
        framing = [piece for piece in table.pieces() if piece.key in ("heading", "prompt")]
        assert not [written.text for piece in framing for written in read(piece.look.draw) if written.clipped]
    middle = timeline.stops[len(timeline.stops) // 2].driver()
    assert (
        thumbnail(middle.view(None), sitting.party, 60).toImage()
        != thumbnail(sitting.driver.view(None), sitting.party, 60).toImage()
    )
    with pytest.raises(AssertionError):
        thumbnail(middle.view(0), sitting.party, 60)


def test_once_a_game_is_over_every_hand_can_be_seen(launch, folder):
    shelve(folder, after(THREE, 1, 999))
    person = launch()
    in_library(person)
    person.press("Replay")
    page = person.window.page
    page.viewers.setFocus()
    person.key(Qt.Key.Key_End)
    assert page.table.moment.view.state.hands == after(THREE, 1, 0).state.hands
    person.click(page.table.fit.to_pixel(page.table.picker.pieces["seat", 2].at))
    assert page.table.moment.view.seat == 2
    person.press("All hands")
    assert len(set(rows(person.window.page.list))) == 3


def test_a_seat_is_handed_to_a_bot_and_back(sit):
    person = sit(THREE)
    person.use("lift")
    person.window.shell.perform("change-players")
    assert not clipped(person.window.page)
    person.press("Player 1: Skilled bot")
    person.press("Play on")
    person.wait_until(lambda: any(made.seat == 0 for made in person.driver.moves), "the bot’s move")
    assert person.moment.view.seat is None
    assert Timeline(person.table.game.sitting).viewers == [None, 1, 2]
    person.window.shell.perform("change-players")
    person.press("Player 1: Person")
    person.press("Play on")
    person.window.shell.saver.autosave.wait()
    saved = read_save(person.window.shell.folder.latest())
    assert (saved.party.people, saved.stand_ins, saved.assisted) == ((0, 1, 2), (0,), False)


def test_taking_a_bots_own_seat_is_assistance():
    sitting = Sitting(after(THREE, 1, 3), Party.unnamed(3, ("casual",)))
    sitting.change_player(2, None)
    assert sitting.assisted


def test_records_show_played_won_best_and_a_plot_for_each_kind(launch, folder):
    games = [as_match(after(THREE, seed, 999)) for seed in range(3)]
    for at, match in enumerate(games):
        shelve(folder, match._sitting.driver, party_of(ODD, bots=("casual", "casual")), assisted=at == 2)
    person = launch()
    person.press("Family")
    person.press("Results")
    page = person.window.page
    assert rows(page.players) == [f"{isolated(ODD)}: 3 games", "Casual bot: 6 games"]
    for button, counted in (("Count: Standard", games[:2]), ("Count: Assisted", games[2:])):
        person.press(button)
        scores, wins = [match.scores[0] for match in counted], sum(0 in match.winners for match in counted)
        assert rows(page.games)[0] == f"Banner Festival: played {len(counted)}, won {wins}, best score {max(scores)}"
        plot = person.control("Scores over time")
        assert isinstance(plot, RecordPlot)
        assert sorted(plot.plot.listDataItems()[0].getData()[1]) == sorted(scores)
    assert not clipped(page)


def test_the_list_is_painted_before_any_picture(launch, folder):
    shelve(folder, after(THREE, 1, 9))
    person = launch()
    person.window.shell.perform("library")
    page = person.window.page
    page._read_on()
    assert not page._pictures
    person.wait_until(lambda: not page.is_busy, "the pictures")
    assert page._pictures
