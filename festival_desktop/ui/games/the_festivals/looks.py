"""The pictures of this game's own pieces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from festival_desktop.engine.language import joined, tr, tr_as
from festival_desktop.engine.messages import spell
from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS, Festival, Picture
from festival_desktop.games.the_festivals.rules.box import Box, Counts
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES, tickets
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Disc, Look, Sized
from festival_desktop.ui.looks.tokens import side_by_side
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, BODY, BOLD, HEADING, fit, text_height, text_width
from festival_desktop.ui.paint.photos import has_photo
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    ACCENT,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    SOFT_INK,
    SeatStyle,
    darker,
    faded,
    lighter,
    mixed,
)

TICKET_COLOURS = ("#f5d547", "#2b2838", "#2468c4")
TICKET_ICONS = ("white-balance-sunny", "moon-waning-crescent", "water")
TICKET_ART = tuple(f"art/ticket-{colour}" for colour in COLOURS)
_ON_TICKET = (INK, CREAM, CREAM)
_MEDALS = (GOLD, "#d8d4e2", "#e0a878")
PICTURES: dict[Picture, str] = {
    "boat": "art/boat",
    "bull": "cow",
    "carving": "hammer",
    "dance": "human-female-dance",
    "dragon": "snake",
    "fish": "fish",
    "flower": "flower",
    "horse": "horse-variant",
    "mask": "domino-mask",
    "music": "music",
    "poles": "art/penjor",
    "shield": "shield-sword",
    "stage": "drama-masks",
    "tower": "art/pagoda",
    "volcano": "art/volcano",
}


def _ticket_outline(rect: QRectF, notch: float) -> QPainterPath:
    outline = shapes.rounded(rect, notch * 1.2)
    for x in (rect.left(), rect.right()):
        outline = outline.subtracted(shapes.ellipse((x, rect.center().y()), 2 * notch, 2 * notch))
    return outline


class Tickets(Sized):
    """A stack of tickets of one colour."""

    colour: int
    count: int

    @property
    def spoken(self) -> str:
        return spell(tickets([self.count * (colour == self.colour) for colour in range(len(COLOURS))]))

    def draw(self, canvas: Canvas) -> None:
        fill, ink, centre = TICKET_COLOURS[self.colour], _ON_TICKET[self.colour], (self.width / 2, self.height * 0.38)
        edge = MUTED if self.colour == 1 else NIGHT
        for layer in reversed(range(min(3, self.count))):
            outline = _ticket_outline(self.rect.translated(2 * layer, 2 * layer), 8)
            canvas.shape(outline, darker(fill, 0.25) if layer else (lighter(fill, 0.14), fill), edge, 1.5)
        canvas.box(self.rect.adjusted(13, 8, -13, -8), None, 6, faded(ink, 0.4))
        canvas.shape(shapes.star(centre, 27, 24, 16), CREAM)
        canvas.icon(TICKET_ICONS[self.colour], centre, 34, darker(fill, 0.45 if self.colour == 0 else 0.1))
        canvas.text(QRectF(0, self.height - 44, self.width, 34), f"×{self.count}", 27, ink, BLACK, "centre")


class Space(Sized):
    """A ticket space: pale and dashed while it is free."""

    colour: int
    filled: bool

    @property
    def radius(self) -> float:
        return 7

    def draw(self, canvas: Canvas) -> None:
        fill, centre = TICKET_COLOURS[self.colour], shapes.middle(self.rect)
        outline = _ticket_outline(self.rect.adjusted(1, 3, -1, -3), 4)
        if self.filled:
            canvas.shape(outline, fill, NIGHT, 1.5)
            canvas.icon(TICKET_ICONS[self.colour], centre, 24, _ON_TICKET[self.colour])
        else:
            canvas.shape(
                outline, mixed("#ffffff", fill, 0.3 if self.colour == 0 else 0.2), darker(fill, 0.3), 1.5, dashed=True
            )
            canvas.icon(TICKET_ICONS[self.colour], centre, 22, darker(fill, 0.45 if self.colour == 0 else 0))


class Plaque(Sized):
    name: str
    rest: tuple[int, ...]
    says = ("name",)

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, 14)
        canvas.text(QRectF(10, 51, self.width - 20, 25), self.name, 20, INK, HEADING, "centre")
        left = (self.width - 44 - 29 * len(self.rest)) / 2
        canvas.text(QRectF(left - 14, 77, 54, 22), tr_as("what resting brings", "Rest"), colour=SOFT_INK, align="right")
        for at, colour in enumerate(self.rest):
            canvas.icon(TICKET_ART[colour], (left + 60 + 29 * at, 88), 27)


def draw_counts(canvas: Canvas, centre: Point, counts: Counts, step: float, keep_empty: bool = False) -> None:
    """Each colour's ticket with its number beside it."""
    colours = [colour for colour, count in enumerate(counts) if count or keep_empty]
    for at, colour in enumerate(colours):
        x, y = side_by_side(centre, at, len(colours), step)
        canvas.icon(TICKET_ART[colour], (x - step / 2 + 16, y), 29)
        canvas.text(QRectF(x - step / 2 + 32, y - 11, step - 31, 22), str(counts[colour]), 17, CREAM, BLACK)


