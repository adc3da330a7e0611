"""Buttons, chips and tips."""

from typing import Literal, TypeAlias

from PySide6.QtCore import QRectF

from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.canvas import Canvas, Fill
from festival_desktop.ui.paint.lettering import BODY, BOLD, text_width
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import (
    CREAM,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    SMALLEST_TARGET,
    SMALLEST_TEXT,
    SOFT_INK,
    faded,
    lighter,
)

ButtonKind: TypeAlias = Literal["main", "dark", "outline", "chosen", "bare"]


def icon_and_text(
    canvas: Canvas, rect: QRectF, icon: str, text: str, size: int, colour: str, weight: int = BOLD
) -> None:
    """Side by side, centred in `rect` together."""
    lead = (size + 9 if text else size + 3) if icon else 0
    width = min(text_width(text, size, weight) + 1, rect.width() - lead) if text else 0
    left = rect.center().x() - (lead + width) / 2
    if icon:
        canvas.icon(icon, (left + (size + 3) / 2, rect.center().y()), size + 3, colour)
    if text:
        canvas.text(QRectF(left + lead, rect.center().y() - size / 2, width, size), text, size, colour, weight)


class Button(Sized):
    text: str
    icon: str = ""
    kind: ButtonKind = "dark"
    enabled: bool = True
    hot: bool = False
    says = ("text",)

    @classmethod
    def snug(cls, text: str, icon: str = "", kind: ButtonKind = "dark", enabled: bool = True) -> "Button":
        """As small as a button with that label can be."""
        width = text_width(text, SMALLEST_TEXT, BOLD) + (56 if icon else 32)
        return cls(round(width), SMALLEST_TARGET, text, icon, kind, enabled)

    @property
    def radius(self) -> float:
        return 14

    @property
    def needed_width(self) -> float:
        """For its label to keep its full size."""
        inset, size = self._measures
        return text_width(self.text, size, BOLD) + (size + 9) * bool(self.icon) + 2 * inset + 12

    @property
    def _measures(self) -> tuple[int, int]:
        """The room beside its label, and that label's size."""
        size = 28 if self.height >= 70 else 21 if self.height >= 50 else SMALLEST_TEXT if self.text else 22
        return 14 if self.height >= 70 else 3, size

    def draw(self, canvas: Canvas) -> None:
        face, shine = self.rect.adjusted(1, 2, -1, -2), 0.14 if self.hot and self.enabled else 0
        fill: Fill
        if self.kind == "main":
            canvas.box(face, "#a9621c", self.radius)
            face.adjust(0, 0, 0, -4 if self.height > 44 else -2)
            fill, line, colour = (lighter("#ffd67e", 2 * shine), lighter("#ffae3d", 2 * shine)), "", INK
        elif self.kind == "outline":
            fill, line, colour = faded("#ffffff", 0.25 + 4 * shine), SOFT_INK, INK
        elif self.kind == "chosen":
            fill, line, colour = CREAM, GOLD, INK
        elif self.kind == "bare":
            fill, line, colour = faded(CREAM, shine), "", CREAM
        else:
            fill, line, colour = lighter(RAISED, shine) if self.enabled else PANEL, HAIRLINE, CREAM
        canvas.box(face, fill, self.radius, line, 1.5)
        inset, size = self._measures
        icon_and_text(
            canvas,
            face.adjusted(inset, 0, -inset, 0),
            self.icon,
            self.text,
            size,
            colour if self.enabled else "#9a8fb8",
        )


class Chip(Look):
    """A short label on a pill."""

    text: str
    icon: str = ""
    fill: str = NIGHT
    colour: str = CREAM
    line: str = CREAM
    width: float = 0
    says = ("text",)

    @property
    def size(self) -> Point:
        return self.width or round(text_width(self.text, SMALLEST_TEXT, BOLD) + (46 if self.icon else 22)), 30

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, self.fill, 15, self.line, 1.5)
        icon_and_text(canvas, self.rect.adjusted(4, 0, -4, 0), self.icon, self.text, SMALLEST_TEXT, self.colour)


class Tip(Look):
    """A few words about a piece, or the reason for a refusal."""

    text: str
    refusal: bool = False
    is_news = True
    says = ("text",)

    @property
    def _lead(self) -> float:
        return 44 if self.refusal else 14

    @property
    def size(self) -> Point:
        lines = lettering.wrapped(self.text, 18, BODY, 380)
        width = max(text_width(line, 18) for line in lines)
        return round(min(380, width + 2) + self._lead + 14), round(len(lines) * 18 * lettering.LINE_HEIGHT + 22)

    def draw(self, canvas: Canvas) -> None:
        canvas.raised(self.rect, "#5b1d2e" if self.refusal else NIGHT, 12, GOLD if self.refusal else MUTED, 1.5)
        if self.refusal:
            canvas.icon("hand-back-left", (24, self.size[1] / 2), 22, GOLD)
        canvas.text(self.rect.adjusted(self._lead, 8, -13, -8), self.text, 18)
