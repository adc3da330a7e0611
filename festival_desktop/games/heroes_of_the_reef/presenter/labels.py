"""A label for each move."""

from collections import Counter
from collections.abc import Sequence

from festival_desktop.engine.messages import Argument, Words, pack_name, say
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice, DieChoice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import ChooseFace
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import Shop

_PLAIN = {
    "end": say("End turn"),
    "fruit": say("Take 1 fruit"),
    "pass": say("No more"),
    "take-picked": say("See new cards first"),
    "skip": say("Not this time"),
    "accept": say("Use it"),
    "decline": say("No bonus die"),
    "fight": say("Fight the monster"),
    "leap": say("Make a Time Leap"),
    "memory": say("Call on Michronic Memory"),
    "roll": say("Roll the dice"),
    "reroll": say("Roll the dice"),
    "block": say("Block the danger"),
    "complete": say("Complete the challenge"),
    "stop": say("Withdraw"),
}


def label(state: State, move: Choice) -> Words:
    box, item = state.box, move.item
    match move.verb:
        case "pass" if isinstance(state.agenda[-1], Shop):
            return say("Buy nothing")
        case "stop" if state.foe != NOBODY:
            return say("End the fight")
        case "hero":
            return say("Play {hero}", hero=wording.HERO_NAMES[item])
        case "go":
            return say("Go to {place}", place=pack_name(box.spaces[item].name))
        case "visit":
            return say("Visit {island}", island=wording.THE_ISLANDS[item])
        case "take" if item == NOBODY:
            return say("Draw from the deck")
        case "pick" if item == NOBODY:
            return say("Pick a card from the deck")
        case "take" | "study":
            return say("Take {card}", card=box.challenges[item].name)
        case "pick":
            return say("Pick {card}", card=box.challenges[item].name)
        case "discard":
            return say("Discard {card}", card=box.challenges[item].name)
        case "attempt":
            return say("Attempt {card}", card=box.challenges[item].name)
        case "buy":
            return say("Buy {card}", card=box.wares[item].name)
        case "stunt":
            return say("Perform {card}", card=box.stunts[item].name)
        case "learn":
            return say("Learn {card}", card=box.powers[item].name)
        case "use":
            return say("Use {card}", card=box.powers[item].name)
        case "play":
            return say("Use {card}", card=box.wares[item].name)
        case "train":
            return say("Advance {trait}", trait=wording.TRAIT_NAMES[item])
        case "add":
            return say("Add {die}", die=wording.A_DIE[item])
        case "match":
            trait = wording.TRAIT_NAMES[attempts.aim(state).symbols[item][0]]
            return say("Match symbol {number}, {trait}", number=item + 1, trait=trait)
        case "face" if isinstance(step := state.agenda[-1], ChooseFace):
            return say("Turn it to {face}", face=wording.face_name(box.faces[state.tray[step.die]][item]))
        case "lose" | "keep" | "free" | "again" | "turn":
            return _on_rolled_die(
                move.verb, say("{die} (number {number})", die=wording.A_DIE[state.tray[item]], number=item + 1)
            )
    return _on_own_die(move) if isinstance(move, DieChoice) else _PLAIN[move.verb]


def _on_rolled_die(verb: str, die: Words) -> Words:
    return {
        "lose": say("Give up {die}", die=die),
        "keep": say("Keep {die}", die=die),
        "free": say("Roll {die} again", die=die),
        "again": say("Roll {die} again", die=die),
        "turn": say("Turn {die}", die=die),
    }[verb]


def _on_own_die(move: DieChoice) -> Words:
    die = wording.A_DIE[move.item]
    if move.spent and move.verb != "refresh":
        die = say("{die} (spent)", die=die)
    return {
        "upgrade": say("Trade {die} for {new}", die=die, new=wording.A_DIE[move.becomes]),
        "refresh": say("Refresh {die}", die=die),
        "return": say("Give up {die}", die=die),
        "leave": say("Keep {die}", die=die),
    }.get(move.verb) or say("Choose {die}", die=die)


def dice_named(kinds: Sequence[int]) -> Argument:
    return tuple(
        say("{die} (×{count})", count=count, die=wording.A_DIE[die]) if count > 1 else wording.A_DIE[die]
        for die, count in Counter(sorted(kinds)).items()
    )
