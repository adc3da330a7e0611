"""The beats that are waiting to be watched."""

from collections import deque
from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.live.beats import Beat, opens_a_chapter


class Pacing:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._own = 0
        """How many of them the person who has just moved gets to watch alone."""
        self.hurried = False
        """After a skip, moves get no pause until something major happens or a person is asked."""

    @property
    def beat(self) -> Beat | None:
        """The one on screen."""
        return self._beats[0] if self._beats else None

    @property
    def is_private(self) -> bool:
        return self._own > 0

    @property
    def waits(self) -> bool:
        """The beat on screen is a person's own news, and stays until they have seen it."""
        return self._own == 1

    def add(self, beats: Sequence[Beat], reader: int | None) -> None:
        """Secret news for `reader` waits to be read."""
        own = [at + 1 for at, beat in enumerate(beats) if reader is not None and beat.news_for == reader]
        if own:
            self._own = len(self._beats) + own[-1]
        self.hurried = self.hurried and not own and all(beat.weight is not Weight.MAJOR for beat in beats)
        self._beats.extend(() if self.hurried else beats)

    def drop(self) -> None:
        self._beats.popleft()
        self._own = max(0, self._own - 1)

    def skip(self) -> None:
        """Past news that waits, or else as far as the next chapter in which something major happens."""
        if self.waits:
            self.drop()
            return
        while self._beats and not self.waits:
            self.drop()
            if opens_a_chapter(self._beats):
                break
        self.hurried = not self._beats
