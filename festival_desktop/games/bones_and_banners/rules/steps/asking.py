"""What the decisions of this game share: beside their own moves, the seat may use an advisor or a building."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Context, Decision, Move, Step
from festival_desktop.games.bones_and_banners.rules import army
from festival_desktop.games.bones_and_banners.rules.card_text import needs
from festival_desktop.games.bones_and_banners.rules.moves import Invoke, PickCard, Subject
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.parts import do_part
from festival_desktop.games.bones_and_banners.terms import ADVISOR, UNIT


def usable_buildings(state: State, seat: int) -> list[int]:
    """Those whose action could be paid for and would do something. Everyone can tell."""
    cards = state.box.actions.intersection(state.built[seat]) if state.hands[seat][UNIT] else None
    return [card for card in sorted(cards) if deeds.can_use(state, seat, card)] if cards else []


def owes_payment(state: State) -> bool:
    return state.invoked in state.box.buildings and not state.picked


class Ask(Decision[State]):
    interruptible: ClassVar[bool] = True
    """False in the middle of an effect, which has to finish before an advisor or a building is used."""

    @abstractmethod
    def own_options(self, state: State, seat: int) -> list[Move]: ...

    @abstractmethod
    def answer(self, state: State, seat: int, move: Any, context: Context) -> None:
        """Carry out one of `own_options`, other than picking a card."""

    @abstractmethod
    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        """Why a move that has nothing to do with advisors and buildings is refused."""

    def own_draft(self, state: State) -> Sequence[Move]:
        return ()

    def after_deed(self) -> Step:
        return self

    def options(self, state: State, seat: int) -> Sequence[Move]:
        box = state.box
        if not self.interruptible:
            return self.own_options(state, seat)
        if state.drafter == NOBODY:
            found = self.own_options(state, seat)
            if advisors := state.hands[seat][ADVISOR]:
                found += [box.invokes[card] for card in dict.fromkeys(advisors) if deeds.can_use(state, seat, card)]
            if state.built[seat]:
                found += [box.invokes[card] for card in usable_buildings(state, seat)]
            return found
        if state.invoked == NOBODY:
            return self.own_options(state, seat)
        if owes_payment(state):
            return [box.pays[card] for card in dict.fromkeys(state.hands[seat][UNIT])]
        return deeds.options(state, seat, deeds.opening(state, seat, state.invoked), state.subject)

    def is_countable(self, state: State, seat: int) -> bool:
        return not self.interruptible or (state.drafter == NOBODY and not state.hands[seat][ADVISOR])

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        if move.draft:
            state.drafter = seat
            if isinstance(move, PickCard):
                state.picked.append(move.card)
            elif isinstance(move, Invoke):
                state.invoked = move.card
            elif isinstance(move, Subject):
                state.subject = move.subject
            else:
                state.bolstering = True
            state.agenda.append(self)
            return
        if state.invoked == NOBODY:
            self.answer(state, seat, move, context)
        else:
            part = deeds.first_part(state, seat, state.invoked)
            _pay(state, seat, context)
            state.push(self.after_deed())
            do_part(state, seat, state.invoked, part, move, context)
        state.clear_draft()

    def draft(self, state: State, seat: int) -> Sequence[Move]:
        if state.invoked == NOBODY:
            return self.own_draft(state)
        paid = (state.box.pays[card] for card in state.picked)
        subject = deeds.drafted(deeds.opening(state, seat, state.invoked), state.subject)
        return [state.box.invokes[state.invoked], *paid, *subject]

    def clear_draft(self, state: State, seat: int) -> None:
        state.clear_draft()

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        box, (verb, _, noun) = state.box, notation.partition(" ")
        if owes_payment(state):
            return say("{card} costs a unit: pick one from your hand.", card=box.names[state.invoked])
        if state.invoked != NOBODY:
            return say(
                "{card} cannot do that: it needs {what}. Pick the card again to put it back.",
                card=box.names[state.invoked],
                what=needs(deeds.opening(state, seat, state.invoked)),
            )
        card = next((move.card for move in box.invokes if move.notation == notation), NOBODY)
        if card not in (*state.hands[seat][ADVISOR], *state.built[seat]):
            return self.why_not(state, seat, verb, noun)
        if card in box.buildings and not box.buildings[card].cost:
            return say("{card} works by itself, and has no action.", card=box.names[card])
        if not self.interruptible:
            return say("{card} has to wait: finish what you have begun first.", card=box.names[card])
        if state.drafter != NOBODY:
            return say("Put back the units that you have picked first: pick them again.")
        if card in box.buildings and not state.hands[seat][UNIT]:
            return say("{card} costs a unit from your hand, and you have none.", card=box.names[card])
        return say("{card} needs {what}.", card=box.names[card], what=needs(*box.deeds[card]))


def _pay(state: State, seat: int, context: Context) -> None:
    building = state.box.buildings.get(state.invoked)
    if building is None or building.cost == "lose":
        context.reveal()
    if building is None:
        army.lose_from_hand(state, seat, state.invoked)
        return
    (card,) = state.picked
    if building.cost == "lose":
        army.lose_from_hand(state, seat, card)
        if context.telling:
            told = say("{who} pays by losing {card}.", who=Who(seat), card=state.box.names[card])
            context.tell("paid", seat, told, Weight.MINOR)
    else:
        state.hands[seat][UNIT].remove(card)
        army.put_under(state, seat, card, seen=False)
        if context.telling:
            told = say("{who} pays by putting a unit under the Army Deck.", who=Who(seat))
            context.tell("paid", seat, told, Weight.MINOR)
