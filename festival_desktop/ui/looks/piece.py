"""How a table says what is on it: a list of pieces, each a look in a place.

A table describes; it never animates. The stage compares each list with the last, and moves what has changed.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum
from fnmatch import fnmatchcase
from typing import ClassVar, Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from festival_desktop.engine.frozen import Frozen
from festival_desktop.engine.language import joined
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point, around


class Look(Frozen, ABC):
    """A picture that depends on its fields alone, so that equal looks are painted once."""

    is_news: ClassVar[bool] = False
    """A screen reader announces its words whenever they change."""
    says: ClassVar[tuple[str, ...]] = ()
    """The fields that hold its words, unless it has a `spoken` of its own."""
    role: ClassVar[Literal["picture", "words", "holder"]] = "picture"
    """A phone sets `words` as text of its own. A `holder` becomes the heading of the pieces that lie on it."""
    returns: ClassVar[int] = 1
    """Roughly how often the very same picture will be wanted again, which decides how long it is kept."""
    marker: ClassVar[float] = 0.5
    """How far along its top edge a choice's marker sits."""

    @property
    @abstractmethod
    def size(self) -> Point: ...

    @property
    def radius(self) -> float:
        """Of its corners, for the highlight."""
        return 12

    @property
    def spoken(self) -> str:
        """What a screen reader says of it."""
        return joined(self.phrases)

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(str(words) for name in self.says if (words := getattr(self, name)))

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, *self.size)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Paint from (0, 0) to `size`. Shadows and ornaments may spill a little way outside."""

    def draw_at(self, canvas: Canvas, centre: Point, scale: float = 1, angle: float = 0) -> None:
        with canvas.at(centre, scale, angle), canvas.at((-self.size[0] / 2, -self.size[1] / 2)):
            self.draw(canvas)


class Sized(Look):
    """A look that is told its size."""

    width: float
    height: float

    @property
    def size(self) -> Point:
        return self.width, self.height


class Area(Sized):
    """No picture at all, so that part of the backdrop can be pointed at."""

    def draw(self, canvas: Canvas) -> None:
        """It is never put on the stage."""


class Disc(Look):
    """A round look, just large enough to be a target."""

    @property
    def size(self) -> Point:
        return 42, 42

    @property
    def radius(self) -> float:
        return 21


class Layer(IntEnum):
    BOARD = 0
    TOKENS = 100
    PREVIEW = 200
    FRAME = 300
    HAND = 400
    LIFTED = 500
    CURTAIN = 600
    FLYING = 700
    STAGE = 750
    TIP = 800


class Mark(Enum):
    NONE = 0
    LEGAL = 1
    FOCUSED = 2
    SELECTED = 3


@dataclass(frozen=True, slots=True)
class Orbit:
    """A place on a round track. The angle grows past 360 with each lap, and the piece sails round to it."""

    centre: Point
    angle: float


@dataclass(frozen=True, slots=True)
class Drop:
    """Letting a dragged piece go in `area` tries `move`."""

    area: QRectF
    move: str


@dataclass(slots=True)
class Piece:
    key: Hashable
    """The same key in two lists is the same piece. It must not depend on anything that the viewer cannot know."""
    look: Look
    at: Point
    """Its centre."""
    z: float = Layer.BOARD
    angle: float = 0
    scale: float = 1
    move: str = ""
    """The move that a click tries. If it is legal the piece is highlighted; if not, the rules say why."""
    retracts: str = ""
    """It is part of the draft that is being put together, and a click takes back this move."""
    switches: tuple[str, str] | None = None
    """A click takes back the first of these draft moves, and makes the second in its place."""
    contents: tuple["Piece", ...] = ()
    """A click that is no move spreads these out, until the next click elsewhere."""
    stands_for: Hashable = None
    """The key of another piece: pointing at this one is pointing at that one."""
    action: str = ""
    """For the frame's own buttons: what a click does."""
    label: str = ""
    """Its name for a screen reader, where its look says that in pictures alone."""
    about: str = ""
    """What it is, shown on hover and when it is clicked in vain."""
    zoom: Look | None = None
    """A larger picture to show on hover."""
    lifts: bool = False
    """It rises and grows on hover, like a card in a hand."""
    drops: tuple[Drop, ...] = ()
    solid: bool = True
    """Without this the pointer passes through it."""
    enter: Point | None = None
    """Where it travels from when it appears."""
    leave: Point | None = None
    """Where it travels to when it goes. Without this it vanishes at once."""
    public: bool = False
    """It never holds a secret, so it may still leave or change slowly when the viewer changes."""
    flips: bool = False
    """A change of look is shown by turning it over."""
    orbit: Orbit | None = None
    mark: Mark = Mark.NONE
    is_locked: bool = False
    """It is a choice that could not be undone, and so takes a second click."""
    pans: bool = False
    """It is on a magnified board, and shows only within that board's window."""

    @property
    def name(self) -> str:
        """The parts of its key, with spaces between."""
        return " ".join(map(str, self.key)) if isinstance(self.key, tuple) else str(self.key)

    @property
    def bounds(self) -> QRectF:
        """Its place, as if it were not turned."""
        width, height = self.look.size
        return around(self.at, width * self.scale, height * self.scale)

    def contains(self, point: Point) -> bool:
        x, y = point[0] - self.at[0], point[1] - self.at[1]
        if self.angle:
            offset = QTransform().rotate(-self.angle).map(QPointF(x, y))
            x, y = offset.x(), offset.y()
        width, height = self.look.size
        return abs(x) <= width * self.scale / 2 and abs(y) <= height * self.scale / 2


@dataclass(frozen=True, slots=True)
class Flight:
    """Something that crosses the table once and is gone, such as a point that was scored."""

    look: Look
    start: Point
    end: Point


def pointed_at(pieces: Iterable[Piece], patterns: Collection[str]) -> list[Piece]:
    """A piece goes by its name, or by "move" and its move."""
    return [
        piece
        for piece in pieces
        if any(
            fnmatchcase(name, each)
            for each in patterns
            for name in (piece.name, f"move {piece.move or piece.retracts}")
        )
    ]
