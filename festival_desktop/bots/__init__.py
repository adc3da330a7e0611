"""Computer players. A bot is given a view and nothing else, so it cannot cheat."""

from typing import Any

from festival_desktop.bots.search import Budget, Search, Stop, is_drafting, never
from festival_desktop.engine.chance import Chance, fresh_seed
from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View

DEFAULT_THINK_MS = 500


class Bot:
    """Plays any game. Two bots with the same level and seed make the same choices, unless they search by the clock."""

    def __init__(self, level: str, seed: int, think_ms: float, iterations: int | None = None) -> None:
        self.level = level
        self.think_ms = think_ms
        self.iterations = iterations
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
        rules = view.setup.rules
        if self.level == "expert" and not is_drafting(view):
            search = Search(view, self._chance.below(2**64)).run(Budget(self.think_ms, self.iterations, stop))
            return next(move for move in moves if move.notation == search.best.parts[0])
        return rules.casual(view, self._chance) if self.level == "casual" else rules.skilled(view, self._chance)

    def __repr__(self) -> str:
        return f"<{self.level} bot>"


def check_level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(
            tr("There is no bot level “{level}”. The levels are: {levels}.", level=level, levels=", ".join(LEVELS))
        )
    return level


def make_bot(
    level: str, seed: int | None = None, think_ms: float = DEFAULT_THINK_MS, iterations: int | None = None
) -> Bot:
    """A bot of that level.

    `think_ms` is the time that `expert` may spend on a move; the other levels do not search. With `iterations` it
    imagines that many worlds at most, however long that takes, so its choices can be repeated.
    """
    if think_ms <= 0:
        raise ValueError(tr("The time to think must be more than 0 ms."))
    if iterations is not None and iterations < 1:
        raise ValueError(tr("The number of iterations must be at least 1."))
    return Bot(check_level(level), fresh_seed() if seed is None else seed, think_ms, iterations)
