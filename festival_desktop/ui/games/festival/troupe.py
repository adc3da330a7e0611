"""One seat's display: its sets, its loose cards, and its Palace and Finale cards."""

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import cached_in_this_language, joined, tr, tr_count
from festival_desktop.games.festival.cards import EXOTIC, FAMILIES, KINDS, MEMBERS, MINSTREL, POWERS
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.finale import worth
from festival_desktop.games.festival.rules.state import State
from festival_desktop.ui.games.festival.looks import POWER_COLOUR, POWER_ICONS, Emblem, Tile, emblems, finale_face
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, HEADING, text_width
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, SeatStyle, faded, lighter

_TILE = 22


class Troupe(Sized):
    """For each family: its whole sets in a gold frame, and then its loose cards. Empty places are faint."""

    seat: SeatStyle
    sets: tuple[int, ...]
    loose: tuple[int, ...]
    """By kind, with every Minstrel on display under its own."""
    supersets: int
    powers: tuple[int, ...]
    finales: tuple[tuple[str, str, int], ...]
    """Each one's colour and icon, and what it is worth now."""
    emblems: tuple[Emblem, ...]

    @classmethod
    def of(cls, state: State, seat: int, style: SeatStyle, rect: QRectF) -> "Troupe":
        groups = state.groups_of(seat)
        cards = [state.box.finale[card] for card in state.finales[seat]]
        return cls(
            rect.width(),
            rect.height(),
            style,
            tuple(sum(group.category == category for group in groups) for category in range(len(MEMBERS))),
            (*(state.loose_cards(seat, kind) for kind in range(len(KINDS) - 1)), state.minstrels(seat)),
            state.supersets(seat),
            tuple(power for power in range(len(POWERS)) if state.has(seat, power)),
            tuple((*finale_face(card), worth(state, seat, card)) for card in cards),
            emblems(state.box),
        )

    @property
    def _is_wide(self) -> bool:
        return self.width >= 205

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
        for row, categories in enumerate(FAMILIES.values()):
            top = 32 + 55 * row
            canvas.box(QRectF(3, top, self.width - 6, 53), faded(NIGHT, 0.55), 8)
            (self._draw_in_a_row if self._is_wide else self._draw_in_two_rows)(canvas, categories, top)
        third = min(62, (self.width - 8) / 3)
        for at, kind in enumerate((EXOTIC, MINSTREL)):
            self._draw_loose(canvas, kind, QRectF(6 + third * at, 199, _TILE, _TILE))
        if self.supersets:
            canvas.icon("account-group", (6 + 2 * third + 11, 210), 22, GOLD)
            canvas.text(QRectF(6 + 2 * third + 24, 199, third - 24, 22), str(self.supersets), 17, GOLD, BLACK)
        self._draw_powers(canvas)
        self._draw_finales(canvas)

    def _draw_in_a_row(self, canvas: Canvas, categories: tuple[int, ...], top: float) -> None:
        side = min(32, int(self.width - 34) // 8)
        y, half = top + (34 - side) / 2 + 1, self.width / 2
        for at, category in enumerate(categories):
            self._draw_sets(canvas, category, QRectF(8 + (2 * side + 5) * at, y, side, side), below=True)
        for at, kind in enumerate(kind for category in categories for kind in MEMBERS[category]):
            self._draw_loose(canvas, kind, QRectF(half + 3 + (half - 8) / 4 * at, y, side, side), below=True)

    def _draw_in_two_rows(self, canvas: Canvas, categories: tuple[int, ...], top: float) -> None:
        cell = (self.width - 8) / 4
        for at, category in enumerate(categories):
            self._draw_sets(canvas, category, QRectF(6 + 2 * cell * at, top + 3, _TILE, _TILE))
        for at, kind in enumerate(kind for category in categories for kind in MEMBERS[category]):
            self._draw_loose(canvas, kind, QRectF(6 + cell * at, top + 29, _TILE, _TILE))

    def _draw_sets(self, canvas: Canvas, category: int, first: QRectF, below: bool = False) -> None:
        count, members, side = self.sets[category], MEMBERS[category], first.width()
        strip = first.adjusted(0, 0, side * (len(members) - 1), 0)
        if count:
            for at, kind in enumerate(members):
                Tile(self.emblems[kind], side).put(canvas, first.left() + side * at, first.top())
            _draw_number(canvas, strip, tr_count("{n} set", "{n} sets", count) if below else f"×{count}", GOLD, below)
        canvas.box(strip, None, 5, GOLD if count else faded(MUTED, 0.3), 2 if count else 1, dashed=not count)

    def _draw_loose(self, canvas: Canvas, kind: int, place: QRectF, below: bool = False) -> None:
        count = self.loose[kind]
        Tile(self.emblems[kind], place.width(), missing=not count).put(canvas, place.left(), place.top())
        if count:
            _draw_number(canvas, place, str(count), CREAM, below)

    def _draw_powers(self, canvas: Canvas) -> None:
        """With their names, if there is room."""
        names = [str(wording.POWER_NAMES[power]) for power in self.powers]
        named = sum(34 + text_width(name, 17) for name in names) < self.width
        x = 17.0
        for power, name in zip(self.powers, names, strict=True):
            canvas.disc((x, 237), 11.5, POWER_COLOUR, NIGHT)
            canvas.icon(POWER_ICONS[power], (x, 237), 17, INK)
            if named:
                canvas.text(QRectF(x + 16, 226, text_width(name, 17) + 1, 22), name)
            x += 34 + text_width(name, 17) if named else min(27, (self.width - 10) / len(names))
        if not names:
            canvas.icon("crown", (17, 237), 19, faded(MUTED, 0.3))

    def _draw_finales(self, canvas: Canvas) -> None:
        """With what each is worth now, if there is room."""
        priced = 62 * len(self.finales) < self.width
        for at, (colour, icon, points) in enumerate(self.finales):
            x = 17 + (62 if priced else 29) * at
            canvas.shape(shapes.star((x, 264), 14, 11.5, 10), lighter(colour, 0.3))
            canvas.icon(icon, (x, 264), 16, INK)
            if priced:
                canvas.text(QRectF(x + 15, 253, 33, 22), f"+{points}", 17, GOLD, BLACK)
        if not self.finales:
            canvas.icon("medal", (17, 264), 19, faded(MUTED, 0.3))


def _draw_number(canvas: Canvas, of: QRectF, text: str, colour: str, below: bool) -> None:
    if below:
        canvas.text(QRectF(of.left() - 4, of.bottom() - 1, of.width() + 8, 20), text, 17, colour, BLACK, "centre")
    else:
        canvas.text(QRectF(of.right() + 1, of.top(), 32, of.height()), text, 17, colour, BLACK)


def troupe_about(state: State, seat: int, troupe: Troupe) -> str:
    worths = tuple((card, points) for card, (_, _, points) in zip(state.finales[seat], troupe.finales, strict=True))
    return _about(state.box, troupe.seat.name, troupe.powers, worths)


@cached_in_this_language
def _about(box: Box, name: str, powers: tuple[int, ...], worths: tuple[tuple[int, int], ...]) -> str:
    lines = [tr("{name}’s troupe. Whole sets are in gold frames; the other cards are loose.", name=name)]
    for power in powers:
        lines.append(tr("{power}: {text}.", power=wording.POWER_NAMES[power], text=wording.power_text(box, power)))
    for card, points in worths:
        lines.append(tr("{card}: worth {points} now.", card=wording.finale_name(box.finale[card]), points=points))
    return "\n".join(lines)