class Pile(Look):
    """The tickets in an island's centre."""

    counts: Counts

    @property
    def _step(self) -> float:
        return 55 if max(self.counts) > 9 else 46

    @property
    def size(self) -> Point:
        return self._step * sum(map(bool, self.counts)) + 10, 40

    @property
    def radius(self) -> float:
        return 14

    @property
    def spoken(self) -> str:
        return spell(tickets(self.counts))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.adjusted(0, 4, 0, -4), faded(NIGHT, 0.82), 12)
        draw_counts(canvas, shapes.middle(self.rect), self.counts, self._step)


class Pool(Sized):
    counts: Counts

    @property
    def spoken(self) -> str:
        return joined((tr("Ticket pool"), spell(tickets(self.counts))))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(10, 14, self.width - 20, 26), tr("Ticket pool"), 20, GOLD, HEADING, "centre")
        draw_counts(canvas, (self.width / 2, 64), self.counts, 56, keep_empty=True)


class Marker(Disc):
    """A typhoon, or with no icon, a route that could take one."""

    icon: str = "weather-hurricane"

    def draw(self, canvas: Canvas) -> None:
        if self.icon:
            canvas.disc((21, 21), 21, ("#4a3a7a", NIGHT), CREAM, 2)
            canvas.icon(self.icon, (21, 21), 30)
        else:
            canvas.shape(shapes.ellipse((21, 21), 36, 36), faded(NIGHT, 0.5), CREAM, 2, dashed=True)


class Fireworks(Sized):
    def draw(self, canvas: Canvas) -> None:
        canvas.glow(shapes.middle(self.rect), self.width / 2 + 20, GOLD, 0.5)
        scenery.firework(canvas, (22, 50), GOLD, 0.46)
        scenery.firework(canvas, (self.width - 20, 44), "#f49ac8", 0.38)


