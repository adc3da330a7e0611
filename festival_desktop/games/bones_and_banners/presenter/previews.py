"""What a move would do."""

from festival_desktop.engine.messages import Argument, listed, say, say_as, together
from festival_desktop.engine.presenter import Preview
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.presenter.choice import Choosing
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.aiming import aimed, aims
from festival_desktop.games.bones_and_banners.rules.card_text import bare_effect, card_lines
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke, Numbered, PickCard
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.building import Build
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally, hand_limit
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import KeepOrSwap, unit_to_play
from festival_desktop.games.bones_and_banners.rules.strength import action, banners, flaw, suits
from festival_desktop.games.bones_and_banners.terms import UNIT


def note(choice: Choosing, seat: int) -> Preview | None:
    """What the move that is pointed at would do, or else what the step is for."""
    state, box, preview = choice.state, choice.box, choice.preview
    if unit := choice.aimed(preview):
        return _outcome(choice, unit)
    if choice.part:
        return Preview(box.names[choice.card], bare_effect(box, choice.part))
    if isinstance(preview, Invoke | CardMove):
        return Preview(box.names[preview.card], together(card_lines(box, preview.card)))
    match choice.asked:
        case Rally():
            text = say(
                "Pick any units to send them under your deck. Then draw, up to a hand of {limit} units.",
                limit=hand_limit(state, seat),
            )
            return Preview(say("Rally"), text)
        case PickDie():
            return _die_note(choice, seat)
        case KeepOrSwap():
            text = say(
                "A card that you keep stays secret. If you swap, both cards are seen, and the one that you drew "
                "stays on offer."
            )
            return Preview(say("Keep or swap"), text)
        case Build():
            text = say(
                "It goes face down, and works from the next round. If the rival wins at your village first, they "
                "carry it off."
            )
            return Preview(say_as("phase", "Building"), text)
    symbol = wording.SYMBOL_NAMES[state.ready_dice(seat)[0]]
    if preview in moves.RECRUIT:
        text = say(
            "Your {symbol} die draws the top card. Keep it, or swap it for a face-up one of its kind. It goes to "
            "your hand.",
            symbol=symbol,
        )
        return Preview(say("Recruit"), text)
    if preview == moves.BOLSTER:
        text = say(
            "Both {symbol} dice go on this unit. That is a bluff unless its card says “Bolstered”.", symbol=symbol
        )
        return Preview(say("Bolster"), text)
    if isinstance(preview, PickCard) and not honest_dice(state, seat, preview.card):
        if suits(state, seat, preview.card, state.ready_dice(seat)[0]):
            why = say(
                "The {symbol} die suits this unit, but there is nothing yet that it could honestly aim at.",
                symbol=symbol,
            )
        else:
            why = say("The {symbol} die does not suit this unit.", symbol=symbol)
        return Preview(say("Only as a bluff"), say("{why} It is lost if it is turned over.", why=why), True)
    return None


def _die_note(choice: Choosing, seat: int) -> Preview:
    state, move = choice.state, choice.preview
    if not isinstance(move, Numbered):
        text = say(
            "Each die will play one unit or recruit one card. A unit is honest only with a symbol that its card shows."
        )
        return Preview(say("Picking dice"), text)
    title = say("The {symbol} die", symbol=wording.SYMBOL_NAMES[move.number])
    if choice.viewer != seat:
        return Preview(title, say("To see which of your units it suits, press “Show hand” at the top."))
    names = tuple(
        state.box.names[card]
        for card in dict.fromkeys(state.hands[seat][UNIT])
        if suits(state, seat, card, move.number)
    )
    if not names:
        return Preview(title, say("It suits no unit in your hand. It could still recruit a card, or carry a bluff."))
    return Preview(title, say("It suits your {cards}.", cards=listed(names)))


def _outcome(choice: Choosing, unit: Unit) -> Preview:
    state, card = choice.state.copy(), choice.box.names[unit.card]
    state.units = [*(other for other in state.units if other.number != unit.number), unit]
    target = wording.target(state, unit)
    if found := flaw(state, unit):
        why = wording.flaw_text(unit, found)
        if unit.village == NOBODY:
            risk = say("The scuffle is sure to turn it over.")
        elif state.at_village(unit.village, 1 - unit.seat):
            risk = say("The rival is there already, so it is turned over unless their units fall in the scuffle.")
        else:
            risk = say("It wins a cube unseen if the rival stays away, but is turned over if they come or attack it.")
        elusive = choice.box.faces[unit.card].elusive
        then = say("Being elusive, it then retreats.") if elusive else say("It is then lost.")
        return Preview(
            say("A bluff"), say("{card}: {why}. {risk} {then}", card=card, why=why, risk=risk, then=then), True
        )
    values: dict[str, Argument] = {"card": card, "target": target, "banners": wording.banners(banners(state, unit))}
    text = {
        "attack": say("{card} will attack {target} with {banners}.", **values),
        "defend": say("{card} will defend your village with {banners}.", **values),
        "slay": say("{card} will slay {target}, unless that is immune or protected.", **values),
        "duel": say("{card} will duel {target}, starting from {banners}. The weaker is lost.", **values),
        "protect": say("{card} will take the blow if {target} is attacked.", **values),
        "revive": say("{card} will put a unit from the Lost Pile under your Army Deck.", **values),
    }[action(state, unit)]
    return Preview(say("An honest play"), text)


def honest_dice(state: State, seat: int, card: int) -> int:
    """The fewest of the seat's next dice with which the card has an honest target, or 0 if it has none."""
    ready = state.ready_dice(seat)
    for dice in range(1, min(2, ready.count(ready[0])) + 1):
        unit = unit_to_play(state, seat, card, dice)
        if any(not flaw(state, aimed(state, unit, move)) for move in aims(state)):
            return dice
    return 0
