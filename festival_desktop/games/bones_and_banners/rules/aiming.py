"""Where a unit may be aimed."""

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules.moves import AIM_ATTACK, AIM_DEFEND, AIM_LOST, Aim, at_unit
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.terms import FOE, FRIEND


def aims(state: State) -> list[Aim]:
    """Every target is legal for every unit: a wrong one is a bluff."""
    return [AIM_ATTACK, AIM_DEFEND, AIM_LOST, *[at_unit(unit.number) for unit in state.units]]


def aimed(state: State, unit: Unit, move: Aim) -> Unit:
    if other := state.unit(move.target):
        return unit._replace(aim=FRIEND if other.seat == unit.seat else FOE, target=other.number)
    return unit._replace(aim=move.aim, target=NOBODY)


def leads_to(state: State, start: int, end: int) -> bool:
    """Whether following the arrows from one unit reaches another. A unit leads to itself."""
    while start != end and (unit := state.unit(start)):
        start = unit.target
    return start == end


def new_aims(state: State, unit: Unit) -> list[Aim]:
    """The other targets that a unit on the table could have, without making a loop."""
    return [
        move
        for move in aims(state)
        if not leads_to(state, move.target, unit.number) and aimed(state, unit, move) != unit
    ]
