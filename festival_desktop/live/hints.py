"""The hint that a person has asked for. It points at one part of the choice after another."""

from collections import Counter
from collections.abc import Callable, Sequence

from festival_desktop.bots.coach import Hint, HintJob
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import tr
from festival_desktop.ui.runtime.job_runner import JobRunner, seed_for
from festival_desktop.ui.table.model import Advice


def pointer(parts: Sequence[str], draft: Sequence[str]) -> tuple[str, ...]:
    """The names of the pieces to click next: whatever has to be put back, or else the choice's next part."""
    astray, left = Counter(draft) - Counter(parts), Counter(parts) - Counter(draft)
    return tuple(f"move {move}" for move in astray or [part for part in parts if left[part]][:1])


class Hints:
    def __init__(self, thinker: JobRunner, changed: Callable[[], None]) -> None:
        self._thinker, self._changed = thinker, changed
        self._seat: int | None = None
        self._hint: Hint | None = None

    def ask(self, driver: Driver, seat: int) -> None:
        """It is about the whole choice, whatever has been picked so far."""
        fresh = driver.copy()
        fresh.redraft(seat, ())
        self._seat, self._hint = seat, None
        self._thinker.ask(HintJob(fresh.view(seat), seed_for(fresh, seat)), self._arrive)

    def put_away(self) -> bool:
        """Returns whether there was one."""
        seat, self._seat = self._seat, None
        if seat is not None:
            self._thinker.cancel()
        return seat is not None

    def advice(self, driver: Driver, actor: int | None, viewer: int | None) -> Advice | None:
        if actor is None or not self._seat == actor == viewer:
            return None
        if self._hint is None:
            return Advice(tr("Hint"), tr("Thinking, from what you can see…"), "wait")
        point, reason = pointer(self._hint.parts, driver.draft(actor)), self._hint.reason
        if Counter(driver.draft(actor)) - Counter(self._hint.parts):
            text = tr("Put back what has a gold ring, and follow the ring from there. {reason}", reason=reason)
        else:
            text = tr("Follow the gold ring. {reason}", reason=reason)
        return Advice(tr("Hint: a close choice") if self._hint.close else tr("Hint"), text, "tip", point)

    def _arrive(self, hint: Hint) -> None:
        self._hint = hint
        self._changed()
