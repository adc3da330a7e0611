"""The pictures for the pack editor."""

from collections.abc import Sequence

from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.banner_festival.pack import (
    DOCK,
    SUITS,
    TRACK,
    Basics,
    Card,
    Character,
    Quadrant,
    Ring,
    Space,
)
from festival_desktop.games.banner_festival.rules.box import Box
from festival_desktop.ui.games.banner_festival import backdrop, layout, looks
from festival_desktop.ui.games.banner_festival.close_ups import CloseUp
from festival_desktop.ui.games.banner_festival.racers import CharacterCard
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, DARK_WOOD, WOOD, SeatStyle

_ICONS = looks.EFFECT_ICONS | {
    "even": "numeric-2-box",
    "odd": "numeric-1-box",
    "quadrant": "circle-slice-2",
    "region": "circle-slice-4",
}


class Track(Look):
    """The ring with its numbers, and the gate where it starts."""

    turn: int
    gate: int

    @property
    def size(self) -> Point:
        return 400, 400

    @property
    def _numbers(self) -> list[looks.TrackNumber]:
        return [looks.TrackNumber(space + 1, (space + self.turn) % TRACK // 2, False) for space in range(TRACK)]

    @property
    def spoken(self) -> str:
        return joined(
            (*(number.spoken for number in self._numbers), tr("The gate is at space {space}", space=self.gate))
        )

    def draw(self, canvas: Canvas) -> None:
        centre = layout.CENTRE
        with canvas.at(shapes.middle(self.rect), 0.72), canvas.at((-centre[0], -centre[1])):
            backdrop.draw_ring(canvas, self.turn)
            for number in self._numbers:
                angle = (number.number + self.turn - 0.5) * layout.SPACE_ANGLE
                number.draw_at(canvas, shapes.polar(centre, (layout.WATER_RADIUS + layout.BAND_RADIUS) / 2, angle))
                if number.number == self.gate:
                    looks.Gate().draw_at(canvas, shapes.polar(centre, 250, angle))


class WholeDock(Look):
    """Its spaces, from the ring outward."""

    suit: int
    spaces: tuple[Space, ...]

    @property
    def size(self) -> Point:
        return 56 + 81 * DOCK, 114

    @property
    def _tiles(self) -> list[looks.DockTile]:
        return [looks.DockTile(76, 94, self.suit, space, free=True) for space in self.spaces]

    @property
    def spoken(self) -> str:
        return joined(tile.spoken for tile in self._tiles)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.adjusted(2, 33, -2, -33), WOOD, 22, DARK_WOOD, 2)
        looks.suit_badge(self.suit, 36).draw_at(canvas, (26, 57))
        for at, tile in enumerate(self._tiles):
            tile.draw_at(canvas, (88 + 81 * at, 57))


def sketch(entry: PackEntry, box: Box, seats: Sequence[SeatStyle]) -> Look | None:
    match entry:
        case Card():
            return CloseUp(looks.face_of(entry, entry.number % len(SUITS)), 1.6, note=entry.note)
        case Character():
            return CloseUp(CharacterCard.of(entry, seats[0]), 1.8, note=entry.note)
        case Quadrant():
            return WholeDock(SUITS.index(entry.quadrant), entry.spaces)
        case Ring():
            return Track(entry.turn, box.basics.gate_start)
        case Basics():
            return Track(box.pack.ring.turn, entry.gate_start)
    return None


def word_picture(word: str) -> Look | None:
    if word in SUITS:
        return looks.suit_badge(SUITS.index(word))
    return Badge(28, 28, _ICONS[word], CREAM) if word in _ICONS else None
