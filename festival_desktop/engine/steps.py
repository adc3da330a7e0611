"""What happens next, as data: a state's agenda is a stack of these steps."""

from abc import ABC, ABCMeta, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args, get_origin

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import Event, Tally, Weight
from festival_desktop.engine.frozen import Frozen
from festival_desktop.engine.messages import Message, Who, say

NOBODY = -1
"""In a state: no seat, or no card."""
CUT_SHORT = "cut-short"
"""The kind of the event that marks a short game."""
HIDDEN = -2
"""In a redacted state: something that is there, but that this seat cannot see."""


class Move(Frozen):
    """One legal choice. Games add fields; the notation alone tells it from the others on offer."""

    notation: str
    deliberate: ClassVar[bool] = False
    """It has a button of its own that says what it does, such as "Roll", so it is never confirmed."""
    draft: ClassVar[bool] = False
    """It only builds up a choice, such as one card of several, and reports nothing. The seat is asked again at once,
    and the table lets it take back any part of its draft until another kind of move settles it."""
    secret: ClassVar[bool] = False
    """It needs the seat's hand. In a decision that is not `private`, the table offers it only with the hand shown."""

    def __str__(self) -> str:
        return self.notation


class Plain(Move):
    deliberate = True


@dataclass(slots=True)
class BaseState:
    """Flat, mutable data. `box` holds the pack's shared constants, and is neither copied nor saved with it."""

    box: Any
    agenda: list["Step"]
    head_start: tuple[int, ...] = field(default=(), kw_only=True)
    """A house option: the points that each seat began with. Empty in a printed game."""
    last_round: int = field(default=0, kw_only=True)
    """Another: the round after which the table has agreed to finish, or 0."""

    def start_of(self, seat: int) -> int:
        return self.head_start[seat] if self.head_start else 0

    def copy(self) -> Self:
        """A copy that shares nothing mutable. Lists are the only mutable fields that a state may have."""
        return _copier(type(self))(self)  # type: ignore[no-any-return, arg-type]

    def push(self, *steps: "Step") -> None:
        """Do these next, in the order given, before whatever was waiting."""
        self.agenda += steps[::-1]


@cache
def _copier(state_type: type[BaseState]) -> Callable[[Any], Any]:
    """Written from the fields' types, as `dataclass` writes `__init__`: every view and playout makes a copy."""

    def copied(value: str, hint: Any) -> str:
        if get_origin(hint) is not list:
            return value
        each = copied("each", get_args(hint)[0])
        if each == "each.copy()":
            return f"[*map(list.copy, {value})]"
        return f"{value}.copy()" if each == "each" else f"[{each} for each in {value}]"

    values = ", ".join(
        f"{field.name}=" * bool(field.kw_only) + copied(f"state.{field.name}", field.type)
        for field in sorted(fields(state_type), key=lambda field: bool(field.kw_only))
    )
    copier: Callable[[Any], Any] = eval(f"lambda state: State({values})", {"State": state_type})
    return copier


S = TypeVar("S", bound=BaseState)


@dataclass(slots=True)
class Context:
    """All that a step may touch besides the state."""

    chance: Chance
    events: list[Event] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    revealed: bool = False
    telling: bool = True
    """False in a playout, whose journal and plot nobody reads. A step that runs often asks before it words its news,
    which would make playouts 8% to 38% slower. Nothing that changes the state, or uses chance, may depend on it."""

    def tell(
        self,
        kind: str,
        seat: int | None,
        public: Message,
        weight: Weight = Weight.NORMAL,
        private: Message | None = None,
    ) -> None:
        if self.telling:
            self.events.append(Event(kind, seat, public, weight, private))

    def tally(self, round_number: int, scores: Sequence[int]) -> None:
        """Add a point to the plot of the scores."""
        if self.telling:
            self.tallies.append(Tally(round_number, tuple(scores)))

    def cuts_short(self, state: BaseState, round_number: int) -> bool:
        """Whether a game that would go on ends with this round, by agreement. It then says so."""
        if is_last := 0 < state.last_round <= round_number:
            self.tell(CUT_SHORT, None, say("As agreed, this round is the last."))
        return is_last

    def announce_winners(self, winners: Sequence[int], points: int) -> None:
        who = tuple(map(Who, winners))
        if len(winners) > 1:
            told = say("{who} share the win with a score of {points}.", who=who, points=points)
            self.tell("won", None, told, Weight.MAJOR)
        else:
            told = say("{who} wins with a score of {points}.", who=who, points=points)
            self.tell("won", winners[0], told, Weight.MAJOR)

    def reveal(self) -> None:
        """Say that someone has learnt something hidden, which ends undo. Any use of chance counts already."""
        self.revealed = True


