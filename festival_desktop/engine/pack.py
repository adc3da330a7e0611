"""The parts of a pack's schema that every game shares."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

Source: TypeAlias = Literal["rulebook", "inferred", "house"]


class PackModel(BaseModel):
    """A table in a pack. An unknown key is an error, so that a misspelling is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class PackEntry(PackModel):
    """An entry that says where its values come from: the weakest source that applies to any of them."""

    source: Source


class PackFile(PackModel):
    game: str
    format: Literal[1]
