"""The game's nouns, and how the journal speaks of a unit."""

from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.strength import Flaw
from festival_desktop.games.bones_and_banners.terms import LOST_PILE

SYMBOL_NAMES = (say("Boot"), say("Sword"), say("Shield"), say("Bow"), say("Horse"), say("Mystic"))
ONE_OF_KIND = (say("a unit"), say("a building"), say("an advisor"))
_CANNOT = (
    say("it cannot attack a village"),
    say("it cannot defend a village"),
    say("it cannot slay or duel"),
    say("it cannot protect"),
    say("it cannot revive"),
)


def banners(count: int) -> Message:
    return say_count("{n} banner", "{n} banners", count)


def units(count: int) -> Message:
    return say_count("{n} unit", "{n} units", count)


def dice(symbol: int, count: int) -> Message:
    return say_count("a {symbol} die", "{n} {symbol} dice", count, symbol=SYMBOL_NAMES[symbol])


def named(state: State, unit: Unit) -> Message:
    """It gives the card only if that is face up."""
    if unit.face_up:
        return say("unit {number} ({card})", number=unit.number, card=state.box.names[unit.card])
    return say("unit {number}", number=unit.number)


def owned(state: State, unit: Unit) -> Message:
    return say("{who}’s {unit}", who=Who(unit.seat), unit=named(state, unit))


def village(seat: int) -> Message:
    return say("{who}’s village", who=Who(seat))


def target(state: State, unit: Unit) -> Message:
    if unit.village != NOBODY:
        return village(unit.village)
    if unit.aim == LOST_PILE:
        return say("the Lost Pile")
    other = state.unit(unit.target)
    return owned(state, other) if other else say("a unit that is gone")


def flaw_text(unit: Unit, flaw: Flaw) -> Message:
    if flaw is Flaw.UNBOLSTERED:
        return say("it needs two dice for that target")
    if flaw is Flaw.DIE:
        return say("a {symbol} die does not suit it", symbol=SYMBOL_NAMES[unit.symbol])
    return say("it cannot be bolstered") if flaw is Flaw.BOLSTER else _CANNOT[unit.aim]
