"""The editor's pictures, and what an owner adds to a card."""

from copy import deepcopy
from itertools import combinations_with_replacement

import pytest
from PySide6.QtGui import QColor, QImage

from festival_desktop import GAMES
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Setup
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.banner_festival.pack import SCHEMA, Card, Seating
from festival_desktop.games.banner_festival.presenter.pack_words import PACK_WORDS
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from festival_desktop.storage.packs.schema import forms, outline, words
from festival_desktop.ui.games.banner_festival.looks import face_of
from festival_desktop.ui.games.banner_festival.table import TABLE
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.paint import photos
from festival_desktop.ui.paint.theme import SEAT_COLOURS, seat_style
from festival_desktop.ui.scene.sprite import bake
from tests.ui.person import read

GAME, SEATS = GAMES["banner-festival"], [seat_style("Ana", colour) for colour in SEAT_COLOURS]
OWN = {"photo": "b" * 24, "note": "{0} <b>As Gran plays it"}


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
    """Seat 0's pieces, with its first card pointed at. It has made a lap, and seat 1 has played."""
    driver = Driver.start(Setup.checked(GAME, 4, {}, open_pack(GAME, data)), 1)
    driver.state.boats[0] = 9
    driver.play(1, driver.options(1)[0].notation)
    pieces = TABLE(driver.setup, SEATS[:4]).pieces(driver.view(0), 0, driver.options(0)[0])
    return {piece.key: piece for piece in pieces}, driver.state.hands[0]


def test_photos_and_notes_show_on_open_cards_alone(data):
    for card in (*data["cards"], data["characters"][0]):
        card |= OWN
    pieces, hand = at_table(data)
    for piece in (pieces["card", hand[0]], pieces["card", hand[-1]], pieces["racer"]):
        assert shows_photo(piece.look)
        assert shows_photo(piece.zoom)
        assert OWN["note"] in texts(piece.zoom)
        assert piece.zoom.spoken.endswith(OWN["note"])
    assert str(hand[0] % 10) in texts(pieces["card", hand[0]].look)
    assert OWN["photo"] not in repr((pieces["played", 1], pieces["boat", 1]))


def test_a_missing_photo_leaves_the_usual_picture(data):
    usual, lost = (face_of(Card(**data["cards"][1], photo=photo), 0) for photo in ("", "0" * 24))
    assert bake(Piece("", usual, (0, 0)), 1, 1).toImage() == bake(Piece("", lost, (0, 0)), 1, 1).toImage()


def test_any_four_parts_fit_on_a_phones_card(data):
    effects = [data["cards"][number]["effects"][0] for number in (0, 1, 2, 8, 9)]
    effects.append({"do": "sail", "amount": 99, "per_banner_in": "quadrant"})
    for parts in combinations_with_replacement(effects, 4):
        assert texts(face_of(Card(source="box", number=1, effects=parts), 0, 100))


def test_a_long_preview_gives_the_sum_and_the_zoom_gives_every_part(data):
    parts = [data["cards"][number]["effects"][0] for number in (0, 2, 7, 8)]
    for card in data["cards"]:
        card["effects"] = parts
    data["characters"][0] |= {"stunt": 4, "effects": parts}
    pieces, hand = at_table(data)
    assert texts(pieces["side"].look)
    for key in (("card", hand[0]), "racer"):
        assert texts(pieces[key].zoom)[-1].endswith("Hang 2 banners on this region’s tower.")
