"""One seat's display: its sets, its loose cards, and its Palace and Finale cards."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.games.festival import wording
from festival_desktop.games.festival.cards import EXOTIC, FAMILIES, KINDS, MEMBERS, MINSTREL, POWERS
from festival_desktop.games.festival.finale import worth
from festival_desktop.games.festival.pack import Symmetry
from festival_desktop.games.festival.state import State
from festival_desktop.ui.kit import shapes
from festival_desktop.ui.kit.canvas import Canvas
from festival_desktop.ui.kit.lettering import BLACK, HEADING
from festival_desktop.ui.kit.piece import Sized
from festival_desktop.ui.kit.theme import CREAM, GOLD, INK, MUTED, NIGHT, SeatStyle, faded, lighter
from festival_desktop.ui.tables.festival.looks import POWER_ICONS, Tile, finale_face

_TILE = 22


@dataclass(frozen=True)
class Troupe(Sized):
    """For each family: above, its whole sets in a gold frame; below, its loose cards. Empty places are faint."""

    seat: SeatStyle
    sets: tuple[int, ...]
    loose: tuple[int, ...]
    """By kind, with every Minstrel on display under its own."""
    supersets: int
    powers: tuple[int, ...]
    finales: tuple[tuple[str, str, bool], ...]
    """Each one's colour and icon, and whether it counts sets."""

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
            tuple((*finale_face(card), isinstance(card, Symmetry)) for card in cards),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, radius=14)
        canvas.token(self.seat, (18, 17), 9)
        canvas.text(QRectF(33, 4, self.width - 38, 26), self.seat.name, 19, CREAM, HEADING)
        cell = min(58, (self.width - 8) / 4)
        for row, categories in enumerate(FAMILIES.values()):
            top = 32 + 55 * row
            canvas.box(QRectF(3, top, self.width - 6, 53), faded(NIGHT, 0.55), 8)
            for at, category in enumerate(categories):
                self._draw_sets(canvas, category, 6 + 2 * cell * at, top + 3, cell * (4 // len(categories)))
            for at, kind in enumerate(kind for category in categories for kind in MEMBERS[category]):
                self._draw_count(canvas, kind, 6 + cell * at, top + 29, cell)
        third = min(62, (self.width - 8) / 3)
        for at, kind in enumerate((EXOTIC, MINSTREL)):
            self._draw_count(canvas, kind, 6 + third * at, 199, third)
        if self.supersets:
            canvas.icon("account-group", (6 + 2 * third + 11, 210), 22, GOLD)
            canvas.text(QRectF(6 + 2 * third + 24, 199, third - 24, 22), str(self.supersets), 17, GOLD, BLACK)
        self._draw_cards(canvas)

    def _draw_sets(self, canvas: Canvas, category: int, left: float, top: float, room: float) -> None:
        count, members = self.sets[category], MEMBERS[category]
        width = _TILE * len(members)
        if count:
            for at, kind in enumerate(members):
                Tile(kind, _TILE).put(canvas, left + _TILE * at, top)
            canvas.text(QRectF(left + width + 2, top, room - width - 1, _TILE), f"×{count}", 17, GOLD, BLACK)
        canvas.box(
            QRectF(left, top, width, _TILE), None, 5, GOLD if count else faded(MUTED, 0.3), 2 if count else 1, not count
        )

    def _draw_count(self, canvas: Canvas, kind: int, left: float, top: float, room: float) -> None:
        count = self.loose[kind]
        Tile(kind, _TILE, missing=not count).put(canvas, left, top)
        if count:
            canvas.text(QRectF(left + _TILE + 1, top, max(21, room - _TILE), _TILE), str(count), 17, CREAM, BLACK)

    def _draw_cards(self, canvas: Canvas) -> None:
        step = min(27, (self.width - 10) / max(1, len(self.powers)))
        for at, power in enumerate(self.powers):
            canvas.disc((17 + step * at, 237), 11.5, "#c9b0f0", NIGHT)
            canvas.icon(POWER_ICONS[power], (17 + step * at, 237), 17, INK)
        for at, (colour, icon, counts_sets) in enumerate(self.finales):
            centre = 17 + 29 * at, 264
            canvas.shape(shapes.star(centre, 14, 11.5, 10), lighter(colour, 0.3), GOLD if counts_sets else "", 2)
            canvas.icon(icon, centre, 16, INK)
        for icon, held, y in (("crown", self.powers, 237), ("medal", self.finales, 264)):
            if not held:
                canvas.icon(icon, (17, y), 19, faded(MUTED, 0.3))


def troupe_about(state: State, seat: int, name: str) -> str:
    lines = [tr("{name}’s troupe. Whole sets are in gold frames, with loose cards below them.", name=name)]
    for power in range(len(POWERS)):
        if state.has(seat, power):
            lines.append(
                tr("{power}: {text}.", power=wording.POWER_NAMES[power], text=wording.power_text(state.box, power))
            )
    for card in (state.box.finale[card] for card in state.finales[seat]):
        lines.append(tr("{card}: worth {points} now.", card=wording.finale_name(card), points=worth(state, seat, card)))
    return "\n".join(lines)
