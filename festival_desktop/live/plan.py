"""A game that is about to start."""

from dataclasses import dataclass, replace
from typing import Self

from festival_desktop.engine.chance import Chance, derive_seed, fresh_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import FIRST_SEAT, Game, Options, Pack, Setup
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting


@dataclass(frozen=True, slots=True)
class Plan:
    """A game to start. With no seed, it gets a fresh one, and with no pack, the built-in one."""

    game: Game
    party: Party
    options: Options
    seed: int | None = None
    pack: Pack | None = None
    draws_first_seat: bool = False
    on_phones: bool = False
    head_start: tuple[int, ...] = ()
    own_box: bool = False

    @classmethod
    def after(cls, sitting: Sitting) -> Self:
        """The same game again. Where the players choose who starts, it is the next seat's turn to."""
        setup = sitting.driver.setup
        options = dict(setup.options)
        if FIRST_SEAT in options:
            options[FIRST_SEAT] = (int(options[FIRST_SEAT]) + 1) % setup.players
        pack = setup.pack if sitting.changed_pack else None
        return cls(setup.game, sitting.party, options, pack=pack, head_start=setup.head_start, own_box=sitting.own_box)

    def deal(self) -> Driver:
        seed = fresh_seed() if self.seed is None else self.seed
        drawn = (
            {FIRST_SEAT: Chance(derive_seed(seed, 0)).below(len(self.party.players))} if self.draws_first_seat else {}
        )
        return Driver.start(replace(self, options={**self.options, **drawn}).setup, seed)

    @property
    def setup(self) -> Setup:
        setup = Setup.checked(
            self.game, len(self.party.players), self.options, self.pack or built_in_pack(self.game.id)
        )
        return replace(setup, head_start=self.head_start if any(self.head_start) else ())
