"""Runs a game's agenda: automatic steps play themselves, and decisions wait for a move."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from typing import Any, Self, cast

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import BaseState, Context, Decision, Move
from festival_desktop.engine.view import View

Watcher = Callable[[], None]


@dataclass(slots=True)
class Made:
    """A move that was played, and what undo needs to know about it."""

    seat: int
    notation: str
    concealed: bool = False
    revealed: bool = True
    forced: bool = False
    draft: bool = False
    binds: bool = False


class Driver:
    """One game in progress, secrets and all. `seed` is None if it did not start from one."""

    __slots__ = ("_options", "context", "moves", "seed", "setup", "state", "to_act")

    def __init__(
        self, setup: Setup, state: BaseState, context: Context, seed: int | None = None, moves: Sequence[Made] = ()
    ) -> None:
        self.setup = setup
        self.state = state
        self.context = context
        self.seed = seed
        self.moves = list(moves)
        self.to_act: tuple[int, ...] = ()
        self._options: dict[int, Sequence[Move]] = {}
        self._run(None)

    @classmethod
    def start(cls, setup: Setup, seed: int) -> Self:
        state = setup.rules.start(setup.pack.box, setup.players, setup.options)
        state.head_start, state.last_round = setup.head_start, setup.last_round
        return cls(setup, state, Context(Chance(seed)), seed)

    @classmethod
    def imagine(cls, view: View[Any], seed: int) -> Self:
        """A game that `view` could be a view of, with everything hidden dealt afresh."""
        state, chance = view.state.copy(), Chance(seed)
        view.setup.rules.fill(state, chance)
        return cls(view.setup, state, Context(chance))

    def copy(self) -> Self:
        old = self.context
        context = Context(copy(old.chance), old.events.copy(), old.tallies.copy(), telling=old.telling)
        return type(self)(self.setup, self.state.copy(), context, self.seed, self.moves)

    def trial(self) -> Self:
        """A copy with the same luck and no history, to try a move on."""
        return type(self)(self.setup, self.state.copy(), Context(copy(self.context.chance)))

    def playout(self) -> Self:
        """A copy with the same luck, to play on with `make`. It has no history, and keeps no journal."""
        return type(self)(self.setup, self.state.copy(), Context(copy(self.context.chance), telling=False))

    @property
    def is_over(self) -> bool:
        return not self.state.agenda

    @property
    def decision(self) -> Decision[Any]:
        """The question that `to_act` must answer. There is none once the game is over."""
        return cast("Decision[Any]", self.state.agenda[-1])

    def options(self, seat: int | None) -> Sequence[Move]:
        if seat is None or seat not in self.to_act:
            return ()
        if seat in self._options:
            return self._options[seat]
        decision: Any = self.state.agenda[-1]
        options: Sequence[Move] = decision.options(self.state, seat)
        self._options[seat] = options
        return options

    def forced_move(self, seat: int) -> Move | None:
        """The seat's only option, if playing it unasked gives nothing away."""
        options = self.options(seat)
        return options[0] if len(options) == 1 and self.decision.is_countable(self.state, seat) else None

    def any_forced_move(self) -> tuple[int, str] | None:
        return next(((seat, move.notation) for seat in self.to_act if (move := self.forced_move(seat))), None)

    def any_usual_move(self, seats: Container[int]) -> tuple[int, str] | None:
        usual = ((seat, self.decision.usual(self.state, seat)) for seat in self.to_act if seat in seats)
        return next(((seat, move.notation) for seat, move in usual if move), None)

    def view(self, seat: int | None) -> View[Any]:
        state = self.setup.rules.redact(self.state, seat)
        return View(self.setup, seat, state, self.to_act, tuple(self.options(seat)))

    def refusal(self, seat: int, notation: str) -> Message:
        """Why `seat` may not make that move now."""
        if self.is_over:
            return say("The game is over.")
        if seat not in range(self.setup.players):
            return say("There is no seat {seat} in this game.", seat=repr(seat))
        if seat not in self.to_act:
            waiting = tuple(map(Who, self.to_act))
            return say("{who} has nothing to decide now: waiting for {waiting}.", who=Who(seat), waiting=waiting)
        return self.decision.refusal(self.state, seat, notation)

    def move(self, seat: int, notation: str) -> Move:
        """The seat's option with that notation. Raises `IllegalMove` if it has none."""
        for move in self.options(seat):
            if move.notation == notation:
                return move
        raise IllegalMove(self.refusal(seat, notation).text())

    def as_offered(self, made: Made) -> str:
        """A saved move's notation, whatever an editor has done to its letter case and spaces."""
        offered = [move.notation for move in self.options(made.seat)]
        if made.notation in offered:
            return made.notation
        words = made.notation.lower().split()
        alike = [notation for notation in offered if notation.lower().split() == words]
        return alike[0] if len(alike) == 1 else made.notation

    def make(self, seat: int, move: Move, watcher: Watcher | None = None) -> None:
        """Carry out one of the seat's `options`, unchecked and unrecorded, and run on to the next decision."""
        decision: Any = self.state.agenda.pop()
        self.to_act, self._options = (), {}
        decision.resolve(self.state, seat, move, self.context)
        self._run(watcher)

    def play(self, seat: int, notation: str, watcher: Watcher | None = None) -> None:
        """Check a move, make it, and record it. `watcher` is called after every step up to the next decision."""
        move = self.move(seat, notation)
        decision, context = self.decision, self.context
        luck, context.revealed = context.chance.state, False
        forced = self.forced_move(seat) is not None
        self.make(seat, move, watcher)
        revealed = context.revealed or context.chance.state != luck
        binds = decision.binding and (self.state.agenda[-1:] != [decision] or seat not in self.to_act)
        self.moves.append(Made(seat, notation, decision.concealed or move.draft, revealed, forced, move.draft, binds))

    def draft(self, seat: int) -> list[str]:
        """The parts of the seat's draft, in the order that they were made if that is known."""
        parts = [move.notation for move in self.decision.draft(self.state, seat)] if seat in self.to_act else []
        made = [made.notation for made in self.moves if made.seat == seat][-len(parts) :] if parts else []
        return made if sorted(made) == sorted(parts) else parts

    def redraft(self, seat: int, parts: Sequence[str]) -> None:
        """Build the seat's draft again from these parts alone, dropping any that are no longer legal."""
        own = [at for at, made in enumerate(self.moves) if made.seat == seat]
        for at in own[::-1][: len(self.draft(seat))]:
            del self.moves[at]
        self.decision.clear_draft(self.state, seat)
        self._options = {}
        for notation in parts:
            with suppress(IllegalMove):
                self.play(seat, notation)

    def _run(self, watcher: Watcher | None) -> None:
        state, agenda = self.state, self.state.agenda
        while True:
            if watcher:
                watcher()
            if not agenda:
                return
            step: Any = agenda.pop()
            if step.automatic:
                step.run(state, self.context)
            elif seats := step.seats(state):
                agenda.append(step)
                self.to_act = seats
                return
