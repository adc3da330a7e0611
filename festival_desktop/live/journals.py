"""Each viewer's journal, added to as the game goes on, so that a late move costs no more than an early one."""

from collections.abc import Sequence

from festival_desktop.engine.events import Entry, Event, journal


class Journals:
    def __init__(self) -> None:
        self._read: dict[tuple[int | None, tuple[str, ...]], tuple[list[Event], tuple[Entry, ...]]] = {}

    def read(self, events: list[Event], reader: int | None, names: Sequence[str]) -> tuple[Entry, ...]:
        """The same as `journal` gives. After an undo it starts again."""
        key = reader, tuple(names)
        known, entries = self._read.get(key, ([], ()))
        if events[: len(known)] != known:
            entries = ()
        entries += tuple(journal(events[len(entries) :], reader, names))
        self._read[key] = list(events), entries
        return entries
