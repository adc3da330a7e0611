"""What follows a move, cut into beats so that it can be watched one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import Entry, Event, Weight
from festival_desktop.engine.steps import BaseState

PAUSE_MS = {Weight.HEADING: 150, Weight.MINOR: 320, Weight.NORMAL: 950, Weight.MAJOR: 1400}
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


def play_in_beats(driver: Driver, seat: int, notation: str) -> list[Beat]:
    beats: list[Beat] = []
    events = driver.context.events
    start = len(events)

    def watch() -> None:
        if fresh := events[beats[-1].events if beats else start :]:
            told = max(
                reversed(range(len(events) - len(fresh), len(events))), key=lambda at: PAUSE_MS[events[at].weight]
            )
            news_for = next((event.seat for event in fresh if event.private and event.weight is not Weight.MINOR), None)
            beats.append(Beat(driver.state.copy(), len(events), told, events[told].weight, news_for))

    driver.play(seat, notation, watch)
    return beats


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
