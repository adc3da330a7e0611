"""The kinds of move. A choice of several parts is a draft, which its last part settles."""

from functools import cache

from festival_desktop.engine.steps import NOBODY, Move, Plain
from festival_desktop.games.bones_and_banners.terms import ATTACK, DEFEND, KIND_IDS, LOST_PILE, SYMBOLS


class CardMove(Move):
    """Settles a decision with that card: taking, swapping for, building or reviving it."""

    card: int


class PickCard(Move):
    """Picks a unit in hand: to return, to play, or to pay with."""

    card: int
    draft = True
    secret = True


class Invoke(Move):
    """Begins to play an advisor, or to use a building's action."""

    card: int
    draft = True
    secret = True


class Subject(Move):
    """Picks the die to turn, by its symbol, or the unit to redirect."""

    subject: int
    draft = True
    secret = True


class Bolster(Move):
    draft = True


class Numbered(Move):
    """Settles a decision with a symbol, a kind of card, a unit's number or a count."""

    number: int


class Draw(Numbered):
    """From a deck or a pile, which is as plain as a button."""

    deliberate = True


class Aim(Move):
    """For a unit, `aim` is NOBODY: whether that is a friend or a foe depends on who aims."""

    aim: int
    target: int = NOBODY


BOLSTER = Bolster("bolster")
KEEP, PASS, PASS_ROUND, APPLY = Move("keep"), Plain("pass"), Plain("pass round"), Plain("apply")
AIM_ATTACK, AIM_DEFEND, AIM_LOST = Aim("attack", ATTACK), Aim("defend", DEFEND), Aim("at lost pile", LOST_PILE)
PICK_DIE = tuple(Numbered(f"pick {name}", symbol) for symbol, name in enumerate(SYMBOLS))
TURN_DIE = tuple(Subject(f"turn {name}", symbol) for symbol, name in enumerate(SYMBOLS))
TURN_TO = tuple(Numbered(f"to {name}", symbol) for symbol, name in enumerate(SYMBOLS))
RECRUIT = tuple(Draw(f"recruit {name}", kind) for kind, name in enumerate(KIND_IDS))


@cache
def draw(count: int) -> Numbered:
    return Draw(f"draw {count}", count)


@cache
def at_unit(number: int) -> Aim:
    return Aim(f"at unit {number}", NOBODY, number)


@cache
def on_unit(number: int) -> Numbered:
    return Numbered(f"on unit {number}", number)


@cache
def redirect(number: int) -> Subject:
    return Subject(f"redirect unit {number}", number)
