"""What the coach finds, as data that can be kept: two choices compared, and the moments of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from festival_desktop.engine.game import Game
from festival_desktop.engine.messages import Message, Words, say
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.strategy import Parts

LEAST_GAIN = 0.1
"""In points. No smaller gain is spoken of."""


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that follows a choice. `figure` is in what share of the worlds it does, or its mean amount."""

    words: Message
    figure: float

    @property
    def is_amount(self) -> bool:
        return bool(self.words.plural)

    @property
    def spoken_figure(self) -> int:
        """An amount, or so many times out of 10."""
        return round(self.figure * (1 if self.is_amount else 10))

    @property
    def phrase(self) -> Message:
        words = self.words
        return Message(words.template, {"n": self.spoken_figure}, words.plural) if self.is_amount else words


@dataclass(frozen=True, slots=True)
class Side:
    """One of two choices. `chance` is the seat's chance to win after it."""

    parts: Parts
    name: Message
    chance: float
    facts: tuple[Fact, ...] = ()
    """Both sides have the same ones, with figures of their own. If the reason names one, it is the first."""


@dataclass(frozen=True, slots=True)
class Comparison:
    better: Side
    worse: Side
    theme: Message
    """The part of the forecast that most separates them."""
    reason: Message | None
    """A fact that shows it, if there is one."""
    gain: float
    """In points over the average rival at the end. In a close choice, it is as far as the two may be apart."""
    is_close: bool = False

    def text(self, game: Game, names: Sequence[str]) -> str:
        return f"{self.better.name.text(names)}. {self.explanation(game).text(names)}"

    def explanation(self, game: Game) -> Message:
        other, gain = self.worse.name, in_points(game, self.gain)
        reason = self.reason or say("It does more for {theme}", theme=self.theme)
        if self.is_close and not self.reason:
            return say("It is not clear-cut: “{other}” is within about {gain} of it.", other=other, gain=gain)
        if self.is_close:
            return say(
                "{reason}. But it is not clear-cut: “{other}” is within about {gain}.",
                reason=reason,
                other=other,
                gain=gain,
            )
        if self.gain >= LEAST_GAIN:
            return say("{reason}: about {gain} better than “{other}”.", reason=reason, gain=gain, other=other)
        return say(
            "{reason}: your chance to win is about {chance}%, against {less}% after “{other}”.",
            reason=reason,
            chance=round(100 * self.better.chance),
            less=round(100 * self.worse.chance),
            other=other,
        )


@dataclass(frozen=True, slots=True)
class Finding:
    """A moment of a seat's game, after so many `moves` of all seats.

    A slip cost points in a game that was as good as decided. The choice that was played is the worse one of a mistake
    or a slip, and the better one of a best move. With luck, `better` is what could be expected of it, and `worse` what
    came of it, whichever is the higher.
    """

    kind: Literal["mistake", "slip", "best", "luck"]
    moves: int
    comparison: Comparison

    @property
    def is_fault(self) -> bool:
        return self.kind in ("mistake", "slip")

    @property
    def played(self) -> Side:
        return self.comparison.worse if self.is_fault else self.comparison.better

    @property
    def swing(self) -> tuple[float, float]:
        """From what chance to win, and to what."""
        better, worse = self.comparison.better.chance, self.comparison.worse.chance
        return (worse, better) if self.kind == "best" else (better, worse)

    @property
    def size(self) -> float:
        """In chance to win, or for a slip, in points."""
        return self.comparison.gain if self.kind == "slip" else abs(self.swing[0] - self.swing[1])


@dataclass(frozen=True, slots=True)
class Report:
    """One seat's review. Of so many `decisions`, the `sound` ones gave no ground for a second look."""

    findings: tuple[Finding, ...]
    decisions: int
    sound: int


def in_points(game: Game, points: float) -> Words:
    words, tenths = presenter_of(game).score_words, 10 * round(points) if points >= 1.5 else max(1, round(10 * points))
    whole, rest = divmod(tenths, 10)
    figure: Words = say("{whole}.{tenths}", whole=whole, tenths=rest) if rest else str(whole)
    return say("{figure} {unit}", figure=figure, unit=words.unit_of_one if tenths == 10 else words.unit)
