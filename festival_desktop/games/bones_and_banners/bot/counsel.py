"""When a bot plays an advisor or uses a building: when that gains more than keeping the card is worth."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN, NOBODY, Context, Move
from festival_desktop.games.bones_and_banners.bot.forecast import Forecast
from festival_desktop.games.bones_and_banners.bot.planning import Planner
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.moves import Invoke, Numbered, Subject
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.strength import suits
from festival_desktop.games.bones_and_banners.terms import CONSTRUCTION, SCUFFLE, SHOWDOWN, TACTICAL, UNIT

Use = tuple[float, tuple[Move, ...]]

_BEST_IN = {
    "add-banners": (SCUFFLE, SHOWDOWN),
    "turn-die": (TACTICAL,),
    "peek": (TACTICAL,),
    "expose": (TACTICAL, CONSTRUCTION, SCUFFLE),
    "redirect": (CONSTRUCTION,),
    "withdraw": (TACTICAL, CONSTRUCTION, SCUFFLE, SHOWDOWN),
    "repel": (SCUFFLE, SHOWDOWN),
    "draw": (TACTICAL,),
}
"""The window before the scuffle belongs to the Building phase."""
SAVED = 0.15
"""What it is worth to have a unit back in hand."""
PATIENCE = 1.3
"""An advisor waits for a gain of this many times its worth, unless the game may end this round."""


def uses(planner: Planner, invokes: Sequence[Invoke]) -> Iterator[Use]:
    """Each way to use those cards, with its gain over keeping them."""
    state, seat = planner.state, planner.seat
    last_round = max(state.cubes) >= state.box.basics.cubes_to_win - 1
    for invoke in invokes:
        card, does = invoke.card, state.box.effects[invoke.card].does
        if state.phase not in _BEST_IN[does]:
            continue
        parts: tuple[Move, ...] = (invoke,)
        payment, cost = NOBODY, worth(state, card) * PATIENCE
        if card in state.box.buildings:
            payment = min(state.picked or state.hands[seat][UNIT], key=lambda held: worth(state, held))
            parts, cost = (invoke, state.box.pays[payment]), worth(state, payment)
        for gain, rest in _gains(planner, card, payment):
            yield gain - cost * (0.4 if last_round else 1), (*parts, *rest)


def _gains(planner: Planner, card: int, payment: int) -> Iterator[Use]:
    state, seat, effect = planner.state, planner.seat, planner.state.box.effects[card]
    dice, held = state.ready_dice(seat), len(state.hands[seat][UNIT]) - (payment != NOBODY)
    options = deeds.options(state, seat, card)
    if effect.does == "draw":
        idle = sum(not any(suits(state, seat, unit, die) for unit in state.hands[seat][UNIT]) for die in dice)
        yield 0.06 * effect.amount * idle, tuple(options)
    elif effect.does == "peek":
        yield 0.06 * sum(unit.card == HIDDEN for unit in state.units) * min(held, len(dice)), tuple(options)
    elif effect.does == "turn-die":
        before = _value(planner, dice)
        suited = {symbol for held in state.hands[seat][UNIT] for symbol in state.box.faces[held].symbols}
        for symbol in sorted(suited - {dice[0]}):
            gain = _value(planner, [symbol, *dice[1:]], payment) - before
            yield gain, (moves.TURN_DIE[dice[0]], moves.TURN_TO[symbol])
    else:
        yield from _gains_on_units(planner, card, options)


def _gains_on_units(planner: Planner, card: int, options: Sequence[Move]) -> Iterator[Use]:
    state, seat, forecast, does = planner.state, planner.seat, planner.forecast, planner.state.box.effects[card].does
    before = forecast.value(forecast.own)

    def gain(after: State) -> float:
        if does in ("expose", "repel"):
            return Forecast(after, seat, forecast.beliefs, forecast.looks_ahead).value(forecast.own) - before
        return forecast.value([unit for unit in after.units if unit.seat == seat]) - before

    for move in options:
        if isinstance(move, Subject):
            for last in deeds.options(state, seat, card, move.subject):
                yield gain(_after(state, seat, card, move.subject, last)), (move, last)
        elif does == "expose" and isinstance(move, Numbered):
            after = state.copy()
            after.units = [unit for unit in after.units if unit.number != move.number]
            yield (
                sum(chance for chance, _, honest in forecast.guesses[move.number] if not honest) * gain(after),
                (move,),
            )
        else:
            yield gain(_after(state, seat, card, NOBODY, move)) + SAVED * (does == "withdraw"), (move,)


def _after(state: State, seat: int, card: int, subject: int, move: Move) -> State:
    after = state.copy()
    deeds.carry_out(after, seat, card, subject, move, Context(Chance(0)))
    return after


def _value(planner: Planner, dice: Sequence[int], spare: int = NOBODY) -> float:
    plan = planner.best(dice, spare=spare)
    return plan.value if plan else 0
