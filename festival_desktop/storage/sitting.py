"""A game together with the people playing it: all that a save holds."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.coaching import Report
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Level
from festival_desktop.engine.steps import CUT_SHORT
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.storage.party import Party


@dataclass(slots=True)
class Sitting:
    driver: Driver
    party: Party
    assisted: bool = False
    ended_early: bool = False
    looked: dict[int, int] = field(default_factory=dict)
    """For each seat, how many events had happened when it last saw its own view. Its recap starts there."""
    tips: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For each new seat, the ids of the tips that it has had."""
    title: str = ""
    changed_pack: bool | None = None
    """Settled when the game begins, as a later release may have another built-in pack."""
    own_box: bool = False
    """That pack is the one that the household has named as its own box."""
    stand_ins: tuple[int, ...] = ()
    """The people's seats that have been handed to a bot at some time."""
    helped: tuple[int, ...] = ()
    """The seats that have taken a hint."""
    origin: Driver | None = None
    """Where the moves replay from, for a game that does not replay from a seed. It is never played on."""
    asked: frozenset[int] = frozenset()
    """The seats that would rather be asked than have the usual answer given for them."""
    reviews: Mapping[int, Report] = field(default_factory=dict)
    """Of the seats whose review has been worked out. It is replaced, never changed."""
    dated: tuple[str, datetime] | None = None
    """The fingerprint and date that it was read with."""

    def __post_init__(self) -> None:
        if self.changed_pack is None:
            setup = self.driver.setup
            self.changed_pack = setup.pack.digest != built_in_pack(setup.game.id).digest

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.driver.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        return self.driver.setup.rules.scores(self.driver.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.driver.setup.rules.leaders(self.driver.state) if self.is_over else ()

    @property
    def places(self) -> dict[int, int]:
        """Each seat's place, from the first down."""
        scores, winners = self.scores, self.winners
        return {
            seat: 1
            if seat in winners
            else 1 + sum(at in winners or score > scores[seat] for at, score in enumerate(scores))
            for seat in sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
        }

    @property
    def is_short(self) -> bool:
        return any(event.kind == CUT_SHORT for event in self.driver.context.events)

    @property
    def deal(self) -> str:
        """The same for all games with this one's luck. Empty without a seed."""
        game, seed = self.driver.setup.game, self.driver.seed
        return "" if seed is None else hashlib.sha256(f"{game.id} {Chance(seed).state}".encode()).hexdigest()[:24]

    @property
    def fingerprint(self) -> str:
        """The same for every copy of this game at this point."""
        driver = self.driver
        players = [player.name.strip() for player in self.party.players]
        moves = [(made.seat, made.notation) for made in driver.moves]
        facts = driver.setup.game.id, driver.context.chance.state, players, moves, self.ended_early
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]

    @property
    def played_at(self) -> datetime:
        """Opening, renaming or exporting a game leaves its date alone."""
        if self.dated and self.dated[0] == self.fingerprint:
            return self.dated[1]
        return datetime.now(UTC).replace(microsecond=0)

    def copy(self) -> "Sitting":
        return replace(self, driver=self.driver.copy(), looked=self.looked.copy(), tips=self.tips.copy())

    def finish_after_this_round(self) -> None:
        last = self.driver.setup.rules.earliest_last_round(self.driver.state)
        self.driver, self.origin = self.driver.copy(), self.origin and self.origin.copy()
        for driver in filter(None, (self.driver, self.origin)) if last else ():
            driver.setup, driver.state.last_round = replace(driver.setup, last_round=last), last

    def change_party(self, party: Party) -> None:
        """The same seats, played in another way."""
        for seat, player in enumerate(party.players):
            self.change_player(seat, player.bot)
        self.party, self.assisted = party, self.assisted or party.teaching

    def change_player(self, seat: int, bot: Level | None) -> None:
        """Give a seat to a bot, or with None to a person. Changing a bot's own seat is help to the others."""
        players = list(self.party.players)
        if (was := players[seat].bot) == bot:
            return
        if was is None and seat not in self.stand_ins:
            self.stand_ins = (*self.stand_ins, seat)
        elif seat not in self.stand_ins:
            self.assisted = True
        if seat in self.driver.to_act:
            self.driver.redraft(seat, ())
        players[seat] = replace(players[seat], bot=bot)
        self.party = replace(self.party, players=tuple(players))
