"""A game of Festival! at one moment."""

from dataclasses import dataclass
from typing import NamedTuple

from festival_desktop.engine.steps import NOBODY, BaseState
from festival_desktop.games.festival.cards import GOVERNOR
from festival_desktop.games.festival.pack import Part
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.road import BETWEEN


class Group(NamedTuple):
    """An unbroken set on display."""

    seat: int
    category: int
    minstrels: int
    """Bit `kind` is set where a Minstrel plays that kind."""
    superset: int
    """A number that it shares with the other half of its superset, or NOBODY."""

    def has_real(self, kind: int) -> bool:
        """Of a kind in its category."""
        return not self.minstrels >> kind & 1


@dataclass(slots=True)
class State(BaseState):
    box: Box
    players: int
    round: int
    marker: int
    """The seat that goes first."""
    places: list[int]
    palace_visitors: list[int]
    stages: list[int]
    """The seats on stages this round, from the left."""
    deck: list[int]
    discards: list[int]
    discarders: list[int]
    """Who knows each discard: its seat, or NOBODY for a Dragon, which everyone saw."""
    slain: list[int]
    hands: list[list[int]]
    selected: list[int]
    """The cards that the seat on turn means to perform. They are still in its hand."""
    pinned: list[int]
    """The roles that it has chosen for some of the selected Minstrels."""
    groups: list[Group]
    loose: list[int]
    """Each seat's displayed cards that are in no set, counted at `slot(seat, kind)`."""
    stand_ins: list[int]
    """Likewise its Minstrels from broken sets, by the kind that they still play."""
    robbing: int
    """The seat from which a card is about to be stolen, or NOBODY."""
    festival_deck: list[int]
    turned: list[int]
    """The Festival deck's cards so far."""
    today: int
    """The one that was turned this round, or NOBODY."""
    palace_deck: list[int]
    powers: list[int]
    """Each seat's Palace cards, as bits."""
    palace_discards: list[int]
    finale_deck: list[int]
    offer: list[int]
    finales: list[list[int]]
    card_points: list[int]
    set_points: list[int]
    finale_points: list[int]

    @classmethod
    def new(cls, box: Box, players: int) -> "State":
        return cls(
            box=box,
            agenda=[],
            players=players,
            round=0,
            marker=0,
            places=[BETWEEN] * players,
            palace_visitors=[],
            stages=[],
            deck=list(box.ensemble),
            discards=[],
            discarders=[],
            slain=[],
            hands=[[] for _ in range(players)],
            selected=[],
            pinned=[],
            groups=[],
            loose=[0] * (players * len(box.kinds.names)),
            stand_ins=[0] * (players * len(box.kinds.names)),
            robbing=NOBODY,
            festival_deck=list(box.festival_deck),
            turned=[],
            today=NOBODY,
            palace_deck=list(box.palace_deck),
            powers=[0] * players,
            palace_discards=[],
            finale_deck=list(box.finale_deck),
            offer=[],
            finales=[[] for _ in range(players)],
            card_points=[0] * players,
            set_points=[0] * players,
            finale_points=[0] * players,
        )

    @property
    def festivals(self) -> int:
        """How many have begun."""
        return sum(self.turned)

    def has(self, seat: int, power: int) -> bool:
        return bool(self.powers[seat] >> power & 1)

    def hand_limit(self, seat: int) -> int:
        return self.box.pack.palace.governor_hand_limit if self.has(seat, GOVERNOR) else self.box.basics.hand_limit

    def score(self, seat: int) -> int:
        return self.card_points[seat] + self.set_points[seat] + self.finale_points[seat] + self.start_of(seat)

    def groups_of(self, seat: int) -> list[Group]:
        return [group for group in self.groups if group.seat == seat]

    def slot(self, seat: int, kind: int) -> int:
        return seat * len(self.box.kinds.names) + kind

    def loose_cards(self, seat: int, kind: int) -> int:
        return self.loose[self.slot(seat, kind)]

    def real_cards(self, seat: int, kind: int) -> int:
        """On its display, in sets or not."""
        members = self.box.kinds.members
        return self.loose_cards(seat, kind) + sum(
            kind in members[group.category] and group.has_real(kind) for group in self.groups_of(seat)
        )

    def minstrels(self, seat: int) -> int:
        """On its display, in sets or not."""
        in_sets = sum(group.minstrels.bit_count() for group in self.groups_of(seat))
        return in_sets + sum(self.stand_ins[self.slot(seat, 0) : self.slot(seat + 1, 0)])

    def finale_parts(self, seat: int) -> list[Part]:
        return [part for card in self.finales[seat] for part in self.box.parts[card]]

    def supersets(self, seat: int) -> int:
        return sum(group.superset != NOBODY for group in self.groups_of(seat)) // 2
