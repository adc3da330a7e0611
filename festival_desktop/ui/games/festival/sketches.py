"""The pictures for the pack editor."""

from math import ceil

from festival_desktop.engine.language import joined
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.festival.cards import CATEGORIES, POWERS, USUAL_MEMBERS
from festival_desktop.games.festival.pack import Ensemble, FestivalDeck, Finale, Palace, SetCards
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.ui.games.festival import cards, looks
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, text_height
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, INK, NIGHT, SAND

_CELL = 134, 170
_SYMBOLS: dict[str, tuple[str, str]] = {
    **{word: (SAND, icon) for word, icon in looks.PICTURE_ICONS.items()},
    **{
        word: (colour, looks.PICTURE_ICONS[name])
        for category, colour in zip(CATEGORIES, looks.CATEGORY_COLOURS, strict=True)
        for word, name in ((category, USUAL_MEMBERS[category][0]), *((name, name) for name in USUAL_MEMBERS[category]))
    },
    **{power: (looks.POWER_COLOUR, icon) for power, icon in zip(POWERS, looks.POWER_ICONS, strict=True)},
    **looks.COUNTED,
    **looks.PAYMENTS,
}


class Spread(Look):
    """Some cards in rows, each with its number of copies, and below them their notes."""

    piles: tuple[tuple[cards.TableCard, int], ...]

    @property
    def _columns(self) -> int:
        return 2 if len(self.piles) in (2, 4) else 3

    @property
    def _notes(self) -> str:
        return "\n".join(f"{card.caption or card.text}: {card.note}" for card, _ in self.piles if card.note)

    @property
    def _rows_height(self) -> int:
        return _CELL[1] * ceil(len(self.piles) / self._columns)

    @property
    def size(self) -> Point:
        width = _CELL[0] * self._columns
        return width, self._rows_height + (ceil(text_height(self._notes, 17, width - 24)) + 24 if self._notes else 0)

    @property
    def spoken(self) -> str:
        return joined(text for card, copies in self.piles for text in (f"{card.spoken} ×{copies}", card.note))

    def draw(self, canvas: Canvas) -> None:
        columns = self._columns
        for at, (card, copies) in enumerate(self.piles):
            row, column = divmod(at, columns)
            in_row = min(columns, len(self.piles) - row * columns)
            x, top = _CELL[0] * (column + 0.5 + (columns - in_row) / 2), _CELL[1] * row
            card.draw_at(canvas, (x, top + 75))
            label = shapes.around((x, top + 154), 52, 22)
            canvas.box(label, NIGHT, 11, SAND)
            canvas.text(label, f"×{copies}", 17, CREAM, BLACK, "centre")
        if self._notes:
            paper = self.rect.adjusted(2, self._rows_height + 4, -2, -2)
            canvas.paper(paper)
            canvas.text(paper.adjusted(10, 6, -10, -6), self._notes, 17, INK)


def sketch(entry: PackEntry, box: Box) -> Look | None:
    if isinstance(entry, Finale):
        return cards.finale_card(entry).in_full(*cards.finale_words(entry))
    found: list[tuple[cards.TableCard, int]] = []
    match entry:
        case SetCards():
            faces = (cards.musician_card(emblem, box.prices.card) for emblem in looks.set_emblems(entry))
            found += zip(faces, entry.counts, strict=True)
        case Ensemble():
            exotic, minstrel = looks.other_emblems(entry)
            found.append((cards.musician_card(exotic, box.prices.exotic), entry.exotic))
            found.append((cards.musician_card(minstrel, box.prices.card), entry.minstrels))
            found += ((cards.dragon_card(entry, toll), copies) for toll, copies in enumerate(entry.dragons, 1))
        case FestivalDeck():
            found.append((cards.day_card(entry, FESTIVAL), entry.festivals))
            found.append((cards.day_card(entry, PREPARATION), entry.preparations))
        case Palace():
            found += ((cards.palace_card(entry, at), entry.copies.get(name, 0)) for at, name in enumerate(POWERS))
    return Spread(tuple(found)) if found else None


def word_picture(word: str) -> Look | None:
    if word not in _SYMBOLS:
        return None
    colour, icon = _SYMBOLS[word]
    return Badge(28, 28, icon, colour)
