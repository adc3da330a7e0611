"""The Rally: return any units, then draw."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import Context, Move
from festival_desktop.games.bones_and_banners.rules import army, moves, wording
from festival_desktop.games.bones_and_banners.rules.moves import Numbered
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask
from festival_desktop.games.bones_and_banners.rules.strength import benefit
from festival_desktop.games.bones_and_banners.terms import UNIT


def hand_limit(state: State, seat: int) -> int:
    return state.box.basics.hand_limit + benefit(state, seat, "rally")


def most_drawn(state: State, seat: int, returned: int) -> int:
    room = hand_limit(state, seat) - len(state.hands[seat][UNIT]) + returned
    allowance = state.box.basics.rally_draw + benefit(state, seat, "rally")
    return max(0, min(allowance, room, army.deck_size(state, seat) + returned))


class Rally(Ask, tag="rally"):
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def own_options(self, state: State, seat: int) -> list[Move]:
        hand, picked = state.hands[seat][UNIT], state.picked
        returns = [state.box.returns[card] for card in dict.fromkeys(hand) if hand.count(card) > picked.count(card)]
        return [*map(moves.draw, range(most_drawn(state, seat, len(picked)), -1, -1)), *returns]

    def own_draft(self, state: State) -> Sequence[Move]:
        return [state.box.returns[card] for card in state.picked]

    def answer(self, state: State, seat: int, move: Numbered, context: Context) -> None:
        for card in state.picked:
            state.hands[seat][UNIT].remove(card)
            army.put_under(state, seat, card, seen=False)
        if state.picked and context.telling:
            told = say("{who} puts {units} under the Army Deck.", who=Who(seat), units=wording.units(len(state.picked)))
            context.tell("units-returned", seat, told, Weight.MINOR)
        army.draw(state, seat, move.number, context)

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        if verb == "draw":
            return say(
                "You may draw up to {units} now, and never past a hand of {limit}.",
                units=wording.units(most_drawn(state, seat, len(state.picked))),
                limit=hand_limit(state, seat),
            )
        return say("This is the Rally: return any units from your hand, then draw from your Army Deck.")
