"""The beats that are waiting to be watched."""

from collections import deque
from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.live.beats import ASIDE_MS, Beat, opens_a_chapter


class Pacing:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._own = 0
        """How many of them the person who has just moved gets to watch alone."""
        self._asides = 0
        """How many of them come in the middle of a turn, which then goes on on the same screen."""
        self.hurried = False
        """After a skip, moves get no pause until something major happens or a person is asked."""

    @property
    def beat(self) -> Beat | None:
        """The one on screen."""
        return self._beats[0] if self._beats else None

    @property
    def pause_ms(self) -> int:
        return ASIDE_MS if self._asides else self._beats[0].pause_ms

    @property
    def is_private(self) -> bool:
        return self._own > 0 or self._asides > 0

    @property
    def waits(self) -> bool:
        """The beat on screen is a person's own news, and stays until they have seen it."""
        return self._own == 1

    def add(self, beats: Sequence[Beat], reader: int | None) -> None:
        """Secret news for `reader` waits to be read."""
        own = [at + 1 for at, beat in enumerate(beats) if reader is not None and beat.news_for == reader]
        if own:
            self._own = len(self._beats) + own[-1]
        is_major = any(beat.weight is Weight.MAJOR or beat.is_for_everyone for beat in beats)
        self.hurried = self.hurried and not (own or is_major)
        self._beats.extend(() if self.hurried else beats)

    def add_asides(self, beats: Sequence[Beat]) -> None:
        if not self._beats:
            self._beats.extend(beats)
            self._asides = len(beats)

    def drop(self) -> bool:
        """Returns whether everyone may watch from here on."""
        was_aside = self._asides > 0
        self._beats.popleft()
        self._own, self._asides = max(0, self._own - 1), max(0, self._asides - 1)
        return not (self.is_private or (was_aside and not self._beats))

    def skip(self) -> bool:
        """Past news that waits, or else as far as the next big moment for everyone, or chapter with a major event.

        Returns the same as `drop`.
        """
        if self.waits:
            return self.drop()
        is_public = not self.is_private
        while self._beats and not self.waits:
            is_public = self.drop()
            if opens_a_chapter(self._beats) or (self._beats and self._beats[0].is_for_everyone):
                break
        self.hurried = is_public and not self._beats
        return is_public
