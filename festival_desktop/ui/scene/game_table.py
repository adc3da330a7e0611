"""What a game gives the frame in order to be played in the window. It works from a view alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.game import Options, Setup
from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.steps import Move, S
from festival_desktop.engine.view import View
from festival_desktop.ui.looks.piece import Flight, Look, Piece
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import SEATS, SeatStyle


@dataclass(frozen=True, slots=True)
class Prompt:
    """Who is to do what. `buttons` are moves that have no piece to click, as (label, notation): four at most."""

    text: str
    hint: str = ""
    buttons: tuple[tuple[str, str], ...] = ()
    shortcut: tuple[str, tuple[str, ...]] | None = None
    """A button that makes a run of moves in one click: its label, and their notations."""
    closes: bool = False
    """This may be the turn's last real choice, so the frame offers to make `Table.closing` along with it."""
    unasked: str = ""
    """This choice may lead to one with a usual answer. The words for the tick that has that answer given unasked."""


@dataclass(frozen=True, slots=True)
class Stat:
    icon: str
    value: str
    label: str


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """The public facts on a seat's panel. With no `status` the frame says whether it is that seat's turn."""

    stats: tuple[Stat, ...]
    status: str = ""
    about: str = ""


@dataclass(frozen=True, slots=True)
class Topic:
    """In an article or a card's entry, each line of `text` is a point of its own."""

    title: str
    text: str
    pictures: tuple[Look, ...]
    asked: tuple[str, ...] = ()
    """The tags of the decisions at which the rules open at this article."""


@dataclass(frozen=True, slots=True)
class Guide:
    """How to Play in six topics, what we have added to the printed game, the rules in full, and every card."""

    goal: str
    topics: tuple[Topic, ...]
    rulings: tuple[str, ...]
    house_parts: tuple[str, ...]
    articles: tuple[Topic, ...]
    gallery: tuple[tuple[str, tuple[Topic, ...]], ...]
    """Titled groups of cards, each with one picture."""


@dataclass(frozen=True, slots=True)
class ScoreWords:
    """What the game calls its points. `icons` has one for each part of the score."""

    unit: str
    parts_title: str
    plot_title: str
    icons: tuple[str, ...]
    unit_of_one: str = ""


def article(title: str, pictures: Iterable[Look], *points: str, asked: tuple[str, ...] = ()) -> Topic:
    return Topic(title, "\n".join(filter(None, points)), tuple(pictures), asked)


def house_parts(*parts: tuple[Iterable[PackEntry], str]) -> tuple[str, ...]:
    """The sentence for each part of the pack that has any house values, and a last one about the art."""
    ours = [text for entries, text in parts if any(entry.source == "house" for entry in entries)]
    return (*ours, tr("The illustrations and words here are our own, not the publisher’s."))


def seat_panel(seat: int, seats: int) -> QRectF:
    gap = 9 if seats < 6 else 5
    height = min(150, (SEATS.height() - gap * (seats - 1)) // seats)
    return QRectF(SEATS.left(), SEATS.top() + seat * (height + gap), SEATS.width(), height)


class Table(ABC, Generic[S]):
    """One game's scene. Highlights, refusals, confirming, undo, curtains and animation come from the frame."""

    wide = False
    """The board reaches to the folded journal, which starts folded. While that is open, the board shrinks."""

    def __init__(self, setup: Setup, seats: Sequence[SeatStyle]) -> None:
        self.setup = setup
        self.seats = seats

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
    def setup_note(players: int, options: Options) -> str:
        """What these choices mean, for the page on which a game is set up."""
        return ""

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        """All that never changes during a game."""

    @abstractmethod
    def pieces(self, view: View[S], actor: int | None, preview: Move | None) -> Iterable[Piece]:
        """All that is on the table. `actor` is the person who is choosing, and `preview` the move under their eye."""

    @abstractmethod
    def prompt(self, view: View[S], actor: int) -> Prompt: ...

    @abstractmethod
    def question(self, view: View[S], move: Move) -> str:
        """What to ask before a move that cannot be undone."""

    @abstractmethod
    def summary(self, view: View[S], seat: int) -> SeatSummary: ...

    @abstractmethod
    def lanterns(self, view: View[S]) -> tuple[int, int]:
        """The progress in the top bar: how many lanterns are lit, and how many there are."""

    @abstractmethod
    def guide(self) -> Guide: ...

    @abstractmethod
    def score_words(self) -> ScoreWords: ...

    def board_of(self, view: View[S], seat: int) -> Iterable[Piece]:
        """What a click on that seat's panel spreads out."""
        return ()

    def illustration(self, view: View[S], news: Entry) -> Iterable[Piece]:
        """Shown while that is narrated, for something that leaves no trace in the state, such as a passing roll."""
        return ()

    def room_for_news(self, view: View[S], actor: int | None) -> QRectF | None:
        """Where the frame may show the journal's last lines, which a wide table keeps folded away."""
        return None

    def closing(self, before: View[S], after: View[S], shared: bool) -> str:
        """The move that ends the turn, if the last one left nothing to weigh. `shared`: the hand would be hidden."""
        return ""

    def flights(self, before: View[S], after: View[S]) -> Iterable[Flight]:
        """What travels between two views without being a piece in either."""
        return ()
