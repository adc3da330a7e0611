"""The pack editor, with real clicks and keys."""

import struct
import zipfile
from itertools import product
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSpinBox

from festival_desktop import GAMES, PackError
from festival_desktop.bots.judge import Judge
from festival_desktop.storage import sharing
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup, read_pack
from festival_desktop.storage.packs.photos import photos_in
from festival_desktop.storage.people.results import kind_of
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.pages.editor import pictures, trial
from festival_desktop.ui.pages.editor.cropping import CropPage
from festival_desktop.ui.pages.editor.page import EditorPage
from tests.sampling import only_with_full
from tests.ui.person import LEFT, PLAIN, clipped, controls

HEROES, Key = "heroes-of-the-reef", Qt.Key
MAGENTA = QColor("#ff00ff")
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def edit(launch):
    def edit(game):
        person = launch()
        for button in (f"Play {GAMES[game].title}", "Packs", "Edit"):
            person.press(button)
        return person, person.window.page

    return edit


@pytest.fixture
def photo(tmp_path):
    """Magenta, with a note of where it was taken."""
    (picture := QImage(1600, 1200, QImage.Format.Format_RGB32)).fill(MAGENTA)
    picture.setText("Location", "Our kitchen")
    picture.save(str(path := tmp_path / "card.JPG"), "JPEG")
    return path


def click_row(person, rows, at):
    rows.scrollTo(index := rows.model().index(at, 0))
    QApplication.processEvents()
    person.forget_last_press()
    person.click(rows.viewport().mapTo(person.window, rows.visualRect(index).center()))


def open_deck(person, page, part):
    click_row(person, page.decks, page.decks.rows.index(part))


def type_text(person, text):
    for letter in text:
        QTest.keyClick(person.window.windowHandle(), letter)


def click_control(person, control):
    QApplication.processEvents()
    person.window.shell.screens.reveal(control)
    person.forget_last_press()
    person.click(control.mapTo(person.window, control.rect().center()))
    QApplication.processEvents()


def change_a_value(person, page):
    """Steps a number, picks another word or types a letter. Whatever makes a mistake is undone."""
    before = page.draft.now.data
    names = [
        each.accessibleName() for each in controls(page.form) if isinstance(each, QSpinBox | QComboBox | QLineEdit)
    ]
    for name, key in product(filter(None, names), (Key.Key_Up, Key.Key_Down, Key.Key_X)):
        person.tab_to(name) if isinstance(person.control(name), QComboBox) else click_control(
            person, person.control(name)
        )
        person.key(key)
        if page.draft.now.data != before and not page.draft.now.faults:
            return
        while page.draft.now.data != before:
            person.press("Undo")
    person.press("This matches my printed card")  # Such as a ring, in which no one value can change alone.


def add_photo(person, photo):
    person.press("Photo: Choose a file")
    person.pick_file(photo)
    person.focus_window()
    person.press("Use this photo")


def shows_magenta(person):
    picture = person.window.grab().toImage().scaled(320, 180)
    colours = (picture.pixelColor(x, y) for x in range(320) for y in range(180))
    return sum(each.red() > 230 and each.blue() > 230 and each.green() < 30 for each in colours) > 8


@every_game
def test_a_card_of_every_kind_is_changed_given_a_photo_and_played_with(edit, game, photo, folder, request):
    only_with_full(request, game in (HEROES, "bones-and-banners"))
    person, page = edit(game)
    first, cards = page.draft.now.data, 0
    for part in page.decks.rows:
        open_deck(person, page, part)
        assert (page.form.route[0], clipped(page)) == (part, [])
        change_a_value(person, page)
        if page.photo_field:
            cards += 1
            add_photo(person, photo)
            assert shows_magenta(person), part
            click_control(person, person.control("Note in your own words"))
            type_text(person, "<b>Ours")
    assert [part for part in page.decks.rows if page.draft.now.data[part] == first[part]] == []
    for button in ("Back", "This is our own box", "Use this pack", "Start"):
        person.press(button)
    person.play(6)
    sitting = person.table.game.sitting
    assert (sum(map(bool, photos_in(sitting.driver.setup.pack.data))), kind_of(sitting, 0)) == (cards, "own-box")
    person.window.shell.perform("home")
    for path in folder.photos.iterdir():
        path.unlink()
    person.press("Resume game")
    person.play(3)
    assert read_save(folder.latest()).own_box