class FestivalCard(Sized):
    name: str
    island: str
    about: str
    picture: Picture
    points: tuple[int, ...]
    active: bool | None
    """Whether it is this round's or the next. None for a card that is not in play."""
    arrivals: tuple[SeatStyle, ...] = ()
    photo: str = ""

    @classmethod
    def of(cls, card: Festival, active: bool | None = None, arrivals: tuple[SeatStyle, ...] = ()) -> "FestivalCard":
        island = ISLAND_NAMES[ISLANDS.index(card.island)]
        return cls(304, 172, card.name, island, tr(card.about), card.picture, card.points, active, arrivals, card.photo)

    @property
    def spoken(self) -> str:
        when = "" if self.active is None else tr("Now") if self.active else tr_as("festival", "Next")
        return joined(
            (when, self.name, self.island, self.about, spell(self.points), *(seat.name for seat in self.arrivals))
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        self._draw_picture(canvas, QRectF(6, 6, 88, self.height - 12))
        left, width = 103, self.width - 109
        chip = Chip(tr("Now"), "", GOLD, INK, "") if self.active else Chip(tr_as("festival", "Next"), line="")
        if self.active is not None:
            chip.draw_at(canvas, (left + chip.size[0] / 2, 23))
        canvas.text(
            QRectF(left + chip.size[0] + 2, 11, width - chip.size[0] - 6, 24),
            self.island,
            colour=SOFT_INK,
            weight=BOLD,
            align="right",
        )
        name, about = QRectF(left, 42, width, 28), QRectF(left, 72, width, 44)
        if text_width(self.name, 17, HEADING) > width:
            name, about = QRectF(left, 38, width, 41), QRectF(left, 78, width, 41)
        if (
            fit(self.about, 17, BODY, width, about.height()).clipped
            or fit(self.name, 23, HEADING, width, name.height()).clipped
        ):
            name = name.united(about)  # The rules pages have the line about it.
        else:
            canvas.text(about, self.about, colour=SOFT_INK, top=True)
        canvas.text(name, self.name, 23, INK, HEADING)
        for place, points in enumerate(self.points):
            centre = left + 24 + 62 * place, 141
            canvas.shape(shapes.star(centre, 23, 20, 12), _MEDALS[place])
            canvas.text(shapes.around(centre, 36, 28), str(points), 22, INK, BLACK, "centre")
            if place < len(self.arrivals):
                canvas.token(self.arrivals[place], (centre[0] + 20, centre[1] + 14), 11)

    def _draw_picture(self, canvas: Canvas, area: QRectF) -> None:
        if has_photo(self.photo):
            illustrate(canvas, area, CREAM, "", PICTURES[self.picture], self.photo)
            return
        frame, (x, y) = shapes.rounded(area, 11), shapes.middle(area)
        canvas.shape(frame, ("#3a2470", "#a8486e", "#f09a5c") if self.active else ("#241a4e", "#2f5a86", "#d9a070"))
        with canvas.inside(frame):
            scenery.stars(canvas, area.adjusted(0, 0, 0, -100), 10)
            canvas.disc((x, y + 12), 38, "#ffdfa0")
            canvas.shape(shapes.ellipse((x, area.bottom()), 150, 66), "#2a2350")
            icon = PICTURES[self.picture]
            canvas.icon(
                icon,
                (x + (12 if self.picture == "poles" else 0), y + 16),
                {"tower": 140, "poles": 104}.get(self.picture, 68),
                "#3a1f3e",
            )
        canvas.shape(frame, None, CREAM, 1.5)


def festival_card(box: Box, festival: int, active: bool | None, arrivals: tuple[SeatStyle, ...] = ()) -> FestivalCard:
    return FestivalCard.of(box.festivals[festival], active, arrivals)


class CloseUp(Look):
    """A festival card, with its owner's note below it, and above it a larger view of any `photo`."""

    card: FestivalCard
    note: str
    photo: str = ""

    @property
    def _top(self) -> float:
        return self.card.width + 6 if self.photo else 0

    @property
    def size(self) -> Point:
        slip = round(text_height(self.note, 17, self.card.width - 24)) + 28 if self.note else 0
        return self.card.width, self._top + self.card.height + slip

    @property
    def spoken(self) -> str:
        return joined((self.card.spoken, self.note))

    def draw(self, canvas: Canvas) -> None:
        if self.photo:
            frame = QRectF(0, 0, self.card.width, self.card.width)
            canvas.paper(frame)
            illustrate(canvas, shapes.grown(frame, -6), CREAM, "", PICTURES[self.card.picture], self.photo)
        with canvas.at((0, self._top)):
            self.card.draw(canvas)
        if self.note:
            slip = self.rect.adjusted(0, self._top + self.card.height + 6, 0, 0)
            canvas.paper(slip, 12)
            canvas.text(slip.adjusted(12, 8, -12, -8), self.note, colour=ACCENT)


def close_up(card: Festival) -> CloseUp | None:
    """None for a card whose face shows all that there is."""
    photo = card.photo if has_photo(card.photo) else ""
    return CloseUp(FestivalCard.of(card), card.note, photo) if card.note or photo else None
