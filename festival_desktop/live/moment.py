"""All that one viewer is shown at one time. It holds only what that viewer may know."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from festival_desktop.engine.events import Entry
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View


@dataclass(frozen=True, slots=True)
class Curtain:
    seat: int
    passing: bool
    """The laptop has to change hands. If not, the same person just needs the others to look away."""
    recap: tuple[Entry, ...]
    """What has happened in the open since that seat last looked."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A tip or a hint, perhaps still awaited; a lesson's step to read, to do, or its last; a puzzle, or its answer."""

    title: str
    text: str
    kind: Literal["tip", "wait", "read", "do", "last", "riddle", "answer", "solved"]
    point: tuple[str, ...] = ()
    """The names of the pieces that it speaks of."""
    chapters: tuple[int, int] | None = None
    """In a lesson: this chapter's place, and how many there are."""


@dataclass(frozen=True, slots=True)
class Moment:
    view: View[Any]
    journal: tuple[Entry, ...]
    narration: Entry | None = None
    """While steps play out by themselves: the one that is being shown."""
    actor: int | None = None
    """The person who is choosing from `moves`."""
    moves: tuple[Move, ...] = ()
    curtain: Curtain | None = None
    """Only a laptop adds one."""
    undoer: int | None = None
    """Whose choice Undo would take back."""
    is_over: bool = False
    waits: bool = False
    """The narration is the viewer's own secret news, and stays until they have seen enough."""
    advice: Advice | None = None
    revision: int = 0
    """Of the actor's question. A move is sent back with it."""
    phones: Mapping[int, bool] | None = None
    """A laptop that lets phones in adds the seats that are on one, and whether that is in reach."""

    @property
    def stands_in(self) -> bool:
        """The choice is in the open, and its seat is on a phone."""
        return self.actor in (self.phones or ())

    @property
    def unreachable(self) -> int | None:
        """A seat that is awaited, and whose phone is out of reach."""
        return next((seat for seat in self.view.to_act if not (self.phones or {}).get(seat, True)), None)

    @property
    def plays_on(self) -> bool:
        """The next moment will come without a person doing anything."""
        awaited = not self.narration and any(seat in self.view.to_act for seat in self.phones or ())
        return self.actor is None and not (self.curtain or self.is_over or self.waits or self.advice or awaited)
