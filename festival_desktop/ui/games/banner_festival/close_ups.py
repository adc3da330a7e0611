"""Cards with their whole text, for when a face has no room for it."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import Box, number_of
from festival_desktop.ui.games.banner_festival.looks import full_card, small_card
from festival_desktop.ui.games.banner_festival.racers import CharacterCard
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import text_height
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import ACCENT, INK, SeatStyle


class CloseUp(Look):
    """A card, enlarged, above a slip with its whole text and its owner's note."""

    card: Look
    scale: float
    text: str = ""
    note: str = ""

    @property
    def _width(self) -> float:
        return max(round(self.card.size[0] * self.scale), 320 if self.text else 0)

    def _height_of(self, words: str) -> int:
        return round(text_height(words, 17, self._width - 24)) + 8 if words else 0

    @property
    def size(self) -> Point:
        words = self._height_of(self.text) + self._height_of(self.note)
        return self._width, round(self.card.size[1] * self.scale) + (words + 18 if words else 0)

    @property
    def spoken(self) -> str:
        return joined((self.card.spoken, self.text, self.note))

    def draw(self, canvas: Canvas) -> None:
        height = round(self.card.size[1] * self.scale)
        self.card.draw_at(canvas, (self._width / 2, height / 2), self.scale)
        if self.text or self.note:
            canvas.paper(self.rect.adjusted(0, height + 6, 0, 0), 12)
        top = height + 16
        for words, colour in ((self.text, INK), (self.note, ACCENT)):
            if words:
                canvas.text(QRectF(12, top, self._width - 24, self._height_of(words)), words, colour=colour, top=True)
                top += self._height_of(words)


def card_close_up(box: Box, card: int) -> CloseUp | None:
    """None for a card whose face says all that there is to say."""
    entry = box.cards[number_of(card)]
    if not (entry.note or entry.photo or len(entry.effects) > 2 or full_card(box, card, 100).signs):
        return None
    face = small_card(box, card, 160, 150 if entry.photo else 70)
    return CloseUp(face, 2, str(wording.if_lowest(entry)), entry.note)


def racer_close_up(box: Box, laps: int, seat: SeatStyle) -> CloseUp | None:
    """Of the top character card, if it has more than its profit and the usual stunt."""
    entry = box.top_character(laps)
    if entry is None or not (entry.note or entry.photo or entry.effects):
        return None
    face = replace(CharacterCard.of(entry, seat), effects=())
    return CloseUp(face, 1.8 if entry.photo else 1, str(wording.stunt(box, entry)), entry.note)
