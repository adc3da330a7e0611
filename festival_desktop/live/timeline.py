"""A game's past, stop by stop: what each viewer may see of it, and a new game that branches off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.coaching import Finding
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.events import Entry, Event, journal
from festival_desktop.engine.steps import BaseState, Context
from festival_desktop.engine.view import View
from festival_desktop.live.beats import PAUSE_MS
from festival_desktop.live.history import replays
from festival_desktop.live.moment import Moment
from festival_desktop.storage.sitting import Sitting

Watcher: TypeAlias = int | Literal["open"] | None
"""A seat, someone who sees everything, or an onlooker."""


@dataclass(frozen=True, slots=True)
class Stop:
    """A position, and how far along the lists of the `source` that it was taken from it lies."""

    source: Driver
    state: BaseState
    luck: int
    moves: int
    events: int
    tallies: int
    to_act: tuple[int, ...]

    @classmethod
    def of(cls, driver: Driver) -> "Stop":
        context = driver.context
        counts = len(driver.moves), len(context.events), len(context.tallies)
        return cls(driver, driver.state.copy(), context.chance.state, *counts, driver.to_act)

    def driver(self) -> Driver:
        source, context = self.source, self.source.context
        past = Context(Chance(self.luck), context.events[: self.events], context.tallies[: self.tallies])
        return Driver(source.setup, self.state.copy(), past, source.seed, source.moves[: self.moves])


class Timeline:
    """There is a stop after each move that the journal tells of."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting = sitting.copy()
        driver, origin = sitting.driver, sitting.origin
        start = None if driver.seed is None else Driver.start(driver.setup, driver.seed)
        whole = next((begin for begin in (start, origin) if begin and replays(begin, driver)), None)
        self.stops = list(_stops(whole, driver)) if whole else [Stop.of(driver)]
        self.gap: int | None = None
        """The stop before which moves are left out, as they no longer lead where they did."""
        if whole is None or (start and whole is not start):
            early = _still_true(_stops(start, driver), driver.context.events) if start else ()
            before = [stop for stop in early if stop.moves < self.stops[0].moves]
            self.stops[:0], self.gap = before, len(before) if start and self.stops[0].moves else None

    @property
    def viewers(self) -> list[Watcher]:
        """While the game goes on, nobody may see a bot's hand, or every hand."""
        sitting = self.sitting
        if sitting.is_over:
            return [None, *range(sitting.driver.setup.players), "open"]
        return [None, *sitting.party.people]

    @property
    def needs_curtain(self) -> bool:
        return not (self.sitting.is_over or self.sitting.party.open_hands)

    def stop_before(self, moves: int) -> int:
        """The last one before the move with that number."""
        return max((at for at, stop in enumerate(self.stops) if stop.moves <= moves), default=0)

    @cached_property
    def marks(self) -> dict[int, tuple[int, Finding]]:
        """By stop: what a review has found there, and for which seat."""
        reviews = self.sitting.reviews if self.sitting.is_over else {}
        found = ((seat, each) for seat, report in reviews.items() for each in report.findings)
        return {self.stop_before(each.moves): (seat, each) for seat, each in sorted(found, key=lambda f: f[1].size)}

    def moment(self, at: int, viewer: Watcher, hand: int | None = None) -> Moment:
        """With everything open, the shelf holds the `hand` that is asked for, or else that of whoever is to act."""
        if viewer not in self.viewers:
            raise ValueError(f"{viewer!r} may not watch this game")
        stop, setup, names = self.stops[at], self.sitting.driver.setup, self.sitting.party.names
        events = stop.source.context.events[: stop.events]
        if viewer == "open":
            view = View(setup, next(iter(stop.to_act), 0) if hand is None else hand, stop.state.copy(), (), ())
            entries = [Entry(e.kind, e.seat, e.private or e.public, e.weight, names) for e in events]
        else:
            view = View(setup, viewer, setup.rules.redact(stop.state, viewer), (), ())
            entries = journal(events, viewer, names)
        fresh = entries[self.stops[at - 1].events if at else 0 :]
        told = max(reversed(fresh), key=lambda entry: PAUSE_MS[entry.weight], default=None)
        return Moment(view, tuple(entries), told, is_over=not stop.to_act)

    def branch(self, at: int, viewer: Watcher, seed: int) -> Sitting:
        """A new, assisted game. While the old one goes on, it shares nothing with it that `viewer` could not see."""
        sitting, driver = self.sitting, self.stops[at].driver()
        origin = sitting.origin if sitting.origin and len(sitting.origin.moves) <= len(driver.moves) else None
        for seat in driver.to_act:
            driver.redraft(seat, ())
        if not sitting.is_over:
            seen_by, past = viewer if isinstance(viewer, int) else None, driver.context
            driver = Driver.imagine(driver.view(seen_by), seed)
            for seat in driver.to_act:
                driver.redraft(seat, ())
            driver.context.events[:0] = [e if e.seat == seen_by else replace(e, private=None) for e in past.events]
            driver.context.tallies[:0] = past.tallies
            origin = driver.copy()
        looked = dict.fromkeys(range(driver.setup.players), len(driver.context.events))
        return replace(
            sitting.copy(),
            driver=driver,
            assisted=True,
            ended_early=False,
            looked=looked,
            title="",
            origin=origin,
            reviews={},
            dated=None,
        )


def _stops(origin: Driver, played: Driver) -> Iterator[Stop]:
    """As far as the moves can be made."""
    driver = origin.copy()
    yield (stop := Stop.of(driver))
    for made in played.moves[len(origin.moves) :]:
        try:
            driver.play(made.seat, driver.as_offered(made))
        except IllegalMove:
            return
        if len(driver.context.events) > stop.events:
            yield (stop := Stop.of(driver))


def _still_true(stops: Iterator[Stop], told: Sequence[Event]) -> Iterator[Stop]:
    """For as long as today's rules tell the same story as the saved journal."""

    def story(events: Sequence[Event]) -> list[object]:
        return [(event.seat, event.public, event.private) for event in events]

    checked = 0
    for stop in stops:
        if story(stop.source.context.events[checked : stop.events]) != story(told[checked : stop.events]):
            return
        checked = stop.events
        yield stop
