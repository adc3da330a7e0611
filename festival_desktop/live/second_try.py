"""A second try at a decision that the review has found."""

from collections.abc import Sequence
from dataclasses import replace

from festival_desktop.bots.coach import Mistake
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.live.hints import pointer
from festival_desktop.live.history import replay
from festival_desktop.live.mode import Mode
from festival_desktop.live.moment import Advice
from festival_desktop.storage.sitting import Sitting


class SecondTry(Mode):
    """The person chooses again, and is then told how that compares. No move is ever settled."""

    is_practice = True
    confirms = False

    def __init__(self, mistake: Mistake) -> None:
        assert mistake.turn.view.seat is not None
        self._mistake, self._seat, self._verdict = mistake, mistake.turn.view.seat, ""

    def begin(self, finished: Sitting) -> Sitting:
        driver = finished.driver
        assert driver.seed is not None
        then = replay(Driver.start(driver.setup, driver.seed), driver.moves[: self._mistake.turn.moves])
        return Sitting(then, replace(finished.party, open_hands=True))

    def people(self, sitting: Sitting) -> Sequence[int]:
        return (self._seat,)

    def automatic_move(self, sitting: Sitting, in_play: bool) -> None:
        return None

    def takes_over(self, sitting: Sitting, seat: int, move: Move) -> bool:
        if move.draft:
            return False
        tried = sorted([*sitting.driver.draft(seat), move.notation])
        if tried == sorted(self._mistake.better.parts):
            self._tell(sitting, tr("Yes, that is the better choice."))
        elif tried == sorted(self._mistake.turn.parts):
            self._tell(sitting, tr("That is what you played. The gold ring leads through the better choice."))
        else:
            self._tell(sitting, tr("The gold ring leads through the choice that the review found."))
        return True

    def advice(self, sitting: Sitting) -> Advice:
        better = self._mistake.better
        if not self._verdict:
            return Advice(tr("Try again"), tr("There was a better choice here. Can you find it?"), "riddle")
        text = tr("{verdict} {reason}", verdict=self._verdict, reason=better.reason)
        return Advice(tr("The answer"), text, "answer", pointer(better.parts, sitting.driver.draft(self._seat)))

    def heed(self, sitting: Sitting) -> None:
        self._tell(sitting, tr("The gold ring leads through the better choice."))

    def _tell(self, sitting: Sitting, verdict: str) -> None:
        self._verdict = verdict
        sitting.driver.redraft(self._seat, ())
