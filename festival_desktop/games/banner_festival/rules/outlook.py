"""What a card could do, worked out from one seat's view alone. The preview and the bots share it."""

from dataclasses import dataclass
from math import comb

from festival_desktop.engine.messages import Message
from festival_desktop.games.banner_festival.rules.actions import Rank, act
from festival_desktop.games.banner_festival.rules.box import strength
from festival_desktop.games.banner_festival.rules.secrets import unseen
from festival_desktop.games.banner_festival.rules.state import State


@dataclass(frozen=True, slots=True)
class Outcome:
    after: State
    gains: tuple[Message, ...]


def outcome(known: State, seat: int, card: int, rank: Rank) -> Outcome:
    after = known.copy()
    return Outcome(after, tuple(act(after, seat, card, rank)))


def odds(known: State, card: int, quadrant: int, others: list[int] | None = None) -> tuple[float, float, float]:
    """The chances of each `Rank` if the unknown cards in the bout were drawn at random. Zero means impossible.

    `others` is `unseen(known)`, for callers that have it already.
    """
    others = unseen(known) if others is None else others
    own = strength(card, quadrant)
    shown = [strength(known.played[dummy], quadrant) for dummy in known.open_dummies if known.played[dummy] >= 0]
    unknown = len(known.played) - 1 - len(shown)
    weaker = sum(strength(other, quadrant) < own for other in others)
    draws = comb(len(others), unknown)
    highest = comb(weaker, unknown) if all(dummy < own for dummy in shown) else 0
    lowest = comb(len(others) - weaker, unknown) if all(dummy > own for dummy in shown) else 0
    return highest / draws, (draws - highest - lowest) / draws, lowest / draws