def test_a_challenge_takes_ten_clicks_besides_its_name(edit):
    person, page = edit(HEROES)
    open_deck(person, page, "challenges")
    field, word = (lambda *keys: page.glossary.field(("challenges", *keys))), page.glossary.word
    needs = ["focus", "focus", "spirit", "synergy", "resilience"]
    person.press("Add a new one")
    type_text(person, "Gear Run")
    assert "This cannot be left empty." in person.words()
    clicks = [
        f"{field('arena')}: {word(('challenges', 'arena'), 'droska')}",
        *(f"{field('needs')}: add {word(('challenges', 'needs'), each)}" for each in needs),
        f"{field('push')}: {word(('challenges', 'push'), 'spirit')}",
        "This matches my printed card",
        field("points"),
    ]
    for name in clicks:
        click_control(person, person.control(name))
    type_text(person, "7")
    assert 1 + len(clicks) <= 10
    entered = read_pack(GAMES[HEROES], page.draft.path).data["challenges"][-1]
    assert entered == {
        "source": "box",
        "name": "Gear Run",
        "arena": "droska",
        "needs": needs,
        "push": "spirit",
        "points": 7,
    }
    assert "Gear Run" in page.preview.look.spoken


def test_search_filters_duplicate_remove_and_undo(edit):
    person, page = edit("bones-and-banners")
    before = page.draft.path.read_bytes()
    open_deck(person, page, "loyalists")
    click_control(person, person.control("Find a card"))
    type_text(person, "WIZ")
    assert [page.draft.get(route)["id"] for route in page.grid.rows] == ["wizard"]
    person.press("Remove")
    click_row(person, page.grid, 1)
    person.press("Duplicate")
    assert (page.draft.now.faults, page.draft.get(page.form.route)["id"][-2:]) == ([], "-2")
    person.key(Key.Key_Backspace)
    person.press("Show: Mistakes")
    assert (len(page.grid.rows), "Draft saved" in person.words()) == (1, True)
    page.grid.setFocus()
    for _ in range(3):
        person.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert page.draft.path.read_bytes() == before


@every_game
def test_every_entry_has_a_control_with_a_name_of_its_own_for_each_value(edit, game, request):
    _, page = edit(game)
    for part in page.draft.parts:
        for route in page.draft.routes(part)[:: 1 if request.config.getoption("--full") else 40]:
            page.show_afresh(route)
            QApplication.processEvents()
            names = [each.accessibleName() for each in controls(page.form) if not isinstance(each.parent(), QSpinBox)]
            assert len(set(names)) == len(names)
            for key in page.draft.get(route).keys() - {"source"}:
                assert any(name.startswith(page.glossary.field((*route, key))) for name in names), (route, key)


def test_a_dropped_photo_is_turned_cropped_scaled_down_and_stripped(edit, photo, folder):
    person, page = edit("the-festivals")
    person.window.open_files([photo])
    person.press("Turn right")
    easel, handle = person.window.page._easel, person.window.windowHandle()
    start, end = (easel.mapTo(person.window, easel.rect().center() + QPoint(by, 0)) for by in (-150, 0))
    start.setY(start.y() - 5)
    QTest.mousePress(handle, LEFT, PLAIN, start)
    person.move_to(end)
    QTest.mouseRelease(handle, LEFT, PLAIN, end)
    person.press("Use this photo")
    (kept,) = folder.photos.iterdir()
    picture = QImage(str(kept))
    assert (picture.width(), picture.height()) == pytest.approx((600, 800), abs=25)
    assert (b"kitchen" in photo.read_bytes(), b"kitchen" in kept.read_bytes()) == (True, False)
    assert page.draft.get(page.photo_field) == kept.stem
    assert max(QImage.fromData(pictures.as_photo(QImage(str(photo)), QRect(0, 0, 1600, 1200))).size().toTuple()) == 900


