"""Who is to do what."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Who, Words, say, say_count
from festival_desktop.engine.presenter import Prompt
from festival_desktop.engine.steps import NOBODY, Move, Step
from festival_desktop.games.heroes_of_the_reef.presenter import labels, odds, shortcuts
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import (
    BLOCK,
    COMPLETE,
    DECLINE_BONUS,
    END,
    FIGHT,
    FRUIT,
    LEAP,
    PASS,
    ROLL,
    SKIP_POWER,
    TAKE_PICKED,
    USE_POWER,
    Choice,
)
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import ChooseTrait, LearnPower, OfferPower
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import ChooseDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import ChooseFace, TurnDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import (
    KeepChallenge,
    ReplaceChallenges,
    Shop,
    TakeChallenges,
)
from festival_desktop.games.heroes_of_the_reef.rules.steps.rounds import PickHero
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import Act

_BUTTONS = END, FRUIT, PASS, TAKE_PICKED, SKIP_POWER, USE_POWER, DECLINE_BONUS


def prompt(state: State, step: Step, who: Who, legal: Sequence[Move]) -> Prompt:
    text, hint = _words(state, step, who, legal)
    buttons = tuple((labels.label(state, move), move.notation) for move in _BUTTONS if move in legal)
    ready, closes = tuple(shortcuts.ready_answers(state, step)), shortcuts.is_last_choice(state, step)
    return Prompt(text, hint, buttons, ready, closes, shortcuts.used_unasked(state, step))


def _words(state: State, step: Step, who: Who, legal: Sequence[Move]) -> tuple[Words, Words]:
    match step:
        case PickHero():
            return say("{name}, choose your hero.", name=who), say("Point at or tap one to see its starting cards.")
        case Act():
            return _last_say(who, legal)
        case ChooseDie():
            return _die_words(state, step, who)
        case TakeChallenges(n=n):
            text = say_count("{name}, take {n} challenge.", "{name}, take {n} challenges.", n, name=who)
            return text, _last_pick(state, n) or say("Pick cards in the pool, or its deck.")
        case ReplaceChallenges(n=n):
            text = say_count(
                "{name}, discard {n} card from the pool.", "{name}, discard {n} cards from the pool.", n, name=who
            )
            return text, _last_pick(state, min(n, len(state.pool))) or say("New ones take their places.")
        case KeepChallenge():
            return say("{name}, keep one of these challenges.", name=who), say("The others are discarded.")
        case Shop() if shortcuts.shops_again(state):
            return say("{name}, you may buy a market card.", name=who), say("You get a second chance after this one.")
        case Shop():
            return _shop_words(state, step, who)
        case LearnPower():
            return say("{name}, choose a character card.", name=who), say("It stays with you for the whole game.")
        case OfferPower(card=card):
            return say("{name}, use {card}?", name=who, card=state.box.powers[card].name), ""
        case ChooseTrait(n=n):
            text = say_count("{name}, advance a dial {n} notch.", "{name}, advance a dial {n} notches.", n, name=who)
            return text, say("Pick one on your board.")
    if state.is_attempting:
        return _attempt_words(state, step, who, legal)
    hero = wording.HERO_NAMES[state.heroes[state.turn]]
    text = say("{name}, send {hero} to a free space.", name=who, hero=hero)
    return text, say("Or pick an island’s name to visit it without taking one.")


def _shop_words(state: State, step: Shop, who: Who) -> tuple[Words, Words]:
    kept = any(state.box.wares[card].kept for card in state.market)
    hint = say("A card with a bookmark is kept for later.") if kept else None
    if step.or_fruit:
        return say("{name}, buy a market card, or take 1 fruit.", name=who), hint or say("Cards work at once.")
    return say("{name}, you may buy a market card.", name=who), hint or say("They cost fruit, and work at once.")


def _last_pick(state: State, count: int) -> Words:
    return say("The next pick is final.") if 0 < len(state.draft) == count - 1 else ""


def _last_say(who: Who, legal: Sequence[Move]) -> tuple[Words, Words]:
    verbs = {move.verb for move in legal if isinstance(move, Choice)}
    if "attempt" in verbs:
        return say("{name}, attempt a challenge, or end your turn.", name=who), say("Pick a marked card in your hand.")
    if FIGHT in legal:
        return say("{name}, fight the monster, or end your turn.", name=who), say("Pick the monster.")
    if len(verbs) > 1:
        return say("{name}, anything else?", name=who), say("You may still use what is marked below.")
    return say("{name}, that is all for this turn.", name=who), ""


def _attempt_words(state: State, step: Step, who: Who, legal: Sequence[Move]) -> tuple[Words, Words]:
    match step:
        case attempts.Commit():
            return say("{name}, choose the dice to roll.", name=who), say("The chances change as you pick them.")
        case attempts.FaceDanger() if BLOCK in legal:
            return say("{name}, block the danger, or give up a die.", name=who), say("The shells go onto your shield.")
        case attempts.FaceDanger():
            return say("{name}, pick the die to give up.", name=who), say(
                "You have too few shells to block the danger."
            )
        case attempts.ChooseMatch():
            return say("{name}, choose a symbol to match.", name=who), say(
                "Your dice could cover them in several ways."
            )
        case attempts.Reroll(n=n):
            count = min(n, len(state.tray))
            text = say_count(
                "{name}, you may roll a die again.", "{name}, you may roll up to {n} dice again.", count, name=who
            )
            return text, say("The danger die is not rolled.")
        case TurnDie():
            return say("{name}, pick a die to turn.", name=who), ""
        case ChooseFace():
            return say("{name}, choose its new face.", name=who), ""
    if COMPLETE in legal:
        target = attempts.aim(state)
        pushed = target.pushes(target.reach(state.tray, state.faces))
        if not target.push:
            hint: Words = ""
        elif pushed:
            hint = say("And the Push It too.")
        elif not odds.odds_of(state, target, state.tray).push:
            hint = say("No roll of these dice reaches the Push It.")
        elif ROLL in legal:
            hint = say("Complete it, or risk another roll for the Push It.")
        else:
            hint = say("Complete it, or pick a die to roll it again.")
        return say("{name}, you have made it!", name=who), hint
    hint = say("Your shield can pay for a Time Leap.") if LEAP in legal else say("Matching dice are kept for you.")
    if ROLL not in legal:
        text = say("{name}, stop and strike.", name=who) if state.foe != NOBODY else say("{name}, withdraw.", name=who)
        return text, say("Or pick a die to roll it again.") if state.tray else ""
    if state.foe != NOBODY:
        return say("{name}, roll again, or stop and strike.", name=who), hint
    return say("{name}, roll again, or withdraw.", name=who), hint


def _die_words(state: State, step: ChooseDie, who: Who) -> tuple[Words, Words]:
    spent, ready = state.spent[step.seat], state.active[step.seat]
    count = step.n if step.deed == "upgrade" else min(step.n, len(spent + ready))
    left = say_count("{n} to choose.", "{n} to choose.", count)
    rest = (
        say("{name}, refresh and upgrade a die for tomorrow.", name=who)
        if spent
        else say("{name}, upgrade a die for tomorrow.", name=who)
    )
    return {
        "die": (say("{name}, choose your new die.", name=who), say("Its six faces are under it.")),
        "bonus": (say("{name}, choose your bonus die.", name=who), say("It is for this fight only.")),
        "refresh": (say("{name}, refresh a spent die.", name=who), left),
        "upgrade": (say("{name}, upgrade a die.", name=who), left),
        "rest": (rest, left),
        "lose-die": (say("{name}, give up a die.", name=who), left),
        "limit": (say("{name}, you have too many dice: return one.", name=who), left),
    }[step.deed]


def die_title(step: ChooseDie) -> Words:
    titles = {"die": say("A new die"), "bonus": say("Bonus die"), "refresh": say("Refresh"), "upgrade": say("Upgrade")}
    return (titles | {"rest": say("A night’s rest")}).get(step.deed, say("Back to the supply"))
