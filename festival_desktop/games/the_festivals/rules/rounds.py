"""Set-up, the three phases of a round, and the end of the game."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.game import best_seats
from festival_desktop.engine.messages import Who, say
from festival_desktop.engine.steps import Automatic, Context
from festival_desktop.games.the_festivals.rules.action import NextTurn
from festival_desktop.games.the_festivals.rules.planning import Bid, ShowBids
from festival_desktop.games.the_festivals.rules.refresh import (
    ChangeFestival,
    GatherTickets,
    OfferTyphoon,
    announce_festival,
)
from festival_desktop.games.the_festivals.rules.state import State


def leaders(state: State) -> tuple[int, ...]:
    return best_seats(state.scores())


class SetUp(Automatic[State], tag="set-up"):
    def run(self, state: State, context: Context) -> None:
        seating, festivals = state.box.seating[state.players], [state.active, *state.deck]
        context.chance.shuffle(festivals)
        state.active, state.deck = festivals.pop(), festivals
        for colour in range(3):
            state.pool[colour] -= seating.of_each_colour * state.players
            for seat in range(state.players):
                state.give(seat, colour, seating.of_each_colour)
        bag = [colour for colour, count in enumerate(state.pool) for _ in range(count)]
        for seat in range(state.players):
            state.unknown[seat] = seating.at_random
            for _ in range(seating.at_random):
                colour = bag.pop(context.chance.below(len(bag)))
                state.pool[colour] -= 1
                state.hands[3 * seat + colour] += 1
        announce_festival(state, context)
        state.push(BeginRound())


class BeginRound(Automatic[State], tag="begin-round"):
    def run(self, state: State, context: Context) -> None:
        if state.round:
            state.airplane = (state.airplane + 1) % state.players
        state.round += 1
        state.bidding = list(range(state.players))
        context.tell("round-began", None, say("Round {round}", round=state.round), Weight.HEADING)
        told = say("{who} holds the airplane.", who=Who(state.airplane))
        context.tell("airplane", state.airplane, told, Weight.MINOR)
        state.push(Bid(), ShowBids(), NextTurn(), EndRound())


class EndRound(Automatic[State], tag="end-round"):
    def run(self, state: State, context: Context) -> None:
        scores, ahead = state.scores(), leaders(state)
        context.tally(state.round, scores)
        reached = max(scores) >= state.box.seating[state.players].target
        if not state.deck or (reached and len(ahead) == 1):
            if not reached:
                context.tell("festivals-over", None, say("That was the last festival."))
            context.announce_winners(ahead, max(scores))
            return
        if context.cuts_short(state, state.round):
            context.announce_winners(ahead, max(scores))
            return
        if reached:
            told = say("The target is reached, but the lead is tied: play goes on.")
            context.tell("lead-tied", None, told, Weight.MAJOR)
        state.push(GatherTickets(), ChangeFestival(), *([OfferTyphoon()] if state.typhoons else []), BeginRound())