def claiming(content, side):
    at = content.index(b"\xff\xc0") + 5
    return content[:at] + struct.pack(">HH", side, side) + content[at + 4 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[: len(content) // 2], "it is damaged"),
        (lambda content: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG, PNG or WebP"),
        (lambda content: claiming(content, 30_000), "more than 250 megapixels"),
        (lambda content: claiming(content, 9000).replace(b"\xff\xc0", b"\xff\xc2", 1), "more than 50 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(photo, spoil, cause):
    with pytest.raises(ValueError, match=cause):
        pictures.read_picture(spoil(photo.read_bytes()))


def test_a_phone_with_the_link_sends_a_photo_and_no_other_does(edit, photo):
    person, page = edit("banner-festival")
    person.press("Photo: Use a phone")
    camera = person.window.lobby.editing.camera

    def send(secret):
        return urlopen(Request(f"http://{camera.host}/photo", photo.read_bytes(), {"X-Link": secret}), timeout=5)

    with pytest.raises(HTTPError, match="403"):
        send("guessed")
    assert send(camera.secret).status == 204
    person.wait_until(lambda: isinstance(person.window.page, CropPage), "the photo", 5)
    with pytest.raises(HTTPError, match="409"):
        send(camera.secret)
    person.press("Use this photo")
    assert (person.window.page, bool(page.draft.get(page.photo_field))) == (page, True)
    person.press("Back")
    with pytest.raises(OSError, match="refused"):
        send(camera.secret)


def test_a_deck_goes_out_and_comes_back_as_a_spreadsheet(edit, tmp_path):
    person, page = edit("the-festivals")
    person.press("Export the deck as a spreadsheet")
    person.pick_file(tmp_path / "deck")
    person.answer("OK")
    name = page.draft.get(("festivals", 0, "name"))
    (sheet := tmp_path / "deck.csv").write_bytes(sheet.read_bytes().replace(name.encode(), b"Ours", 1))
    person.press("Import the deck from a spreadsheet")
    person.pick_file(sheet)
    person.answer("OK")
    assert "Ours" in page.preview.look.spoken


def test_a_shared_pack_opens_elsewhere_with_its_photos_and_a_bad_one_changes_nothing(edit, photo, tmp_path, folder):
    person, page = edit("banner-festival")
    add_photo(person, photo)
    person.press("Share…")
    person.pick_file(shared := tmp_path / "Ours.festival-pack")
    person.answer("OK")
    person.window.open_files([shared])
    assert (isinstance(person.window.page, EditorPage), "among your packs" in person.words()) == (False, True)
    assert len(list(folder.packs.rglob("*.toml"))) == 1
    there, (kept,) = DataFolder(tmp_path / "there"), folder.photos.iterdir()
    for name, content, cause in (
        ("photos/../../x.jpg", b"x", "leads outside"),
        (f"photos/{'0' * 24}.jpg", kept.read_bytes(), "damaged"),
    ):
        (bad := tmp_path / "bad.festival-pack").write_bytes(shared.read_bytes())
        with zipfile.ZipFile(bad, "a") as archive:
            archive.writestr(name, content)
        with pytest.raises(PackError, match=cause):
            sharing.receive(bad, there)
        assert not there.root.exists()
    _, path = sharing.receive(shared, there)
    assert (path.name, path.read_bytes()) == ("Ours.toml", page.draft.path.read_bytes())
    assert (there.photos / kept.name).read_bytes() == kept.read_bytes()


def test_bots_try_a_pack_and_a_judge_that_no_longer_fits_is_fitted_again(edit, monkeypatch):
    monkeypatch.setattr(trial, "GAMES_EACH", 24)
    monkeypatch.setattr(trial, "fresh_seed", lambda: 1)
    person, page = edit("banner-festival")
    usual = Judge.of("banner-festival")
    wrong = {"weights": [[-3 * weight for weight in row] for row in usual.weights], "doubt": list(usual.doubt)}
    page.draft.put(("judge",), wrong)
    person.press("Try it with bots")
    person.press("Cancel")
    assert "Stopped after" in person.words()
    person.press("Seats: 3")
    person.wait_until(lambda: "no longer fits" in person.words(), "the verdict")
    assert "built-in" in person.control("Wins by seat, %").accessibleDescription()
    person.press("Fit it again")
    fitted = Judge.at(make_setup("banner-festival", 3, pack=page.draft.path))
    assert [list(row) for row in fitted.weights] == page.draft.get(("judge", "weights")) != wrong["weights"]
