"""The cards: as they lie on the table, and in full."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import cached_in_this_language, tr
from festival_desktop.games.festival.pack import Ensemble, Face, FestivalDeck, Finale, Palace, Symmetry, parts_of
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL, Box
from festival_desktop.ui.games.festival import looks
from festival_desktop.ui.looks.cards import CardFace
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, BODY, BOLD, HEADING, LINE_HEIGHT, text_height, text_width
from festival_desktop.ui.paint.photos import has_photo
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import ACCENT, CREAM, EMBER, INK, NIGHT, SMALLEST_TEXT, SOFT_INK, lighter

_FULL_WIDTH, _FULL_PICTURE, _MARGIN = 280, 190, 14


def _draw_value(canvas: Canvas, picture: QRectF, value: str, width: float) -> None:
    flag = QRectF(picture.left(), picture.top(), width, width * 1.4)
    canvas.shape(shapes.pennant(flag), NIGHT, NIGHT, 1)
    canvas.text(flag.adjusted(0, 0, 0, -width * 0.25), value, round(width * 0.9), CREAM, BLACK, "centre")


class TableCard(CardFace):
    photo: str = ""
    note: str = ""
    """It is read only in full."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if has_photo(self.photo):
            edge, lines = 5 if self.width > 80 else 3, max(self.lines, self.lines_needed)
            words = round(lines * SMALLEST_TEXT * LINE_HEIGHT) + (22 if self.caption else 0)
            picture = self.rect.adjusted(edge, edge, -edge, -edge - (words + 3 if words else 0))
            illustrate(canvas, picture, self.colour, self.art, self.icon, self.photo)
            if self.corner:
                _draw_value(canvas, picture, self.corner, 31 if self.width > 80 else 22)

    def in_full(self, title: str, *texts: str) -> "FullCard":
        return FullCard(self.colour, self.icon, self.art, self.photo, self.corner, title, "\n".join(texts), self.note)

    def zoom(self, title: str, *texts: str) -> "FullCard | None":
        """For a card that has more to show than the table has room for."""
        return self.in_full(title, *texts) if self.photo or self.note or len(texts) > 1 else None


class CardOfParts(TableCard):
    """A Finale card with several parts has them in symbols."""

    parts: tuple[tuple[str, str, int, bool], ...] = ()
    """Each one's colour, icon and points, and whether it counts sets."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for at, (colour, icon, points, counts_sets) in enumerate(self.parts):
            x, y = self.width / 2 - 68 + 72 * (at % 2), self.height - 38 + 23 * (at // 2) + 11 * (len(self.parts) < 3)
            symbols = (icon, "link-variant") if counts_sets else (icon,)
            canvas.text(QRectF(x, y - 11, 23, 22), str(points), 17, INK, BLACK, "right")
            canvas.box(QRectF(x + 26, y - 10.5, 20 * len(symbols) + 2, 21), lighter(colour, 0.3), 5)
            for nth, symbol in enumerate(symbols):
                canvas.icon(symbol, (x + 37 + 20 * nth, y), 18, INK)


class FullCard(Look):
    """It is as tall as its words need."""

    colour: str
    icon: str
    art: str
    photo: str
    value: str
    title: str
    text: str
    note: str
    says = ("title", "text", "note")

    @property
    def size(self) -> Point:
        return _FULL_WIDTH, _FULL_PICTURE + 54 + self._room(self.text, BOLD) + self._room(self.note, BODY)

    @staticmethod
    def _room(text: str, weight: int) -> int:
        return round(text_height(text, SMALLEST_TEXT, _FULL_WIDTH - 2 * _MARGIN, weight)) + 8 if text else 0

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        picture, width = QRectF(8, 8, _FULL_WIDTH - 16, _FULL_PICTURE), _FULL_WIDTH - 2 * _MARGIN
        illustrate(canvas, picture, self.colour, self.art, "" if self.art else self.icon, self.photo)
        if self.value:
            _draw_value(canvas, picture, self.value, 42)
        canvas.text(QRectF(_MARGIN, picture.bottom() + 5, width, 32), self.title, 24, ACCENT, HEADING, "centre")
        top = picture.bottom() + 38
        for text, colour, weight in ((self.text, INK, BOLD), (self.note, SOFT_INK, BODY)):
            if room := self._room(text, weight):
                canvas.text(QRectF(_MARGIN, top, width, room), text, SMALLEST_TEXT, colour, weight, "centre")
                top += room


def musician_card(emblem: looks.Emblem, points: int, width: float = 124, caption: str = "") -> TableCard:
    """A card too narrow for its name shows its picture alone."""
    caption, name = (text if text_width(text, 17, BOLD) <= width - 6 else "" for text in (caption, emblem.name))
    tag = emblem.letter if len(emblem.letter) == 1 else ""
    return TableCard(
        width,
        146,
        emblem.colour,
        emblem.icon,
        str(points),
        caption,
        name,
        1,
        tag,
        emblem.art,
        emblem.photo,
        emblem.note,
    )


@cached_in_this_language
def ensemble_card(box: Box, kind: int, width: float = 124, caption: str = "") -> TableCard:
    points = box.prices.exotic if kind == box.kinds.exotic else box.prices.card
    return musician_card(looks.emblems(box)[kind], points, width, caption)


def _with(face: Face | None, card: TableCard) -> TableCard:
    return replace(card, photo=face.photo, note=face.note) if face else card


def dragon_card(ensemble: Ensemble, toll: int) -> TableCard:
    text, art = tr("Lose {count}", count=toll), f"festival/dragon-{toll}"
    return _with(ensemble.dragon(toll), TableCard(124, 146, EMBER, "fire", "", tr("Dragon"), text, 1, art=art))


def palace_card(palace: Palace, power: int) -> TableCard:
    name, icon = str(wording.POWER_NAMES[power]), looks.POWER_ICONS[power]
    return _with(
        palace.face(power), TableCard(124, 146, looks.POWER_COLOUR, icon, text=name, art=looks.power_art(power))
    )


def day_card(deck: FestivalDeck, card: int) -> TableCard:
    name, art, face = (
        (tr("Festival"), "festival", deck.festival_card)
        if card == FESTIVAL
        else (tr("Preparation"), "preparation", deck.preparation_card)
    )
    return _with(face, TableCard(124, 146, *looks.DAY_FACES[card], text=name, art=f"festival/{art}"))


def finale_card(card: Finale, width: float = 160) -> TableCard:
    (colour, icon), title = looks.finale_face(card), str(wording.finale_title(card))
    if card.also:
        parts = tuple((*looks.finale_face(part), part.points, isinstance(part, Symmetry)) for part in parts_of(card))
        return CardOfParts(width, 154, colour, icon, "", title, "", 2, photo=card.photo, note=card.note, parts=parts)
    text = str(wording.finale_text(card))
    return TableCard(width, 154, colour, icon, str(card.points), title, text, 2, photo=card.photo, note=card.note)


def finale_words(card: Finale) -> list[str]:
    """Its title, and a line for each part."""
    return [str(wording.finale_title(card)), *(str(wording.part_text(part)) for part in parts_of(card))]
