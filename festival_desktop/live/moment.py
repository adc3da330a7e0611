"""All that one viewer is shown at one time. It holds only what that viewer may know."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from festival_desktop.engine.billing import Billing
from festival_desktop.engine.events import Entry, Weight
from festival_desktop.engine.messages import say
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View

CALL = Entry("call", None, say("Is everyone watching?"), Weight.MAJOR)
"""What is narrated while a big moment waits for those who were looking away."""


@dataclass(frozen=True, slots=True)
class Occasion:
    """What is being narrated is a big moment."""

    billing: Billing
    before: View[Any]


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
    undo_assists: bool = False
    """That would mark the game as assisted."""
    is_over: bool = False
    waits: bool = False
    """The narration is the viewer's own secret news or the `CALL`, and stays until a button is pressed."""
    occasion: Occasion | None = None
    advice: Advice | None = None
    revision: int = 0
    """Of the actor's question. A move is sent back with it."""
    phones: Mapping[int, bool] | None = None
    """A laptop that lets phones in adds the seats that are on one, and whether that is in reach."""

    @property
    def calls(self) -> bool:
        return self.narration == CALL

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
