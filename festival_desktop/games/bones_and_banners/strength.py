"""Whether a unit is honest, and how many banners it shows. All of it works on a seat's view too."""

from collections.abc import Sequence
from enum import Enum

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.pack import Benefit, Bonus, BuildingEntry
from festival_desktop.games.bones_and_banners.state import State, Unit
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


def is_wild(state: State, seat: int, symbol: int) -> bool:
    return bool(state.built[seat]) and any(entry.symbol == SYMBOLS[symbol] for entry in benefits(state, seat, "wild"))


def flaw(state: State, unit: Unit) -> Flaw | None:
    """Why the unit is a bluff, if it is one."""
    face = state.box.faces[unit.card]
    if not unit.dice:
        return None
    if unit.symbol not in face.symbols and not is_wild(state, unit.seat, unit.symbol):
        return Flaw.DIE
    if unit.dice == 2 and not face.bolsters:
        return Flaw.BOLSTER
    if unit.aim in face.actions[unit.dice]:
        return None
    return Flaw.UNBOLSTERED if unit.aim in face.actions[2] else Flaw.TARGET


def action(state: State, unit: Unit) -> Action:
    """What an honest unit does to its target."""
    return state.box.faces[unit.card].actions[2][unit.aim]


def banners(state: State, unit: Unit, opponent: Unit | None = None) -> int:
    """In a duel with `opponent`, or with none, at the unit's village."""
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
    if bonus.when == "behind":
        return is_behind(state, unit.seat)
    if opponent:
        return bonus.when == "duelling" or (bonus.when == "against" and _shows(state, [opponent], bonus))
    village = unit.village
    if village == NOBODY or bonus.when == "duelling":
        return False
    if bonus.when == "against":
        return unit.aim == DEFEND and _shows(state, state.at_village(village, 1 - unit.seat), bonus)
    if bonus.when == "building":
        return state.sites[village] != NOBODY
    has_company = any(other.number != unit.number for other in state.at_village(village, unit.seat))
    return has_company == (bonus.when == "together")


def _shows(state: State, units: Sequence[Unit], bonus: Bonus) -> bool:
    return any(unit.card >= 0 and bonus.symbol in state.box.faces[unit.card].entry.dice for unit in units)
