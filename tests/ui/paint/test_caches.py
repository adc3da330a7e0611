from PySide6.QtGui import QPixmap

from festival_desktop.ui.paint.picture_cache import PictureCache
from festival_desktop.ui.scene.piece_cache import PieceCache


class Studio:
    """An album with room for three pictures, and a clock that only painting moves."""

    def __init__(self):
        self.now, self.painted = 0, []
        self.album = PictureCache(130_000, lambda: self.now)

    def get(self, key, seconds=1, side=100, returns=1):
        def paint():
            self.now += seconds
            self.painted.append(key)
            return QPixmap(side, side)

        return self.album.get(key, paint, returns)


def test_a_picture_is_painted_once_until_the_album_is_cleared():
    studio = Studio()
    assert studio.get("card") is studio.get("card")
    studio.album.clear()
    studio.get("card")
    assert studio.painted == ["card", "card"]


def test_a_slow_picture_outlasts_quick_ones_but_not_for_ever():
    studio = Studio()
    studio.get("slow", seconds=10)
    for number in range(10):
        studio.get(f"quick {number}")
    assert "slow" in studio.album
    for number in range(10, 40):
        studio.get(f"quick {number}")
        assert studio.album.size <= 130_000
    assert "slow" not in studio.album


def test_a_picture_that_will_not_return_pushes_nothing_out():
    studio = Studio()
    for key in "abc":
        studio.get(key)
    studio.get("journal", seconds=99, returns=0)
    assert [key in studio.album for key in ("a", "b", "c", "journal")] == [True, True, True, False]


def test_a_picture_larger_than_the_album_is_still_given():
    studio = Studio()
    assert studio.get("huge", side=400).width() == 400
    studio.get("card")
    assert ("huge" in studio.album, "card" in studio.album) == (False, True)


def test_pieces_are_laid_again_for_another_object_even_if_it_is_equal():
    laid = []
    latest, first = PieceCache(lambda view: laid.append(view) or view), ["piece"]
    assert latest(first) == latest(first) == ["piece"]
    assert len(laid) == 1
    latest(["piece"])
    assert len(laid) == 2
