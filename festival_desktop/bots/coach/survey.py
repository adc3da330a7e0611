"""A finished game played through again: how the chances ran, where they turned, and each seat's whole choices."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from festival_desktop.bots.judge import Judge
from festival_desktop.engine.driver import Driver, Made
from festival_desktop.engine.events import Entry, Weight, journal
from festival_desktop.engine.steps import BaseState
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

TURNING_POINTS, LEAST_TURN = 3, 0.05


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat's whole choice. So many `moves` had been made before it, and it came in that `period`."""

    moves: int
    period: int
    view: View[Any]
    parts: Parts


@dataclass(frozen=True, slots=True)
class Period:
    """As it began. The counts are of all that the game had by then."""

    state: BaseState
    chances: Sequence[float]
    moves: int
    events: int
    tallies: int


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A period in which that seat's chance rose, and the line of the journal that shows it."""

    period: int
    seat: int
    told: Entry | None


@dataclass(slots=True)
class Survey:
    """The last of `periods` is the game's end, unless it was ended early. The chances are with all cards face up."""

    driver: Driver
    periods: list[Period] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)

    @classmethod
    def of(cls, start: Driver, moves: Sequence[Made], seats: Container[int], skipped: int = 0) -> "Survey":
        """Only those seats' choices are listed, and none among the `skipped` moves at the start."""
        survey, strategy, period = cls(driver := start.copy()), strategy_of(start.setup.game), object()
        begun: dict[int, Turn] = {}
        for made in moves[len(driver.moves) :]:
            seat = made.seat
            if period != (period := strategy.period(driver.state)):
                survey._begin_period()
            if seat in seats and seat not in begun and len(driver.options(seat)) > 1:
                begun[seat] = Turn(len(driver.moves), len(survey.periods) - 1, driver.view(seat), ())
            driver.play(seat, notation := driver.as_offered(made))
            if turn := begun.pop(seat, None):
                turn = replace(turn, parts=(*turn.parts, notation))
                if driver.moves[-1].draft:
                    begun[seat] = turn
                elif turn.moves >= skipped:
                    survey.turns.append(turn)
        if driver.is_over or not survey.periods:
            survey._begin_period()
        return survey

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.view.seat == seat]

    def turn_at(self, moves: int) -> Turn | None:
        return next((turn for turn in self.turns if turn.moves == moves), None)

    def place(self, turn: Turn) -> float:
        """Along the plot, on which each period is 1 long."""
        first, *following = (period.moves for period in self.periods[turn.period : turn.period + 2])
        return turn.period + (turn.moves - first + 1) / (max([*following, turn.moves]) - first + 2)

    def tallies_after(self, period: int) -> float:
        """Along the plot of the scores, where several periods may share one step."""
        count = self.periods[period].tallies
        sharing = [at for at, each in enumerate(self.periods) if each.tallies == count]
        later = next((each.tallies for each in self.periods if each.tallies > count), count)
        return count + (later - count) * (sharing.index(period) + 1) / len(sharing)

    def round_of(self, period: int) -> int:
        tallies = self.driver.context.tallies
        return tallies[min(self.periods[period].tallies, len(tallies) - 1)].round if tallies else 1

    def rise(self, period: int, seat: int) -> float:
        """Of the seat's chance, over that period."""
        now, *then = self.periods[period : period + 2]
        return then[0].chances[seat] - now.chances[seat] if then else 0

    def chance_after(self, moves: int, seat: int) -> float:
        """At the end of the period in which the move with that number came."""
        return next((each for each in self.periods if each.moves > moves), self.periods[-1]).chances[seat]

    def news(self, period: int, reader: int | None) -> list[Entry]:
        first, *last = (each.events for each in self.periods[period : period + 2])
        entries = journal(self.driver.context.events[first : min(last, default=None)], reader)
        return [entry for entry in entries if entry.weight != Weight.HEADING]

    def turning_points(self) -> list[TurningPoint]:
        """In the order in which they came."""
        seats = range(self.driver.setup.players)
        rises = [max((self.rise(at, seat), at, seat) for seat in seats) for at in range(len(self.periods))]
        greatest = [(at, seat) for rise, at, seat in sorted(rises)[-TURNING_POINTS:] if rise >= LEAST_TURN]
        return [self._turning_point(*each) for each in sorted(greatest)]

    def _turning_point(self, period: int, seat: int) -> TurningPoint:
        own = [entry for entry in self.news(period, None) if entry.seat == seat and entry.kind != "won"]
        told = max(reversed(own), key=lambda entry: list(Weight).index(entry.weight), default=None)
        return TurningPoint(period, seat, told)

    def _begin_period(self) -> None:
        driver, context = self.driver, self.driver.context
        chances = Judge.at(driver.setup).chances(driver.setup, driver.state)
        counts = len(driver.moves), len(context.events), len(context.tallies)
        self.periods.append(Period(driver.state.copy(), chances, *counts))
