"""A game of Heroes of the Reef at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from festival_desktop.engine.steps import NOBODY, BaseState
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.terms import (
    ARENAS,
    BOOSTS,
    FOCUS,
    FOLD,
    RECORDS,
    SPIRIT,
    TRAITS,
    Boost,
    Record,
)

Held = tuple[int, ...]
"""One seat's cards or dice. It is replaced, never changed, so copies of a state can share it."""


def plus(held: Held, more: Iterable[int]) -> Held:
    return tuple(sorted((*held, *more)))


def minus(held: Held, item: int) -> Held:
    at = held.index(item)
    return held[:at] + held[at + 1 :]


@dataclass(slots=True)
class State(BaseState):
    box: Box
    players: int
    first_game: bool
    round: int
    opener: int
    """The seat that began this round."""
    marker: int
    """The holder of the first-player marker."""
    turns: int
    """How many discs have been placed this round."""
    turn: int
    """The seat whose turn it is, or NOBODY between rounds."""
    space: int
    """The space taken this turn, or NOBODY."""
    stunt_played: bool
    hunted: bool
    """The monster at the Fold's Edge was turned up by a hunt, and has yet to advance there."""
    ranked: bool
    """The final ranks on the Champion track have been scored."""
    judge: int
    boat: int
    challenge: int
    """The one being attempted, or NOBODY."""
    foe: int
    """The place of the monster being fought, or NOBODY."""
    bonus_die: bool
    """The first die in the tray is the fight's bonus die."""
    rolls: int
    danger: int
    """The marks on the danger die, or NOBODY if it was not rolled."""
    tray: Held
    """The dice of an attempt, or between rounds those that have just been upgraded."""
    faces: Held
    draft: Held
    matched: Held
    """The symbols chosen so far, where the dice could match them in several ways."""
    offer: Held
    """The character cards to choose from."""
    drawn: Held
    """The challenges to keep one of. Only the seat that drew them sees them."""
    studying: int
    """That seat, or NOBODY."""
    known: Held
    """The challenges that everyone has seen go into a hand."""
    open_goals: Held
    """The seats whose goals lie face up."""
    monsters_seen: Held
    boosts: list[int]
    heroes: list[int]
    goals: list[int]
    islands: list[int]
    """Where each hero stands, or NOBODY."""
    fruit: list[int]
    shells: list[int]
    shields: list[int]
    champion: list[int]
    """Each seat's space on the track, and with one seat, the rival's after it."""
    laurels: list[int]
    """How many rounds each seat has ended in the lead."""
    hits: list[int]
    notches: list[int]
    records: list[int]
    active: list[Held]
    spent: list[Held]
    powers: list[Held]
    passed: list[Held]
    """The character cards that have gone under each seat's deck, in order. The rest are drawn at random."""
    hands: list[Held]
    stunts: list[Held]
    completed: list[Held]
    supply: list[int]
    taken: list[int]
    """For each single-use space: a seat, NEUTRAL or NOBODY."""
    challenge_deck: list[int]
    challenge_discards: list[int]
    pool: list[int]
    stunt_deck: list[int]
    stunt_discards: list[int]
    market_deck: list[int]
    market_discards: list[int]
    market: list[int]
    monster_deck: list[int]
    monsters: list[int]
    """At the Fold's Edge and the Inner Reef."""
    wounds: list[Held]
    """For each of their spots: a seat, NEUTRAL or NOBODY."""
    kept: tuple[tuple[int, int], ...] = field(default=(), kw_only=True)
    """The market cards that lie face up until they are used, each after its owner's seat."""

    @classmethod
    def new(cls, box: Box, players: int, first_game: bool) -> "State":
        nothing: list[Held] = [()] * players
        return cls(
            box=box,
            agenda=[],
            players=players,
            first_game=first_game,
            round=0,
            opener=0,
            marker=NOBODY,
            turns=0,
            turn=NOBODY,
            space=NOBODY,
            stunt_played=False,
            hunted=False,
            ranked=False,
            judge=0,
            boat=len(box.pack.boat) - 1,
            challenge=NOBODY,
            foe=NOBODY,
            bonus_die=False,
            rolls=0,
            danger=NOBODY,
            tray=(),
            faces=(),
            draft=(),
            matched=(),
            offer=(),
            drawn=(),
            studying=NOBODY,
            known=(),
            open_goals=(),
            monsters_seen=(),
            boosts=[0] * len(BOOSTS),
            heroes=[NOBODY] * players,
            goals=[NOBODY] * players,
            islands=[NOBODY] * players,
            fruit=[0] * players,
            shells=[0] * players,
            shields=[0] * players,
            champion=[0] * max(2, players),
            laurels=[0] * players,
            hits=[0] * players,
            notches=[0] * (len(TRAITS) * players),
            records=[0] * (len(RECORDS) * players),
            active=nothing[:],
            spent=nothing[:],
            powers=nothing[:],
            passed=nothing[:],
            hands=nothing[:],
            stunts=nothing[:],
            completed=nothing[:],
            supply=[die.count for die in box.dice],
            taken=[NOBODY] * len(box.spaces),
            challenge_deck=list(box.challenge_deck),
            challenge_discards=[],
            pool=[],
            stunt_deck=list(box.stunt_deck),
            stunt_discards=[],
            market_deck=list(box.market_deck),
            market_discards=[],
            market=[],
            monster_deck=[],
            monsters=[NOBODY, NOBODY],
            wounds=[(), ()],
        )

    def in_order(self, first: int) -> list[int]:
        return [(first + step) % self.players for step in range(self.players)]

    def discs(self, seat: int) -> int:
        """How many that seat has yet to place this round."""
        placed = (self.turns + self.players - 1 - (seat - self.opener) % self.players) // self.players
        return self.box.pack.rounds[max(0, self.round - 1)].discs - placed

    def notch(self, seat: int, trait: int) -> int:
        return self.notches[4 * seat + trait]

    def level(self, seat: int, trait: int) -> int:
        return self.box.levels[trait][self.notches[4 * seat + trait]]

    def boost(self, boost: Boost) -> int:
        """How much of it the seat whose turn it is has."""
        return self.boosts[BOOSTS.index(boost)]

    def add_boost(self, boost: Boost, amount: int) -> None:
        self.boosts[BOOSTS.index(boost)] += amount

    def record(self, seat: int, record: Record) -> int:
        return self.records[len(RECORDS) * seat + RECORDS.index(record)]

    def note(self, seat: int, record: Record) -> None:
        self.records[len(RECORDS) * seat + RECORDS.index(record)] += 1

    def kept_by(self, seat: int) -> list[int]:
        return [card for owner, card in self.kept if owner == seat]

    def most_dice(self, seat: int) -> int:
        """How many it may commit without eating fruit."""
        return self.level(seat, FOCUS) + self.boost("roll") * (seat == self.turn)

    def can_roll(self, seat: int) -> bool:
        """Whether it may commit a die of its own, eating a fruit if it must."""
        return bool(self.active[seat]) and self.most_dice(seat) + self.fruit[seat] > 0

    def stunt_power(self, seat: int) -> int:
        return max(1, self.level(seat, SPIRIT) + self.boost("spirit") * (seat == self.turn))

    def style(self, seat: int, arena: int) -> int:
        return sum(self.box.arena_of[card] == arena for card in self.completed[seat])

    def styles(self, seat: int) -> list[int]:
        return [self.style(seat, arena) for arena in range(len(ARENAS))]

    @property
    def is_attempting(self) -> bool:
        return self.challenge != NOBODY or self.foe != NOBODY

    @property
    def is_last_round(self) -> bool:
        return self.round == len(self.box.pack.rounds)

    @property
    def has_variants(self) -> bool:
        return self.players <= self.box.pack.variants.up_to_seats

    @property
    def danger_level(self) -> int:
        return self.box.pack.rounds[max(0, self.round - 1)].danger

    @property
    def danger_faces(self) -> tuple[int, ...]:
        return self.box.pack.danger[self.danger_level - 1].faces

    @property
    def place_visited(self) -> int:
        """Which of the Fold's two places this turn's space is, or NOBODY."""
        fold = self.box.spaces_on[FOLD]
        return fold.index(self.space) if self.space in fold else NOBODY

    @property
    def leap_cost(self) -> int:
        return max(1, self.box.shield.leap_cost - self.boost("leap"))
