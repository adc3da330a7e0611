"""An owner's cards, on the table and in the editor."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.pack import PackCard, PackEntry
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.games.heroes_of_the_reef import pack, terms
from festival_desktop.storage.party import Party
from festival_desktop.ui.games.heroes_of_the_reef.table import HeroesTable
from festival_desktop.ui.paint import photos
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import seat_styles
from tests.games.heroes_of_the_reef.owners import data_with, parts, setup_of
from tests.games.heroes_of_the_reef.positions import BOX, attempt, find, position
from tests.ui.person import read

SEATS = seat_styles(Party.unnamed(3))
PHOTO, NOTE = "a" * 24, ("Grandma's {own} rule. " * 6)[:120].strip()
WORDY = parts("charge:2 trade:2 salvage:2 study:3")


def entries(box):
    found = (getattr(box.pack, name) for name in type(box.pack).model_fields)
    return [e for part in found for e in (part if isinstance(part, tuple) else [part]) if isinstance(e, PackEntry)]


def shows_magenta(look):
    image = QImage(*map(int, look.size), QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        look.draw(Canvas(painter))
    colour = image.pixelColor(image.width() // 2, 30)
    return min(colour.red(), colour.blue()) > 240 and colour.green() < 20


def test_every_entry_but_the_plain_settings_has_a_sketch_that_is_shown_whole():
    for entry in entries(BOX):
        look = HeroesTable.sketch(entry, BOX, SEATS)
        assert (look is None) == isinstance(entry, pack.Basics | pack.Variants)
        if look:
            assert 150 <= look.size[0] <= 420
            assert look.spoken
            assert not [written.text for written in read(look.draw) if written.clipped]


def test_every_word_with_a_symbol_has_its_picture_and_its_name():
    words = presenter_of(setup_of(data_with({})).game).pack_words()
    for word in (*pack.FACES, *terms.ISLANDS, *terms.HEROES, *terms.DICE, *terms.DEEDS):
        assert HeroesTable.word_picture(word).size == (28, 28)
        assert word in words or f"do.{word}" in words


def test_each_kind_of_card_shows_its_photo_and_its_note_with_four_long_parts(tmp_path, monkeypatch):
    image = QImage(60, 80, QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    image.save(str(tmp_path / f"{PHOTO}.jpg"))
    monkeypatch.setattr(photos, "_folder", [tmp_path])
    changes = {name: {"effect": WORDY} for name in ("Shield Surge", "Finishing Blow")}
    changes |= {"Stormwing Manta": {"reward": parts("charge:2 trade:2 boat:2 study:3")}}
    box = setup_of(data_with(changes | {BOX.challenges[-1].name: {"reward": WORDY}})).pack.box
    last = {type(entry): entry for entry in entries(box) if isinstance(entry, PackCard)}
    last[pack.Power] = box.powers[find(box.powers, "Finishing Blow")]
    for entry in last.values():
        look = HeroesTable.sketch(entry.model_copy(update={"note": NOTE, "photo": PHOTO}), BOX, SEATS)
        written = read(look.draw)
        assert {NOTE, look.text, look.name} <= {each.text for each in written if not each.clipped}
        assert NOTE in look.spoken
        assert shows_magenta(look)


@pytest.fixture
def with_a_reroll():
    setup = setup_of(data_with({"Cactus Tea": {"kept": True, "reward": parts("reroll:2")}}))
    state, tea = position(), find(BOX.wares, "Cactus Tea")
    state.box, state.kept = setup.pack.box, ((0, tea),)
    state.market_deck.remove(tea)
    driver = attempt(state, "Burning Sun Challenge", "N N", "wild blank")
    return Driver(setup, state, driver.context), tea


def test_a_kept_reroll_is_played_with_clicks_and_the_tray_shows_its_odds(join, with_a_reroll):
    driver, tea = with_a_reroll
    person = join(driver, bots=("random", "random"))
    person.choose(person.piece(("kept", tea)))
    person.choose(person.piece(("rolled", 1)))
    assert [row[2] for row in person.piece("chances").look.rows] == ["1 in 3", "no chance", "no chance"]
    person.choose(person.piece(("button", "reroll")))
    assert (person.driver.decision.tag, person.driver.state.kept) == ("roll-again", ())


@pytest.mark.parametrize("viewer", [0, None])
def test_a_kept_card_is_among_a_phones_rows_and_in_sight_of_onlookers(with_a_reroll, viewer):
    driver, tea = with_a_reroll
    table, view = HeroesTable(driver.setup, SEATS), driver.view(viewer)
    rows = table.in_hand(view, list(table.pieces(view, viewer, None)))
    assert [piece.move for piece in rows if piece.key == ("kept", tea)] == ["play cactus tea"]
