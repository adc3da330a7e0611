"""What the cards look like. A card shows as much of itself as its size allows."""

from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined
from festival_desktop.ui.games.heroes_of_the_reef.symbols import (
    ARENA_FILLS,
    FRUIT,
    ISLAND_ICONS,
    KEPT,
    Spot,
    draw_spots,
)
from festival_desktop.ui.looks.cards import Card, draw_narrowed
from festival_desktop.ui.looks.controls import icon_and_text
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, BODY, BOLD, HEADING, LAST_RESORT, fit, text_height, text_width
from festival_desktop.ui.paint.photos import draw_photo, has_photo
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, SAND, SOFT_INK, faded, lighter

FULL_SIZE = 236, 312
_MONSTER_FILL = "#4a4a9c"


def fits(text: str, width: float, height: float, weight: int = BODY, least: int = LAST_RESORT) -> bool:
    fitted = fit(text, 17, weight, width, height)
    return height >= 20 and not fitted.clipped and fitted.size >= least


class Face(Card):
    """A challenge, stunt, character card, goal or hero. `foot` says which, and whether its values are ours."""

    colour: str
    icon: str
    name: str
    text: str = ""
    corner: str = ""
    spots: tuple[Spot, ...] = ()
    foot: str = ""
    art: str = ""
    note: str = ""
    photo: str = ""
    mark: str = ""
    """An icon at the foot of its picture."""

    @property
    def spoken(self) -> str:
        spots = joined((spot.spoken for spot in self.spots), ",")
        return joined((self.name, self.text or self.corner, spots, self.note, self.foot))

    def _height_for(self, width: float, size: int, picture: float) -> float:
        words = ((self.note, size, BODY), (self.text, size, BODY), (self.name, 22, HEADING))
        lines = sum(text_height(text, each, width - 20, weight) + 5 for text, each, weight in words if text)
        return ceil(lines + picture + (30 if self.foot else 4) + 43 * bool(self.spots))

    def enlarged(self) -> "Face":
        """Large enough for all of its words."""
        if self._height_for(self.width, 18, 110 if self.note or self.photo else 61) <= self.height:
            return self
        width = max(self.width, 300)
        return replace(self, width=width, height=max(self._height_for(width, 18, 140), 396))

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        large, edge = self.width >= 200, 5 if self.width > 90 else 3
        floor = self._draw_spots(canvas, self._draw_foot(canvas), 42 if large else 30)
        width, least = self.width - (20 if large else 12 if self.width > 110 else 6), 56 if large else 40
        has_room = large and self._height_for(self.width, 18, least + edge) <= self.height
        for text, size, colour, weight in (
            (self.note * has_room, 18, SOFT_INK, BODY),
            (self.text, 18 if large else 17, INK if large else SOFT_INK, BODY),
            (self.name, 22 if large else 17, INK, HEADING),
        ):
            if text and fits(text, width, floor - least - edge, weight):
                fitted = fit(text, size, weight, width, floor - least - edge)
                height = text_height(text, fitted.size, width, weight)
                floor -= height + (5 if large else 2)
                rect = QRectF((self.width - width) / 2, floor + 1, width, height)
                canvas.text(rect, text, fitted.size, colour, weight, "centre")
        self._draw_head(canvas, QRectF(edge, edge, self.width - 2 * edge, floor - edge - 2))

    def _draw_foot(self, canvas: Canvas) -> float:
        if not self.foot:
            return self.height - 4
        canvas.text(QRectF(4, self.height - 28, self.width - 8, 22), self.foot, colour=SOFT_INK, align="centre")
        return self.height - 30

    def _draw_spots(self, canvas: Canvas, floor: float, widest: float) -> float:
        if not self.spots:
            return floor
        rows = 1 + ((self.width - 6) / len(self.spots) < 19 and self.height >= 76)
        each = ceil(len(self.spots) / rows)
        step = min(widest if self.height > 100 else 22, (self.width - 6) / each)
        for row in range(rows):
            y = floor - step * (rows - row - 0.5)
            draw_spots(canvas, self.spots[each * row : each * (row + 1)], (self.width / 2, y), step)
        return floor - step * rows - 1

    def _draw_head(self, canvas: Canvas, picture: QRectF) -> None:
        radius = 20 if self.width >= 200 else 15 if self.width > 90 else 11.5
        corner = picture.left() + radius + 2, picture.top() + radius + 2
        if self.corner and self.width <= 90 and picture.height() < 70:
            illustrate(canvas, picture, self.colour, self.art, photo=self.photo)
            corner = picture.left() + radius + 1, picture.center().y()
            if (room := picture.width() - 2 * radius - 2) >= 16 and not self.art:
                canvas.icon(self.icon, (picture.right() - room / 2, corner[1]), min(26, room - 2), NIGHT)
        else:
            illustrate(canvas, picture, self.colour, self.art, self.icon, self.photo)
        if self.mark and self.width > 90:
            foot = picture.right() - radius - 2, picture.bottom() - radius - 2
            if picture.height() < 4 * radius + 6:
                foot = picture.right() - 3 * radius - 5, corner[1]
            canvas.disc(foot, radius, GOLD, NIGHT, 1.5)
            canvas.icon(self.mark, foot, 28 if radius > 15 else 20, INK)
        if (self.art or has_photo(self.photo)) and self.icon and self.width > 90:
            badge = picture.right() - radius - 2, corner[1]
            canvas.disc(badge, radius, lighter(self.colour, 0.55), NIGHT, 1.5)
            canvas.icon(self.icon, badge, 28 if radius > 15 else 20, INK)
        if self.corner:
            canvas.disc(corner, radius, NIGHT)
            figures = max(17, round(radius * 1.3))
            canvas.text(shapes.around(corner, 44, 34), self.corner, figures, CREAM, BLACK, "centre")