class _Shared(ABCMeta):
    """Steps are frozen and few, so each is made once: looking one up is several times as fast as making it."""

    __call__ = lru_cache(maxsize=None, typed=True)(type.__call__)


class Step(Frozen, metaclass=_Shared):
    """Its fields name seats, zones and public facts, never a secret: every view includes the agenda."""

    tag: ClassVar[str]
    """The name under which it is saved, given in its `class` line. It never changes."""
    automatic: ClassVar[bool] = False
    """Quicker to ask than `isinstance`, which is slow on abstract classes."""
    by_tag: ClassVar[dict[tuple[str, str], type["Step"]]] = {}
    """Every kind of step that has been defined, by its game's package and its tag."""

    def __init_subclass__(cls, tag: str = "") -> None:
        super().__init_subclass__()
        if tag:
            cls.tag, key = tag, (cls.__module__.partition(".rules")[0], tag)
            assert key not in Step.by_tag, f"two steps are tagged {tag}"
            Step.by_tag[key] = cls


class Automatic(Step, ABC, Generic[S]):
    """A step that needs nobody. The table shows each one that reports something as a beat of its own."""

    automatic = True

    @abstractmethod
    def run(self, state: S, context: Context) -> None: ...


class Decision(Step, ABC, Generic[S]):
    """A question to one or more seats. It leaves the agenda with each answer, and pushes itself to ask again."""

    private: ClassVar[bool] = True
    """Whoever answers needs their secrets on screen, so it takes a curtain."""
    concealed: ClassVar[bool] = False
    """The others do not learn the answer yet, so it does not end their undo."""
    countable: ClassVar[bool] = True
    """Everyone can tell when there is only one option, so the table may play that one unasked."""
    binding: ClassVar[bool] = False
    """The printed rules forbid taking its answers back. They stand as soon as the seat is no longer being asked it."""

    @abstractmethod
    def seats(self, state: S) -> tuple[int, ...]:
        """Who owes an answer, judged on public facts alone. With nobody, the step is dropped."""

    @abstractmethod
    def options(self, state: S, seat: int) -> Sequence[Move]:
        """Never empty for a seat that owes an answer."""

    @abstractmethod
    def resolve(self, state: S, seat: int, move: Any, context: Context) -> None:
        """Carry out one of `options`."""

    def is_private(self, state: S, seat: int) -> bool:
        """For a decision that is `private` only while the seat has a secret. It is judged on public facts alone."""
        return self.private

    def is_countable(self, state: S, seat: int) -> bool:
        """For a decision that is `countable` only sometimes. It is judged on public facts alone."""
        return self.countable

    def usual(self, state: S, seat: int) -> Move | None:
        """The answer that a seat nearly always wants, which the table gives for it unless it would rather be asked.

        It is judged on public facts alone.
        """
        return None

    def draft(self, state: S, seat: int) -> Sequence[Move]:
        """The draft moves that would build up what the seat has chosen so far."""
        return ()

    def clear_draft(self, state: S, seat: int) -> None:
        """Put the state back to before the seat's draft began. A decision with draft moves has both of these."""

    def refusal(self, state: S, seat: int, notation: str) -> Message:
        """Why something that is not among `options` is not allowed, from what that seat knows."""
        options = tuple(move.notation for move in self.options(state, seat))
        return say("“{move}” is not a legal move now. The legal moves are {options}.", move=notation, options=options)
