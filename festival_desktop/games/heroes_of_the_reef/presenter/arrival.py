"""What a seat would have to roll with by the time that it chooses its dice, for the odds in a preview."""

from collections.abc import Iterator
from itertools import islice

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Automatic, Context
from festival_desktop.games.heroes_of_the_reef.rules import secrets
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import ChooseTrait, OfferPower
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import ChooseDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import Act, Place

_MOST_WAYS = 60


def before_rolling(seen: State, seat: int, card: int, move: Choice | None = None) -> list[State]:
    """Each way of taking what `move` to an arena gives, and then what attempting that challenge sets off.

    `seen` is the seat's view. Whatever takes a card to be bought, drawn or played is left out.
    """
    state, context = seen.copy(), Context(Chance(0), telling=False)
    secrets.fill(state, context.chance)
    state.agenda = []
    if move:
        Place(seat).settle(state, seat, move, context)
    ways: dict[object, State] = {}
    for arrived in islice(_ways(state, context), _MOST_WAYS):
        arrived.islands[seat], arrived.hands[seat] = arrived.box.arena_of[card], (card,)
        attempts.begin_challenge(arrived, seat, card, context)
        for way in islice(_ways(arrived, context), _MOST_WAYS):
            ways.setdefault((way.active[seat], way.most_dice(seat), way.shells[seat], *way.boosts), way)
    return list(ways.values())


def _ways(state: State, context: Context) -> Iterator[State]:
    while state.agenda and not isinstance(step := state.agenda.pop(), Act | attempts.Commit):
        if isinstance(step, Automatic):
            step.run(state, context)
        elif isinstance(step, ChooseDie | ChooseTrait | OfferPower):
            for option in step.options(state, step.seat):
                branch = state.copy()
                step.resolve(branch, step.seat, option, context)  # type: ignore[arg-type]
                yield from _ways(branch, context)
            return
    yield state
