"""The public `Match`: the engine's driver, joined to games, packs and saves."""

from collections.abc import Mapping
from operator import index
from pathlib import Path
from typing import Any, Self

from festival_desktop.bots import check_budget
from festival_desktop.bots.coach.inquiry import Inquiry, Mistake
from festival_desktop.bots.coach.survey import Survey
from festival_desktop.engine.chance import fresh_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.events import Entry, journal
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.live.history import History
from festival_desktop.storage.files import PathLike
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save, write_save
from festival_desktop.storage.sitting import Sitting


class Match:
    """One game, from the deal to the result. Make one with `new`, `load` or `imagine`. Seats count from 0."""

    __slots__ = ("_sitting",)

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    @classmethod
    def new(
        cls,
        game: str,
        players: int,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        pack: PathLike | None = None,
    ) -> Self:
        """The same seed and moves give the same game everywhere. Without a seed, the game is a fresh one.

        Raises `PackError` for a bad pack, and `ValueError` for an unknown game, seat count or option.
        """
        driver = Driver.start(make_setup(game, players, options, pack), fresh_seed() if seed is None else index(seed))
        return cls(Sitting(driver, Party.unnamed(players)))

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Raises `SaveError` with the cause for any file that cannot be played on."""
        return cls(read_save(Path(path)))

    @classmethod
    def imagine(cls, view: View[Any], seed: int | None = None) -> Self:
        """A match that gives that seat the same view, with everything hidden dealt afresh. Its journal starts empty."""
        driver = Driver.imagine(view, fresh_seed() if seed is None else index(seed))
        return cls(Sitting(driver, Party.unnamed(view.setup.players), origin=driver.copy()))

    @property
    def is_over(self) -> bool:
        return self._sitting.is_over

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that owe a decision: several when they choose at once, none when the game is over."""
        return () if self._sitting.ended_early else self._sitting.driver.to_act

    @property
    def scores(self) -> tuple[int, ...]:
        return self._sitting.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return self._sitting.winners

    def legal_moves(self, seat: int) -> list[Move]:
        """Never empty for a seat that is to act, and empty for any other."""
        return [] if self._sitting.ended_early else list(self._sitting.driver.options(seat))

    def describe(self, seat: int, move: Move | str) -> str:
        """A label for a legal move or its notation, such as "Play teal 7". Any other raises `IllegalMove`."""
        driver, seat = self._sitting.driver, self._to_move(seat)
        label = presenter_of(driver.setup.game).label(driver.view(seat), driver.move(seat, str(move)))
        return spell(label, self._sitting.party.names)

    def play(self, seat: int, move: Move | str) -> None:
        """Takes a move or its notation. Anything illegal raises `IllegalMove` with the reason, and changes nothing."""
        self._sitting.driver.play(self._to_move(seat), str(move))

    def view(self, seat: int | None) -> View[Any]:
        """What that seat knows, its legal moves included. None is an onlooker."""
        view = self._sitting.driver.view(self._checked(seat))
        return View(view.setup, view.seat, view.state, (), ()) if self._sitting.ended_early else view

    def journal(self, seat: int | None) -> list[Entry]:
        """The game so far, as that seat may know it."""
        return journal(self._sitting.driver.context.events, self._checked(seat), self._sitting.party.names)

    def copy(self) -> Self:
        """An independent match that will see the same luck."""
        return type(self)(self._sitting.copy())

    def save(self, path: PathLike) -> None:
        """Write a `.festival` file, which the app can open. Raises `SaveError` if it cannot be written."""
        write_save(self._sitting, Path(path))

    def _to_move(self, seat: int) -> int:
        if self._sitting.ended_early:
            raise IllegalMove(tr("The game is over."))
        try:
            return index(seat)
        except TypeError:
            raise IllegalMove(tr("There is no seat {seat} in this game.", seat=repr(seat))) from None

    def _checked(self, seat: int | None) -> int | None:
        if seat is None:
            return None
        if seat not in range(self._sitting.driver.setup.players):
            raise ValueError(tr("There is no seat {seat} in this game.", seat=repr(seat)))
        return int(seat)

    def __repr__(self) -> str:
        driver = self._sitting.driver
        return f"<Match of {driver.setup.game.id}, {driver.setup.players} seats, after {len(driver.moves)} moves>"


def review(match: Match, seat: int, seed: int | None = None, iterations: int | None = None) -> list[Mistake]:
    """That seat's mistakes, the costliest first, three at most. Raises `ValueError` unless the match is over.

    The same match and seed give the same answer. With `iterations` each choice is tried in that many worlds.
    """
    check_budget(1, iterations)
    if (checked := match._checked(seat)) is None:
        raise ValueError(tr("There is no seat {seat} in this game.", seat=repr(seat)))
    if not match.is_over:
        raise ValueError(tr("A game can be reviewed only once it is over."))
    driver = match._sitting.driver.copy()
    origin = History(driver, (), match._sitting.origin).origin
    if driver.moves and len(origin.moves) == len(driver.moves):
        raise ValueError(tr("This game cannot be reviewed, as the rules have changed since it was played."))
    survey = Survey.of(origin, driver.moves, (checked,))
    inquiry = Inquiry(
        survey, checked, (driver.seed or 0) if seed is None else index(seed), iterations, mistakes_only=True
    )
    inquiry.run()
    return inquiry.mistakes()
