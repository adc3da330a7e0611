"""The pictures of this game's own pieces."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.games.banner_festival.pack import DOCK, SUITS, Card, Dock, Effect, Gain, Keep, Race, Space, Tower
from festival_desktop.games.banner_festival.presenter.gallery import space_about
from festival_desktop.games.banner_festival.presenter.previews import IF_RANKED
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import Box, number_of, suit_of, suit_order
from festival_desktop.ui.looks.cards import CardFace
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Disc, Look, Sized
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, BOLD, LINE_HEIGHT, fit, text_width, wrapped
from festival_desktop.ui.paint.photos import has_photo
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    CREAM,
    DRAWN_SEAT_COLOUR,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    NIGHT,
    SAND,
    SOFT_INK,
    SeatStyle,
    darker,
    faded,
    lighter,
)

SUIT_COLOURS = ("#2fb5ae", "#9670dc", "#e47826", "#f8dc55")
SUIT_ICONS = ("fish", "flower", "kettle", "bell")
RANK_ICONS = ("arrow-up-bold", "equal", "arrow-down-bold")
NEUTRAL = SeatStyle("", "#8f8a9c", "cross")
EFFECT_ICONS = {
    "race": "flag-checkered",
    "sail": "sail-boat",
    "fruit": "art/fruit",
    "dock": "anchor",
    "tower": "chess-rook",
    "keep": "art/coin",
}
LINE = 17 * LINE_HEIGHT
_MOST_LINES = 4


def suit_badge(suit: int, size: float = 28) -> Badge:
    return Badge(size, size, SUIT_ICONS[suit], SUIT_COLOURS[suit])


def _figure(effect: Effect) -> str:
    match effect:
        case Race():
            return tr("Gate")
        case Dock():
            return "+1"
        case Tower(banners=count) | Keep(profit=count) | Gain(stated=count):
            return f"+{count}"


def draw_signs(canvas: Canvas, area: QRectF, effects: tuple[Effect, ...]) -> None:
    """A line for each effect: its icon, its number, and a banner if it is for each banner."""
    for at, effect in enumerate(effects):
        counts_banners = isinstance(effect, Gain) and effect.per_banner_in is not None
        text, y = _figure(effect) + " ×" * counts_banners, area.top() + LINE * (at + 0.5)
        width = min(text_width(text, 17, BLACK) + 1, area.width() - 23)
        left = area.center().x() - (23 + width + 18 * counts_banners) / 2
        canvas.icon(EFFECT_ICONS[effect.do], (left + 10, y), 20, INK)
        canvas.text(QRectF(left + 23, y - 11, width, 22), text, 17, INK, BLACK)
        if counts_banners:
            canvas.icon("flag", (left + width + 33, y), 20, INK)


class Merchandise(CardFace):
    """One photo serves all four suits, so the suit's colour frames it, and its badge lies on it."""

    photo: str = ""
    signs: tuple[Effect, ...] = ()
    """Drawn in the place of a text that has no room."""

    def draw(self, canvas: Canvas) -> None:
        face = CardFace(self.width, self.height, self.colour, self.icon, self.corner, self.caption, "", self.lines)
        (face if self.signs else replace(face, text=self.text)).draw(canvas)
        words, edge = round(self.lines * LINE), 5 if self.width > 80 else 3
        if self.signs:
            draw_signs(canvas, QRectF(3, self.height - words - 6, self.width - 6, words), self.signs)
        if has_photo(self.photo):
            self._draw_photo(canvas, self.rect.adjusted(edge, edge, -edge, -edge - (words + 25 if words else 0)))

    def _draw_photo(self, canvas: Canvas, picture: QRectF) -> None:
        wide = 31 if self.width > 80 else 22
        canvas.box(picture, self.colour, self.radius * 0.7)
        illustrate(canvas, shapes.grown(picture, -wide // 7), self.colour, "", self.icon, self.photo)
        flag = QRectF(picture.left(), picture.top(), wide, wide * 1.4)
        canvas.shape(shapes.pennant(flag), NIGHT, self.colour, 1.5)
        canvas.text(flag.adjusted(0, 0, 0, -wide * 0.25), self.corner, round(wide * 0.9), CREAM, BLACK, "centre")
        size = wide + 4
        x = picture.right() - size / 2 if self.width > 80 else picture.left() + size / 2  # Clear of an owner's token.
        Badge(size, size, self.icon, self.colour).draw_at(canvas, (x, picture.bottom() - size / 2))


def _plain_face(entry: Card, suit: int, width: float, height: float) -> Merchandise:
    return Merchandise(width, height, SUIT_COLOURS[suit], SUIT_ICONS[suit], str(entry.number), photo=entry.photo)


def face_of(entry: Card, suit: int, width: float = 138, height: float = 176) -> Merchandise:
    """With the fullest wording that fits, or else with signs. Three parts or more need a line each."""
    face, room = replace(_plain_face(entry, suit, width, height), caption=tr("If lowest")), width - 6
    text = str(wording.ability(entry))
    if len(wrapped(text, 17, BOLD, room)) > 3:
        text = str(wording.ability_in_brief(entry))
    lines, parts = len(wrapped(text, 17, BOLD, room)), len(entry.effects)
    if 2 < parts < lines or fit(text, 17, BOLD, room, _MOST_LINES * LINE).clipped:
        return replace(face, text=str(wording.ability(entry)), lines=parts, signs=entry.effects)
    return replace(face, text=text, lines=min(_MOST_LINES, lines))


def small_card(box: Box, card: int, width: float = 50, height: float = 70) -> Merchandise:
    return _plain_face(box.cards[number_of(card)], suit_of(card), width, height)


def full_card(box: Box, card: int, width: float = 138, height: float = 176) -> Merchandise:
    return face_of(box.cards[number_of(card)], suit_of(card), width, height)


class Boat(Look):
    seat: SeatStyle
    ghost: bool = False

    @property
    def size(self) -> Point:
        return 58, 58

    def draw(self, canvas: Canvas) -> None:
        if self.ghost:
            for outline in (((15, 35), (16, 4), (40, 14), (49, 34)), ((5, 41), (55, 39), (44, 52), (14, 52))):
                canvas.shape(shapes.polygon(outline), faded(NIGHT, 0.45), CREAM, 2, dashed=True)
            canvas.token(self.seat, (29, 23), 7.5)
        else:
            canvas.art("boat", (29, 29), 1, {DRAWN_SEAT_COLOUR: self.seat.colour})
            canvas.shape(shapes.symbol(self.seat.symbol, (29, 24), 6), INK)


class Banner(Look):
    seat: SeatStyle

    @property
    def size(self) -> Point:
        return 30, 44

    def draw(self, canvas: Canvas) -> None:
        canvas.art("banner", (15, 22), 1.2, {DRAWN_SEAT_COLOUR: self.seat.colour})
        canvas.shape(shapes.symbol(self.seat.symbol, (15, 17), 6.5), INK)


class Gate(Look):
    ghost: bool = False

    @property
    def size(self) -> Point:
        return 66, 62

    def draw(self, canvas: Canvas) -> None:
        with canvas.at((33, 31), opacity=0.6 if self.ghost else 1):
            canvas.glow((0, 0), 52, GOLD, 0.55)
            canvas.art("gate", (0, 0), 0.92)
        if self.ghost:
            canvas.box(shapes.grown(self.rect, 5), None, 14, CREAM, 2.5, dashed=True)


class TrackNumber(Disc):
    number: int
    suit: int
    raised: bool

    @property
    def spoken(self) -> str:
        return tr("Space {space}, {suit}", space=self.number, suit=wording.SUIT_NAMES[self.suit])

    def draw(self, canvas: Canvas) -> None:
        if self.raised:
            canvas.disc((21, 21), 21, lighter(SUIT_COLOURS[self.suit], 0.45))
        canvas.text(self.rect, str(self.number), 24, NIGHT, BLACK, "centre")


class DockTile(Sized):
    """It shows its bonus while it is free."""

    suit: int
    space: Space
    free: bool

    @property
    def spoken(self) -> str:
        return str(space_about(self.space))

    def draw(self, canvas: Canvas) -> None:
        colour, takes = SUIT_COLOURS[self.suit], self.space.takes
        canvas.raised(self.rect, colour if isinstance(takes, str) else darker(colour, 0.5), 12)
        with canvas.inside(shapes.rounded(QRectF(0, 35, self.width, self.height), 0)):
            canvas.box(self.rect, (CREAM, CREAM, SAND), 12)
        canvas.box(self.rect, None, 12, colour, 2)
        if isinstance(takes, str):
            canvas.text(
                QRectF(2, 2, self.width - 4, 32),
                tr("Even") if takes == "even" else tr("Odd"),
                18,
                NIGHT,
                BLACK,
                "centre",
            )
        else:
            for at, suit in enumerate(takes):
                suit_badge(SUITS.index(suit)).draw_at(canvas, (self.width / 2 + 31 * (at - (len(takes) - 1) / 2), 18))
        if self.free:
            self._draw_bonus(canvas)

    def _draw_bonus(self, canvas: Canvas) -> None:
        space, both = self.space, self.space.banners > 1 and self.space.fruit > 0
        if space.banners > 1 or not space.fruit:
            y, tall = (50, 20) if both else (64, 30)
            canvas.shape(shapes.pennant(shapes.around((23, y), tall * 0.66, tall)), SAND, "#a8957a", 1.5)
            canvas.text(shapes.around((53, y), 32, 22), f"×{space.banners}", 18, SOFT_INK, BLACK, "centre")
        step = min(31, 68 / max(1, space.fruit))
        for at in range(space.fruit):
            x = self.width / 2 + step * (at - (space.fruit - 1) / 2)
            canvas.icon("art/fruit", (x, 77 if both else 63), min(step + 2, 24 if both else 34))


def dock_tile(box: Box, place: int) -> DockTile:
    return DockTile(76, 94, place // DOCK, box.spaces[place], free=True)


class TowerPlaque(Sized):
    """For each colour: its banners on the tower, and in the whole region."""

    region: int
    rows: tuple[tuple[SeatStyle, int, int], ...]

    @property
    def spoken(self) -> str:
        rows = (
            tr(
                "{name}: {tower} on the tower, {all} in the region",
                name=seat.name or tr("Neutral"),
                tower=tower,
                all=every,
            )
            for seat, tower, every in self.rows
        )
        return joined((tr("Tower"), *rows))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, ("#2f2654", "#211a3e"), 14)
        for at in (0, 1):
            suit_badge(2 * self.region + at, 25).draw_at(canvas, (22 + 27 * at, 19))
        canvas.text(QRectF(68, 6, self.width - 74, 26), tr("Tower"), 18, CREAM, BOLD)
        canvas.line((10, 97), (self.width - 10, 97), HAIRLINE)
        canvas.text(QRectF(4, 99, self.width - 8, 22), tr("Whole region"), colour=MUTED, align="centre")
        most, step = max(total for _, _, total in self.rows), min(40, (self.width - 10) / len(self.rows))
        for at, (seat, on_tower, total) in enumerate(self.rows):
            x = self.width / 2 + step * (at - (len(self.rows) - 1) / 2)
            with canvas.at((0, 0), opacity=1 if on_tower else 0.45):
                Banner(seat).draw_at(canvas, (x, 54), 0.8)
            canvas.text(
                shapes.around((x, 84), 30, 22), str(on_tower), 18, CREAM if on_tower else MUTED, BLACK, "centre"
            )
            leads = total == most > 0
            if leads:
                canvas.box(shapes.around((x, 133), 27, 22), GOLD, 8)
            canvas.text(shapes.around((x, 133), 30, 22), str(total), 18, INK if leads else CREAM, BLACK, "centre")


class FruitPool(Sized):
    left: int
    full: int

    @property
    def spoken(self) -> str:
        return joined((tr("Fruit pool"), tr("{left} of {full}", left=self.left, full=self.full)))

    def draw(self, canvas: Canvas) -> None:
        x, y = shapes.middle(self.rect)
        shown = min(self.left, 13)
        rows = (
            [shown]
            if shown <= 3
            else [shown // 2, shown - shown // 2]
            if shown <= 7
            else [shown - 2 * (shown // 3 + 1), *[shown // 3 + 1] * 2]
        )
        size = (34, 28, 22)[len(rows) - 1]
        for row, count in enumerate(rows):
            for at in range(count):
                place = x + size * 0.94 * (at - (count - 1) / 2), y - 25 + size * 0.84 * (row - (len(rows) - 1) / 2)
                canvas.icon("art/fruit", place, size)
        count_text = tr("{left} of {full}", left=self.left, full=self.full)
        canvas.text(shapes.around((x, y + 18), 110, 24), count_text, 20, CREAM, BLACK, "centre")
        canvas.text(shapes.around((x, y + 39), 92, 22), tr("Fruit pool"), colour="#ffd9a0", align="centre")


class SuitOrder(Look):
    quadrant: int
    proposed: bool = False
    is_brief: bool = False
    """Without the suits' names."""

    @property
    def size(self) -> Point:
        return 350 if self.is_brief else 520, 46

    @property
    def spoken(self) -> str:
        return joined(
            (tr("High"), *(str(wording.SUIT_NAMES[suit]) for suit in suit_order(self.quadrant)), tr("Low")), ","
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, ("#2f2654", "#211a3e"), 23)
        if self.proposed:
            canvas.box(self.rect, None, 23, CREAM, 2.5, dashed=True)
        canvas.text(QRectF(14, 0, 52, 46), tr("High"), colour=GOLD, weight=BOLD)
        canvas.text(QRectF(self.size[0] - 66, 0, 52, 46), tr("Low"), colour=GOLD, weight=BOLD, align="right")
        names = [(suit, "" if self.is_brief else str(wording.SUIT_TITLES[suit])) for suit in suit_order(self.quadrant)]
        gap, x = (self.size[0] - 128 - sum(31 + text_width(name, 17) for _, name in names)) / 3, 63.0
        for at, (suit, name) in enumerate(names):
            suit_badge(suit, 27).draw_at(canvas, (x + 13, 23))
            canvas.text(QRectF(x + 31, 0, text_width(name, 17) + 1, 46), name)
            x += 31 + text_width(name, 17) + gap
            if at < 3:
                canvas.icon("chevron-right", (x - gap / 2, 23), 18, MUTED)


class Stall(Look):
    """A stall in its owner's colour, or with no owner a plain one with a label."""

    seat: SeatStyle | None

    @property
    def size(self) -> Point:
        return 80, 76

    def draw(self, canvas: Canvas) -> None:
        canvas.box(QRectF(2, 58, 76, 18), ("#9a6238", "#6b3d2a"), 3)
        canvas.art("market-tent", (40, 48), 1.22, {"#e8603c": (self.seat or NEUTRAL).colour})


class RankLabel(Sized):
    """Under a ranked card: whose it is, and where it came."""

    seat: SeatStyle | None
    text: str
    says = ("text",)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.rect, self.text, colour=CREAM if self.seat else MUTED, weight=BOLD, align="centre")


def rank_chip(rank: int) -> Chip:
    return Chip(str(IF_RANKED[rank]), RANK_ICONS[rank])


class NeutralBanner(Sized):
    """It lies across the spaces that it closes."""

    @property
    def spoken(self) -> str:
        return tr("Neutral")

    def draw(self, canvas: Canvas) -> None:
        left, top, right, bottom = 0, 6, self.width, self.height - 6
        cloth = shapes.polygon(
            [(left, top), (right, top), (right - 12, self.height / 2), (right, bottom), (left, bottom)]
        )
        canvas.shape(cloth, (lighter(NEUTRAL.colour, 0.35), lighter(NEUTRAL.colour, 0.15)), NIGHT, 2)
        canvas.line((left, top - 4), (left, bottom + 4), "#4a2c26", 4)
        canvas.shape(shapes.symbol(NEUTRAL.symbol, (18, self.height / 2), 7), INK)
        if self.width > 100:
            canvas.text(
                QRectF(28, top, self.width - 44, bottom - top), tr("Neutral"), colour=INK, weight=BOLD, align="centre"
            )


class DockLight(Sized):
    """Lantern light on the water round the dock where the gate stands."""

    def draw(self, canvas: Canvas) -> None:
        for spread in range(4, 20, 3):
            canvas.box(shapes.grown(self.rect, spread), faded("#ffe9a8", 0.09), 12 + spread)
