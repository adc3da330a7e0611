"""An owner's cards on the table, and the pictures and words for the editor."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import Context
from festival_desktop.games.bones_and_banners.pictures import PICTURES
from festival_desktop.games.bones_and_banners.rules.army import reveal
from festival_desktop.ui.games.bones_and_banners.cards import Close
from festival_desktop.ui.games.bones_and_banners.table import TABLE
from festival_desktop.ui.paint import photos
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import glyph
from festival_desktop.ui.paint.theme import SEAT_COLOURS, seat_style
from tests.games.bones_and_banners.positions import (
    BUILT_IN,
    cards,
    edited,
    hold,
    parts,
    position,
    send,
    stand,
    tactics,
)
from tests.ui.person import read

PHOTO, GREEN, NOTE = "a" * 24, QColor("#00ff00"), "Ours has a {0} <b>torn</b> corner."
SEATS = [seat_style("Ana", colour) for colour in SEAT_COLOURS][:2]
PRESENTER = presenter_of(BUILT_IN.game)


@pytest.fixture
def photographed(tmp_path):
    picture, before = QImage(60, 80, QImage.Format.Format_RGB32), photos.photo_folder()
    picture.fill(GREEN)
    picture.save(str(tmp_path / f"{PHOTO}.jpg"))
    photos.look_in(tmp_path)
    yield {"photo": PHOTO, "note": NOTE}
    photos.look_in(before)


def is_whole(look):
    return not any(written.clipped for written in read(look.draw))


def shows_photo(look):
    picture = QImage(*map(int, look.size), QImage.Format.Format_RGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        look.draw(Canvas(painter))
    colours = (picture.pixelColor(x, 21) for x in range(0, picture.width(), 6))
    return any(colour.green() > 245 and colour.red() < 10 for colour in colours)


def keys_of(node):
    """Each field of a schema, with its fixed words."""
    for model in (node, *node["$defs"].values()):
        for field, form in model["properties"].items():
            forms = [each.get("items", each) for each in form.get("anyOf", [form])]
            words = [word for each in forms for word in (*each.get("enum", ()), *each.get("choices", ()))]
            yield field, words


def test_every_entry_has_its_sketch_and_every_card_its_text():
    box = BUILT_IN.pack.box
    for entry in (*box.cards, box.basics):
        look = TABLE.sketch(entry, box, SEATS)
        assert look.spoken
        assert is_whole(look)
    assert all(str(PRESENTER.card_text(entry, box)) and entry.picture in PICTURES for entry in box.cards)


def test_every_field_has_a_name_and_every_fixed_word_a_name_and_a_picture():
    names, shared = PRESENTER.pack_words(), ("game", "format", "source", "note", "photo", "judge", "weights", "doubt")
    for field, words in keys_of(BUILT_IN.game.schema.model_json_schema()):
        if field not in shared:
            assert field in names
            for word in words:
                assert f"{field}.{word}" in names or word in names
                look = TABLE.word_picture(word)
                assert look.size == (28, 28)
                assert glyph(getattr(look, "icon", getattr(look, "picture", "sword"))) != glyph("no-such-icon")


def test_a_photo_and_a_note_show_but_never_on_a_face_down_card(photographed):
    setup = edited(cavalry=photographed, forge=photographed)
    state = position(setup=setup)
    hold(state, 0, "cavalry")
    stand(state, 0, "forge")
    send(state, 0, "cavalry", "horse", "attack")
    reveal(state, state.unit(send(state, 1, "cavalry", "horse", "attack")), Context(Chance(0)))
    view = tactics(state, "sword").view(0)
    pieces = {piece.key: piece for piece in TABLE(setup, SEATS).pieces(view, 0, None)}
    for key in (("card", *cards("cavalry"), 0), ("unit", 2), ("building", 0, 0)):
        assert shows_photo(pieces[key].look)
        assert shows_photo(pieces[key].zoom)
        assert NOTE in pieces[key].zoom.spoken
    assert PHOTO not in repr([pieces["unit", 1].look, pieces["insight", 1].look])
    assert sum(NOTE in card.points for _, group in PRESENTER.guide(setup).gallery for card in group) == 2


def test_the_wordiest_cards_are_whole_and_their_zooms_fit_on_the_table():
    note, bonus = {"note": "Many short words. " * 6}, {"when": "against", "symbol": "mystic", "banners": 9}
    unit = {
        "actions": ["attack", "defend", "duel", "protect"],
        "bolstered": {"banners": 2, "actions": ["revive"], "immune": ["slay"]},
        "immune": ["duel"],
        "bonus": bonus,
        "more_bonuses": [bonus] * 3,
        "trait": "both",
    }
    setup = edited(cavalry=unit | note, mill=parts("withdraw", "redirect", "repel", "expose") | note)
    state, box = position(setup=setup), setup.pack.box
    stand(state, 0, "mill")
    hold(state, 0, "cavalry")
    view = tactics(state, "sword").view(0)
    assert all(is_whole(p.look) for p in TABLE(setup, SEATS).pieces(view, 0, box.invokes[cards("mill")[0]]))
    for card in cards("cavalry mill"):
        assert is_whole(TABLE.sketch(box.cards[card], BUILT_IN.pack.box, SEATS))
        assert is_whole(Close.of(box, card))
        assert Close.of(box, card).size[1] <= 620


def test_an_advisor_with_four_parts_is_played_with_clicks(join):
    state = position(setup=edited(herald=parts("peek", "turn-die", "redirect", "add-banners")))
    hold(state, 0, "herald knights")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    driver = tactics(state, "bow")
    person = join(driver)
    if person.button("lift"):
        person.use("lift")
    keys = ("card", *cards("herald"), 0), ("button", "apply"), ("die", 0), ("face", 1), ("unit", 1), ("village", 1)
    for key in (*keys, ("unit", 2)):
        person.click_piece(person.piece(key))
    state = person.driver.state
    assert (state.ready_dice(0), state.unit(1).village, state.unit(2).extra) == ([1], 1, 1)
