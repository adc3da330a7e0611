"""The exact chances of the next roll, for teaching. They work on a view's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from festival_desktop.games.heroes_of_the_reef.attempts import aim, kept_dice
from festival_desktop.games.heroes_of_the_reef.matching import NO_DICE, Target, spread
from festival_desktop.games.heroes_of_the_reef.state import State
from festival_desktop.games.heroes_of_the_reef.terms import SIDES


@dataclass(frozen=True, slots=True)
class Odds:
    """What the dice will show, with those that are kept, before any is lost to danger."""

    complete: Fraction
    """That they match all that a challenge requires. It is 0 in a fight, as is `push`."""
    push: Fraction
    """That they match its Push It as well."""
    hits: Fraction
    """How many of a monster's spots, or of the required symbols, they will match on average."""
    danger: Fraction
    """That the roll has to be paid for."""


def chance_of_danger(state: State) -> Fraction:
    if state.boost("calm"):
        return Fraction(0)
    return Fraction(sum(marks > state.boost("guard") for marks in state.danger_faces), SIDES)


def odds_of(state: State, target: Target, rolled: Sequence[int], kept: int = NO_DICE) -> Odds:
    """For one roll of these kinds of dice. `kept` is the reach of the dice that are set aside."""
    ways, rolls = spread(target, kept, tuple(sorted(rolled))).items(), SIDES ** len(rolled)
    challenge = ways if target.push else ()
    return Odds(
        Fraction(sum(count for reach, count in challenge if target.completes(reach)), rolls),
        Fraction(sum(count for reach, count in challenge if target.pushes(reach)), rolls),
        Fraction(sum(count * target.count(reach) for reach, count in ways), rolls),
        chance_of_danger(state),
    )


def next_roll(state: State) -> Odds | None:
    """For the dice chosen so far, or after a roll for those that are not kept. None outside an attempt."""
    if not state.is_attempting:
        return None
    target = aim(state)
    if not state.faces:
        return odds_of(state, target, state.tray + state.draft)
    kept = kept_dice(state)
    rolled = [die for at, die in enumerate(state.tray) if at not in kept]
    return odds_of(state, target, rolled, target.reach(state.tray, state.faces, kept))
