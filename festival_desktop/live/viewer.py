"""A screen, as the live game knows it."""

from collections.abc import Sequence

from festival_desktop.live.moment import Moment


class Viewer:
    """This one stays with one seat, or with None is an onlooker's."""

    is_shared = False
    """It is passed from one person to the next, so secret news has to be read before play goes on."""

    def __init__(self, seat: int | None = None) -> None:
        self.seat = seat
        """Whose view it shows."""
        self.person: int | None = None
        """Whom it has turned to for a choice."""
        self.others_look_away = False
        """They have been told to, and nothing has brought them back yet."""

    @property
    def actor(self) -> int | None:
        """Who can choose on it now."""
        return self.person

    @property
    def takes_advice(self) -> bool:
        """Its actor's tips and hints are shown on it."""
        return True

    def hides(self, seat: int) -> bool:
        """It shows that seat's secrets to that seat alone, with the others in the same room."""
        return False

    def turn_to(self, waiting: Sequence[int]) -> None:
        """These people owe a choice."""
        self.person = self.seat if self.seat in waiting else None

    def interrupt(self) -> None:
        """Something is about to play out that is more than a part of its person's choice."""
        self.person = None

    def show_public(self) -> None:
        """Everyone is about to watch."""

    def undoer(self, last_chooser: int) -> int | None:
        """Whose choices it may take back."""
        return self.seat

    def show(self, moment: Moment) -> None:
        """It may be the same as the last."""
