"""What a big moment shows. A game only says that; the stage lays it out."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, PINK, RAISED, SAND, SeatStyle, faded


@dataclass(frozen=True, slots=True)
class Exhibit:
    """Something on the stage, with a `badge` on its top edge, and under it a seat and a line of words."""

    look: Look
    badge: Chip | None = None
    seat: SeatStyle | None = None
    line: str = ""
    shines: bool = False


@dataclass(frozen=True, slots=True)
class Spectacle:
    title: str
    exhibits: tuple[Exhibit, ...]
    why: str = ""
    """With none, the event's own words say it."""
    topic: str = ""
    """For a grand one: the figure of the article in the rules that explains it."""


def honour(text: str, icon: str = "crown") -> Chip:
    return Chip(text, icon, GOLD, INK, NIGHT)


def dishonour(text: str, icon: str = "skull") -> Chip:
    return Chip(text, icon, "#5b1d2e", CREAM, PINK)


class Figure(Sized):
    """A large number, and what it counts."""

    figure: str
    label: str
    says = ("figure", "label")

    def draw(self, canvas: Canvas) -> None:
        middle = self.height / 2
        canvas.text(QRectF(0, middle - 52, self.width, 72), self.figure, 60, GOLD, BLACK, "centre")
        canvas.text(QRectF(0, middle + 20, self.width, 48), self.label, 19, CREAM, BOLD, "centre", top=True)


class Account(NamedTuple):
    seat: SeatStyle
    cells: tuple[int | str, ...]
    total: str
    is_best: bool


class Ledger(Look):
    """A row for each seat, with how its total comes about. The last of the `headings` is the total's."""

    headings: tuple[str, ...]
    rows: tuple[Account, ...]
    row_height: float = 58

    @property
    def spoken(self) -> str:
        def figures(row: Account) -> str:
            pairs = zip(self.headings, (*row.cells, row.total), strict=True)
            return joined((row.seat.name, *(f"{heading} {figure}" for heading, figure in pairs)), ",")

        return joined(map(figures, self.rows))

    @property
    def _widths(self) -> list[int]:
        return [max(72, round(text_width(heading, 17, BOLD)) + 14) for heading in self.headings]

    @property
    def size(self) -> Point:
        return 270 + sum(self._widths), 26 + self.row_height * len(self.rows)

    def draw(self, canvas: Canvas) -> None:
        widths, size = self._widths, 30 if self.row_height > 50 else 22
        lefts = [262 + sum(widths[:at]) for at in range(len(widths))]
        for heading, left, width in zip(self.headings, lefts, widths, strict=True):
            canvas.text(QRectF(left, 0, width, 24), heading, 17, MUTED, BOLD, "centre")
        for at, row in enumerate(self.rows):
            box = QRectF(0, 28 + self.row_height * at, self.size[0], self.row_height - 4)
            ink, (_, y) = INK if row.is_best else CREAM, shapes.middle(box)
            canvas.box(
                box, (CREAM, SAND) if row.is_best else RAISED, 12, GOLD if row.is_best else faded(CREAM, 0.14), 2
            )
            canvas.token(row.seat, (28, y), min(19, box.height() / 2 - 4))
            canvas.text(QRectF(56, y - 15, 170, 30), row.seat.name, size - 5, ink, HEADING)
            if row.is_best:
                canvas.icon("crown", (244, y), 24, "#a9621c")
            for figure, left, width in zip(row.cells, lefts, widths, strict=False):
                canvas.text(QRectF(left, box.top(), width, box.height()), str(figure), size - 4, ink, BOLD, "centre")
            total = QRectF(lefts[-1], box.top(), widths[-1], box.height())
            canvas.text(total, row.total, size, "#a8322d" if row.is_best else GOLD, BLACK, "centre")
