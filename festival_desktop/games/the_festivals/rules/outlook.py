"""Where some tickets could take a traveller, as the board stands. The preview and the bots share it."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from festival_desktop.games.the_festivals.rules.box import SAIL, Counts, SailTo, with_one
from festival_desktop.games.the_festivals.rules.state import State

_MOST_EXACT = 5
"""Beyond this many tickets there are too many routes to try them all between two frames, so they are sampled."""
_SAMPLES, _MOST_POSITIONS = 3, 3000


@dataclass(frozen=True, slots=True)
class Journey:
    steps: tuple[SailTo, ...]
    end: int
    unspent: int
    """The tickets that would be lost by being blocked."""


@dataclass(frozen=True, slots=True)
class Outlook:
    journeys: tuple[Journey, ...]
    """Every way to end, but only one order for the same tickets on the same spaces."""
    complete: bool

    def ending_on(self, island: int) -> list[Journey]:
        """The best first: with the fewest tickets lost."""
        return sorted(
            (journey for journey in self.journeys if journey.end == island), key=lambda journey: journey.unspent
        )

    def passes(self, island: int) -> bool:
        return any(step.island == island for journey in self.journeys for step in journey.steps)


def outlook(state: State, start: int, tickets: Counts) -> Outlook:
    return _explore(state.neighbours, tuple(state.free), start, tickets)


def outlook_after(state: State, tickets: Counts, step: SailTo) -> Outlook:
    """What is left of a journey once it has taken that step."""
    free = with_one(tuple(state.free), 3 * step.island + step.colour, -1)
    return _explore(state.neighbours, free, step.island, with_one(tickets, step.colour, -1))


@lru_cache(maxsize=256)
def _explore(neighbours: tuple[tuple[int, ...], ...], spaces: Counts, start: int, tickets: Counts) -> Outlook:
    journeys: list[Journey] = []
    seen: set[tuple[int, Counts]] = set()
    free, left, steps = list(spaces), list(tickets), list[SailTo]()
    exact, tried = sum(tickets) <= _MOST_EXACT, Counter[tuple[int, ...]]()

    def is_new(island: int) -> bool:
        """A sample takes only a few of the ways to reach an island with the same tickets left."""
        position, alike = (island, tuple(free)), (island, *left)
        if position in seen or not (exact or (tried[alike] < _SAMPLES and len(seen) < _MOST_POSITIONS)):
            return False
        seen.add(position)
        tried[alike] += 1
        return True

    def go_on(here: int) -> None:
        blocked = True
        for island in neighbours[here]:
            for colour in range(3):
                space = 3 * island + colour
                if left[colour] and free[space]:
                    blocked = False
                    left[colour] -= 1
                    free[space] -= 1
                    if is_new(island):
                        steps.append(SAIL[space])
                        go_on(island)
                        steps.pop()
                    left[colour] += 1
                    free[space] += 1
        if blocked:
            journeys.append(Journey(tuple(steps), here, sum(left)))

    go_on(start)
    return Outlook(tuple(journeys), exact)


@lru_cache(maxsize=2048)
def exact_fares(
    neighbours: tuple[tuple[int, ...], ...], spaces: Counts, start: int, most: int
) -> dict[Counts, frozenset[int]]:
    """For each bid of up to `most` tickets: the islands on which it can end with nothing lost."""
    ends: dict[Counts, set[int]] = {(0, 0, 0): {start}}
    frontier: set[tuple[int, Counts, Counts]] = {(start, spaces, (0, 0, 0))}
    for _ in range(most):
        frontier = {
            (island, with_one(free, 3 * island + colour, -1), with_one(spent, colour))
            for here, free, spent in frontier
            for island in neighbours[here]
            for colour in range(3)
            if free[3 * island + colour]
        }
        for island, _, spent in frontier:
            ends.setdefault(spent, set()).add(island)
    return {bid: frozenset(ends[bid]) for bid in sorted(ends)}
