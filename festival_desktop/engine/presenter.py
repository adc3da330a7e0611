"""A game in words. Scenes, screen readers and every other client say the same things, from a view alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from festival_desktop.engine.billing import Billing, Noise
from festival_desktop.engine.game import Game, Options, Setup
from festival_desktop.engine.messages import Words, say, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.steps import Move, S
from festival_desktop.engine.view import View


class Shortcut(NamedTuple):
    """A button that makes a run of moves in one click. Only one that can hardly be a bad idea `is_urged`, in gold."""

    label: Words
    moves: tuple[str, ...]
    is_urged: bool = False


@dataclass(frozen=True, slots=True)
class Prompt:
    """Who is to do what. `buttons` are moves that have no piece to click, as (label, notation): four at most."""

    text: Words
    hint: Words = ""
    buttons: tuple[tuple[Words, str], ...] = ()
    shortcuts: tuple[Shortcut, ...] = ()
    """Three at most."""
    closes: bool = False
    """This may be the turn's last real choice, so `Presenter.closing` is offered along with it."""
    unasked: Words = ""
    """This choice may lead to one with a usual answer. The words for the tick that has that answer given unasked."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What a move would do. Each of the text's lines is a point of its own."""

    title: Words
    text: Words
    warning: bool = False


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """A seat's public figures, each with its label. With no `status`, the table says whether it is that seat's turn."""

    stats: tuple[tuple[int | str, Words], ...]
    status: Words = ""
    about: Words = ""
    title: Words = ""
    """What the figures are, where their labels would not say."""
    gauges: tuple[tuple[int, Words], ...] = ()
    """A second row of figures."""


@dataclass(frozen=True, slots=True)
class ScoreWords:
    """What a game calls its points, and the titles of its results."""

    unit: Words
    unit_of_one: Words
    parts_title: Words
    plot_title: Words


@dataclass(frozen=True, slots=True)
class Topic:
    figure: str
    """The name under which a scene has its pictures."""
    title: Words
    points: tuple[Words, ...]
    asked: tuple[str, ...] = ()
    """The tags of the decisions at which the rules open here."""


@dataclass(frozen=True, slots=True)
class Guide:
    """How to Play in six topics, what we have added to the printed game, the rules in full, and every card."""

    goal: Words
    topics: tuple[Topic, ...]
    rulings: tuple[Words, ...]
    house_parts: tuple[Words, ...]
    articles: tuple[Topic, ...]
    gallery: tuple[tuple[Words, tuple[Topic, ...]], ...]
    """Titled groups of cards, each with one picture."""


def article(figure: str, title: Words, *points: Words, asked: tuple[str, ...] = ()) -> Topic:
    return Topic(figure, title, tuple(filter(None, points)), asked)


def house_parts(*parts: tuple[Iterable[PackEntry], Words]) -> tuple[Words, ...]:
    """The sentence for each part of the pack that has any house values, and a last one about the art."""
    ours = [text for entries, text in parts if any(entry.source == "house" for entry in entries)]
    return (*ours, say("The illustrations and words here are our own, not the publisher’s."))


class Presenter(ABC, Generic[S]):
    """`actor` is the seat that is choosing, which in an open decision need not be the view's."""

    score_words = ScoreWords(
        say("points"), say("point"), say("Where the points came from"), say("Points, round by round")
    )

    billings: ClassVar[Mapping[str, Billing]]
    """The big moments, by the kinds of their events."""
    noises: ClassVar[Mapping[Noise, tuple[str, ...]]]
    """The kinds of event that make each everyday sound."""

    @abstractmethod
    def prompt(self, view: View[S], actor: int) -> Prompt: ...

    @abstractmethod
    def label(self, view: View[S], move: Move) -> Words:
        """Different for each move on offer."""

    @abstractmethod
    def preview(self, view: View[S], actor: int, move: Move) -> Preview | None:
        """None where the label says it all."""

    @abstractmethod
    def summary(self, view: View[S], seat: int) -> SeatSummary: ...

    @abstractmethod
    def guide(self, setup: Setup) -> Guide: ...

    def whole_choice(self, view: View[S], move: Move, labels: Sequence[Words]) -> Words:
        """A choice of several moves, with those labels. `move` settles the draft that is in the view."""
        return together(labels, " › ")

    def exact_odds(self, view: View[S], move: Move) -> tuple[Words, Words] | None:
        """Where the move's luck can be worked out exactly: what goes on from "It", and the figure in that alone."""
        return None

    def question(self, view: View[S], move: Move) -> Words:
        """What to ask before a move that cannot be undone."""
        return say("{move}?", move=self.label(view, move))

    def closing(self, before: View[S], after: View[S], shared: bool) -> str:
        """The move that ends the turn, if the last one left nothing to weigh. `shared`: the hand would be hidden."""
        return ""

    def pack_words(self) -> Mapping[str, Words]:
        """For the editor: the names of a pack's parts, fields and fixed words.

        A key is `field`, or `field.word` for a fixed word, and either may have `part.` before it to apply there alone.
        A bare `word` serves every field. What is missing is shown as the pack spells it.
        """
        return {}

    def card_text(self, entry: PackEntry, box: Any) -> Words:
        """For the editor: what an entry does, made from its values. See `Table.sketch` for `box`."""
        return ""

    def setup_note(self, players: int, options: Options) -> Words:
        """What these choices mean, for the page on which a game is set up."""
        return ""


def presenter_of(game: Game) -> Presenter[Any]:
    found: Presenter[Any] = import_module(f"{game.package}.presenter.game").PRESENTER
    return found
