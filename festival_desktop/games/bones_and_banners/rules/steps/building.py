"""The Building phase, and what becomes of a building under way."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Move
from festival_desktop.games.bones_and_banners.rules import army, moves
from festival_desktop.games.bones_and_banners.rules.moves import CardMove
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask
from festival_desktop.games.bones_and_banners.terms import BUILDING, CONSTRUCTION


class BeginBuilding(Automatic[State], tag="begin-building"):
    def run(self, state: State, context: Context) -> None:
        state.phase = CONSTRUCTION
        state.push(Build(state.initiative), Build(1 - state.initiative))


class Build(Ask, tag="build"):
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if state.hands[self.seat][BUILDING] else ()

    def own_options(self, state: State, seat: int) -> list[Move]:
        return [*(state.box.builds[card] for card in dict.fromkeys(state.hands[seat][BUILDING])), moves.PASS]

    def answer(self, state: State, seat: int, move: Move, context: Context) -> None:
        if isinstance(move, CardMove):
            state.hands[seat][BUILDING].remove(move.card)
            state.sites[seat] = move.card
            context.tell("building-started", seat, say("{who} starts a building, face down.", who=Who(seat)))
        else:
            context.tell("built-nothing", seat, say("{who} builds nothing.", who=Who(seat)), Weight.MINOR)

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        return say("This is the Building phase: start one building from your hand, or none.")


def capture(state: State, village: int, context: Context) -> None:
    """The attacker has won there."""
    card, taker = state.sites[village], 1 - village
    if card != NOBODY:
        state.sites[village] = NOBODY
        army.bring_to_light(state, village, card)
        army.take_in_hand(state, taker, card, seen=True)
        context.reveal()
        told = say("{who} carries off the building that was under way.", who=Who(taker))
        context.tell("building-captured", taker, told, Weight.MAJOR)
        private = say("It is {card}.", card=state.box.names[card])
        context.tell("building-kept-secret", taker, say("It stays face down."), Weight.MINOR, private)


class FinishBuilding(Automatic[State], tag="finish-building"):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat, card = self.seat, state.sites[self.seat]
        if card != NOBODY:
            state.sites[seat] = NOBODY
            state.built[seat].append(card)
            army.bring_to_light(state, seat, card)
            context.reveal()
            told = say("{who} finishes building {card}.", who=Who(seat), card=state.box.names[card])
            context.tell("building-finished", seat, told, Weight.MAJOR)
