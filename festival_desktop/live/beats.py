"""What follows a move, cut into beats so that it can be watched one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from festival_desktop.engine.billing import Billing
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import Entry, Event, Weight
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import BaseState

PAUSE_MS = {Weight.HEADING: 150, Weight.MINOR: 300, Weight.NORMAL: 850, Weight.MAJOR: 1250}
BRIEF_MS, GRAND_MS, ASIDE_MS = 1900, 3200, 1200
"""For a big moment. An aside is a brief one in the middle of a person's own turn."""
RECAP_LINES = 5


@dataclass(frozen=True, slots=True)
class Beat:
    """The state just after a step that reported something, and how many events there were by then."""

    state: BaseState
    events: int
    told: int
    """Which event speaks for the beat: the last of the weightiest."""
    weight: Weight
    news_for: int | None
    """The seat that has just learnt something of note in secret, such as the cards that it drew."""
    billing: Billing | None
    before: "Before"

    @property
    def pause_ms(self) -> int:
        return PAUSE_MS[self.weight] if self.billing is None else GRAND_MS if self.billing.is_grand else BRIEF_MS

    @property
    def is_for_everyone(self) -> bool:
        return self.billing is not None and self.billing.is_for_everyone


class Before(NamedTuple):
    """The table as the last beat left it, and whether the move had turned up anything hidden by then."""

    state: BaseState
    events: int
    is_revealed: bool


def play_in_beats(driver: Driver, seat: int, notation: str, is_staged: bool = True) -> list[Beat]:
    beats: list[Beat] = []
    context, luck = driver.context, driver.context.chance.state
    events, before = context.events, Before(driver.state.copy(), len(context.events), False)

    def watch() -> None:
        nonlocal before
        if not (fresh := range(before.events, len(events))):
            return
        state = driver.state.copy()
        billed = {at: found for at in fresh if is_staged and (found := _billing(driver, events[at], before.state))}
        told = max(reversed(fresh), key=lambda at: (at in billed, PAUSE_MS[events[at].weight]))
        secrets = (event.seat for event in events[fresh.start :] if event.private and event.weight is not Weight.MINOR)
        beats.append(Beat(state, len(events), told, events[told].weight, next(secrets, None), billed.get(told), before))
        before = Before(state, len(events), context.revealed or context.chance.state != luck)

    driver.play(seat, notation, watch)
    return beats


def _billing(driver: Driver, event: Event, before: BaseState) -> Billing | None:
    billing, redact = presenter_of(driver.setup.game).billings.get(event.kind), driver.setup.rules.redact
    if billing and billing.when and not billing.when(redact(before, None), redact(driver.state, None)):
        return None
    return billing


def concerns_others(event: Event, seat: int, in_the_open: bool) -> bool:
    """It is more than a part of that seat's own turn, so everyone should get to watch it."""
    if event.seat is None or (in_the_open and event.seat == seat):
        return event.weight in (Weight.HEADING, Weight.MAJOR)
    return event.seat != seat or event.weight is Weight.HEADING


def opens_a_chapter(beats: Sequence[Beat]) -> bool:
    return bool(beats) and beats[0].weight is Weight.HEADING and any(beat.weight is Weight.MAJOR for beat in beats)


def recap(missed: Sequence[Entry], seat: int) -> tuple[Entry, ...]:
    """The few lines that matter most, in order: the seat's own last one, then anyone's major ones, then the latest."""
    lines = [at for at, entry in enumerate(missed) if entry.weight in (Weight.NORMAL, Weight.MAJOR)]
    own = max((at for at in lines if missed[at].seat == seat), default=None)
    lines.sort(key=lambda at: (at == own, missed[at].weight is Weight.MAJOR and missed[at].seat is not None, at))
    return tuple(missed[at] for at in sorted(lines[-RECAP_LINES:]))
