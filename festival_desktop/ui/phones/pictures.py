"""Looks as pictures for a phone. A picture's name comes from what it shows, so a page never fetches one twice."""

import hashlib
import os
import pickle
import sys
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from festival_desktop.engine.language import current_language
from festival_desktop.phones.screens import Parts, Venue
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.dusk import draw_dusk
from festival_desktop.ui.paint.photos import look_in
from festival_desktop.ui.paint.theme import seat_styles
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.scene.game_table import table_type
from festival_desktop.ui.scene.sprite import SPILL

_MOST_PIXELS, _SHARPEST, _QUALITY = 1_400_000, 2, 85


class Scenery(Look):
    """A look that fills its picture to the edges, and holds no secret."""


class Backdrop(Scenery):
    venue: Venue
    area: tuple[float, float, float, float]

    def __repr__(self) -> str:
        setup = self.venue.setup
        return f"Backdrop({setup.game.id}, {setup.players}, {setup.pack.digest})"

    @property
    def size(self) -> tuple[float, float]:
        return self.area[2:]

    def draw(self, canvas: Canvas) -> None:
        setup = self.venue.setup
        with canvas.at((-self.area[0], -self.area[1])):
            table_type(setup.game)(setup, seat_styles(self.venue.party)).draw_backdrop(canvas, QRectF(*self.area))


class Cover(Sized, Scenery):
    game: str

    def draw(self, canvas: Canvas) -> None:
        draw_cover(self.game, canvas, self.rect)


class Dusk(Sized, Scenery):
    def draw(self, canvas: Canvas) -> None:
        with canvas.at((self.width / 2 - 810, 0)):
            draw_dusk(canvas, self.rect.translated(810 - self.width / 2, 0))


class Sketchbook:
    """It notes each look that a screen shows."""

    def __init__(self) -> None:
        self.sketches: dict[str, bytes] = {}

    def __call__(self, look: Look) -> Parts:
        name, sketch = _sketched(look, current_language())
        self.sketches[name] = sketch
        return {"name": name, "width": look.size[0], "height": look.size[1], "spill": _spill(look)}


@lru_cache(maxsize=2000)
def _sketched(look: Look, language: str) -> tuple[str, bytes]:
    return hashlib.sha256(ascii((look, language)).encode()).hexdigest()[:16], pickle.dumps((look, language))


def _spill(look: Look) -> int:
    return 0 if isinstance(look, Scenery) else SPILL


@cache
def _application() -> object:
    if running := QGuiApplication.instance():
        return running
    if sys.platform != "win32":
        os.nice(5)  # The table's frames come first.
    return QGuiApplication(["festival-desktop", "-platform", "offscreen"])


def prepare(language: str, photos: Path) -> None:
    _application()
    look_in(photos)
    if language != current_language():
        use_language(language)


def paint(sketch: bytes, photos: Path) -> bytes:
    """Only scenery is kept. If a card came back sooner the second time, that would tell who else had seen it."""
    look, language = pickle.loads(sketch)
    prepare(language, photos)
    return (_kept if isinstance(look, Scenery) else _painted)(look, language)


def _painted(look: Look, _language: str) -> bytes:
    width, height = (length + 2 * _spill(look) for length in look.size)
    scale = min(_SHARPEST, (_MOST_PIXELS / (width * height)) ** 0.5)
    image = QImage(ceil(width * scale), ceil(height * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        look.draw_at(Canvas(painter), (image.width() / 2, image.height() / 2), scale)
    image.save(file := QBuffer(), "WEBP", _QUALITY)  # type: ignore[call-overload]
    return bytes(file.data().data())


_kept = lru_cache(maxsize=8)(_painted)
