"""Why a move is not allowed, where there is more to say than what has to be done instead."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules.moves import ADD, HERO, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.wording import THE_ISLANDS
from festival_desktop.games.heroes_of_the_reef.terms import NEUTRAL

_WITH_EXTRAS = ("place", "act", "shop", "take-challenges", "commit", "roll-again")


def _item(moves: Sequence[Choice], notation: str) -> int:
    return next((move.item for move in moves if move.notation == notation), NOBODY)


def why_not(state: State, seat: int, notation: str, asked: str) -> Message | None:
    """`asked` is the tag of the decision that is waiting."""
    box, verb = state.box, notation.partition(" ")[0]
    if verb in ("stunt", "use", "play", "leap", "memory") and asked in _WITH_EXTRAS:
        return _why_no_extra(state, seat, verb, notation)
    match asked, verb:
        case "pick-hero", "hero" if _item(HERO, notation) != NOBODY:
            return say("Another seat has that hero.")
        case "place", "go" if (space := _item(box.go, notation)) != NOBODY:
            if state.taken[space] == NEUTRAL:
                return say("That space is closed for this round.")
            return say("{who} has taken that space for this round.", who=Who(state.taken[space]))
        case "place", "visit" if notation == "visit fold":
            return say("A visit to the Fold always takes one of its two spaces.")
        case "place" | "act", "attempt" if (card := _item(box.attempt, notation)) in state.hands[seat]:
            if asked == "place" or box.arena_of[card] != state.islands[seat]:
                return say("Go to {island} to attempt that challenge.", island=THE_ISLANDS[box.arena_of[card]])
            if not state.active[seat]:
                return say("You have no ready die to roll.")
            return say("You may attempt only one challenge a turn.")
        case "place", "take" | "pick":
            return say("Visit the Citadel of Time to take challenges.")
        case "place", "buy":
            return say("Visit the Droska Ring to buy market cards.")
        case "place" | "act", "fight":
            return say("To fight a monster, take its space at the Fold with a die to roll, once a turn.")
        case "shop", "buy" if _item(box.buy, notation) in state.market:
            return say("You have too little fruit for that card.")
        case "commit", "add" if (die := _item(ADD, notation)) != NOBODY:
            if state.draft.count(die) < state.active[seat].count(die):
                return say("Each die beyond your Focus takes 1 fruit, and you have no more.")
        case "commit", "decline" if state.bonus_die:
            if state.draft:
                return say("Take back what you have selected first.")
            return say("A fight needs at least one die, and you have no other.")
        case ("commit" | "roll-again", "roll") | ("reroll", "reroll"):
            return say("Choose at least one die to roll.")
        case "reroll", "again":
            return say("You may roll no more dice than these.")
        case "face-danger", "block":
            return say("You have too few shells to block all of the danger.")
    return None


def _why_no_extra(state: State, seat: int, verb: str, notation: str) -> Message:
    box = state.box
    if state.draft:
        return say("Take back what you have selected first.")
    if verb == "stunt":
        if _item(box.perform, notation) not in state.stunts[seat]:
            return say("You do not hold that stunt.")
        if state.stunt_played:
            return say("You have played your one stunt for this turn.")
        if box.stunts[_item(box.perform, notation)].effect[0].do == "reroll":
            return say("That card can do nothing for you just now.")
        return say("That stunt needs a rolled die that it can turn.")
    if verb == "play":
        if _item(box.play, notation) not in state.kept_by(seat):
            return say("You do not have that market card.")
        return say("That card can do nothing for you just now.")
    if verb == "leap":
        cost = state.leap_cost
        return say_count(
            "A Time Leap takes a rolled die, and {n} shell from the shield.",
            "A Time Leap takes a rolled die, and {n} shells from the shield.",
            cost,
        )
    if verb == "memory":
        return say_count(
            "Michronic Memory takes a spent die, and {n} shell from the shield.",
            "Michronic Memory takes a spent die, and {n} shells from the shield.",
            box.shield.memory_cost,
        )
    power = _item(box.use, notation)
    if power in state.powers[seat] and box.powers[power].cost > state.shells[seat]:
        return say("You have too few shells for that power.")
    return say("That power can do nothing for you just now.")
