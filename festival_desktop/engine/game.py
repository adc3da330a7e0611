"""What a game gives the engine: a light description for the registry, and its rules, loaded when needed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, Literal, TypeAlias, get_args

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import Event
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Message, say, spell
from festival_desktop.engine.pack import PackFile
from festival_desktop.engine.steps import Move, S, Step

Level: TypeAlias = Literal["random", "casual", "skilled", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
OptionValue: TypeAlias = bool | int | str
Options: TypeAlias = Mapping[str, OptionValue]
FIRST_SEAT = "first_seat"
"""The option that says who starts, in a game whose rules leave that to the players."""


@dataclass(frozen=True, slots=True)
class Option:
    """A choice made when a game is set up. The first of `choices` is the default."""

    name: str
    label: Message
    choices: tuple[OptionValue, ...]
    about: Message

    def choices_at(self, players: int) -> tuple[OptionValue, ...]:
        return self.choices[:players] if self.name == FIRST_SEAT else self.choices

    def allows(self, value: object) -> bool:
        return any(type(value) is type(choice) and value == choice for choice in self.choices)


@dataclass(frozen=True, slots=True)
class ScorePart:
    """One source of points, and what each seat has from it."""

    label: Message
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Medal:
    """What a game with one seat is played for, and the least score that earns it."""

    name: Message
    points: int


@dataclass(frozen=True, slots=True)
class Feat:
    """Something done in one game, for which a person gets a badge."""

    id: str
    name: Message
    how: Message
    icon: str


@dataclass(frozen=True, slots=True)
class Label:
    """What a box would say of its game. Where the rulebook says nothing, it is our estimate."""

    minutes: tuple[int, int]
    age: int
    is_printed: bool
    difficulty: Literal[1, 2, 3]
    """Always ours."""


def best_medal(medals: Sequence[Medal], score: int) -> Medal | None:
    return next((medal for medal in reversed(medals) if score >= medal.points), None)


def best_seats(standings: Sequence[Any]) -> tuple[int, ...]:
    """The seats with the greatest standing. A standing is a score, or a tuple of it and its tie-breaks."""
    best = max(standings)
    return tuple(seat for seat, standing in enumerate(standings) if standing == best)


class Rules(ABC, Generic[S]):
    """One game's rules. It holds no data: all of that is in the state and its box."""

    state_type: type[S]
    box_type: type[Any]
    """Made from a checked pack: the constants that it describes."""
    decks: tuple[str, ...] = ()
    """The pack's lists that `used_cards` speaks of."""
    round_end = "end-round"
    """The tag of the step that decides whether there is another round."""

    @abstractmethod
    def start(self, box: Any, players: int, options: Options) -> S:
        """The state before anything is shuffled, with the first steps on its agenda."""

    @abstractmethod
    def redact(self, state: S, seat: int | None) -> S:
        """A copy with HIDDEN in place of all that `seat` does not know."""

    @abstractmethod
    def fill(self, state: S, chance: Chance) -> None:
        """Replace all that is HIDDEN in a redacted state with something that it could be."""

    @abstractmethod
    def faults(self, state: S) -> list[str]:
        """What is impossible about a state, such as a lost card. Empty for every state that play can reach."""

    @abstractmethod
    def score_parts(self, state: S) -> Sequence[ScorePart]:
        """Where the points have come from so far, from public facts. Works on a redacted state."""

    @abstractmethod
    def leaders(self, state: S) -> tuple[int, ...]:
        """Who would win if the game stopped here, tie-breaks included."""

    @abstractmethod
    def progress(self, state: S) -> Message:
        """How far the game has come, such as "Round 2 of 3"."""

    def upgrade(self, state: S, chance: Chance) -> None:
        """Make a position from a save of format 1 into one that today's rules can go on from."""

    def implied(self, state: S, seat: int) -> Move | None:
        """The answer to the waiting decision, if it is one that a save of format 1 has no move for."""
        return None

    def medals(self, box: Any, players: int) -> Sequence[Medal]:
        """From the lowest to the highest. Empty where the seats play against each other."""
        return ()

    @abstractmethod
    def feats(self, state: S, seat: int, events: Sequence[Event]) -> Mapping[str, bool]:
        """At the end: whether the seat has done each of its game's feats."""

    def used_cards(self, state: S, move: Move) -> Iterable[tuple[str, int]]:
        """The cards that a move is about to put to use, each as its list in the pack and its place there."""
        return ()

    def hero(self, state: S, seat: int) -> str:
        """The name of the character that the seat plays, in a game that has them."""
        return ""

    def is_in_last_round(self, state: S) -> bool:
        """By the printed rules, as far as that can be told beforehand."""
        return False

    def earliest_last_round(self, state: Any) -> int:
        """The round after which the game could be agreed to finish. 0 if it will by then anyway."""
        is_running = any(step.tag == self.round_end for step in state.agenda)
        if not state.agenda or state.last_round or self.is_in_last_round(state):
            return 0
        return int(state.round) + (not is_running)

    def all_parts(self, state: S) -> list[ScorePart]:
        """With any head start."""
        return [*self.score_parts(state), *([ScorePart(say("Head start"), state.head_start)] * bool(state.head_start))]

    def scores(self, state: S) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(part.points for part in self.all_parts(state)), strict=True)))


