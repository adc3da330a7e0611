"""Who is let in: the link, the typed code, and the devices' tokens."""

import hashlib
import secrets
from collections.abc import Callable
from time import monotonic

from festival_desktop.phones import limits
from festival_desktop.storage.party import Party, name_key


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def person_in(party: Party, seat: int) -> str:
    """What a phone is remembered under, from one game to the next."""
    return f"name {name_key(party.names[seat])}" if party.players[seat].name.strip() else f"seat {seat}"


class Door:
    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self.now = now
        self.digests: dict[str, str] = {}
        """Of each person's token. They last the evening."""
        self.dead: set[str] = set()
        self._wrong, self._locked_until = 0, now()
        self.change_locks()

    def change_locks(self) -> None:
        """For a new game."""
        self.link, self.code = secrets.token_urlsafe(16), _fresh_code()
        self.guests: set[str] = set()
        """The devices that have typed the code, and that the laptop has let in."""

    @property
    def is_locked(self) -> bool:
        return self.now() < self._locked_until

    def admits(self, digest: str, link: str) -> bool:
        known = digest in self.guests or digest in self.digests.values()
        return digest not in self.dead and (known or _same(link, self.link))

    def is_code(self, typed: str) -> bool:
        if self.is_locked:
            return False
        if _same("".join(typed.split()), self.code):
            return True
        self._wrong += 1
        if self._wrong % limits.WRONG_CODES == 0:
            self.code, self._locked_until = _fresh_code(), self.now() + limits.LOCKED_SECONDS
        return False

    def give(self, person: str, digest: str) -> None:
        """A device has one person at most."""
        self.digests = {other: known for other, known in self.digests.items() if known != digest}
        self.take_away(person)
        self.digests[person] = digest

    def take_away(self, person: str) -> None:
        if digest := self.digests.pop(person, None):
            self.dead.add(digest)


def _fresh_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