class Ticket(Card):
    """A challenge in hand, in miniature on its island."""

    face: Face

    @property
    def spoken(self) -> str:
        return self.face.name

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, 6)
        illustrate(canvas, shapes.grown(self.rect, -2), self.face.colour, self.face.art, photo=self.face.photo)


class Stub(Card):
    """A challenge in the pool: its name, over its points and its symbols."""

    face: Face
    marker = 0.9

    @property
    def spoken(self) -> str:
        return self.face.spoken

    def draw(self, canvas: Canvas) -> None:
        face, y = self.face, self.height - 14
        canvas.paper(self.rect, 8)
        canvas.box(QRectF(2, y - 12, self.width - 4, 24), lighter(face.colour, 0.35), 6)
        width = self.width - 28 * draw_photo(canvas, QRectF(self.width - 30, y - 12, 28, 24), face.photo, 6)
        draw_narrowed(canvas, QRectF(5, 1, self.width - 10, 22), face.name, INK, align="left")
        canvas.disc((15, y), 11.5, NIGHT)
        canvas.text(shapes.around((15, y), 30, 24), face.corner, 17, CREAM, BLACK, "centre")
        canvas.icon(face.icon, (37, y), 18, INK)
        step = min(22, min(self.width - 66, width - 50) / len(face.spots))
        draw_spots(canvas, face.spots, (47 + step * len(face.spots) / 2, y), step)


class Slip(Card):
    """A card of a large hand, laid on its side so that its name still fits."""

    face: Face

    @property
    def spoken(self) -> str:
        return self.face.spoken

    def draw(self, canvas: Canvas) -> None:
        face, y = self.face, self.height - 19
        canvas.paper(self.rect, self.radius)
        canvas.text(QRectF(3, 1, self.width - 6, self.height - 35), face.name, 17, INK, HEADING, "centre")
        canvas.box(QRectF(4, y - 15, self.width - 8, 30), lighter(face.colour, 0.25), 7)
        if not draw_photo(canvas, shapes.around((self.width - 17, y), 26, 30), face.photo, 6):
            canvas.icon(face.mark or face.icon, (self.width - 18, y), 20, INK)
        if face.corner:
            canvas.disc((19, y), 13, NIGHT)
            canvas.text(shapes.around((19, y), 34, 28), face.corner, 17, CREAM, BLACK, "centre")
        words = QRectF(34 if face.corner else 8, y - 12, self.width - (64 if face.corner else 38), 24)
        if face.text and fits(face.text, words.width(), words.height()):
            canvas.text(words, face.text, colour=INK, align="centre")
        if face.spots:
            draw_spots(canvas, face.spots, (self.width / 2 + 2, y), min(24, (self.width - 62) / len(face.spots)))


class Ware(Card):
    art: str
    price: int
    text: str
    kept: bool = False
    photo: str = ""
    says = ("text", "price")

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        low = min(42, text_height(self.text, 17, self.width - 6, BOLD))
        side = min(self.height - low - 4, self.width - 46)
        if not draw_photo(canvas, QRectF(4, 4, self.width - 8, self.height - low - 7), self.photo, 8):
            canvas.art(self.art, ((self.width - 44) / 2, 3 + side / 2), side / 190)
        if self.kept:
            canvas.disc((9, 9), 11, GOLD, NIGHT, 1.5)
            canvas.icon(KEPT, (9, 9), 16, INK)
        tag = QRectF(self.width - 48, 7, 44, 28)
        canvas.box(tag, NIGHT, 14)
        canvas.text(QRectF(tag.left() + 4, tag.top(), 18, 28), str(self.price), 19, CREAM, BLACK, "centre")
        canvas.icon(FRUIT, (tag.right() - 15, tag.center().y()), 19)
        canvas.text(QRectF(3, self.height - low - 3, self.width - 6, low + 1), self.text, 17, INK, BOLD, "centre")


