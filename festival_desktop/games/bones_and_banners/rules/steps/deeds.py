"""What advisors and buildings' actions do. Whether one can be used depends on public facts alone."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Context, Move
from festival_desktop.games.bones_and_banners.pack import Part
from festival_desktop.games.bones_and_banners.rules import army, moves, wording
from festival_desktop.games.bones_and_banners.rules.aiming import aimed, new_aims
from festival_desktop.games.bones_and_banners.rules.moves import Aim, Numbered
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.strength import banners
from festival_desktop.games.bones_and_banners.terms import SCUFFLE, TACTICAL

ON_UNITS = ("add-banners", "peek", "expose", "redirect", "withdraw", "repel")


def can_use(state: State, seat: int, card: int) -> bool:
    parts = state.box.deeds[card]
    return bool(options(state, seat, parts[0])) or (len(parts) > 1 and next_part(state, seat, card, 1) != NOBODY)


def next_part(state: State, seat: int, card: int, start: int) -> int:
    """The first of the card's deeds from `start` on that can be done now, or NOBODY."""
    parts = state.box.deeds[card]
    return next((at for at in range(start, len(parts)) if options(state, seat, parts[at])), NOBODY)


def first_part(state: State, seat: int, card: int) -> int:
    """Of a card that can be used: the deed with which it begins."""
    return next_part(state, seat, card, 0) if len(state.box.deeds[card]) > 1 else 0


def opening(state: State, seat: int, card: int) -> Part:
    return state.box.deeds[card][first_part(state, seat, card)]


def drafted(part: Part, subject: int) -> list[Move]:
    """The move that picked the deed's die or unit, if it has one yet."""
    if subject == NOBODY:
        return []
    return [moves.TURN_DIE[subject] if part.does == "turn-die" else moves.redirect(subject)]


def options(state: State, seat: int, part: Part, subject: int = NOBODY) -> Sequence[Move]:
    """The deed's next choice. With none, it cannot be done now."""
    does = part.does
    if does == "draw":
        return [moves.APPLY] if army.deck_size(state, seat) else []
    if does == "turn-die":
        if subject == NOBODY:
            return [moves.TURN_DIE[symbol] for symbol in dict.fromkeys(state.ready_dice(seat))]
        return [move for move in moves.TURN_TO if move.number != subject]
    if does == "redirect" and (unit := state.unit(subject)):
        return new_aims(state, unit)
    if not (units := state.units and _subjects(state, seat, does, part.amount)):
        return []
    if does == "peek":
        return [moves.APPLY]
    return [(moves.redirect if does == "redirect" else moves.on_unit)(unit.number) for unit in units]


def _subjects(state: State, seat: int, does: str, amount: int = 0) -> list[Unit]:
    if does in ("add-banners", "withdraw"):
        return [unit for unit in state.units if unit.seat == seat]
    if does == "redirect":
        return [unit for unit in state.units if unit.seat == seat and not unit.face_up and state.phase < SCUFFLE]
    rivals = [unit for unit in state.units if unit.seat != seat]
    if does == "repel":
        return [unit for unit in rivals if unit.face_up and banners(state, unit) <= amount]
    return [unit for unit in rivals if not unit.face_up and not (does == "peek" and unit.spied)]


def carry_out(state: State, seat: int, card: int, part: Part, subject: int, move: Move, context: Context) -> None:
    name = state.box.names[card]

    def tell(what: Message) -> None:
        told = say("{who} uses {card}: {what}.", who=Who(seat), card=name, what=what)
        context.tell("card-used", seat, told, Weight.MAJOR)

    if part.does == "draw":
        context.tell("card-used", seat, say("{who} uses {card} to draw.", who=Who(seat), card=name))
        army.draw(state, seat, part.amount, context)
    elif part.does == "peek":
        _peek(state, seat, name, context)
    elif isinstance(move, Aim):
        unit = state.unit(subject)
        assert unit
        unit = state.update(aimed(state, unit, move))
        tell(say("{unit} now aims at {target}", unit=wording.named(state, unit), target=wording.target(state, unit)))
    elif part.does == "turn-die":
        assert isinstance(move, Numbered)
        state.faces[state.dice(seat, subject)[0]] = move.number
        tell(say("{die} turns to {symbol}", die=wording.dice(subject, 1), symbol=wording.SYMBOL_NAMES[move.number]))
    else:
        unit = state.unit(move.number) if isinstance(move, Numbered) else None
        assert unit
        tell(_act_on(state, unit, part, context))
        if part.does == "expose":
            army.lose_if_bluffing(state, unit._replace(face_up=True), context)


def _act_on(state: State, unit: Unit, part: Part, context: Context) -> Message:
    if part.does == "add-banners":
        state.update(unit._replace(extra=unit.extra + part.amount))
        return say("{unit} gains {banners}", unit=wording.named(state, unit), banners=wording.banners(part.amount))
    if part.does == "expose":
        return say("{unit} is turned over", unit=wording.owned(state, army.reveal(state, unit, context)))
    if part.does == "repel":
        army.retreat(state, unit)
        return say("{unit} retreats", unit=wording.owned(state, unit))
    army.leave_table(state, unit)
    army.take_in_hand(state, unit.seat, unit.card, unit.face_up)
    for die in state.dice(unit.seat, unit.symbol, used=True)[: unit.dice if state.phase == TACTICAL else 0]:
        state.used[die] = False
    return say("{unit} goes back to the hand", unit=wording.named(state, unit))


def _peek(state: State, seat: int, name: Message, context: Context) -> None:
    seen = [state.update(unit._replace(spied=True)) for unit in _subjects(state, seat, "peek")]
    context.reveal()
    who, cards = Who(seat), tuple(wording.named(state, unit._replace(face_up=True)) for unit in seen)
    public = say("{who} uses {card}, and looks at {rival}’s face-down units.", who=who, card=name, rival=Who(1 - seat))
    told = say("{who} uses {card}, and sees {units}.", who=who, card=name, units=cards)
    context.tell("spied", seat, public, Weight.MAJOR, told)
