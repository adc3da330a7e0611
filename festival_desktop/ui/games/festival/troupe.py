"""One seat's display: its sets, its loose cards, and its Palace and Finale cards."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import cached_in_this_language, joined, tr, tr_count
from festival_desktop.games.festival.cards import FAMILIES, FEMALE, MALE, POWERS
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.finale import worth
from festival_desktop.games.festival.rules.state import State
from festival_desktop.ui.games.festival.looks import (
    POWER_COLOUR,
    Emblem,
    Tile,
    emblems,
    finale_face,
    photo_of,
    power_art,
)
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, HEADING
from festival_desktop.ui.paint.photos import has_photo
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, SeatStyle, faded, lighter

_HEIGHT, _ROW = 280, 54
"""With three rows of sets, and what one takes."""
_MOST_IN_A_ROW = 5


class Troupe(Sized):
    """For each family: its whole sets in a gold frame, and then its loose cards. Empty places are faint.

    One with too little room sums its families up, and is shown in full when it is pointed at.
    """

    seat: SeatStyle
    sets: tuple[int, ...]
    loose: tuple[int, ...]
    """By kind, with every Minstrel on display under its own."""
    supersets: int
    powers: tuple[tuple[int, str], ...]
    """Each with its photo."""
    finales: tuple[tuple[str, str, str, int], ...]
    """Each one's colour, icon and photo, and what it is worth now."""
    emblems: tuple[Emblem, ...]
    members: tuple[range, ...]

    @classmethod
    def of(cls, state: State, seat: int, style: SeatStyle, rect: QRectF) -> "Troupe":
        groups, kinds = state.groups_of(seat), state.box.kinds
        cards = [state.box.finale[card] for card in state.finales[seat]]
        return cls(
            rect.width(),
            rect.height(),
            style,
            tuple(sum(group.category == category for group in groups) for category in range(len(kinds.members))),
            (*(state.loose_cards(seat, kind) for kind in range(kinds.minstrel)), state.minstrels(seat)),
            state.supersets(seat),
            tuple(
                (power, photo_of(state.box.pack.palace.face(power)))
                for power in range(len(POWERS))
                if state.has(seat, power)
            ),
            tuple((*finale_face(card), card.photo, worth(state, seat, card)) for card in cards),
            emblems(state.box),
            kinds.members,
        )

    @property
    def _rows(self) -> tuple[tuple[int, ...], ...]:
        """The categories in each. Large choirs have one apiece."""
        if len(self.members[FEMALE]) + len(self.members[MALE]) > _MOST_IN_A_ROW:
            return tuple((category,) for category in range(len(self.members)))
        return tuple(FAMILIES.values())

    @property
    def _columns(self) -> int:
        return max(sum(len(self.members[category]) for category in row) for row in self._rows)

    @property
    def _full_height(self) -> int:
        return _HEIGHT + _ROW * (len(self._rows) - len(FAMILIES))

    @property
    def is_in_full(self) -> bool:
        return self.width >= 36 + 56 * self._columns and self.height >= self._full_height

    @property
    def enlarged(self) -> "Troupe":
        return replace(self, width=max(340, 36 + 64 * self._columns), height=self._full_height)

    @property
    def spoken(self) -> str:
        sets = (
            f"{name}: " + tr_count("{n} set", "{n} sets", count)
            for name, count in zip(wording.CATEGORY_NAMES, self.sets, strict=True)
            if count
        )
        loose = (f"{emblem.name} ×{count}" for emblem, count in zip(self.emblems, self.loose, strict=True) if count)
        return joined((self.seat.name, *sets, *loose))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, radius=14)
        canvas.token(self.seat, (18, 17), 9)
        canvas.text(QRectF(33, 4, self.width - 38, 26), self.seat.name, 19, CREAM, HEADING)
        (self._draw_in_full if self.is_in_full else self._draw_in_brief)(canvas)
        with canvas.at((0, self.height - _HEIGHT)):
            self._draw_powers(canvas)
            self._draw_finales(canvas)

    def _draw_in_brief(self, canvas: Canvas) -> None:
        """How many cards and sets each family has, which is what Finale cards pay for."""
        for row, categories in enumerate((*FAMILIES.values(), ())):
            kinds = [kind for category in categories for kind in self.members[category]] or [self.members[-1].stop]
            sets = sum(self.sets[category] for category in categories)
            cards = sum(self.loose[kind] for kind in kinds) + sum(
                self.sets[c] * len(self.members[c]) for c in categories
            )
            top, emblem = 31 + 40 * row, self.emblems[kinds[0]]
            canvas.box(QRectF(4, top, self.width - 8, 37), faded(NIGHT, 0.55), 8)
            with canvas.at((0, 0), opacity=1 if cards else 0.35):
                illustrate(canvas, QRectF(4, top, 42, 37), emblem.colour, emblem.art)
            canvas.text(QRectF(52, top, 34, 37), str(cards), 24, CREAM if cards else MUTED, BLACK)
            if sets:
                Chip(str(sets), "link-variant", GOLD, INK, "", 54).draw_at(canvas, (self.width - 34, top + 18.5))

    def _draw_in_full(self, canvas: Canvas) -> None:
        for row, categories in enumerate(self._rows):
            canvas.box(QRectF(3, 31 + _ROW * row, self.width - 6, 52), faded(NIGHT, 0.55), 8)
            self._draw_in_a_row(canvas, categories, 31 + _ROW * row)
        top = 34 + _ROW * len(self._rows)
        for at, kind in enumerate(range(self.members[-1].stop, len(self.loose))):
            self._draw_loose(canvas, kind, QRectF(6 + 56 * at, top, 28, 28))
        if self.supersets:
            canvas.icon("account-group", (self.width - 34, top + 14), 22, GOLD)
            canvas.text(QRectF(self.width - 20, top + 3, 18, 22), str(self.supersets), 17, GOLD, BLACK)

    def _draw_in_a_row(self, canvas: Canvas, categories: tuple[int, ...], top: float) -> None:
        columns = self._columns
        side, left = min(32, int(self.width - 34) // (2 * columns)), 8
        y, half = top + (34 - side) / 2 + 1, self.width / 2
        for category in categories:
            self._draw_sets(canvas, category, QRectF(left, y, side, side))
            left += side * len(self.members[category]) + 5
        for at, kind in enumerate(kind for category in categories for kind in self.members[category]):
            self._draw_loose(canvas, kind, QRectF(half + 3 + (half - 8) / columns * at, y, side, side), below=True)

    def _draw_sets(self, canvas: Canvas, category: int, first: QRectF) -> None:
        count, members, side = self.sets[category], self.members[category], first.width()
        strip = first.adjusted(0, 0, side * (len(members) - 1), 0)
        if count:
            for at, kind in enumerate(members):
                Tile(self.emblems[kind], side).put(canvas, first.left() + side * at, first.top())
            _draw_number(canvas, strip, tr_count("{n} set", "{n} sets", count), GOLD, below=True)
        canvas.box(strip, None, 5, GOLD if count else faded(MUTED, 0.3), 2 if count else 1, dashed=not count)

    def _draw_loose(self, canvas: Canvas, kind: int, place: QRectF, below: bool = False) -> None:
        count = self.loose[kind]
        Tile(self.emblems[kind], place.width(), missing=not count).put(canvas, place.left(), place.top())
        if count:
            _draw_number(canvas, place, str(count), CREAM, below)

    def _draw_powers(self, canvas: Canvas) -> None:
        left, right, top = (112, self.width - 48, 194) if self.is_in_full else (4, self.width - 4, 191)
        step = min(37, (right - left - 34) / max(1, len(self.powers) - 1))
        for at, (power, photo) in enumerate(self.powers):
            illustrate(canvas, QRectF(left + step * at, top, 34, 34), POWER_COLOUR, power_art(power), photo=photo)
        if not self.powers:
            canvas.icon("crown", (left + 18, top + 17), 24, faded(MUTED, 0.3))

    def _draw_finales(self, canvas: Canvas) -> None:
        """Each with what it is worth now."""
        for at, (colour, icon, photo, points) in enumerate(self.finales):
            x = 21 + min(46, (self.width - 6) / 4) * at
            if has_photo(photo):
                illustrate(canvas, shapes.around((x, 243), 30, 30), colour, "", icon, photo)
            else:
                canvas.shape(shapes.star((x, 243), 16, 13, 10), lighter(colour, 0.3))
                canvas.icon(icon, (x, 243), 20, INK)
            canvas.text(shapes.around((x, 268), 38, 20), f"+{points}", 17, GOLD, BLACK, "centre")
        if not self.finales:
            canvas.icon("medal", (22, 250), 24, faded(MUTED, 0.3))


def _draw_number(canvas: Canvas, of: QRectF, text: str, colour: str, below: bool) -> None:
    if below:
        canvas.text(QRectF(of.left() - 4, of.bottom() - 1, of.width() + 8, 20), text, 17, colour, BLACK, "centre")
    else:
        canvas.text(QRectF(of.right() + 1, of.top(), 32, of.height()), text, 17, colour, BLACK)


def troupe_about(state: State, seat: int, troupe: Troupe) -> str:
    worths = tuple((card, points) for card, (*_, points) in zip(state.finales[seat], troupe.finales, strict=True))
    return _about(state.box, troupe.seat.name, tuple(power for power, _ in troupe.powers), worths)


@cached_in_this_language
def _about(box: Box, name: str, powers: tuple[int, ...], worths: tuple[tuple[int, int], ...]) -> str:
    lines = [tr("{name}’s troupe. Gold marks whole sets.", name=name)]
    for power in powers:
        lines.append(tr("{power}: {text}.", power=wording.POWER_NAMES[power], text=wording.power_text(box, power)))
        lines.append(wording.note_on(box.pack.palace.face(power)))
    for card, points in worths:
        lines.append(tr("{card}: worth {points} now.", card=wording.finale_name(box.finale[card]), points=points))
        lines.append(box.finale[card].note)
    return "\n".join(filter(None, lines))
