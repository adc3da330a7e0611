"""Who holds the laptop, whose secrets are on screen, and when a curtain must come between."""

from collections.abc import Sequence


class HandOver:
    def __init__(self, people: Sequence[int], open_hands: bool, resumed: bool) -> None:
        self.people = people
        self.shared = len(people) > 1 and not open_hands
        """Several people keep secrets from each other."""
        self.holder = None if self.shared or not people else people[0]
        self._covered = self.shared or (resumed and not open_hands)
        self._awaited: int | None = None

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
            self.holder = person
        elif self.viewer != person:
            self._covered, self._awaited = True, person

    def show_public(self) -> None:
        """Everyone is about to watch, so a shared table shows nobody's secrets."""
        if self.shared:
            self._covered, self._awaited = True, None

    def lift(self) -> None:
        if self.curtain is not None:
            self.holder, self._covered, self._awaited = self.curtain, False, None

    def hide(self) -> None:
        if self.viewer is not None:
            self._covered, self._awaited = True, self.holder
