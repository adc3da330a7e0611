"""A game of The Festivals at one moment."""

from dataclasses import dataclass

from festival_desktop.engine.steps import NOBODY, BaseState
from festival_desktop.games.the_festivals.pack import ISLANDS, PLACES
from festival_desktop.games.the_festivals.rules.box import Box


@dataclass(slots=True)
class State(BaseState):
    box: Box
    players: int
    airplane_breaks_typhoon_tie: bool
    round: int
    airplane: int
    active: int
    deck: list[int]
    """Festivals. The last is the next one, which lies face up."""
    past: list[int]
    typhoons: list[int]
    """The closed routes, in order."""
    lifted: int
    """The typhoon that is about to be moved, or NOBODY."""
    travellers: list[int]
    hands: list[int]
    """Each seat's tickets. Those in its bid stay among them until the bids are shown."""
    bids: list[int]
    """Once shown: the tickets that are still to be spent."""
    known: list[int]
    """The tickets that anyone with a good memory knows each seat to hold."""
    unknown: list[int]
    """How many more each seat holds: those dealt at random that it has yet to show."""
    bidding: list[int]
    """The seats that have yet to settle their bids."""
    shown: list[int]
    """How many tickets each seat showed. Empty until the bids are shown."""
    waiting: list[int]
    """The seats that have yet to move or rest."""
    staying: list[int]
    """The seats that showed tickets and could not move at all, until they are scored."""
    arrivals: list[int]
    """The seats that have scored at the active festival, in order."""
    free: list[int]
    """Each island's free spaces."""
    piles: list[int]
    """The tickets in each island's centre."""
    pool: list[int]
    points: list[int]
    """What each seat has from first, second and third places."""

    @classmethod
    def new(cls, box: Box, players: int, typhoons: int, airplane_breaks_typhoon_tie: bool) -> "State":
        return cls(
            box=box,
            agenda=[],
            players=players,
            airplane_breaks_typhoon_tie=airplane_breaks_typhoon_tie,
            round=0,
            airplane=0,
            active=0,
            deck=list(range(1, len(box.festivals))),
            past=[],
            typhoons=box.first_typhoons(typhoons),
            lifted=NOBODY,
            travellers=[ISLANDS.index(box.pack.basics.start)] * players,
            hands=[0] * (3 * players),
            bids=[0] * (3 * players),
            known=[0] * (3 * players),
            unknown=[0] * players,
            bidding=[],
            shown=[],
            waiting=[],
            staying=[],
            arrivals=[],
            free=list(box.spaces[players]),
            piles=[0] * (3 * len(ISLANDS)),
            pool=[box.pack.basics.tickets] * 3,
            points=[0] * (PLACES * players),
        )

    @property
    def festival_island(self) -> int:
        return self.box.island_of(self.active)

    @property
    def next_prize(self) -> int:
        """What the next seat to stop at the active festival scores."""
        points = self.box.festivals[self.active].points
        return points[len(self.arrivals)] if len(self.arrivals) < len(points) else 0

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return self.box.neighbours(self.typhoons)

    def scores(self) -> list[int]:
        starts = self.head_start or (0,) * self.players
        return [sum(self.points[PLACES * seat : PLACES * (seat + 1)], start) for seat, start in enumerate(starts)]

    def give(self, seat: int, colour: int, count: int) -> None:
        """Tickets go to a seat's hand, in everyone's sight."""
        self.hands[3 * seat + colour] += count
        self.known[3 * seat + colour] += count