@dataclass(frozen=True, slots=True)
class Game:
    """A game's entry in the registry. `seats` is the range of seat counts."""

    id: str
    title: str
    seats: range
    blurb: Message
    genre: Message
    credit: Message
    package: str
    label: Label
    head_starts: tuple[int, ...]
    """The points that a seat may be given to start with."""
    feats: tuple[Feat, ...]
    options: tuple[Option, ...] = ()

    @property
    def rules(self) -> Rules[Any]:
        rules: Rules[Any] = import_module(f"{self.package}.rules.game").RULES
        return rules

    @property
    def schema(self) -> type[PackFile]:
        schema: type[PackFile] = import_module(f"{self.package}.pack").SCHEMA
        return schema

    @property
    def steps(self) -> dict[str, type[Step]]:
        """By their tags."""
        import_module(f"{self.package}.rules.game")
        return {tag: step for (package, tag), step in Step.by_tag.items() if package == self.package}

    def check_players(self, players: object) -> int:
        if not isinstance(players, int) or isinstance(players, bool) or players not in self.seats:
            if len(self.seats) == 1:
                text = tr(
                    "{game} is for {count} players, not {players}.",
                    game=self.title,
                    count=self.seats[0],
                    players=repr(players),
                )
                raise ValueError(text)
            raise ValueError(
                tr(
                    "{game} is for {fewest} to {most} players, not {players}.",
                    game=self.title,
                    fewest=self.seats[0],
                    most=self.seats[-1],
                    players=repr(players),
                )
            )
        return players

    def complete_options(self, chosen: Mapping[str, Any]) -> dict[str, OptionValue]:
        """Every option's value, defaults included. Raises `ValueError` for an unknown name or value."""
        known = {option.name: option for option in self.options}
        for name, value in chosen.items():
            if name not in known:
                raise ValueError(tr("{game} has no option called “{name}”.", game=self.title, name=name))
            if not known[name].allows(value):
                choices = spell(tuple(map(repr, known[name].choices)))
                raise ValueError(
                    tr("The choices for {name} are {choices}, not {value}.", name=name, choices=choices, value=value)
                )
        return {name: chosen.get(name, option.choices[0]) for name, option in known.items()}


@dataclass(frozen=True, slots=True)
class Pack:
    """A pack as it was written, a fingerprint of that, and the game's constants built from it."""

    data: Mapping[str, Any]
    digest: str
    box: Any = field(compare=False)


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is fixed and public before the first shuffle. The seed is not: it would give every card away."""

    game: Game
    rules: Rules[Any]
    players: int
    options: Options
    pack: Pack
    head_start: tuple[int, ...] = ()
    last_round: int = 0
    """It is agreed in the middle of a game, but changes nothing before that round's end, so moves replay with it."""

    @classmethod
    def checked(cls, game: Game, players: object, options: Mapping[str, Any], pack: Pack) -> "Setup":
        seats, chosen = game.check_players(players), game.complete_options(options)
        if int(chosen.get(FIRST_SEAT, 0)) >= seats:
            raise ValueError(tr("There is no seat {seat} in this game.", seat=chosen[FIRST_SEAT]))
        return cls(game, game.rules, seats, chosen, pack)
