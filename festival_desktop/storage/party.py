"""Who sits at a table, and how they have agreed to play."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field
from pydantic.dataclasses import dataclass

from festival_desktop.engine.game import Level
from festival_desktop.engine.language import cached_in_this_language, tr
from festival_desktop.engine.messages import default_name
from festival_desktop.storage.json_file import FOLDED

Colour: TypeAlias = Literal["coral", "sky", "ivory", "orchid", "jade", "lemon", "iris"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
TextSize: TypeAlias = Literal["normal", "large", "larger", "largest"]
LONGEST_NAME = 40
BOT_NAMES = dict(zip(COLOURS, ("Ember", "Nimbus", "Pearl", "Juniper", "Moss", "Pip", "Indigo"), strict=True))
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""Marks that a pasted name may bring, and that would turn the text after it round."""


def name_key(name: str) -> str:
    """The same for names that are read alike, whatever their letter case, spacing and invisible characters."""
    letters = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", letters).casefold().split())


@dataclass(frozen=True, kw_only=True)
class Player:
    """A seat's occupant: a person, or with `bot`, a bot of that level. An empty name stands for "Player 1"."""

    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    colour: Annotated[Colour, FOLDED]
    bot: Annotated[Level | None, FOLDED] = None
    new: bool = False
    """A person who gets tips."""
    open_hand: bool = False
    """A person who plays with no curtain, while the others keep theirs."""
    read_aloud: bool = False
    person: Annotated[str, Field(max_length=32)] = ""
    """Their id among the family's people. A guest and a bot have none."""
    guest: bool = False
    """Their name is not to be remembered as a person's."""
    avatar: Annotated[str, Field(max_length=40), FOLDED] = ""
    text_size: Annotated[TextSize | None, FOLDED] = None
    """While they hold the laptop, if it is not the usual one."""


@dataclass(frozen=True, kw_only=True)
class Party:
    players: Annotated[tuple[Player, ...], Field(min_length=1, fail_fast=True)]
    teaching: bool = False
    open_hands: bool = False

    def __post_init__(self) -> None:
        if len({player.colour for player in self.players}) < len(self.players):
            raise ValueError(tr("two seats have the same colour"))

    @classmethod
    def unnamed(cls, players: int, bots: tuple[Level, ...] = ()) -> Self:
        """People in the first seats and `bots` in the last."""
        levels = (None,) * (players - len(bots)) + bots
        return cls(players=tuple(Player(colour=colour, bot=bot) for colour, bot in zip(COLOURS, levels, strict=False)))

    @property
    def is_practice(self) -> bool:
        return self.teaching or len(self.people) < 2

    def fitted(self, seats: range) -> Self:
        """Filled up with bots, or cut down. Bots are the first to go."""
        players = list(self.players)
        while len(players) > seats[-1]:
            players.remove(next((player for player in reversed(players) if player.bot), players[-1]))
        while len(players) < seats[0]:
            players.append(named_bot(players))
        return replace(self, players=tuple(players))

    def with_player(self, seat: int, player: Player) -> Self:
        """The seat after the last is a new one. Whoever had that colour gets this seat's old one, or a free one."""
        spare = self.players[seat].colour if seat < len(self.players) else free_colour(self.players)
        others = [replace(each, colour=spare) if each.colour == player.colour else each for each in self.players]
        return replace(self, players=(*others[:seat], player, *others[seat + 1 :]))

    @property
    def names(self) -> tuple[str, ...]:
        """A name that two seats share gets a number, the seat's own if that is free, so that they are told apart."""
        return _names(self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)


def free_colour(players: Sequence[Player]) -> Colour:
    return next(colour for colour in COLOURS if all(player.colour != colour for player in players))


def named_bot(players: Sequence[Player], level: Level = "casual") -> Player:
    colour = free_colour(players)
    return Player(name=bot_name(colour, players), colour=colour, bot=level)


def bot_name(colour: Colour, others: Sequence[Player]) -> str:
    taken = {name_key(player.name) for player in others}
    return next(name for name in (BOT_NAMES[colour], *BOT_NAMES.values()) if name_key(name) not in taken)


@cached_in_this_language
def _names(players: tuple[Player, ...]) -> tuple[str, ...]:
    typed = [_DIRECTIONS.sub("", player.name).strip() or default_name(seat) for seat, player in enumerate(players)]
    keys, names = list(map(name_key, typed)), list[str]()
    for seat, name in enumerate(typed):
        if keys.count(keys[seat]) > 1:
            numbered = (f"{typed[seat]} {number}" for number in count(seat + 1))
            name = next(each for each in numbered if name_key(each) not in (*keys, *map(name_key, names)))
        names.append(name)
    return tuple(names)