class Strip(Card):
    """A character card on the shelf, with its name if there is room."""

    colour: str
    icon: str
    name: str
    photo: str = ""

    @property
    def radius(self) -> float:
        return 9

    @property
    def spoken(self) -> str:
        return self.name

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        named = fits(self.name, self.width - 44, self.height + 2, HEADING)
        picture = QRectF(3, 3, 34 if named else self.width - 6, self.height - 6)
        illustrate(canvas, picture, self.colour, "", self.icon, self.photo)
        if named:
            canvas.text(QRectF(42, -1, self.width - 44, self.height + 2), self.name, 17, INK, HEADING)


class GoalSlip(Card):
    """`levels` are (count, points). With none, the goal is face down."""

    name: str
    text: str
    status: str = ""
    progress: int = 0
    levels: tuple[tuple[int, int], ...] = ()
    photo: str = ""
    says = ("name", "text", "status")

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        if not self.levels:
            canvas.box(shapes.grown(self.rect, -4), ("#6b3a78", "#241a4e"), 9)
            icon_and_text(canvas, self.rect, "bullseye-arrow", self.name, 19, CREAM, HEADING)
            return
        if draw_photo(canvas, inside := shapes.grown(self.rect, -3), self.photo, 9):
            canvas.box(inside, faded(CREAM, 0.78), 9)
        icon = "bullseye-arrow" if text_width(self.name, 17, HEADING) < self.width - 38 else ""
        icon_and_text(canvas, QRectF(4, 4, self.width - 8, 24), icon, self.name, 17, INK, HEADING)
        words = QRectF(6, 27, self.width - 12, self.height - 79)
        if fits(self.text, words.width(), words.height()):
            canvas.text(words, self.text, colour=SOFT_INK, align="centre")
        elif words.height() >= 32:  # The whole card is shown when it is pointed at.
            canvas.icon("text-box-search-outline", shapes.middle(words), 30, SOFT_INK)
        most = self.levels[-1][0]
        step = (self.width - 20) / most
        for at in range(most):
            cell = QRectF(11 + at * step, self.height - 50, step - 2, 16)
            canvas.box(cell, "#2aa574" if at < self.progress else SAND, 5, faded(INK, 0.45))
            if any(at + 1 == count for count, _ in self.levels):
                canvas.shape(shapes.star(shapes.middle(cell), 10, 4.5, 5), GOLD, INK, 1.2)
        status = QRectF(4, self.height - 33, self.width - 8, 22)  # Clear of the marker of a card that lies below.
        canvas.text(status, self.status, 17, INK, BOLD, "centre")


class MonsterCard(Card):
    """A monster with two sides has a row of spots for each."""

    picture: str
    name: str
    weakness: int
    sides: tuple[tuple[Spot, ...], ...]
    text: str
    foot: str
    note: str = ""
    photo: str = ""

    @property
    def spoken(self) -> str:
        sides = (joined((spot.spoken for spot in side), ",") for side in self.sides)
        return joined((self.name, self.foot, *sides, self.text, self.note))

    def words_height(self) -> float:
        return sum(text_height(text, 17, self.width - 24) + 4 for text in (self.text, self.note) if text)

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        large, width = self.width >= 200, self.width - 10
        canvas.text(QRectF(4, self.height - 27, self.width - 8, 22), self.foot, colour=SOFT_INK, align="centre")
        floor = self.height - 29
        for text, colour in ((self.note, SOFT_INK), (self.text, INK)):
            if text:
                height = text_height(text, 17, width - 14)
                floor -= height + 4
                canvas.text(QRectF(12, floor + 2, width - 14, height), text, colour=colour)
        floor = self._draw_spots(canvas, floor, 38 if large else 29)
        size = 22 if large else 17
        height = text_height(self.name, size, width, HEADING)
        floor -= height + 5
        canvas.text(QRectF(5, floor + 1, width, height), self.name, size, INK, HEADING, "centre")
        illustrate(canvas, QRectF(5, 5, width, floor - 8), _MONSTER_FILL, f"monster-{self.picture}", photo=self.photo)
        corner = 15, 15
        canvas.disc(corner, 15, lighter(ARENA_FILLS[self.weakness], 0.25), NIGHT, 1.5)
        canvas.icon(ISLAND_ICONS[self.weakness], corner, 20, INK)

    def _draw_spots(self, canvas: Canvas, floor: float, widest: float) -> float:
        rows = self.sides
        if len(rows) == 1 and len(rows[0]) > 4:
            half = ceil(len(rows[0]) / 2)
            half += rows[0][half].partner < 0
            rows = rows[0][:half], rows[0][half:]
        step = min([widest, *((self.width - 10) / len(row) for row in rows)])
        for at, row in enumerate(reversed(rows)):
            y = floor - (step + 3) * (at + 0.5)
            if len(self.sides) > 1:
                band = shapes.around((self.width / 2, y), self.width - 10, step + 1)
                canvas.box(band, ("#f8e08c", "#a8e4dc")[at], step / 2)
            draw_spots(canvas, row, (self.width / 2, y), step)
        return floor - (step + 3) * len(rows)
