"""The cards: in a hand or the reserve, on the field, and enlarged with their keywords explained."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import cached_in_this_language, joined, tr, tr_count
from festival_desktop.engine.provenance import marked
from festival_desktop.games.bones_and_banners.pack import AdvisorEntry, BuildingEntry, CardEntry, UnitEntry
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.card_text import ACTION_NAMES, card_lines, gist, keywords
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, SYMBOLS, UNIT
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.ui.games.bones_and_banners.looks import KIND_COLOURS, KIND_ICONS, Die
from festival_desktop.ui.looks.cards import NARROWEST, Card, draw_narrowed
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import (
    BLACK,
    BODY,
    BOLD,
    HEADING,
    LEAST_WANTED,
    LINE_HEIGHT,
    fit,
    text_height,
    text_width,
)
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import ACCENT, CREAM, INK, NIGHT, SOFT_INK, SeatStyle, darker, faded

_TALLEST_ZOOM = 620
"""A card with more text than this has room for leaves its keywords to the rules pages."""


@dataclass(frozen=True, slots=True)
class Print:
    """What is printed on a card. Only a unit has `symbols`."""

    kind: int
    picture: str
    title: str
    caption: str
    banners: int = 0
    symbols: tuple[int, ...] = ()
    photo: str = ""
    brief: str = ""
    """For a card with several parts, where the caption does not fit."""

    @property
    def spoken(self) -> str:
        dice = (str(wording.SYMBOL_NAMES[symbol]) for symbol in self.symbols)
        kind = kind_name(self.kind) if self.kind != UNIT else ""
        return joined(
            (self.title, kind, self.caption, str(wording.banners(self.banners)) if self.symbols else "", *dice), ","
        )

    @classmethod
    @cached_in_this_language
    def of(cls, box: Box, card: int) -> "Print":
        return cls.of_entry(box.cards[card])

    @classmethod
    def of_entry(cls, entry: CardEntry) -> "Print":
        picture, title = entry.picture, tr(entry.title)
        if isinstance(entry, UnitEntry):
            actions = tr(", ").join(str(ACTION_NAMES[action]) for action in entry.actions)
            symbols = tuple(map(SYMBOLS.index, entry.dice))
            return cls(UNIT, picture, title, actions[:1].upper() + actions[1:], entry.banners, symbols, entry.photo)
        assert isinstance(entry, AdvisorEntry | BuildingEntry)
        kind = ADVISOR if isinstance(entry, AdvisorEntry) else BUILDING
        caption = tr(", ").join(str(gist(part)) for part in entry.parts)
        brief = tr_count("{n} effect", "{n} effects", len(entry.parts)) if entry.more else ""
        return cls(kind, picture, title, caption, photo=entry.photo, brief=brief)

    def draw(self, canvas: Canvas, area: QRectF, colour: str = "") -> None:
        """The picture, with a unit's banners and dice on it."""
        colour, roomy = colour or KIND_COLOURS[self.kind], area.width() >= 70
        illustrate(canvas, area, colour, drawing_of(self.picture), self.picture, self.photo)
        side = min(25, area.height() / 2 - 2)
        for at, symbol in enumerate(self.symbols * roomy):
            x, y = area.right() - side / 2 - 1, area.top() + side / 2 + 1 + (side + 1) * at
            Die(symbol, side).draw_at(canvas, (x, y))
        if self.symbols and roomy:
            flag = QRectF(area.left(), area.top(), 24, 34)
            canvas.shape(shapes.pennant(flag), NIGHT, NIGHT, 1)
            canvas.text(flag.adjusted(-2, 0, 2, -8), str(self.banners), 21, CREAM, BLACK, "centre")


def drawing_of(picture: str) -> str:
    """A card with the picture of a built-in one gets that one's illustration."""
    return _drawings().get(picture, "")


@cache
def _drawings() -> dict[str, str]:
    return {card.picture: f"bones/{card.id}" for card in built_in_pack("bones-and-banners").box.cards}


def kind_name(kind: int) -> str:
    return {UNIT: tr("Unit"), BUILDING: tr("Building"), ADVISOR: tr("Advisor")}[kind]


def _fits(name: str, width: float) -> bool:
    return text_width(name, 17, BOLD) * NARROWEST <= width - 8


def _draw_name(canvas: Canvas, name: str, width: float, y: float, colour: str, size: int = 17) -> None:
    draw_narrowed(canvas, QRectF(4, y - 11, width - 8, 22), name, colour, size)


