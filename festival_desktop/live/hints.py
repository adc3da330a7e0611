"""The hint that a person has asked for."""

from collections import Counter
from collections.abc import Callable, Sequence

from festival_desktop.bots.coach.hints import Hint, HintJob
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import tr
from festival_desktop.live.bot_seats import seed_for
from festival_desktop.live.host import Runner
from festival_desktop.live.moment import Advice


def pointer(parts: Sequence[str], draft: Sequence[str]) -> tuple[str, ...]:
    """The names of the pieces to click: whatever has to be put back, or else all the parts that are left."""
    astray, left = Counter(draft) - Counter(parts), Counter(parts) - Counter(draft)
    return tuple(f"move {move}" for move in astray or left)


class Hints:
    """They are worked out one after another, in the order in which they were asked for."""

    def __init__(self, runner: Runner, changed: Callable[[], None]) -> None:
        self._runner, self._changed = runner, changed
        self._awaited: dict[int, HintJob] = {}
        self._found: dict[int, Hint] = {}

    def ask(self, driver: Driver, seat: int) -> None:
        """It is about the whole choice, whatever has been picked so far."""
        self.put_away(seat)
        fresh = driver.copy()
        fresh.redraft(seat, ())
        self._awaited[seat] = HintJob(fresh.view(seat), seed_for(fresh, seat))
        if len(self._awaited) == 1:
            self._ask_next()

    def put_away(self, seat: int) -> bool:
        """Returns whether there was one."""
        is_running = seat == next(iter(self._awaited), None)
        had = self._awaited.pop(seat, None) or self._found.pop(seat, None)
        if is_running:
            self._runner.cancel()
            self._ask_next()
        return had is not None

    def advice(self, driver: Driver, seat: int, names: Sequence[str]) -> Advice | None:
        if seat in self._awaited:
            return Advice(tr("Hint"), tr("Thinking, from what you can see…"), "wait")
        if (hint := self._found.get(seat)) is None:
            return None
        text = hint.text(names)
        if Counter(driver.draft(seat)) - Counter(hint.moves):
            text = tr("First put back what has a gold ring. {hint}", hint=text)
        return Advice(tr("Hint"), text, "tip", pointer(hint.moves, driver.draft(seat)))

    def _ask_next(self) -> None:
        if job := next(iter(self._awaited.values()), None):
            self._runner.ask(job, self._arrive)

    def _arrive(self, hint: Hint) -> None:
        seat = next(iter(self._awaited))
        del self._awaited[seat]
        self._found[seat] = hint
        self._ask_next()
        self._changed()
