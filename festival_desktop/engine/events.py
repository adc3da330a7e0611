"""What the rules report, and the part of it that one seat may read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from festival_desktop.engine.messages import Message


class Weight(StrEnum):
    """How much an event matters: it sets the pause after it, and its claim to a line in a recap."""

    HEADING = "heading"
    MINOR = "minor"
    NORMAL = "normal"
    MAJOR = "major"


@dataclass(slots=True, eq=False)
class Event:
    """Everyone reads `public`, except that `seat` reads `private` in its place if there is one."""

    kind: str
    """What sort of thing happened, such as "feast-began". It is public, and empty in a save of format 1."""
    seat: int | None
    public: Message
    weight: Weight
    private: Message | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a seat's journal. `str(entry)` is a sentence."""

    kind: str
    seat: int | None
    message: Message
    weight: Weight
    names: Sequence[str] = ()

    def __str__(self) -> str:
        return self.message.text(self.names)


def journal(events: Iterable[Event], reader: int | None, names: Sequence[str] = ()) -> list[Entry]:
    """The one place where events are redacted. A reader of None is an onlooker."""
    return [
        Entry(
            event.kind,
            event.seat,
            event.private if event.private and reader is not None and event.seat == reader else event.public,
            event.weight,
            names,
        )
        for event in events
    ]


@dataclass(frozen=True, slots=True)
class Tally:
    """The scores at one point of the plot of a game."""

    round: int
    scores: tuple[int, ...]
