"""Whether a unit is honest, and how many banners it shows. All of it works on a seat's view too."""

from enum import Enum

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.pack import Benefit, Bonus, BuildingPart
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.terms import ATTACK, DEFEND, SYMBOLS, Action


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


def benefits(state: State, seat: int, does: Benefit) -> list[BuildingPart]:
    """The parts of the seat's buildings that give that benefit just now."""
    return [
        part
        for card in state.built[seat]
        for part in state.box.benefits[card]
        if part.does == does and (not part.when or is_behind(state, seat))
    ]


def benefit(state: State, seat: int, does: Benefit) -> int:
    return sum(part.amount for part in benefits(state, seat, does)) if state.built[seat] else 0


def suits(state: State, seat: int, card: int, symbol: int) -> bool:
    """Whether one of the seat's dice is right for that unit."""
    if symbol in state.box.faces[card].symbols:
        return True
    return bool(state.built[seat]) and any(part.symbol == SYMBOLS[symbol] for part in benefits(state, seat, "wild"))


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
    total = face.banners[unit.dice] + unit.extra
    for bonus in face.bonuses:
        if _holds(state, bonus, unit, opponent):
            total += bonus.banners
    return total


def is_immune(state: State, unit: Unit, attack: Action) -> bool:
    return attack in state.box.faces[unit.card].immune[unit.dice]


def side_bonus(state: State, village: int, seat: int) -> int:
    """What a seat's buildings add to its units at a village, if it has any there."""
    return benefit(state, seat, "defence" if seat == village else "assault")


def side_banners(state: State, village: int, seat: int) -> int:
    units = state.at_village(village, seat)
    return sum(banners(state, unit) for unit in units) + side_bonus(state, village, seat) if units else 0


def _holds(state: State, bonus: Bonus, unit: Unit, opponent: Unit | None) -> bool:
    match bonus.when:
        case "against":
            attackers = state.at_village(unit.seat, 1 - unit.seat) if unit.aim == DEFEND else ()
            seen = [*(other for other in attackers if other.face_up), *filter(None, [opponent])]
            return any(other.card >= 0 and bonus.symbol in state.box.faces[other.card].entry.dice for other in seen)
        case "behind" | "ahead":
            return is_behind(state, unit.seat if bonus.when == "behind" else 1 - unit.seat)
        case "duelling":
            return opponent is not None
        case "initiative":
            return state.initiative == unit.seat
    return unit.village != NOBODY and _holds_at_village(state, bonus, unit)


def _holds_at_village(state: State, bonus: Bonus, unit: Unit) -> bool:
    if bonus.when == "building":
        return state.sites[unit.village] != NOBODY
    if bonus.when in ("attacking", "defending"):
        return (unit.aim == ATTACK) == (bonus.when == "attacking")
    has_company = any(other.number != unit.number for other in state.at_village(unit.village, unit.seat))
    return has_company == (bonus.when == "together")
