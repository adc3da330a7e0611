"""Who sits at a table, and how they have agreed to play."""

from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from festival_desktop.engine.game import Level
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import default_name
from festival_desktop.storage.json_file import FOLDED

Colour: TypeAlias = Literal["coral", "sky", "ivory", "orchid", "jade", "lemon", "iris"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
LONGEST_NAME = 40


class Player(BaseModel):
    """A seat's occupant: a person, or with `bot`, a bot of that level. An empty name stands for "Player 1"."""

    model_config = ConfigDict(frozen=True)

    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    colour: Annotated[Colour, FOLDED]
    bot: Annotated[Level | None, FOLDED] = None
    new: bool = False
    """A person who gets tips."""


class Party(BaseModel):
    model_config = ConfigDict(frozen=True)

    players: Annotated[tuple[Player, ...], Field(min_length=1)]
    teaching: bool = False
    open_hands: bool = False

    @model_validator(mode="after")
    def _colours_differ(self) -> Self:
        if len({player.colour for player in self.players}) < len(self.players):
            raise ValueError(tr("two seats have the same colour"))
        return self

    @classmethod
    def unnamed(cls, players: int, bots: tuple[Level, ...] = ()) -> Self:
        """People in the first seats and `bots` in the last."""
        levels = (None,) * (players - len(bots)) + bots
        return cls(players=tuple(Player(colour=colour, bot=bot) for colour, bot in zip(COLOURS, levels, strict=False)))

    @property
    def names(self) -> tuple[str, ...]:
        """A name that two seats share gets the seat's number, so that the curtain can say whom it means."""
        names = [player.name.strip() or default_name(seat) for seat, player in enumerate(self.players)]
        return tuple(f"{name} {seat + 1}" if names.count(name) > 1 else name for seat, name in enumerate(names))

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)
