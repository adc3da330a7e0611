"""When a bot plays an advisor or uses a building: when that gains more than keeping the card is worth."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN, NOBODY, Context, Move
from festival_desktop.games.bones_and_banners.bot.forecast import Forecast
from festival_desktop.games.bones_and_banners.bot.planning import Planner
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.pack import Part
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.moves import Invoke, Numbered, Subject
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.parts import ChoosePart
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
    """Each way to begin using those cards, with its gain over keeping them. Later parts are weighed as things stand."""
    state, seat = planner.state, planner.seat
    last_round = max(state.cubes) >= state.box.basics.cubes_to_win - 1
    for invoke in invokes:
        card = invoke.card
        doable = [part for part in state.box.deeds[card] if deeds.options(state, seat, part)]
        if not any(state.phase in _BEST_IN[part.does] for part in doable):
            continue
        parts: tuple[Move, ...] = (invoke,)
        payment, cost = NOBODY, worth(state, card) * PATIENCE
        if card in state.box.buildings:
            payment = min(state.picked or state.hands[seat][UNIT], key=lambda held: worth(state, held))
            parts, cost = (invoke, state.box.pays[payment]), worth(state, payment)
        later = sum(max((gain for gain, _ in _gains(planner, card, part, payment)), default=0) for part in doable[1:])
        for gain, rest in _gains(planner, card, doable[0], payment):
            yield gain + later - cost * (0.4 if last_round else 1), (*parts, *rest)


def ways_on(planner: Planner, step: ChoosePart) -> Iterator[Use]:
    """The ways to do a later part of a card that is being used, each with its gain."""
    return _gains(planner, step.card, step.deed(planner.state), NOBODY)


def _gains(planner: Planner, card: int, effect: Part, payment: int) -> Iterator[Use]:
    state, seat = planner.state, planner.seat
    dice, held = state.ready_dice(seat), len(state.hands[seat][UNIT]) - (payment != NOBODY)
    options = deeds.options(state, seat, effect)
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
        yield from _gains_on_units(planner, card, effect, options)


def _gains_on_units(planner: Planner, card: int, effect: Part, options: Sequence[Move]) -> Iterator[Use]:
    state, seat, forecast, does = planner.state, planner.seat, planner.forecast, effect.does
    before = forecast.value(forecast.own)

    def gain(after: State) -> float:
        if does in ("expose", "repel"):
            return Forecast(after, seat, forecast.beliefs, forecast.looks_ahead).value(forecast.own) - before
        return forecast.value([unit for unit in after.units if unit.seat == seat]) - before

    for move in options:
        if isinstance(move, Subject):
            for last in deeds.options(state, seat, effect, move.subject):
                yield gain(_after(state, seat, card, effect, move.subject, last)), (move, last)
        elif does == "expose" and isinstance(move, Numbered):
            after = state.copy()
            after.units = [unit for unit in after.units if unit.number != move.number]
            yield (
                sum(chance for chance, _, honest in forecast.guesses[move.number] if not honest) * gain(after),
                (move,),
            )
        else:
            yield gain(_after(state, seat, card, effect, NOBODY, move)) + SAVED * (does == "withdraw"), (move,)


def _after(state: State, seat: int, card: int, effect: Part, subject: int, move: Move) -> State:
    after = state.copy()
    deeds.carry_out(after, seat, card, effect, subject, move, Context(Chance(0)))
    return after


def _value(planner: Planner, dice: Sequence[int], spare: int = NOBODY) -> float:
    plan = planner.best(dice, spare=spare)
    return plan.value if plan else 0
