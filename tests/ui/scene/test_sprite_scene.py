from dataclasses import replace
from math import dist

import pytest
from PySide6.QtCore import QObject

from festival_desktop.ui.looks.cards import CardBack, CardFace
from festival_desktop.ui.looks.piece import Mark, Orbit, Piece
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.shapes import polar
from festival_desktop.ui.scene import motion
from festival_desktop.ui.scene.motion import Pose
from festival_desktop.ui.scene.sprite import bake
from festival_desktop.ui.scene.sprite_scene import SpriteScene
from tests.ui.person import all_sprites

BACK, FACE = CardBack(50, 70), CardFace(50, 70, "#2fb5ae", "fish", "7")


@pytest.fixture
def scene():
    parent = QObject()
    scene = SpriteScene(parent)
    scene.present([Piece("card", FACE, (0, 0), leave=(900, 0), flips=True)])
    yield scene
    parent.deleteLater()


def test_a_piece_keeps_its_item_and_glides_to_its_new_place(scene, qtbot):
    item = scene.sprites["card"]
    scene.present([Piece("card", FACE, (400, 0))])
    assert item.x() < 400
    qtbot.waitUntil(lambda: not scene.clock.isActive())
    assert (all_sprites(scene), item.x()) == ([item], 400)


def test_with_animation_off_every_change_is_instant(scene):
    scene.tempo = 0
    scene.present([Piece("card", BACK, (400, 0), flips=True)])
    assert (scene.sprites["card"].x(), scene.sprites["card"].painted.look, scene.is_moving) == (400, BACK, False)


def test_a_fading_piece_goes_at_once_when_the_viewer_changes(scene):
    other = Piece("other", BACK, (0, 0))
    scene.present([other])
    assert len(all_sprites(scene)) == 2
    scene.present([other], new_viewer=True)
    assert len(all_sprites(scene)) == 1


def test_a_card_that_is_turning_over_shows_its_new_side_at_once_when_the_viewer_changes(scene):
    turned = [Piece("card", BACK, (0, 0), flips=True)]
    scene.present(turned)
    assert scene.sprites["card"].painted.look == FACE
    scene.present(turned, new_viewer=True)
    assert scene.sprites["card"].painted.look == BACK


def test_new_pictures_are_all_painted_even_if_the_table_is_laid_again_before_every_tick(scene, monkeypatch):
    monkeypatch.setattr("festival_desktop.ui.scene.sprite_scene.LAYING_MS", -1)
    hand = [Piece(value, CardFace(50, 70, "#2fb5ae", "fish", str(value)), (60 * value, 0)) for value in range(5)]
    for _ in range(2 * len(hand)):
        scene.present(hand)
        scene.tick()
    assert [scene.sprites[piece.key].painted for piece in hand] == hand


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_highlight_leaves_no_trace_on_the_picture_that_is_kept(ratio):
    plain = Piece("card", FACE, (0, 0), angle=3)
    before = bake(plain, 1, ratio).toImage()
    marked = bake(replace(plain, mark=Mark.LEGAL), 1, ratio).toImage()
    assert bake(plain, 1, ratio).toImage() == before != marked
    assert (marked.size(), marked.devicePixelRatio()) == (before.size(), ratio)


def test_a_full_lap_goes_round_the_track_and_not_nowhere():
    centre = (0, 0)
    start, end = (Pose(polar(centre, 100, 30), orbit=Orbit(centre, angle)) for angle in (30, 390))
    assert dist(motion.between(start, end, 0.5).at, polar(centre, 100, 210)) < 1e-6
    assert 200 <= motion.duration(start, end) <= 500


def test_text_wraps_then_shrinks_and_only_then_is_cut():
    text = "Hang a banner 🎉 here"
    assert lettering.fit(text, 24, 700, 170, 60).size == 24
    assert " ".join(lettering.fit(text, 24, 700, 170, 60).lines) == text
    shrunk, cut = lettering.fit("Hang a banner", 30, 700, 140, 30), lettering.fit(text, 24, 700, 80, 24)
    assert (17 <= shrunk.size < 30, shrunk.clipped) == (True, False)
    assert (cut.size, cut.clipped, cut.lines[0][-1]) == (17, True, "…")


def test_a_word_that_only_just_fits_is_not_broken():
    assert lettering.fit("Reef", 17, 700, lettering.text_width("Reef", 17, 700), 60).lines == ("Reef",)
