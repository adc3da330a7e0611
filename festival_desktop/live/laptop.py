"""Who holds the laptop, whose secrets are on screen, and when a curtain must come between."""

from collections.abc import Sequence


class HandOver:
    def __init__(self, people: Sequence[int], open_hands: bool, resumed: bool, last: int | None = None) -> None:
        """`last` is the person who has made the latest choice."""
        self.people = people
        self.shared = len(people) > 1 and not open_hands
        """Several people keep secrets from each other."""
        self.holder = last if self.shared or last is not None or not people else people[0]
        self._covered = self.shared or (resumed and not open_hands)
        self._awaited: int | None = None
        self._taken_up = not self.shared
        """Someone has had the laptop since the table was laid."""

    @property
    def viewer(self) -> int | None:
        """Whose view is on screen. None is an onlooker."""
        return None if self._covered else self.holder

    @property
    def curtain(self) -> int | None:
        """Whom the curtain is waiting for, if it is down."""
        if not self._covered:
            return None
        return self._awaited if self.shared else self.holder

    @property
    def is_passing(self) -> bool:
        """The curtain waits for someone who may not have the laptop."""
        return self.curtain != self.holder or not self._taken_up

    def next_person(self, to_act: Sequence[int]) -> int | None:
        """Whoever holds the laptop goes first; then it goes clockwise."""
        waiting = [seat for seat in to_act if seat in self.people]
        return min(waiting, key=lambda seat: (seat < (self.holder or 0), seat), default=None)

    def ask(self, person: int, private: bool) -> None:
        """Turn to a person. Only a decision that shows their secrets can take a curtain."""
        if not self.shared:
            self.holder = person
        elif not private:
            self.show_public()
            self.holder, self._taken_up = person, True
        elif self.viewer != person:
            self._covered, self._awaited = True, person

    def show_public(self) -> None:
        """Everyone is about to watch, so a shared table shows nobody's secrets."""
        if self.shared:
            self._covered, self._awaited = True, None

    def lift(self) -> None:
        if self.curtain is not None:
            self.holder, self._covered, self._awaited = self.curtain, False, None
            self._taken_up = True

    def hide(self) -> None:
        if self.viewer is not None:
            self._covered, self._awaited = True, self.holder
