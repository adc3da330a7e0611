"""The later parts of an advisor or an action. The card is public by then, and nothing can come between them."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Decision, Move
from festival_desktop.games.bones_and_banners.pack import Part
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.card_text import needs
from festival_desktop.games.bones_and_banners.rules.moves import Subject
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import deeds


def do_part(state: State, seat: int, card: int, part: int, move: Move, context: Context) -> None:
    """With `state.subject`, if it has one. The card's other parts come next."""
    parts = state.box.deeds[card]
    deeds.carry_out(state, seat, card, parts[part], state.subject, move, context)
    if part + 1 < len(parts):
        state.push(NextPart(seat, card, part + 1))


class NextPart(Automatic[State], tag="next-part"):
    """A part that cannot be done is left out."""

    seat: int
    card: int
    start: int

    def run(self, state: State, context: Context) -> None:
        seat, card = self.seat, self.card
        if (part := deeds.next_part(state, seat, card, self.start)) == NOBODY:
            return
        if moves.APPLY in deeds.options(state, seat, state.box.deeds[card][part]):
            do_part(state, seat, card, part, moves.APPLY, context)
        else:
            state.push(ChoosePart(seat, card, part))


class ChoosePart(Decision[State], tag="choose-part"):
    seat: int
    card: int
    part: int

    def deed(self, state: State) -> Part:
        return state.box.deeds[self.card][self.part]

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return deeds.options(state, seat, self.deed(state), state.subject)

    def is_countable(self, state: State, seat: int) -> bool:
        """A die or a unit that is picked for a draft can be put back, so it is never picked unasked."""
        return self.deed(state).does not in ("turn-die", "redirect")

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        if isinstance(move, Subject):
            state.drafter, state.subject = seat, move.subject
            state.push(self)
        else:
            do_part(state, seat, self.card, self.part, move, context)
            state.clear_draft()

    def draft(self, state: State, seat: int) -> Sequence[Move]:
        return deeds.drafted(self.deed(state), state.subject)

    def clear_draft(self, state: State, seat: int) -> None:
        state.clear_draft()

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        card, what = state.box.names[self.card], needs(self.deed(state))
        return say("Finish using {card} first: it needs {what}.", card=card, what=what)
