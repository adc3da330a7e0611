"""Small pieces that any game may use."""

from dataclasses import dataclass

from festival_desktop.ui.kit import shapes
from festival_desktop.ui.kit.canvas import Canvas
from festival_desktop.ui.kit.piece import Sized
from festival_desktop.ui.kit.theme import CREAM, INK, NIGHT, SeatStyle


@dataclass(frozen=True)
class SeatToken(Sized):
    seat: SeatStyle

    def draw(self, canvas: Canvas) -> None:
        canvas.token(self.seat, shapes.middle(self.rect), self.width / 2)


@dataclass(frozen=True)
class Picture(Sized):
    """An icon or a drawing, as tall as the look."""

    icon: str
    colour: str = CREAM

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.icon, shapes.middle(self.rect), self.height, self.colour)


@dataclass(frozen=True)
class Badge(Sized):
    """An icon on a coloured disc."""

    icon: str
    fill: str
    colour: str = INK

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(shapes.middle(self.rect), self.width / 2, self.fill, NIGHT, 1.5)
        canvas.icon(self.icon, shapes.middle(self.rect), self.width * 0.68, self.colour)
