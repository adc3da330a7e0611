"""All that a phone may say."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, TypeAdapter

from festival_desktop.phones.limits import PICTURES_AT_ONCE

Short: TypeAlias = Annotated[str, Field(max_length=300)]


class _Request(BaseModel, frozen=True, strict=True, extra="forbid"):
    number: Annotated[int, Field(ge=0, lt=2**53)] = 0
    """It is sent back once the request has been dealt with."""


class Hello(_Request, frozen=True):
    """A device makes its own token, so that none can be lost on the way. It is worth nothing until it has a seat."""

    do: Literal["hello"]
    token: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    link: Short = ""


class Code(_Request, frozen=True):
    do: Literal["code"]
    code: Short


class Sit(_Request, frozen=True):
    do: Literal["sit"]
    seat: int


class Claim(_Request, frozen=True):
    """Before a game: to sit as one of the family, in a seat that has no name."""

    do: Literal["claim"]
    person: Short


class Act(_Request, frozen=True):
    """It counts only while its `question` is the seat's present one. `play` may first take a part of a draft back."""

    do: Literal["play", "shortcut", "shortcut-2", "shortcut-3", "undo", "hint", "heed", "closes", "unasked"]
    question: Short
    move: Short = ""
    retract: Short = ""


class Point(_Request, frozen=True):
    """At a move, for its preview or its refusal, or at a piece, to read it."""

    do: Literal["point"]
    move: Short = ""
    piece: Short = ""


class Plain(_Request, frozen=True):
    do: Literal["ping", "rules"]


class Pictures(_Request, frozen=True):
    do: Literal["pictures"]
    names: Annotated[tuple[Short, ...], Field(max_length=PICTURES_AT_ONCE)]


Request: TypeAlias = Hello | Code | Sit | Claim | Act | Point | Plain | Pictures
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])
