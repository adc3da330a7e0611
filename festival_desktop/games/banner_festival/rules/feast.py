"""The feast, which turns fruit into profit."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Who, say
from festival_desktop.engine.steps import Automatic, Context
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.state import State


def feast_profits(fruit: Sequence[int]) -> list[int]:
    """Those with the most get a profit for each fruit; the rest get half of that, rounded up."""
    most = max(fruit)
    return [count if count == most else (count + 1) // 2 for count in fruit]


class Feast(Automatic[State], tag="feast"):
    final: bool

    def run(self, state: State, context: Context) -> None:
        if not self.final:
            context.tell("feast-began", None, say("The fruit pool is empty: a feast begins!"), Weight.MAJOR)
        elif any(state.fruit):
            context.tell("closing-feast-began", None, say("The closing feast begins."), Weight.MAJOR)
        meals = [Eat(seat, profit) for seat, profit in enumerate(feast_profits(state.fruit)) if profit]
        state.push(*meals, *([] if self.final else [RefillPool()]))


class Eat(Automatic[State], tag="eat"):
    seat: int
    profit: int

    def run(self, state: State, context: Context) -> None:
        eaten, state.fruit[self.seat] = state.fruit[self.seat], 0
        state.feast_profit[self.seat] += self.profit
        if context.telling:
            fruit = wording.fruit(eaten)
            told = say(
                "{who} feasted on {fruit}: +{profit} profit.", who=Who(self.seat), fruit=fruit, profit=self.profit
            )
            context.tell("feasted", self.seat, told)


class RefillPool(Automatic[State], tag="refill-pool"):
    def run(self, state: State, context: Context) -> None:
        state.pool = state.box.seating[state.players].pool
        told = say("The pool was refilled with {fruit}.", fruit=wording.fruit(state.pool))
        context.tell("pool-refilled", None, told, Weight.MINOR)
