"""The parts of a pack's schema that every game shares."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from festival_desktop.engine.language import tr

Source: TypeAlias = Literal["rulebook", "inferred", "house"]


class PackModel(BaseModel):
    """A table in a pack. An unknown key is an error, so that a misspelling is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class PackEntry(PackModel):
    """An entry that says where its values come from: the weakest source that applies to any of them."""

    source: Source


class PackFile(PackModel):
    game: str
    format: Literal[1]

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
