"""One of the family, and all that they keep apart from results."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import BaseModel, Field, NonNegativeInt

from festival_desktop.storage.party import COLOURS, LONGEST_NAME, Colour, Player, TextSize

AVATARS = (
    *("hero-dust", "hero-caiman", "hero-axl", "bones/wizard", "hero-eko", "festival/knight", "bones/unicorn"),
    *("festival/dragon-1", "bones/falconer", "festival/captain", "bones/gambler", "festival/minstrel", "bones/druid"),
    *("bones/envoy", "festival/composer", "bones/berserker", "festival/director", "bones/phantom", "bones/pathfinder"),
    *("festival/governor", "festival/arranger", "bones/duellist", "festival/soprano", "bones/cleric"),
)
"""Drawings in assets/art."""


class Person(BaseModel, frozen=True, defer_build=True):
    id: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME + 3)]
    colour: Colour
    avatar: Annotated[str, Field(max_length=40)]
    text_size: TextSize | None = None
    read_aloud: bool = False
    chapters: dict[str, NonNegativeInt] = {}
    """For each game, the chapter of its lesson that they are at."""
    learnt: frozenset[str] = frozenset()
    """The games whose lessons they have finished."""
    solved: frozenset[str] = frozenset()
    tips: dict[str, frozenset[str]] = {}

    @classmethod
    def new(cls, name: str, others: Sequence["Person"], colour: Colour | None = None) -> Self:
        """With the avatar and the colour that the others use least."""
        avatar = min(AVATARS, key=[each.avatar for each in others].count)
        colour = colour or min(COLOURS, key=[each.colour for each in others].count)
        return cls(id=secrets.token_hex(8), name=name, avatar=avatar, colour=colour)

    def seated(self, was: Player | None = None) -> Player:
        """What belongs to the seat, such as its colour, stays as it `was`."""
        player = was or Player(colour=self.colour, read_aloud=self.read_aloud)
        name = self.name[:LONGEST_NAME]
        return replace(
            player, name=name, person=self.id, avatar=self.avatar, text_size=self.text_size, bot=None, guest=False
        )

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def joined_by(self, other: "Person") -> Self:
        """With the furthest that either has come."""
        return self.but(
            chapters={
                g: max(self.chapters.get(g, 0), other.chapters.get(g, 0)) for g in self.chapters | other.chapters
            },
            learnt=self.learnt | other.learnt,
            solved=self.solved | other.solved,
            tips={g: self.tips.get(g, frozenset()).union(other.tips.get(g, ())) for g in self.tips | other.tips},
        )
