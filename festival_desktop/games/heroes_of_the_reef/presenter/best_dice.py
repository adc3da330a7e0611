"""Which of a seat's ready dice would do best. The chances themselves come from the rules."""

from collections.abc import Sequence
from itertools import combinations

from festival_desktop.games.heroes_of_the_reef.presenter.arrival import before_rolling
from festival_desktop.games.heroes_of_the_reef.presenter.odds import Odds, odds_of
from festival_desktop.games.heroes_of_the_reef.rules.matching import Target
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.challenges import challenge_target
from festival_desktop.games.heroes_of_the_reef.terms import SIDES


def in_order(target: Target, dice: Sequence[int]) -> list[int]:
    """Each is the likeliest to match what those before it leave open."""
    wanted, left, order = {at: 1.0 for side in target.sides for at in side}, sorted(dice, reverse=True), []

    def chance(die: int, at: int) -> float:
        return sum(fit >> at & 1 for face in range(SIDES) for fit in target.fitting(die, face)) / SIDES

    chances = {die: {at: chance(die, at) for at in wanted} for die in set(dice)}
    while left:
        order.append(die := max(left, key=lambda die: sum(wanted[at] * chances[die][at] for at in wanted)))
        left.remove(die)
        wanted = {at: share * max(0.1, 1 - chances[die][at]) for at, share in wanted.items()}
    return order


def top_dice(state: State, seat: int, target: Target) -> tuple[int, Odds]:
    """As `best_dice`, for those of the highest levels: trying every choice against a monster would take too long."""
    dice = sorted(state.active[seat], reverse=True)[: state.most_dice(seat)]
    return len(dice), odds_of(state, target, dice, shells=state.shells[seat])


def best_dice(state: State, seat: int, target: Target) -> tuple[int, Odds]:
    """How many ready dice the seat may roll without fruit, and the odds of one roll of the best such."""
    ready = state.active[seat]
    count = min(len(ready), state.most_dice(seat))
    each = (
        odds_of(state, target, dice, shells=state.shells[seat]) for dice in dict.fromkeys(combinations(ready, count))
    )
    return count, max(each, key=lambda odds: (odds.complete, odds.push))


def prospect(state: State, seat: int, card: int, move: Choice | None = None) -> tuple[int, Odds]:
    """As `best_dice`, once that challenge has been begun, and with `move`, after what going there gives."""
    target = challenge_target(state.box, card)
    each = (best_dice(way, seat, target) for way in before_rolling(state, seat, card, move))
    return max(each, key=lambda found: (found[1].complete, found[1].push))
