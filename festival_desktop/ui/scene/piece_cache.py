"""Keeping a list of pieces for as long as what it was made from stays the same."""

from collections.abc import Callable, Iterable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class PieceCache(Generic[P, T]):
    """Calls `lay` only when an argument is another object than last time, so that pointing does not lay a table again.

    The arguments must never change once they are made.
    """

    def __init__(self, lay: Callable[P, Iterable[T]]) -> None:
        self._lay = lay
        self._given: tuple[object, ...] | None = None
        self._pieces: list[T] = []

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        given = (*args, *kwargs.values())
        if self._given is None or list(map(id, given)) != list(map(id, self._given)):
            self._given, self._pieces = given, list(self._lay(*args, **kwargs))
        return self._pieces
