"""A game of Bones & Banners at one moment."""

from dataclasses import dataclass
from typing import NamedTuple

from festival_desktop.engine.steps import NOBODY, BaseState
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.terms import ATTACK, DEFEND, KINDS, RALLY, SEATS


class Unit(NamedTuple):
    """A unit on the table. All but its card is public."""

    number: int
    """What the journal and the moves call it."""
    seat: int
    card: int
    symbol: int
    dice: int
    """1, or 2 if it is bolstered, or 0 if it has stayed from a stalemate."""
    aim: int
    target: int = NOBODY
    """The number of the unit at which it is aimed, for as long as that is on the table."""
    face_up: bool = False
    spied: bool = False
    """The rival has looked at it."""
    extra: int = 0
    """Banners that were added for this round."""
    acted: bool = False
    stays: bool = False
    """It is in a stalemate."""

    @property
    def village(self) -> int:
        """The seat whose village it contests, or NOBODY."""
        return self.seat if self.aim == DEFEND else 1 - self.seat if self.aim == ATTACK else NOBODY


@dataclass(slots=True)
class State(BaseState):
    box: Box
    round: int
    phase: int
    initiative: int
    cubes: list[int]
    attack_cubes: list[int]
    """How many of each seat's cubes were won by attacking."""
    cubes_before: list[int]
    """As the round began."""
    idle_rounds: int
    decks: list[list[int]]
    """The part of each Army Deck that is above its Shuffle card."""
    unders: list[list[int]]
    """The part that is under it, sorted: it is shuffled before any of it is drawn."""
    hands: list[list[list[int]]]
    """For each seat and each kind of card."""
    known: list[list[int]]
    """Cards that the rival knows a seat to have somewhere out of sight."""
    seen_under: list[list[int]]
    """Those among them that went under the Shuffle card in the open."""
    piles: list[list[int]]
    tableau: list[list[int]]
    lost: list[int]
    faces: list[int]
    """The symbol on each die."""
    holders: list[int]
    """The seat that has picked each die, or NOBODY."""
    used: list[bool]
    units: list[Unit]
    """In the order in which they were played."""
    sites: list[int]
    """The building under way at each village, or NOBODY."""
    built: list[list[int]]
    resting: list[bool]
    """The seat has passed in every window for the rest of the round."""
    drawn: int
    """The card that a seat has drawn from a pile, and has yet to keep or swap."""
    acting: int
    """The number of the unit that is acting in the scuffle."""
    contested: int
    """The village whose showdown is going on."""
    drafter: int
    """The seat that is putting a choice together from the next four fields, which only it can see."""
    picked: list[int]
    bolstering: bool
    invoked: int
    subject: int

    @classmethod
    def new(cls, box: Box) -> "State":
        return cls(
            box=box,
            agenda=[],
            round=0,
            phase=RALLY,
            initiative=0,
            cubes=[0, 0],
            attack_cubes=[0, 0],
            cubes_before=[0, 0],
            idle_rounds=0,
            decks=[list(box.army) for _ in SEATS],
            unders=[[], []],
            hands=[[[] for _ in KINDS] for _ in SEATS],
            known=[list(box.army) for _ in SEATS],
            seen_under=[[], []],
            piles=[list(pile) for pile in box.piles],
            tableau=[[] for _ in KINDS],
            lost=[],
            faces=[],
            holders=[],
            used=[],
            units=[],
            sites=[NOBODY, NOBODY],
            built=[[], []],
            resting=[False, False],
            drawn=NOBODY,
            acting=NOBODY,
            contested=NOBODY,
            drafter=NOBODY,
            picked=[],
            bolstering=False,
            invoked=NOBODY,
            subject=NOBODY,
        )

    def clear_draft(self) -> None:
        self.drafter = self.invoked = self.subject = NOBODY
        self.picked, self.bolstering = [], False

    def unit(self, number: int) -> Unit | None:
        for unit in self.units:
            if unit.number == number:
                return unit
        return None

    def update(self, unit: Unit) -> Unit:
        """Put a changed unit in place of the one with its number."""
        self.units = [unit if old.number == unit.number else old for old in self.units]
        return unit

    def at_village(self, village: int, seat: int) -> list[Unit]:
        aim = DEFEND if seat == village else ATTACK
        return [unit for unit in self.units if unit.seat == seat and unit.aim == aim]

    def ready_dice(self, seat: int) -> list[int]:
        """The symbols of the dice that a seat has picked and not yet used, in the order in which they act."""
        faces, used = self.faces, self.used
        ready = [faces[die] for die, holder in enumerate(self.holders) if holder == seat and not used[die]]
        ready.sort()
        return ready

    def dice(self, holder: int, symbol: int, used: bool = False) -> list[int]:
        holders, spent = self.holders, self.used
        return [
            die
            for die, face in enumerate(self.faces)
            if face == symbol and holders[die] == holder and spent[die] == used
        ]
