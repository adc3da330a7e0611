"""Rounds, the Festival deck, the turn marker and the end of the game."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.game import best_seats
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.finale import OfferFinales, PayFinale
from festival_desktop.games.festival.rules.locations import Travel
from festival_desktop.games.festival.rules.state import State


def turn_order(state: State) -> list[int]:
    return [(state.marker + step) % state.players for step in range(state.players)]


def leaders(state: State) -> tuple[int, ...]:
    """Most points; in a tie, most Palace cards."""
    return best_seats([(state.score(seat), state.powers[seat].bit_count()) for seat in range(state.players)])


def is_last_festival(state: State) -> bool:
    return state.festivals >= state.box.basics.festivals


class SetUp(Automatic[State], tag="set-up"):
    def run(self, state: State, context: Context) -> None:
        for deck in (state.deck, state.festival_deck, state.palace_deck, state.finale_deck):
            context.chance.shuffle(deck)
        state.push(BeginRound())


class BeginRound(Automatic[State], tag="begin-round"):
    def run(self, state: State, context: Context) -> None:
        state.round += 1
        if context.telling:
            context.tell("round-began", None, say("Round {round}", round=state.round), Weight.HEADING)
        if state.round <= state.box.basics.quiet_rounds or state.today == FESTIVAL:
            state.today = NOBODY
        else:
            self._turn_card(state, context)
        state.push(*map(Travel, turn_order(state)), *([OfferFinales()] if state.today == FESTIVAL else []), EndRound())

    @staticmethod
    def _turn_card(state: State, context: Context) -> None:
        context.reveal()
        state.today = state.festival_deck.pop()
        state.turned.append(state.today)
        if state.today != FESTIVAL:
            context.tell("preparation", None, say("Preparation: there is no Festival this round."), Weight.MINOR)
        elif is_last_festival(state):
            context.tell(
                "last-festival-began", None, say("The last Festival begins! Everyone has one more turn."), Weight.MAJOR
            )
        else:
            told = say_count(
                "A Festival begins! {n} stage opens.", "A Festival begins! {n} stages open.", state.players - 1
            )
            context.tell("festival-began", None, told, Weight.MAJOR)


class EndRound(Automatic[State], tag="end-round"):
    def run(self, state: State, context: Context) -> None:
        if is_last_festival(state) or context.cuts_short(state, state.round):
            context.tell("finale-began", None, say("The Finale"), Weight.HEADING)
            state.push(
                *[PayFinale(seat, card) for seat in turn_order(state) for card in state.finales[seat]],
                AnnounceWinners(),
            )
            return
        if context.telling:
            context.tally(state.round, [state.score(seat) for seat in range(state.players)])
        if state.today == FESTIVAL:
            state.stages, state.marker = [], min(turn_order(state), key=state.score)
            told = say("{who} has the fewest points, and now goes first.", who=Who(state.marker))
            context.tell("marker-moved", state.marker, told)
        state.push(BeginRound())


class AnnounceWinners(Automatic[State], tag="announce-winners"):
    def run(self, state: State, context: Context) -> None:
        scores, winners = [state.score(seat) for seat in range(state.players)], leaders(state)
        context.tally(state.round, scores)
        if scores.count(max(scores)) > len(winners):
            context.tell("tie-broken", None, say("The tie goes to the most Palace cards."))
        context.announce_winners(winners, max(scores))
