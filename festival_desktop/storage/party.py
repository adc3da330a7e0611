"""Who sits at a table, and how they have agreed to play."""

import re
import unicodedata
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
LONGEST_NAME = 40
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
    def names(self) -> tuple[str, ...]:
        """A name that two seats share gets a number, the seat's own if that is free, so that they are told apart."""
        return _names(self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)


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
