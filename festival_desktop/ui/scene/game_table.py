"""One game's scene: its pieces and pictures, from a view alone. Its words come from the game's presenter."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeAlias

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.game import Game, Setup
from festival_desktop.engine.messages import Words, spell
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import Move, S
from festival_desktop.engine.view import View
from festival_desktop.ui.looks.piece import Flight, Layer, Look, Piece
from festival_desktop.ui.looks.spectacle import Spectacle
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import SEATS, SHELF_TOP, SeatStyle

PHONE_WIDTH = 380
"""As much as fits across the narrowest phone, with the smallest text at 15 px."""
CARD_WIDTH = 100
"""Four such cards fit across a usual phone."""
Figures: TypeAlias = Mapping[str, Sequence[Look]]


class Region(NamedTuple):
    name: str
    icon: str
    area: QRectF


def seat_panel(seat: int, seats: int) -> QRectF:
    gap = 9 if seats < 6 else 5
    height = min(150, (SEATS.height() - gap * (seats - 1)) // seats)
    return QRectF(SEATS.left(), SEATS.top() + seat * (height + gap), SEATS.width(), height)


class Table(ABC, Generic[S]):
    """One game's scene. Highlights, refusals, confirming, undo, curtains and animation come from the frame."""

    wide = False
    """The board reaches to the folded journal, which starts folded. While that is open, the board shrinks."""
    stat_icons: tuple[str, ...]
    """One for each figure in a seat's summary."""
    gauge_icons: tuple[tuple[str, str], ...] = ()
    """For each of its gauges, with a colour."""
    score_icons: tuple[str, ...]
    """One for each part of the score."""

    def __init__(self, setup: Setup, seats: Sequence[SeatStyle]) -> None:
        self.setup = setup
        self.seats = seats
        self.presenter = presenter_of(setup.game)

    def text(self, words: Words) -> str:
        return spell(words, [seat.name for seat in self.seats])

    def panel_of(self, seat: int) -> QRectF:
        return seat_panel(seat, len(self.seats))

    def corner_of(self, seat: int) -> Point:
        """Where a marker that a seat holds, such as the first player's, lies on its panel."""
        panel = self.panel_of(seat)
        return panel.left() + 7, panel.top() + 13

    def home_of(self, seat: int) -> Point:
        """Where that seat's pieces come from and go back to."""
        return middle(self.panel_of(seat))

    @staticmethod
    @abstractmethod
    def draw_cover(canvas: Canvas, area: QRectF) -> None:
        """The picture on the game's box."""

    @staticmethod
    @abstractmethod
    def figures(box: Any, seats: Sequence[SeatStyle]) -> Figures:
        """The pictures for each topic of the presenter's guide."""

    @staticmethod
    def sketch(entry: PackEntry, box: Any, seats: Sequence[SeatStyle]) -> Look | None:
        """For the editor: an entry's real card, or its part of the board.

        `box` is from the draft as it last was without mistakes, so the entry may not be in it.
        """
        return None

    @staticmethod
    def word_picture(word: str) -> Look | None:
        """For the editor's pickers: the symbol that one of a pack's fixed words stands for, 28 units square."""
        return None

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        """All that never changes during a game."""

    @abstractmethod
    def pieces(self, view: View[S], actor: int | None, preview: Move | None) -> Iterable[Piece]:
        """All that is on the table. `actor` is the person who is choosing, and `preview` the move under their eye."""

    @abstractmethod
    def lanterns(self, view: View[S]) -> tuple[int, int]:
        """The progress in the top bar: how many lanterns are lit, and how many there are."""

    def board_of(self, view: View[S], seat: int) -> Iterable[Piece]:
        """What a click on that seat's panel spreads out."""
        return ()

    def illustration(self, view: View[S], news: Entry) -> Iterable[Piece]:
        """Shown while that is narrated, for something that leaves no trace in the state, such as a passing roll."""
        return ()

    @abstractmethod
    def spectacle(self, name: str, before: View[S], after: View[S], news: Entry) -> Spectacle:
        """The big moment that the presenter bills by that name, other than a scoreboard or the winner."""

    def portrait(self, view: View[S], seat: int) -> Look | None:
        """Of the character that the seat plays."""
        return None

    def room_for_news(self, view: View[S], actor: int | None) -> QRectF | None:
        """Where the frame may show the journal's last lines, which a wide table keeps folded away."""
        return None

    def in_hand(self, view: View[S], pieces: Sequence[Piece]) -> list[Piece]:
        """What a phone lays out in rows, in that order, and no wider than `PHONE_WIDTH`. The rest are its board."""
        on_shelf = (piece for piece in pieces if piece.at[1] > SHELF_TOP)
        return sorted(on_shelf, key=lambda piece: piece.z < Layer.HAND)

    def regions(self) -> Sequence[Region]:
        """The parts of the board by which a phone sorts a great many choices."""
        return ()

    def in_sight(self, view: View[S]) -> QRectF | None:
        """The part of the board that a phone shows with a choice that has no target there."""
        return None

    @abstractmethod
    def spare_room(self, view: View[S], actor: int | None) -> QRectF | None:
        """Where an onlooker's shelf has nothing that matters, for the laptop to show the seats on phones."""

    def flights(self, before: View[S], after: View[S]) -> Iterable[Flight]:
        """What travels between two views without being a piece in either."""
        return ()


def table_type(game: Game) -> type[Table[Any]]:
    found: type[Table[Any]] = import_module(f"festival_desktop.ui.games.{game.package.rpartition('.')[2]}.table").TABLE
    return found
