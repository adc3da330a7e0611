"""The windows for advisors: before the scuffle, after its reveal, after its last action, and in each showdown."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import Automatic, Context, Move, Step
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask, usable_buildings
from festival_desktop.games.bones_and_banners.terms import ADVISOR


def is_asked(state: State, seat: int) -> bool:
    """Any advisor counts, useful or not, so that being asked tells nothing."""
    if state.resting[seat]:
        return False
    if state.hands[seat][ADVISOR]:
        return True
    cards = usable_buildings(state, seat)
    return bool(cards) and any(
        part.does in deeds.ON_UNITS and deeds.options(state, seat, part)
        for card in cards
        for part in state.box.deeds[card]
    )


class Window(Automatic[State], tag="window"):
    """It comes round to `seat`, after that many passes in a row."""

    seat: int
    passes: int = 0

    def run(self, state: State, context: Context) -> None:
        if self.passes < 2:
            asked = is_asked(state, self.seat)
            state.push(Intervene(self.seat, self.passes) if asked else Window(1 - self.seat, self.passes + 1))


class Intervene(Ask, tag="intervene"):
    """Everyone knows who holds an advisor, so a seat can pass without looking at its hand."""

    private = False
    seat: int
    passes: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def own_options(self, state: State, seat: int) -> list[Move]:
        return [moves.PASS, moves.PASS_ROUND]

    def after_deed(self) -> Step:
        return Window(1 - self.seat)

    def answer(self, state: State, seat: int, move: Move, context: Context) -> None:
        state.resting[seat] = move == moves.PASS_ROUND
        state.push(Window(1 - seat, self.passes + 1))
        if not context.telling:
            return
        if state.resting[seat]:
            told = say("{who} passes for the rest of the round.", who=Who(seat))
            context.tell("passed-round", seat, told, Weight.MINOR)
        else:
            context.tell("passed", seat, say("{who} passes.", who=Who(seat)), Weight.MINOR)

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        return say("Only an advisor or a building’s action can be used just now. Use one, or pass.")
