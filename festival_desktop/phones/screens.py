"""What a phone is to show, before it is laid out and painted. Each holds only what that phone may know."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, Self, TypeAlias

from festival_desktop.engine.game import Setup
from festival_desktop.engine.view import View
from festival_desktop.live.moment import Moment
from festival_desktop.storage.party import Party, Player

Parts: TypeAlias = dict[str, Any]
"""JSON data. A part is sent only when it has changed."""
Occupancy: TypeAlias = Literal["free", "mine", "taken", "laptop", "bot"]


@dataclass(frozen=True, slots=True)
class Venue:
    """What stays the same throughout a game. The set-up is pickled once, as it is large and goes with every screen."""

    pickled_setup: bytes
    party: Party
    language: str

    @property
    def setup(self) -> Setup:
        return _unpickled(self.pickled_setup)


@lru_cache(maxsize=1)
def _unpickled(data: bytes) -> Setup:
    setup: Setup = pickle.loads(data)
    return setup


@dataclass(frozen=True, slots=True)
class Seats:
    """The page for picking a seat."""

    venue: Venue
    occupancy: tuple[Occupancy, ...]
    has_begun: bool
    people: tuple[Player, ...] = ()
    """Those of the family who could take a seat that has no name."""


@dataclass(frozen=True, slots=True)
class Hand:
    venue: Venue
    moment: Moment
    is_paused: bool
    closes_turn: bool
    is_asked: bool
    """The seat would rather be asked than have the usual answer given."""
    move: str = ""
    piece: str = ""
    """With `move`, what is being pointed at."""
    refusal: str = ""
    wants_rules: bool = False

    def packed(self) -> Self:
        """Without what the venue has, for sending to another process."""
        return self._with(None, None)

    def unpacked(self) -> Self:
        return self._with(self.venue.setup, self.venue.setup.pack.box)

    def _with(self, setup: Any, box: Any) -> Self:
        view = self.moment.view
        bare = View(setup, view.seat, replace(view.state, box=box), view.to_act, view.legal_moves)
        return replace(self, moment=replace(self.moment, view=bare, journal=(), occasion=None))


@dataclass(frozen=True, slots=True)
class Screen:
    parts: Parts
    """Those that are ready."""
    subject: Seats | Hand | None = None
    """What the rest are to be made from."""


@dataclass(frozen=True, slots=True)
class Composed:
    parts: Parts = field(default_factory=dict)
    sketches: Mapping[str, bytes] = field(default_factory=dict)
    """By its name, what each picture in those parts is to be painted from."""
