"""An owner's cards, on the table and in the editor."""

from functools import partial

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import Context
from festival_desktop.games.festival.cards import DIRECTOR
from festival_desktop.games.festival.rules.finale import OfferFinales
from festival_desktop.games.festival.rules.locations import Travel
from festival_desktop.games.festival.rules.state import Group, State
from festival_desktop.games.festival.rules.stealing import Steal
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.ui.games.festival.table import TABLE
from festival_desktop.ui.paint import photos
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import SEAT_COLOURS, seat_style
from tests.games.festival.packs import FURTHER_PARTS, set_up, sized
from tests.ui.person import read

SEATS = [seat_style("Ana", colour) for colour in SEAT_COLOURS]
PHOTO, NOTE = "f" * 24, "{who} has a note of very many words. " * 3


def clipped(look):
    return [written.text for written in read(look.draw) if written.clipped]


def shows_green(look):
    image = QImage(*map(round, look.size), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        look.draw(Canvas(painter))
    colour = image.pixelColor(image.width() // 2, 40)
    return colour.green() > 240 > 20 > colour.red()


def shown(setup, state, step):
    """Seat 0's pieces by their keys, and those that its phone lays out."""
    state.push(step)
    view = Driver(setup, state, Context(Chance(0))).view(0)
    table = TABLE(setup, SEATS[: setup.players])
    pieces = list(table.pieces(view, 0, None))
    return {piece.key: piece for piece in pieces}, table.in_hand(view, pieces)


def test_every_entry_but_the_basics_has_a_sketch():
    box = built_in_pack("festival").box
    pack = box.pack
    assert TABLE.sketch(pack.basics, box, SEATS) is None
    larger = set_up(sized(5, 5, 5, 5)).pack.box.sets
    for entry in (*pack.sets, *larger, pack.ensemble, pack.festival_deck, pack.palace, *pack.finale):
        look = TABLE.sketch(entry, box, SEATS)
        assert (150 <= look.size[0] <= 420, bool(look.spoken), clipped(look)) == (True, True, [])
    assert {TABLE.word_picture(word).size for word in ("male", "pipe", "knight", "superset", "points")} == {(28, 28)}


@pytest.mark.parametrize("is_there", [True, False])
def test_a_card_shows_its_photo_if_that_is_there_and_in_full_its_note_and_parts(tmp_path, request, is_there):
    request.addfinalizer(partial(photos.look_in, photos.photo_folder()))
    photos.look_in(tmp_path)
    if is_there:
        image = QImage(60, 80, QImage.Format.Format_RGB32)
        image.fill(QColor("#00ff00"))
        image.save(str(tmp_path / f"{PHOTO}.jpg"))
    data = sized(3, 4, 2, 2)
    data["sets"][0]["members"][0] |= {"photo": PHOTO, "note": NOTE}
    data["finale"][0] |= {"photo": PHOTO, "note": NOTE, "also": FURTHER_PARTS}
    setup = set_up(data)
    state = State.new(setup.pack.box, 3)
    state.hands[0], state.stages, state.finale_deck = [0], [0], [0]
    musician = shown(setup, state, Travel(0))[0]["card", 0, 0]
    finale = shown(setup, state, OfferFinales())[0]["finale", 0, 0]
    for piece in (musician, finale):
        assert shows_green(piece.look) == shows_green(piece.zoom) == is_there
        assert (NOTE.strip() in piece.zoom.spoken, clipped(piece.look), clipped(piece.zoom)) == (True, [], [])
    assert "40 per Governor or Principal" in finale.zoom.spoken


@pytest.mark.parametrize(("sizes", "seats"), [((5, 5, 5, 5), 7), ((5, 5, 2, 3), 3), ((2, 2, 2, 2), 5)])
def test_sets_of_any_size_fit_the_troupes_and_the_panel(sizes, seats):
    setup = set_up(sized(*sizes), seats)
    state = State.new(setup.pack.box, seats)
    state.groups, state.loose = [Group(0, category, 0, -1) for category in range(4)], [3] * len(state.loose)
    pieces, on_phone = shown(setup, state, Travel(0))
    troupe = pieces["troupe", 0]
    assert (troupe.zoom or troupe.look).is_in_full
    for look in (troupe.look, troupe.zoom or troupe.look, pieces["side"].look, *(piece.look for piece in on_phone)):
        assert not clipped(look)


def test_every_card_of_many_large_sets_can_be_stolen():
    setup = set_up(sized(3, 4, 5, 5))
    state = State.new(setup.pack.box, 3)
    state.groups = [Group(1, 2, 1 << kind, -1) for kind in state.box.kinds.members[2]]
    state.loose, state.stages, state.robbing = [1] * len(state.loose), [1, 0], 1
    pieces, on_phone = shown(setup, state, Steal(0, DIRECTOR))
    loot = [piece for piece in pieces.values() if piece.move.startswith("steal")]
    assert len(loot) == 10 + 5 * 4
    assert all(pieces["plunder"].bounds.contains(piece.bounds) and piece in on_phone for piece in loot)