class Face(Card):
    """A card, face up. A small one leaves out its caption, and then its name."""

    printed: Print
    label: Chip | None = None

    @property
    def spoken(self) -> str:
        return joined((self.printed.spoken, self.label.text if self.label else ""))

    def draw(self, canvas: Canvas) -> None:
        printed, named = self.printed, _fits(self.printed.title, self.width)
        is_long = fit(printed.caption, 17, BODY, self.width - 4, 42).clipped
        text = printed.brief if printed.brief and is_long else printed.caption
        fitted = fit(text, 17, BODY, self.width - 4, 42)
        captioned = named and self.height > 120 and not fitted.clipped and fitted.size >= LEAST_WANTED
        caption = captioned * len(fitted.lines) * 17 * LINE_HEIGHT
        words = 23 * named + (42 if caption > 21 else caption)
        picture = self.rect.adjusted(4, 4, -4, -4 - words)
        canvas.paper(self.rect, self.radius)
        printed.draw(canvas, picture)
        if named:
            _draw_name(canvas, printed.title, self.width, picture.bottom() + 14, INK, 19)
        if captioned:
            below = QRectF(2, picture.bottom() + 24, self.width - 4, words - 22)
            canvas.text(below, text, fitted.size, SOFT_INK, align="centre", top=True)
        if self.label and self.label.size[0] <= self.width + 4 and self.height > 120:
            self.label.draw_at(canvas, (self.width / 2, picture.bottom() - 11))
        elif self.label:
            corner = 32 if self.width > 100 else 14, picture.bottom() - 10
            canvas.disc(corner, 12, self.label.fill, self.label.line, 1.5)
            canvas.icon(self.label.icon, corner, 17, self.label.colour)


def _draw_back(canvas: Canvas, card: Card, colour: str) -> None:
    def draw(fresh: Canvas) -> None:
        inner = shapes.grown(card.rect, -4)
        fresh.paper(card.rect, card.radius)
        fresh.box(inner, (darker(colour, 0.42), darker(colour, 0.55)), card.radius * 0.7)
        with fresh.inside(shapes.rounded(inner, card.radius * 0.7)):
            for x in range(-int(card.height), int(card.width), 16):  # As one path, the crossings are slow to paint.
                fresh.line((x, 0), (x + card.height, card.height), faded(colour, 0.4))
                fresh.line((x, card.height), (x + card.height, 0), faded(colour, 0.4))

    canvas.stamp(("bones-back", colour), shapes.grown(card.rect, 12), draw)


class Back(Card):
    """A card of one kind, face down, or with a `count`, a pile of them."""

    kind: int
    count: int | None = None
    says = ("count",)

    def draw(self, canvas: Canvas) -> None:
        (x, y), counted = shapes.middle(self.rect), self.count is not None
        if self.count == 0:
            canvas.box(self.rect, faded(NIGHT, 0.5), self.radius, faded(CREAM, 0.4), 1.5, dashed=True)
        else:
            _draw_back(canvas, self, KIND_COLOURS[self.kind])
        canvas.icon(KIND_ICONS[self.kind], (x, y - 15 * counted), min(self.width * 0.5, self.height * 0.36))
        if counted:
            canvas.text(shapes.around((x, y + 21), self.width, 28), str(self.count), 23, CREAM, BLACK, "centre")


class Fielded(Card):
    """A unit on the table. Face down, nothing in it depends on the card."""

    seat: SeatStyle
    number: int
    symbol: int
    dice: int
    printed: Print | None = None
    extra: int = 0
    ghost: bool = False

    @property
    def spoken(self) -> str:
        dice = str(wording.dice(self.symbol, self.dice)) if self.dice else ""
        return joined((self.seat.name, str(self.number or ""), self.printed.spoken if self.printed else "", dice), ",")

    def draw(self, canvas: Canvas) -> None:
        x = self.width / 2
        if self.printed:
            self._draw_face(canvas, self.printed)
        else:
            if self.ghost:
                canvas.box(self.rect, faded(NIGHT, 0.6), self.radius, CREAM, 2.5, dashed=True)
            else:
                _draw_back(canvas, self, self.seat.colour)
            self._draw_dice(canvas, (x, 51), min(48, (self.width - 10) / max(1, self.dice)))
            canvas.token(self.seat, (x, 98), 11)
        if self.number:
            canvas.disc((16, 16), 12.5, self.seat.colour, NIGHT, 2)
            canvas.text(shapes.around((16, 16), 30, 22), str(self.number), 17, INK, BLACK, "centre")
        if self.extra:
            Chip(f"+{self.extra}", "", ACCENT, line=CREAM).draw_at(canvas, (self.width - 10, self.height * 0.58))

    def _draw_face(self, canvas: Canvas, printed: Print) -> None:
        canvas.paper(self.rect, self.radius)
        picture = self.rect.adjusted(4, 4, -4, -60)
        replace(printed, symbols=()).draw(canvas, picture, darker(self.seat.colour, 0.18))
        if _fits(printed.title, self.width):
            _draw_name(canvas, printed.title, self.width, self.height - 15, INK)
        roomy = self.width >= 80
        flag = QRectF(8 if roomy else self.width / 2 - 15, picture.bottom() - 4, 30, 38)
        canvas.shape(shapes.pennant(flag), NIGHT, NIGHT, 1)
        canvas.text(flag.adjusted(0, 0, 0, -8), str(printed.banners), 22, CREAM, BLACK, "centre")
        if roomy:
            side = min(32, (self.width - 46) / max(1, self.dice))
            self._draw_dice(canvas, (self.width / 2 + 18, picture.bottom() + 16), side)

    def _draw_dice(self, canvas: Canvas, centre: Point, side: float) -> None:
        for at in range(self.dice):
            x = centre[0] + side * (at - (self.dice - 1) / 2)
            Die(self.symbol, side - 1).draw_at(canvas, (x, centre[1]), angle=6 * at - 3)


