"""The Strategy phase: roll the pool, and pick dice in turn."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Move
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.moves import Numbered
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask
from festival_desktop.games.bones_and_banners.terms import STRATEGY, SYMBOLS


class RollDice(Automatic[State], tag="roll-dice"):
    def run(self, state: State, context: Context) -> None:
        count, seat = 2 * state.box.basics.dice_each, state.initiative
        state.phase = STRATEGY
        state.faces = sorted([context.chance.below(len(SYMBOLS)) for _ in range(count)])
        state.holders, state.used = [NOBODY] * count, [False] * count
        if context.telling:
            rolled = tuple(wording.SYMBOL_NAMES[face] for face in state.faces)
            context.tell("rolled", seat, say("{who} rolls {dice}.", who=Who(seat), dice=rolled), Weight.MINOR)
        state.push(PickDie(seat))


class PickDie(Ask, tag="pick-die"):
    private = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if NOBODY in state.holders else ()

    def own_options(self, state: State, seat: int) -> list[Move]:
        return [moves.PICK_DIE[symbol] for symbol in dict.fromkeys(state.ready_dice(NOBODY))]

    def usual(self, state: State, seat: int) -> Move | None:
        """An advisor can wait until the dice are used."""
        first, *others = self.own_options(state, seat)
        return None if others else first

    def answer(self, state: State, seat: int, move: Numbered, context: Context) -> None:
        state.holders[state.dice(NOBODY, move.number)[0]] = seat
        if context.telling:
            told = say("{who} picks {die}.", who=Who(seat), die=wording.dice(move.number, 1))
            context.tell("die-picked", seat, told, Weight.MINOR)
        state.push(PickDie(1 - seat))

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        if verb == "pick":
            return say("No such die is left in the pool.")
        return say("Pick a die from the pool first. Units are played once every die has been picked.")
