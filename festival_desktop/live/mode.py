"""The way in which a live game is played."""

from collections.abc import Sequence

from festival_desktop.engine.steps import Move
from festival_desktop.live.moment import Advice
from festival_desktop.storage.sitting import Sitting


class Mode:
    """This one is a real game. A lesson and a second try are others."""

    is_practice = False
    """It has no bots, no undo, no hints and no saves."""
    may_retract = True
    confirms = True
    """A move that cannot be undone has to be confirmed."""

    def people(self, sitting: Sitting) -> Sequence[int]:
        """The seats that are asked."""
        return sitting.party.people

    def automatic_move(self, sitting: Sitting, in_play: bool) -> tuple[int, str] | None:
        """A seat, and a move to make for it. Without `in_play`, the decision was opened or gone back to."""
        unasked = set(sitting.party.people) - sitting.asked if in_play else ()
        return sitting.driver.any_forced_move() or sitting.driver.any_usual_move(unasked)

    def refusal(self, sitting: Sitting, notation: str) -> str:
        """Why the move may not be made, if that is for the mode to say."""
        return ""

    def takes_over(self, sitting: Sitting, seat: int, move: Move) -> bool:
        """Whether it has dealt with a person's move, which is then not played."""
        return False

    def advice(self, sitting: Sitting) -> Advice | None:
        return None

    def note(self, events: int) -> Advice | None:
        """Once so many events have been shown: something to read before the table goes on."""
        return None

    def heed_note(self) -> None:
        """That has been read."""

    def stop(self) -> None:
        """Its table is out of sight."""

    def heed(self, sitting: Sitting) -> None:
        """Its advice has been read."""
