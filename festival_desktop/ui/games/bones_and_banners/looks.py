"""Dice, verdicts, villages and the other things on the table that are not cards."""

from enum import Enum

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.wording import SYMBOL_NAMES
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.photos import draw_photo
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    CREAM,
    DRAWN_SEAT_COLOUR,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PINK,
    RAISED,
    SAND,
    SeatStyle,
    faded,
)

SYMBOL_ICONS = ("shoe-print", "sword", "shield", "bow-arrow", "horse-variant", "creation")
KIND_COLOURS = ("#cf5f4a", "#4f93bd", "#9670dc")
KIND_ICONS = ("sword-cross", "home", "account-tie")
BLUFF_COLOUR = "#5b1d52"


class Tone(Enum):
    """The face of a die, its side, and its symbol."""

    READY = CREAM, "#c9ae7c", INK
    NOW = GOLD, "#c98a3c", INK
    SPENT = "#4a3e78", "#332a5c", "#b9abd8"


class Die(Look):
    symbol: int
    side: float = 46
    tone: Tone = Tone.READY

    @property
    def size(self) -> Point:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return self.side / 4.5

    @property
    def spoken(self) -> str:
        return str(wording.SYMBOL_NAMES[self.symbol])

    def draw(self, canvas: Canvas) -> None:
        (face, edge, ink), top = self.tone.value, self.rect.adjusted(0, 0, 0, -self.side / 11)
        canvas.box(self.rect, edge, self.radius, NIGHT, 1.5)
        canvas.box(top, face, self.radius, NIGHT, 1.5)
        canvas.icon(SYMBOL_ICONS[self.symbol], shapes.middle(top), self.side * 0.68, ink)


def verdict(honest: bool) -> Chip:
    if honest:
        return Chip(tr("Honest"), "check-bold", CREAM, INK, NIGHT)
    return Chip(tr("Bluff"), "drama-masks", BLUFF_COLOUR, CREAM, PINK)


def small_verdict(honest: bool) -> Badge:
    return Badge(30, 30, "check-bold", CREAM) if honest else Badge(30, 30, "drama-masks", BLUFF_COLOUR, CREAM)


class Village(Sized):
    seat: SeatStyle

    @property
    def radius(self) -> float:
        return 44

    def draw(self, canvas: Canvas) -> None:
        with canvas.at(shapes.middle(self.rect), self.width / 232):
            canvas.art("village", (0, 0), 1, {DRAWN_SEAT_COLOUR: self.seat.colour})
            canvas.shape(shapes.pennant(QRectF(6, -107, 25, 36)), self.seat.colour, NIGHT, 1.5)
            canvas.shape(shapes.symbol(self.seat.symbol, (18.5, -93), 6), INK)


class NamePlate(Sized):
    seat: SeatStyle
    text: str
    says = ("text",)

    def draw(self, canvas: Canvas) -> None:
        width = min(text_width(self.text, 19, HEADING) + 2, self.width - 46)
        plate = shapes.around(shapes.middle(self.rect), width + 46, self.height)
        canvas.paper(plate, self.height / 2)
        canvas.token(self.seat, (plate.left() + 19, self.height / 2), 10)
        canvas.text(QRectF(plate.left() + 35, 6, width, self.height - 12), self.text, 19, INK, HEADING)


class Plot(Sized):
    """A building at a village. It is named if there is room."""

    icon: str
    name: str
    finished: bool
    working: bool = True
    photo: str = ""

    @property
    def radius(self) -> float:
        return self.height / 2

    @property
    def spoken(self) -> str:
        return self.name

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, faded(NIGHT, 0.85), self.radius, CREAM if self.finished else GOLD, 1.5, not self.finished)
        fill = (KIND_COLOURS[1] if self.working else RAISED) if self.finished else GOLD
        canvas.disc((self.radius, self.radius), self.radius - 4, fill)
        inner = self.radius - 6
        if not draw_photo(canvas, shapes.around((self.radius, self.radius), 2 * inner, 2 * inner), self.photo, inner):
            canvas.icon(self.icon, (self.radius, self.radius), 22, CREAM if self.finished else INK)
        if self.width > self.height:
            canvas.text(self.rect.adjusted(self.height + 2, 8, -8, -8), self.name, weight=BOLD)


class Tally(Look):
    """The banners that each side shows at a village, the defence first."""

    sides: tuple[tuple[SeatStyle, int], ...]

    @property
    def size(self) -> Point:
        return 184, 46

    @property
    def spoken(self) -> str:
        return joined((f"{seat.name}: {wording.banners(count)}" for seat, count in self.sides), ",")

    def draw(self, canvas: Canvas) -> None:
        canvas.raised(self.rect, NIGHT, 23, GOLD, 2)
        canvas.icon("flag-variant", (92, 23), 24, GOLD)
        most = max(count for _, count in self.sides)
        for side, (seat, count) in zip((-1, 1), self.sides, strict=True):
            canvas.token(seat, (92 + 68 * side, 23), 11)
            box = shapes.around((92 + 35 * side, 23), 40, 34)
            canvas.text(box, str(count), 27, GOLD if count == most else CREAM, BLACK, "centre")


class LostPile(Sized):
    count: int

    @property
    def spoken(self) -> str:
        return joined(
            (tr("Lost Pile"), tr_count("See {n} card", "See {n} cards", self.count) if self.count else tr("Empty"))
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.icon("skull", (32, self.height / 2), 38, SAND)
        canvas.text(QRectF(60, 8, self.width - 66, 26), tr("Lost Pile"), 19, CREAM, HEADING)
        text = tr_count("See {n} card", "See {n} cards", self.count) if self.count else tr("Empty")
        canvas.text(QRectF(60, 34, self.width - 62, 22), text, colour=MUTED)


class DiceOrder(Sized):
    current: int

    @property
    def spoken(self) -> str:
        return joined((tr("Dice act in this order"), spell(SYMBOL_NAMES)))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(14, 7, self.width - 20, 26), tr("Dice act in this order"), 19, GOLD, HEADING)
        for symbol, name in enumerate(SYMBOL_NAMES):
            x, y = 44 + 74 * (symbol % 3), 56 + 62 * (symbol // 3)
            tone = Tone.NOW if symbol == self.current else Tone.SPENT if symbol < self.current else Tone.READY
            Die(symbol, 34, tone).draw_at(canvas, (x, y))
            colour = GOLD if symbol == self.current else MUTED
            canvas.text(shapes.around((x, y + 30), 74, 22), str(name), colour=colour, align="centre")
