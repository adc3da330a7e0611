"""Whether a unit is honest, and how many banners it shows. All of it works on a seat's view too."""

from enum import Enum

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.pack import Benefit, Bonus, BuildingEntry
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.terms import DEFEND, SYMBOLS, Action


class Flaw(Enum):
    """What makes a play a bluff."""

    DIE = 1
    BOLSTER = 2
    TARGET = 3
    UNBOLSTERED = 4
    """The target would suit it only with a second die."""


def is_behind(state: State, seat: int) -> bool:
    """Cubes won in this round's showdowns do not count yet, so the order of the two villages changes nothing."""
    return state.cubes_before[seat] < state.cubes_before[1 - seat]


def benefits(state: State, seat: int, does: Benefit) -> list[BuildingEntry]:
    """The seat's buildings that give that benefit just now."""
    entries = map(state.box.buildings.__getitem__, state.built[seat])
    return [entry for entry in entries if entry.does == does and (not entry.when or is_behind(state, seat))]


def benefit(state: State, seat: int, does: Benefit) -> int:
    return sum(entry.amount for entry in benefits(state, seat, does)) if state.built[seat] else 0


def suits(state: State, seat: int, card: int, symbol: int) -> bool:
    """Whether one of the seat's dice is right for that unit."""
    if symbol in state.box.faces[card].symbols:
        return True
    return bool(state.built[seat]) and any(entry.symbol == SYMBOLS[symbol] for entry in benefits(state, seat, "wild"))


def flaw(state: State, unit: Unit) -> Flaw | None:
    """Why the unit is a bluff, if it is one."""
    face = state.box.faces[unit.card]
    if not unit.dice:
        return None
    if not suits(state, unit.seat, unit.card, unit.symbol):
        return Flaw.DIE
    if unit.dice == 2 and not face.bolsters:
        return Flaw.BOLSTER
    if unit.aim in face.actions[unit.dice]:
        return None
    return Flaw.UNBOLSTERED if unit.aim in face.actions[2] else Flaw.TARGET


def needs_its_bolster(state: State, unit: Unit) -> bool:
    """Whether an honest unit could have its target only with two dice."""
    return unit.aim not in state.box.faces[unit.card].actions[1]


def action(state: State, unit: Unit) -> Action:
    """What an honest unit does to its target."""
    return state.box.faces[unit.card].actions[2][unit.aim]


def banners(state: State, unit: Unit, opponent: Unit | None = None) -> int:
    """As things stand, or in a duel with `opponent`. It depends on no face-down card but these two."""
    face = state.box.faces[unit.card]
    bonus = face.entry.bonus
    earned = bonus.banners if bonus and _holds(state, bonus, unit, opponent) else 0
    return face.banners[unit.dice] + unit.extra + earned


def side_bonus(state: State, village: int, seat: int) -> int:
    """What a seat's buildings add to its units at a village, if it has any there."""
    return benefit(state, seat, "defence" if seat == village else "assault")


def side_banners(state: State, village: int, seat: int) -> int:
    units = state.at_village(village, seat)
    return sum(banners(state, unit) for unit in units) + side_bonus(state, village, seat) if units else 0


def _holds(state: State, bonus: Bonus, unit: Unit, opponent: Unit | None) -> bool:
    village = unit.village
    if bonus.when == "behind":
        return is_behind(state, unit.seat)
    if bonus.when == "duelling":
        return opponent is not None
    if bonus.when == "against":
        attackers = state.at_village(village, 1 - unit.seat) if unit.aim == DEFEND else ()
        seen = [*(other for other in attackers if other.face_up), *filter(None, [opponent])]
        return any(other.card >= 0 and bonus.symbol in state.box.faces[other.card].entry.dice for other in seen)
    if village == NOBODY:
        return False
    if bonus.when == "building":
        return state.sites[village] != NOBODY
    has_company = any(other.number != unit.number for other in state.at_village(village, unit.seat))
    return has_company == (bonus.when == "together")
