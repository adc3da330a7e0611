"""The editor's pictures, and what an owner adds to a card."""

from copy import deepcopy

import pytest
from PySide6.QtGui import QColor, QImage

from festival_desktop import GAMES
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Setup
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.the_festivals.pack import SCHEMA, Seating
from festival_desktop.games.the_festivals.presenter.pack_words import PACK_WORDS
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from festival_desktop.storage.packs.schema import forms, outline, words
from festival_desktop.ui.games.the_festivals.table import TABLE
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.paint import photos
from festival_desktop.ui.paint.theme import SEAT_COLOURS, seat_style
from festival_desktop.ui.scene.sprite import bake
from tests.ui.person import read

GAME, SEATS = GAMES["the-festivals"], [seat_style("Ana", colour) for colour in SEAT_COLOURS]
OWN = {"photo": "f" * 24, "note": "{0} <b>As Gran plays it"}


@pytest.fixture
def data(tmp_path):
    """Of the built-in pack. The one photo is green."""
    before, image = photos.photo_folder(), QImage(30, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("#00ff00"))
    image.save(str(tmp_path / f"{OWN['photo']}.jpg"))
    photos.look_in(tmp_path)
    yield deepcopy(built_in_pack(GAME.id).data)
    photos.look_in(before)


def shows_photo(look):
    image = bake(Piece("", look, (0, 0)), 1, 1).toImage().scaled(24, 24)
    colours = (image.pixelColor(x, y) for x in range(24) for y in range(24))
    return any(colour.green() > 240 and colour.red() + colour.blue() < 20 for colour in colours)


def texts(look):
    written = read(look.draw)
    assert not [each.text for each in written if each.clipped]
    return [each.text for each in written]


def names_in(node):
    for form in forms(node):
        yield from words(form)
        for part in (form.get("items"), *form.get("prefixItems", ())):
            yield from names_in(part) if part else ()
        for key, part in form.get("properties", {}).items():
            if key not in ("game", "format", "judge", "source", "note", "photo"):
                yield from (key, *names_in(part))


def test_every_field_and_word_has_a_name():
    names = set(names_in(outline(SCHEMA)))
    assert names <= set(PACK_WORDS)
    for picture in filter(None, map(TABLE.word_picture, names)):
        assert (picture.size, texts(picture)) == ((28, 28), [])


def test_every_entry_but_the_seating_has_a_sketch():
    box = built_in_pack(GAME.id).box
    for _, part in box.pack:
        for entry in part if isinstance(part, tuple) else (part,):
            if isinstance(entry, PackEntry) and not isinstance(entry, Seating):
                look = TABLE.sketch(entry, box, SEATS)
                assert 150 <= look.size[0] <= 420
                assert look.spoken
                assert texts(look)


def at_table(data):
    driver = Driver.start(Setup.checked(GAME, 2, {}, open_pack(GAME, data)), 1)
    return {piece.key: piece for piece in TABLE(driver.setup, SEATS[:2]).pieces(driver.view(0), 0, None)}, driver.state


def test_a_festivals_photo_and_note_show(data):
    for card in data["festivals"]:
        card |= OWN
    pieces, state = at_table(data)
    now = pieces["festival", state.active]
    assert shows_photo(now.look)
    for look in (now.zoom, TABLE.sketch(state.box.festivals[0], state.box, SEATS)):
        assert shows_photo(look)
        assert OWN["note"] in texts(look)
        assert look.spoken.endswith(OWN["note"])


def test_a_missing_photo_leaves_the_usual_picture(data):
    for card in data["festivals"]:
        card["photo"] = "0" * 24
    pieces, state = at_table(data)
    now = pieces["festival", state.active]
    assert (now.zoom, shows_photo(now.look)) == (None, False)


def test_the_chart_shows_the_rest_for_two(data):
    data["islands"][0]["rest_for_two"] = ["blue", "blue"]
    plaque = at_table(data)[0]["plaque", 0]
    assert plaque.look.rest == (2, 2)
    assert "or 2 blue from the pool. It stores up to 2." in plaque.about
