"""People and their badges."""

from typing import Self

from PySide6.QtCore import QRectF

from festival_desktop.engine.game import Feat
from festival_desktop.engine.language import isolated, tr
from festival_desktop.storage.people.person import Person
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, HEADING, text_width
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    ACCENT,
    CREAM,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    PAPER,
    SAND,
    SOFT_INK,
    SeatStyle,
    faded,
    seat_style,
)

_BADGE_FIELDS = (ACCENT, "#1d7a8c", "#5b3a8c", "#7a2a5c", "#2a7a54")


def style_of(person: Person) -> SeatStyle:
    return seat_style(isolated(person.name), person.colour, person.avatar)


class PersonChip(Sized):
    seat: SeatStyle

    @classmethod
    def of(cls, person: Person) -> Self:
        return cls(min(200, round(text_width(person.name, 19, HEADING)) + 66), 48, style_of(person))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, faded(NIGHT, 0.5), 12)
        draw_avatar(canvas, self.seat, (25, 24), 21)
        canvas.text(QRectF(53, 2, self.width - 56, 44), self.seat.name, 19, CREAM, HEADING)


class PersonCard(Sized):
    seat: SeatStyle
    note: str = ""
    is_chosen: bool = False
    says = ("note",)

    def draw(self, canvas: Canvas) -> None:
        ink, soft = (INK, SOFT_INK) if self.is_chosen else (CREAM, MUTED)
        canvas.box(
            shapes.grown(self.rect, -1), PAPER if self.is_chosen else PANEL, 18, GOLD if self.is_chosen else HAIRLINE, 2
        )
        foot = self.height - (62 if self.note else 40)
        draw_avatar(canvas, self.seat, (self.width / 2, foot / 2 + 4), min(self.width / 2 - 12, foot / 2 - 6))
        canvas.text(QRectF(4, foot, self.width - 8, 32), self.seat.name, 24, ink, HEADING, "centre")
        canvas.text(QRectF(2, foot + 30, self.width - 4, 24), self.note, 17, soft, align="centre")


class Rosette(Sized):
    """A badge, with its name under it."""

    name: str
    icon: str
    is_earned: bool

    @classmethod
    def of(cls, badge: Feat, is_earned: bool, width: float = 108, height: float = 128) -> Self:
        return cls(width, height, str(badge.name), badge.icon, is_earned)

    @property
    def spoken(self) -> str:
        return self.name if self.is_earned else tr("{badge}, not yet earned", badge=self.name)

    def draw(self, canvas: Canvas) -> None:
        draw_rosette(canvas, (self.width / 2, 40), self.icon, self.is_earned)
        place = QRectF(0, 86, self.width, self.height - 86)
        canvas.text(place, self.name, 17, INK if self.is_earned else SOFT_INK, BLACK, "centre")


def draw_rosette(canvas: Canvas, centre: Point, icon: str, is_earned: bool) -> None:
    x, y = centre
    if is_earned:
        for side in (-1, 1):
            tail = (4, 20), (24, 14), (32, 44), (21, 40), (14, 50)
            canvas.shape(shapes.polygon((x + side * dx, y + dy) for dx, dy in tail), "#c23a3a", INK, 1.5)
        canvas.shape(shapes.star(centre, 38, 33, 18), GOLD, INK, 1.5)
        canvas.disc(centre, 28, _BADGE_FIELDS[len(icon) % len(_BADGE_FIELDS)], INK, 1.5)
        canvas.icon(icon, centre, 38, GOLD)
        return
    canvas.shape(shapes.ellipse(centre, 70, 70), SAND, faded(SOFT_INK, 0.6), 1.5, dashed=True)
    with canvas.at((0, 0), opacity=0.3):
        canvas.icon(icon, centre, 38, SOFT_INK)
    canvas.disc((x + 26, y + 26), 12, SOFT_INK)
    canvas.icon("lock", (x + 26, y + 26), 16, CREAM)
