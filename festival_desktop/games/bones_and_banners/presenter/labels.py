"""A label for each move. Most are told apart by the first word of their notation."""

from festival_desktop.engine.messages import Words, say
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.moves import Aim, CardMove, Invoke, Numbered, PickCard, Subject
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.building import Build


def label(view: View[State], move: Move) -> Words:
    state, verb = view.state, move.notation.split()[0]
    match move:
        case CardMove(card=card) | PickCard(card=card) | Invoke(card=card):
            return _on_card(verb, state.box.names[card])
        case Numbered(number=number) | Subject(subject=number):
            return _on_number(verb, number)
        case Aim(target=target) if target != NOBODY:
            return say("Aim at unit {number}", number=target)
    if move == moves.KEEP:
        return say("Keep {card}", card=state.box.names[state.drawn])
    if move == moves.APPLY:
        return say("Use {card} now", card=state.box.names[state.invoked])
    if move == moves.PASS and isinstance(view.decision, Build):
        return say("Build nothing")
    return {
        moves.AIM_ATTACK: say("Attack the rival’s village"),
        moves.AIM_DEFEND: say("Defend your village"),
        moves.AIM_LOST: say("Aim at the Lost Pile"),
        moves.BOLSTER: say("Bolster"),
        moves.PASS_ROUND: say("Pass for the rest of this round"),
        moves.PASS: say("Pass"),
    }[move]


def _on_card(verb: str, card: Words) -> Words:
    return {
        "return": say("Return {card}", card=card),
        "choose": say("Send {card}", card=card),
        "pay": say("Pay with {card}", card=card),
        "use": say("Use {card}", card=card),
        "build": say("Start building {card}", card=card),
        "revive": say("Revive {card}", card=card),
    }.get(verb) or say("Take {card}", card=card)


def _on_number(verb: str, number: int) -> Words:
    match verb:
        case "draw":
            return say("Draw {units}", units=wording.units(number))
        case "pick":
            return say("Pick {die}", die=wording.dice(number, 1))
        case "recruit":
            return say("Spend the die to draw {kind}", kind=wording.ONE_OF_KIND[number])
        case "turn":
            return say("Turn {die}", die=wording.dice(number, 1))
        case "to":
            return say("Turn it to {face}", face=wording.SYMBOL_NAMES[number])
        case "redirect":
            return say("Redirect unit {number}", number=number)
    return say("Use it on unit {number}", number=number)
