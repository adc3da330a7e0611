"""Computer players. A bot is given a view and nothing else, so it cannot cheat."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from festival_desktop.bots.search import Budget, DeepSearch, Stop, is_drafting, never
from festival_desktop.engine.chance import Chance, fresh_seed
from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View

DEFAULT_THINK_MS = 500


class Bot:
    """Plays any game. Two bots with the same level and seed make the same choices, unless they search by the clock."""

    def __init__(self, level: str, seed: int, think_ms: float, iterations: int | None = None) -> None:
        self.level = level
        self.think_ms = think_ms
        self.iterations = iterations
        self.clock: Callable[[], float] = perf_counter
        self.plans: dict[int | None, Parts] = {}
        """For each seat, the whole choice that the expert is making, one move at a time."""
        self._chance = Chance(seed)

    def choose(self, view: View[Any], stop: Stop = never) -> Move:
        """One of the view's legal moves. Raises `ValueError` if that seat has nothing to decide.

        A search ends early, with its best so far, once `stop()` is true.
        """
        moves = view.legal_moves
        if not moves:
            raise ValueError(tr("That seat has nothing to decide now."))
        if len(moves) == 1:
            return moves[0]
        if self.level == "random":
            return self._chance.pick(moves)
        strategy = strategy_of(view.setup.game)
        if self.level == "expert":
            if not is_drafting(view):
                budget = Budget(self.think_ms, self.iterations, stop, self.clock)
                self.plans[view.seat] = DeepSearch(view, self._chance.below(2**64)).run(budget).best.parts
            if move := _next_part(view, self.plans.get(view.seat, ())):
                return move
        return strategy.casual(view, self._chance) if self.level == "casual" else strategy.skilled(view, self._chance)

    def __repr__(self) -> str:
        return f"<{self.level} bot>"


def _next_part(view: View[Any], plan: Parts) -> Move | None:
    """None if the draft so far is not that plan's."""
    assert view.decision
    assert view.seat is not None
    made = sorted(move.notation for move in view.decision.draft(view.state, view.seat))
    rest = plan[len(made) :] if made == sorted(plan[: len(made)]) else ()
    return next((move for move in view.legal_moves if move.notation in rest[:1]), None)


def check_level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(
            tr("There is no bot level “{level}”. The levels are: {levels}.", level=level, levels=", ".join(LEVELS))
        )
    return level


def check_budget(think_ms: float, iterations: int | None) -> None:
    if think_ms <= 0:
        raise ValueError(tr("The time to think must be more than 0 ms."))
    if iterations is not None and iterations < 1:
        raise ValueError(tr("The number of iterations must be at least 1."))


def make_bot(
    level: str, seed: int | None = None, think_ms: float = DEFAULT_THINK_MS, iterations: int | None = None
) -> Bot:
    """A bot of that level.

    `think_ms` is the time that `expert` may spend on a move; the other levels do not search. With `iterations` it
    imagines that many worlds at most, however long that takes, so its choices can be repeated.
    """
    check_budget(think_ms, iterations)
    return Bot(check_level(level), fresh_seed() if seed is None else seed, think_ms, iterations)
