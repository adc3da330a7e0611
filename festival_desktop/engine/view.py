"""What one seat knows. Scenes, previews and bots get this, and never the state."""

import json
from dataclasses import dataclass
from typing import Any, Generic

from festival_desktop.engine.game import Setup
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.engine.steps import Decision, Move, S


@dataclass(slots=True, eq=False, repr=False)
class View(Generic[S]):
    """`state` is a redacted copy. A `seat` of None is an onlooker."""

    setup: Setup
    seat: int | None
    state: S
    to_act: tuple[int, ...]
    legal_moves: tuple[Move, ...]

    @property
    def decision(self) -> Decision[Any] | None:
        """The question that is waiting for an answer, if there is one."""
        step = self.state.agenda[-1] if self.to_act else None
        return step if isinstance(step, Decision) else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.setup.rules.scores(self.state)

    def to_json(self) -> str:
        """A text that is equal for two views exactly when they hold the same knowledge."""
        data = {
            "game": self.setup.game.id,
            "players": self.setup.players,
            "options": self.setup.options,
            "pack": self.setup.pack.digest,
            "seat": self.seat,
            "to_act": self.to_act,
            "legal_moves": [move.notation for move in self.legal_moves],
            "state": snapshot(self.state),
        }
        return json.dumps(data, sort_keys=True)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, View) and other.setup is self.setup:
            return all(
                getattr(self, name) == getattr(other, name) for name in ("seat", "to_act", "legal_moves", "state")
            )
        return isinstance(other, View) and self.to_json() == other.to_json()

    def __repr__(self) -> str:
        return f"<View of {self.setup.game.id} for seat {self.seat}>"
