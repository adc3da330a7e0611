"""Pictures that are painted once and kept, as many as there is room for.

`QPixmapCache` drops whatever has gone unused for longest, so a few large journals and prompts, each seen once, push out
every card. This is GreedyDual-Size: what was slow to paint for its size stays longer.
"""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtGui import QPixmap


class PictureCache:
    def __init__(self, room: int, clock: Callable[[], float] = perf_counter) -> None:
        """`room` is in bytes."""
        self._room, self._clock = room, clock
        self._pictures: dict[str, tuple[QPixmap, float]] = {}
        """Each with the seconds that keeping a byte of it would save."""
        self._claims: dict[str, float] = {}
        self._floor = 0.0
        """The claim of the last picture to go. New claims build on it, so that one which is never renewed runs out."""
        self.size = 0

    def __contains__(self, key: str) -> bool:
        return key in self._pictures

    def get(self, key: str, paint: Callable[[], QPixmap], returns: int = 1) -> QPixmap:
        """`returns` is how often it is likely to be wanted again."""
        if not returns:
            return paint()
        if key not in self._pictures:
            began, picture = self._clock(), paint()
            self._pictures[key] = picture, returns * (self._clock() - began) / _bytes(picture)
            self.size += _bytes(picture)
            while self.size > self._room and self._claims:
                self._drop(min(self._claims, key=self._claims.__getitem__))
        picture, worth = self._pictures[key]
        self._claims[key] = self._floor + worth
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self._claims.clear()
        self.size = 0

    def _drop(self, key: str) -> None:
        self._floor = self._claims.pop(key)
        self.size -= _bytes(self._pictures.pop(key)[0])


def _bytes(picture: QPixmap) -> int:
    return 4 * picture.width() * picture.height() + 1024


PICTURES = PictureCache(16 * 2**20)
