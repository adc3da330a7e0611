"""Which events are big moments, and which make a sound."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Noise: TypeAlias = Literal["card", "deal", "dice", "piece"]
Fanfare: TypeAlias = Literal[
    "reveal", "lap", "feast", "scores", "dragon", "festival", "duel", "bluff", "showdown", "cheer", "roar", "winner"
]


@dataclass(frozen=True, slots=True)
class Billing:
    """How a kind of event is staged. A scene shows it by its `name`."""

    name: str
    sound: Fanfare
    is_grand: bool = False
    """It takes the whole screen. Any other is brief, and stays on the board."""
    is_reveal: bool = False
    """It turns up what everyone has chosen in secret."""
    when: Callable[[Any, Any], bool] | None = field(default=None, compare=False)
    """Whether it is one this time, from an onlooker's states before and after."""

    @property
    def is_for_everyone(self) -> bool:
        return self.is_grand or self.is_reveal


SCORES, BRIEF_SCORES = Billing("scores", "scores", is_grand=True), Billing("scores", "scores")
WINNER = Billing("winner", "winner", is_grand=True)