class Insight(Card):
    """Lies on a face-down unit, for a viewer who knows it: its name, and whether it is honest."""

    printed: Print
    label: Chip

    @property
    def spoken(self) -> str:
        return joined((self.printed.title, self.label.text))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(QRectF(3, 0, self.width - 6, 44), faded(NIGHT, 0.92), 6)
        if _fits(self.printed.title, self.width):
            _draw_name(canvas, self.printed.title, self.width, 13, CREAM)
        else:
            canvas.icon(self.printed.picture, (self.width / 2, 13), 22)
        if self.label.size[0] <= self.width + 4:
            self.label.draw_at(canvas, (self.width / 2, 41))
        else:
            canvas.disc((self.width / 2, 41), 14, self.label.fill, self.label.line, 1.5)
            canvas.icon(self.label.icon, (self.width / 2, 41), 19, self.label.colour)


class Close(Look):
    """A card close up, with all of its text, and what its keywords mean."""

    printed: Print
    source: str
    text: str
    keywords: str

    @property
    def spoken(self) -> str:
        return joined((self.printed.spoken, self.source, self.text, self.keywords))

    @classmethod
    @cached_in_this_language
    def of(cls, box: Box, card: int, standing: str = "") -> "Close":
        kind = tr("Loyalist") if card < len(box.pack.loyalists) else kind_name(box.kinds[card])
        source = marked("bones-and-banners", box.cards[card], kind)
        text = "\n".join(filter(None, (*map(str, card_lines(box, card)), box.cards[card].note, standing)))
        close = cls(Print.of(box, card), source, text, "\n".join(map(str, keywords(box, card))))
        return close if close.size[1] <= _TALLEST_ZOOM else replace(close, keywords="")

    @property
    def _picture(self) -> QRectF:
        """A photo is of a whole card, which stands upright."""
        return QRectF(10, 10, 150, 208 if self.printed.photo else 120)

    @property
    def _top(self) -> float:
        return max(self._picture.bottom() + 10, 72 + text_height(self.text, 18, 316, BOLD))

    @property
    def size(self) -> Point:
        return 500, round(self._top + (text_height(self.keywords, 17, 472) + 18 if self.keywords else 0))

    def draw(self, canvas: Canvas) -> None:
        canvas.raised(self.rect, (CREAM, "#f8e7c4"), 16, NIGHT, 2)
        self.printed.draw(canvas, self._picture)
        canvas.text(QRectF(172, 8, 316, 30), self.printed.title, 24, INK, HEADING)
        canvas.text(QRectF(172, 38, 316, 22), self.source, colour=ACCENT)
        canvas.text(QRectF(172, 62, 316, self._top - 62), self.text, 18, INK, BOLD, top=True)
        if self.keywords:
            canvas.line((14, self._top), (486, self._top), faded(SOFT_INK, 0.4))
            canvas.text(self.rect.adjusted(14, self._top + 7, -14, -6), self.keywords, 17, SOFT_INK, BODY, top=True)


class Portrait(Card):
    """A unit on the stage, in its seat's colour."""

    printed: Print
    seat: SeatStyle

    @property
    def spoken(self) -> str:
        return joined((self.seat.name, self.printed.spoken))

    def draw(self, canvas: Canvas) -> None:
        edge, foot = self.width / 28, max(36, self.height / 7)
        picture, large = self.rect.adjusted(edge, edge, -edge, -foot), self.width > 200
        canvas.paper(self.rect, self.radius * (1 + large))
        replace(self.printed, symbols=()).draw(canvas, picture, darker(self.seat.colour, 0.12))
        flag = QRectF(picture.right() - (width := self.width / 5.5) - 4, picture.top(), width, 1.35 * width)
        canvas.shape(shapes.pennant(flag), NIGHT, NIGHT, 1)
        figure = flag.adjusted(-6, 0, 6, -width / 4)
        canvas.text(figure, str(self.printed.banners), 48 if large else 21, CREAM, BLACK, "centre")
        name = QRectF(edge, picture.bottom(), picture.width(), foot)
        canvas.text(name, self.printed.title, 38 if large else 19, INK, HEADING, "centre")
