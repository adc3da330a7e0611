"""The parts of a pack's schema that every game shares."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from festival_desktop.engine.language import tr

Source: TypeAlias = Literal["rulebook", "inferred", "house", "box"]
"""With `box`, the pack's owner has checked it against their printed copy."""
MOST_PARTS = 4
"""Of one card's effect."""
Note: TypeAlias = Annotated[str, Field(max_length=120)]
"""In the owner's own words. It is shown after the text that is made from the card, and does nothing."""
Photo: TypeAlias = Annotated[
    str, Field(pattern="^([0-9a-f]{24})?$", examples=[""], json_schema_extra={"format": "photo"})
]
"""Its name among the data folder's photos, which comes from its content."""
_Weight: TypeAlias = Annotated[float, Field(ge=-1e6, le=1e6)]


class PackModel(BaseModel):
    """A table in a pack. An unknown key is an error, so that a misspelling is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class PackEntry(PackModel):
    """An entry that says where its values come from: the weakest source that applies to any of them."""

    source: Source


class PackCard(PackEntry):
    """An entry that is a card, and so can be photographed."""

    note: Note = ""
    photo: Photo = ""


class FittedJudge(PackModel):
    """What the expert has learnt of this pack. The app writes it."""

    weights: Annotated[tuple[tuple[_Weight, ...], ...], Field(max_length=3)]
    doubt: Annotated[tuple[Annotated[float, Field(ge=0.01, le=1e6)], ...], Field(min_length=3, max_length=3)]


class PackFile(PackModel):
    game: str
    format: Literal[1]
    judge: FittedJudge | None = None

    def obstacles(self) -> Iterable[str]:
        """Why no new game may start with it. They are not validation errors, so a save that holds it still opens."""
        return ()

    def doubts(self) -> Iterable[str]:
        """What can be played, but is probably not what its writer meant."""
        return ()


def too_few(part: str, found: int, needed: int) -> list[str]:
    """A sentence if there are too few cards to deal, and otherwise none."""
    text = tr("{part}: expected at least {needed} cards to deal, not {found}", part=part, needed=needed, found=found)
    return [text] if found < needed else []


def expect_each(part: str, found: Iterable[object], wanted: Sequence[object]) -> None:
    """Raises `ValueError` unless each of `wanted` is found exactly once."""
    listed = list(found)
    for one in wanted:
        if listed.count(one) != 1:
            text = tr(
                "{part}: expected exactly one for each of {wanted}, but {one} has {count}",
                part=part,
                wanted=", ".join(map(str, wanted)),
                one=one,
                count=listed.count(one),
            )
            raise ValueError(text)


def first_repeat(values: Iterable[Hashable]) -> tuple[int, int] | None:
    """The positions, from 1, of the first two values that are the same."""
    seen: dict[Hashable, int] = {}
    for position, value in enumerate(values, 1):
        if seen.setdefault(value, position) != position:
            return seen[value], position
    return None
