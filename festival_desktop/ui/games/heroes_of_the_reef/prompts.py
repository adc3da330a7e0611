"""Who is to do what, and what to ask before a move that cannot be undone."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr, tr_count, tr_name
from festival_desktop.engine.steps import NOBODY, Move, Step
from festival_desktop.games.heroes_of_the_reef.presenter import odds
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
    DieChoice,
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
from festival_desktop.ui.games.heroes_of_the_reef import shortcuts
from festival_desktop.ui.scene.game_table import Prompt


def prompt(state: State, step: Step, name: str, legal: Sequence[Move]) -> Prompt:
    text, hint = _words(state, step, name, legal)
    labels = (
        (END, tr("End turn")),
        (FRUIT, tr("Take 1 fruit")),
        (PASS, tr("Buy nothing") if isinstance(step, Shop) else tr("No more")),
        (TAKE_PICKED, tr("See new cards first")),
        (SKIP_POWER, tr("Not this time")),
        (USE_POWER, tr("Use it")),
        (DECLINE_BONUS, tr("No bonus die")),
    )
    buttons = tuple((label, move.notation) for move, label in labels if move in legal)
    ready, closes = shortcuts.ready_answer(state, step), shortcuts.is_last_choice(state, step)
    return Prompt(text, hint, buttons, ready, closes, shortcuts.used_unasked(state, step))


def _words(state: State, step: Step, name: str, legal: Sequence[Move]) -> tuple[str, str]:
    match step:
        case PickHero():
            return tr("{name}, choose your hero.", name=name), tr("Point at one to see its starting cards.")
        case Act():
            return _last_say(name, legal)
        case ChooseDie():
            return _die_words(state, step, name)
        case TakeChallenges(n=n):
            text = tr_count("{name}, take {n} challenge.", "{name}, take {n} challenges.", n, name=name)
            return text, _last_pick(state, n) or tr("Click cards in the pool, or its deck.")
        case ReplaceChallenges(n=n):
            text = tr_count(
                "{name}, discard {n} card from the pool.", "{name}, discard {n} cards from the pool.", n, name=name
            )
            return text, _last_pick(state, min(n, len(state.pool))) or tr("New ones take their places.")
        case KeepChallenge():
            return tr("{name}, keep one of these challenges.", name=name), tr("The others are discarded.")
        case Shop() if shortcuts.shops_again(state):
            return tr("{name}, you may buy a market card.", name=name), tr("You get a second chance after this one.")
        case Shop(or_fruit=True):
            return tr("{name}, buy a market card, or take 1 fruit.", name=name), tr("Cards work at once.")
        case Shop():
            return tr("{name}, you may buy a market card.", name=name), tr("They cost fruit, and work at once.")
        case LearnPower():
            return tr("{name}, choose a character card.", name=name), tr("It stays with you for the whole game.")
        case OfferPower(card=card):
            return tr("{name}, use {card}?", name=name, card=state.box.powers[card].name), ""
        case ChooseTrait(n=n):
            text = tr_count("{name}, advance a dial {n} notch.", "{name}, advance a dial {n} notches.", n, name=name)
            return text, tr("Click one on your board.")
    if state.is_attempting:
        return _attempt_words(state, step, name, legal)
    hero = wording.HERO_NAMES[state.heroes[state.turn]]
    text = tr("{name}, send {hero} to a free space.", name=name, hero=hero)
    return text, tr("Or pick an island’s name to visit it without taking one.")


def _last_pick(state: State, count: int) -> str:
    return tr("The next click is final.") if 0 < len(state.draft) == count - 1 else ""


def _last_say(name: str, legal: Sequence[Move]) -> tuple[str, str]:
    verbs = {move.verb for move in legal if isinstance(move, Choice)}
    if "attempt" in verbs:
        return tr("{name}, attempt a challenge, or end your turn.", name=name), tr("Click a marked card in your hand.")
    if FIGHT in legal:
        return tr("{name}, fight the monster, or end your turn.", name=name), tr("Click the monster.")
    if len(verbs) > 1:
        return tr("{name}, anything else?", name=name), tr("You may still use what is marked below.")
    return tr("{name}, that is all for this turn.", name=name), ""


def _attempt_words(state: State, step: Step, name: str, legal: Sequence[Move]) -> tuple[str, str]:
    match step:
        case attempts.Commit():
            return tr("{name}, choose the dice to roll.", name=name), tr("The chances change as you click them.")
        case attempts.FaceDanger() if BLOCK in legal:
            return tr("{name}, block the danger, or give up a die.", name=name), tr("The shells go onto your shield.")
        case attempts.FaceDanger():
            return tr("{name}, click the die to give up.", name=name), tr(
                "You have too few shells to block the danger."
            )
        case attempts.ChooseMatch():
            return tr("{name}, choose a symbol to match.", name=name), tr("Your dice could cover them in several ways.")
        case TurnDie():
            return tr("{name}, click a die to turn.", name=name), ""
        case ChooseFace():
            return tr("{name}, choose its new face.", name=name), ""
    if COMPLETE in legal:
        target = attempts.aim(state)
        pushed = target.pushes(target.reach(state.tray, state.faces))
        if pushed:
            hint = tr("And the Push It too.")
        elif not odds.odds_of(state, target, state.tray).push:
            hint = tr("No roll of these dice reaches the Push It.")
        elif ROLL in legal:
            hint = tr("Complete it, or risk another roll for the Push It.")
        else:
            hint = tr("Complete it, or click a die to roll it again.")
        return tr("{name}, you have made it!", name=name), hint
    hint = tr("Your shield can pay for a Time Leap.") if LEAP in legal else tr("Matching dice are kept for you.")
    if ROLL not in legal:
        text = tr("{name}, stop and strike.", name=name) if state.foe != NOBODY else tr("{name}, withdraw.", name=name)
        return text, tr("Or click a die to roll it again.") if state.tray else ""
    if state.foe != NOBODY:
        return tr("{name}, roll again, or stop and strike.", name=name), hint
    return tr("{name}, roll again, or withdraw.", name=name), hint


def _die_words(state: State, step: ChooseDie, name: str) -> tuple[str, str]:
    spent, ready = state.spent[step.seat], state.active[step.seat]
    count = step.n if step.deed == "upgrade" else min(step.n, len(spent + ready))
    left = tr_count("{n} to choose.", "{n} to choose.", count)
    rest = (
        tr("{name}, refresh and upgrade a die for tomorrow.", name=name)
        if spent
        else tr("{name}, upgrade a die for tomorrow.", name=name)
    )
    return {
        "die": (tr("{name}, choose your new die.", name=name), tr("Its six faces are under it.")),
        "bonus": (tr("{name}, choose your bonus die.", name=name), tr("It is for this fight only.")),
        "refresh": (tr("{name}, refresh a spent die.", name=name), left),
        "upgrade": (tr("{name}, upgrade a die.", name=name), left),
        "rest": (rest, left),
        "lose-die": (tr("{name}, give up a die.", name=name), left),
        "limit": (tr("{name}, you have too many dice: return one.", name=name), left),
    }[step.deed]


def die_title(step: ChooseDie) -> str:
    titles = {"die": tr("A new die"), "bonus": tr("Bonus die"), "refresh": tr("Refresh"), "upgrade": tr("Upgrade")}
    return (titles | {"rest": tr("A night’s rest")}).get(step.deed, tr("Back to the supply"))


def question(state: State, move: Choice) -> str:
    box, item = state.box, move.item
    match move.verb:
        case "hero":
            return tr("Play {hero}?", hero=wording.HERO_NAMES[item])
        case "go" | "visit":
            return tr(
                "Go to {place}?",
                place=tr_name(box.spaces[item].name) if move.verb == "go" else wording.THE_ISLANDS[item],
            )
        case "take" if item == NOBODY:
            return tr("Draw from the deck?")
        case "take" | "study":
            return tr("Take {card}?", card=box.challenges[item].name)
        case "discard":
            return tr("Discard {card}?", card=box.challenges[item].name)
        case "attempt":
            return tr("Attempt {card}?", card=box.challenges[item].name)
        case "buy":
            return tr("Buy {card}?", card=box.wares[item].name)
        case "stunt":
            return tr("Perform {card}?", card=box.stunts[item].name)
        case "learn":
            return tr("Learn {card}?", card=box.powers[item].name)
        case "use":
            return tr("Use {card}?", card=box.powers[item].name)
        case "train":
            return tr("Advance {trait}?", trait=wording.TRAIT_NAMES[item])
        case "lose" | "return":
            return tr("Give up {die}?", die=wording.A_DIE[item if move.verb == "return" else state.tray[item]])
    if isinstance(move, DieChoice):
        return tr("Choose {die}?", die=wording.A_DIE[item if move.becomes == NOBODY else move.becomes])
    return tr("Go ahead? This cannot be undone.")
