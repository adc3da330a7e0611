"""Cards moving between deck, hand, table and Lost Pile, and what the rival can remember of that."""

from bisect import insort

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.strength import benefit, flaw
from festival_desktop.games.bones_and_banners.terms import UNIT


def deck_size(state: State, seat: int) -> int:
    return len(state.decks[seat]) + len(state.unders[seat])


def draw(state: State, seat: int, count: int, context: Context, weight: Weight = Weight.NORMAL) -> None:
    """From the Army Deck, as far as it goes."""
    drawn = []
    for _ in range(min(count, deck_size(state, seat))):
        if not state.decks[seat]:
            state.decks[seat], state.unders[seat], state.seen_under[seat] = state.unders[seat], [], []
            context.chance.shuffle(state.decks[seat])
            told = say("{who} reaches the Shuffle card, and shuffles.", who=Who(seat))
            context.tell("shuffled", seat, told, Weight.MINOR)
        drawn.append(state.decks[seat].pop())
        insort(state.hands[seat][UNIT], drawn[-1])
    if drawn:
        context.reveal()
    if context.telling:
        _tell_drawn(state, seat, drawn, context, weight)


def _tell_drawn(state: State, seat: int, drawn: list[int], context: Context, weight: Weight) -> None:
    who = Who(seat)
    if not drawn:
        context.tell("drew", seat, say("{who} draws no units.", who=who), Weight.MINOR)
        return
    public = say_count("{who} draws {n} unit.", "{who} draws {n} units.", len(drawn), who=who)
    names = tuple(state.box.names[card] for card in sorted(drawn))
    context.tell("drew", seat, public, weight, say("{who} draws {cards}.", who=who, cards=names))


def take_in_hand(state: State, seat: int, card: int, seen: bool) -> None:
    insort(state.hands[seat][state.box.kinds[card]], card)
    if seen:
        insort(state.known[seat], card)


def put_under(state: State, seat: int, card: int, seen: bool) -> None:
    insort(state.unders[seat], card)
    if seen:
        insort(state.known[seat], card)
        insort(state.seen_under[seat], card)


def bring_to_light(state: State, seat: int, card: int) -> None:
    """A card that the seat had out of sight is now seen by the rival."""
    if state.known[seat].count(card) > state.seen_under[seat].count(card):
        state.known[seat].remove(card)


def lose_from_hand(state: State, seat: int, card: int) -> None:
    state.hands[seat][state.box.kinds[card]].remove(card)
    bring_to_light(state, seat, card)
    state.lost.append(card)


def reveal(state: State, unit: Unit, context: Context) -> Unit:
    if unit.face_up:
        return unit
    context.reveal()
    bring_to_light(state, unit.seat, unit.card)
    return state.update(unit._replace(face_up=True))


def leave_table(state: State, unit: Unit) -> None:
    state.units = [
        other._replace(target=NOBODY) if other.target == unit.number else other
        for other in state.units
        if other.number != unit.number
    ]


def retreat(state: State, unit: Unit) -> None:
    leave_table(state, unit)
    put_under(state, unit.seat, unit.card, unit.face_up)


def lose(state: State, unit: Unit, context: Context) -> None:
    """The unit is face up."""
    face = state.box.faces[unit.card]
    if face.elusive:
        retreat(state, unit)
        told = say("But {unit} is elusive, so it retreats instead of being lost.", unit=wording.owned(state, unit))
        context.tell("eluded", unit.seat, told, Weight.MAJOR)
        return
    leave_table(state, unit)
    state.lost.append(unit.card)
    if solace := face.entry.draw_when_lost + benefit(state, unit.seat, "draw-on-loss"):
        draw(state, unit.seat, solace, context, Weight.MINOR)


def lose_if_bluffing(state: State, unit: Unit, context: Context) -> bool:
    if found := flaw(state, unit):
        if context.telling:
            why = wording.flaw_text(unit, found)
            told = say("{unit} was bluffing and is lost: {why}.", unit=wording.owned(state, unit), why=why)
            context.tell("bluff-caught", unit.seat, told, Weight.MAJOR)
        lose(state, unit, context)
    return found is not None
