"""How a game's bots play, and what it tells the one search that plays, hints at and reviews every game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from math import inf
from typing import Any, Generic, TypeAlias

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.game import Game
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import Move, S
from festival_desktop.engine.view import View

Parts: TypeAlias = tuple[str, ...]
"""A whole choice: any draft moves, and the move that settles them."""
Traits: TypeAlias = Mapping[str, float]
Choices: TypeAlias = Mapping[Parts, Traits]
Theme: TypeAlias = Message
"""One part of a game, such as "the race". It is a title, and goes on from "It does more for"."""
Features: TypeAlias = Iterator[tuple[Theme, Sequence[float]]]
Outcomes: TypeAlias = Iterator[tuple[Theme, Message]]
RIVALS = say("keeping rivals back")
"""The theme of whatever a choice does to the other seats."""


def crossed(name: str, traits: Traits, size: float = 1) -> dict[str, float]:
    """The same traits under a name of their own, so that they get weights of their own."""
    return {f"{name}, {trait}": size * value for trait, value in traits.items()}


class Strategy(ABC, Generic[S]):
    """Every state that it is given is whole: an imagined world, or a finished game's."""

    instinct_worlds = 20
    """How many worlds the judge's instinct counts as. The more luck there is in a playout, the more."""
    judge_worlds = inf
    """Beside an instinct, the judge counts as no more worlds than these, as its own errors never average out."""
    looks_ahead = False
    """The expert plays on from each playout to its own next choice, and weighs that beside the judge."""
    move_ms: float
    """About how long `play` takes to choose. A review counts its time in these, so that it can be repeated."""
    score_themes: Sequence[Theme]
    """One for each of the rules' `score_parts`."""

    @abstractmethod
    def casual(self, view: View[S], chance: Chance) -> Move:
        """The move of a relaxed player who knows the rules."""

    @abstractmethod
    def skilled(self, view: View[S], chance: Chance) -> Move:
        """The move of a practised player."""

    @abstractmethod
    def period(self, state: S) -> Hashable:
        """It changes with each bout, round or turn. A playout is judged at the next period's first decision."""

    @abstractmethod
    def remaining(self, state: S) -> float:
        """How much of the game is left, from 1 down to 0."""

    @abstractmethod
    def features(self, state: S, seat: int) -> Features:
        """Whatever bears on the points that a seat has yet to score. After a change, train the judge again."""

    @abstractmethod
    def outcomes(self, before: S, after: S, seat: int) -> Outcomes:
        """The good things that the period has brought a seat, the most telling first. Each goes on from "It".

        One that is made with `say_count` is an amount, of which more is better, and is given even when it is 0.
        """

    def at_once(self, view: View[S], parts: Parts) -> Outcomes:
        """Like `outcomes`, for what can be seen in a choice itself."""
        return iter(())

    def is_worth_trying(self, move: Move) -> bool:
        """The search leaves out a move that almost never helps."""
        return True

    def play(self, view: View[S], chance: Chance) -> Move:
        """How every seat moves in a playout."""
        return self.skilled(view, chance)

    def choices(self, view: View[S]) -> Choices:
        """Whole choices that the search should not miss. If they have traits, the judge learns to weigh those."""
        return {}

    def is_worth_weighing(self, view: View[S]) -> bool:
        """With `looks_ahead`: whether the instinct should have its second say at this decision."""
        return True

    def reopen(self, state: S, seat: int, chance: Chance) -> None:
        """Make what other seats have chosen face down likelier, or take it back so that `play` chooses again."""
        return

    def align_luck(self, start: S, state: S) -> None:
        """Before each move of a playout: rearrange hidden cards, so that a seat's luck is the same after any choice."""
        return

    def forget(self) -> None:
        """Drop any large cache. The window's process judges a game once, and has no more use for it."""
        return

    def par(self, state: S) -> Sequence[float]:
        """In a game with one seat, the score that stands in for a rival's."""
        return ()


def strategy_of(game: Game) -> Strategy[Any]:
    return _strategy_in(game.package)


@cache
def _strategy_in(package: str) -> Strategy[Any]:
    found: Strategy[Any] = import_module(f"{package}.bot.strategy").STRATEGY
    return found
