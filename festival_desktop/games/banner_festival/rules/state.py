"""A game of Banner Festival at one moment."""

from dataclasses import dataclass

from festival_desktop.engine.steps import NOBODY, BaseState
from festival_desktop.games.banner_festival.pack import DOCK, TRACK
from festival_desktop.games.banner_festival.rules.box import PLACES, TOWERS, Box, number_of, strength


@dataclass(slots=True)
class State(BaseState):
    box: Box
    players: int
    round: int
    bout: int
    lead: int
    gate: int
    """Spaces travelled from space 1, like `boats`: the remainder by 8 is the space, the quotient the laps."""
    boats: list[int]
    deck: list[int]
    hands: list[list[int]]
    played: list[int]
    """This bout's card for each seat and then each dummy, or NOBODY."""
    face_up: bool
    last_bout: list[int]
    """`played` as it was when the previous bout ended. It was ranked in `last_quadrant`."""
    last_quadrant: int
    discards: list[int]
    kept: list[list[int]]
    banners: list[int]
    """How many banners each seat has on each place, at `seat * PLACES + place`."""
    supply: list[int]
    taken: list[bool]
    """The dock spaces that were occupied when this bout began."""
    pool: int
    fruit: list[int]
    banner_profit: list[int]
    feast_profit: list[int]
    scoring: int
    """The region that is being scored, or NOBODY."""

    @classmethod
    def new(cls, box: Box, players: int) -> "State":
        seating = box.seating[players]
        return cls(
            box=box,
            agenda=[],
            players=players,
            round=0,
            bout=0,
            lead=NOBODY,
            gate=box.basics.gate_start - 1,
            boats=[0] * players,
            deck=box.deck(players),
            hands=[[] for _ in range(players)],
            played=[NOBODY] * seating.cards_in_bout,
            face_up=False,
            last_bout=[],
            last_quadrant=0,
            discards=[],
            kept=[[] for _ in range(players)],
            banners=[0] * (players * PLACES),
            supply=[box.basics.banners] * players,
            taken=box.covered(players),
            pool=seating.pool,
            fruit=[0] * players,
            banner_profit=[0] * players,
            feast_profit=[0] * players,
            scoring=NOBODY,
        )

    @property
    def quadrant(self) -> int:
        """Where the gate stands."""
        return self.box.quadrants[self.gate % TRACK]

    @property
    def open_dummies(self) -> range:
        """The positions in `played` of the dummy cards that are dealt face up."""
        return range(self.players, self.players + self.box.seating[self.players].open_dummies)

    def laps(self, seat: int) -> int:
        return self.boats[seat] // TRACK

    def banners_on(self, seat: int, place: int) -> int:
        return self.banners[seat * PLACES + place]

    def banners_in_quadrant(self, seat: int, quadrant: int) -> int:
        """Its dock and its tower."""
        first = seat * PLACES + DOCK * quadrant
        return sum(self.banners[first : first + DOCK]) + self.banners_on(seat, TOWERS + quadrant // 2)

    def banners_in_region(self, seat: int, region: int) -> int:
        """Both docks and the tower."""
        first = seat * PLACES + 2 * DOCK * region
        return sum(self.banners[first : first + 2 * DOCK]) + self.banners_on(seat, TOWERS + region)

    def racer_profit(self, seat: int) -> int:
        return self.box.racer_profit(self.laps(seat))

    def kept_profit(self, seat: int) -> int:
        return sum(self.box.cards[number_of(card)].profit for card in self.kept[seat])

    def profit(self, seat: int) -> int:
        earned = self.banner_profit[seat] + self.feast_profit[seat] + self.racer_profit(seat) + self.kept_profit(seat)
        return earned + self.start_of(seat)


def ranking(cards: list[int], quadrant: int) -> list[int]:
    """The positions in `cards`, from the highest card to the lowest."""
    strengths = [strength(card, quadrant) for card in cards]
    return sorted(range(len(cards)), key=strengths.__getitem__, reverse=True)
