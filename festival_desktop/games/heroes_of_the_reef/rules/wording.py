"""The game's nouns, and the text of its cards, which is made from their effects."""

from collections.abc import Iterable, Sequence

from festival_desktop.engine.messages import Argument, Message, say, say_count
from festival_desktop.games.heroes_of_the_reef.pack import Effect, Filtered, Goal, Power, Shield, Stunt, Ware
from festival_desktop.games.heroes_of_the_reef.rules.box import Face
from festival_desktop.games.heroes_of_the_reef.terms import BOOSTS, ISLANDS, TRAITS, WILD

HERO_NAMES = ("Axl", "Caiman", "Dust", "Eko")
TRAIT_NAMES = (say("Focus"), say("Spirit"), say("Resilience"), say("Synergy"))
ISLAND_NAMES = (say("Chronosseum"), say("Lamara Stadium"), say("Droska Ring"), say("Citadel of Time"), say("The Fold"))
THE_ISLANDS = (
    say("the Chronosseum"),
    say("Lamara Stadium"),
    say("the Droska Ring"),
    say("the Citadel of Time"),
    say("the Fold"),
)
PLACE_NAMES = (say("the Fold’s Edge"), say("the Inner Reef"))
MEDAL_NAMES = (say("Bronze"), say("Silver"), say("Gold"))
DIE_NAMES = (
    say("Novice"),
    say("Red Initiate"),
    say("Blue Initiate"),
    say("Red Elite"),
    say("Blue Elite"),
    say("Focus Guild"),
    say("Spirit Guild"),
    say("Resilience Guild"),
    say("Synergy Guild"),
)
A_DIE = (
    say("a Novice die"),
    say("a red Initiate die"),
    say("a blue Initiate die"),
    say("a red Elite die"),
    say("a blue Elite die"),
    say("a Focus Guild die"),
    say("a Spirit Guild die"),
    say("a Resilience Guild die"),
    say("a Synergy Guild die"),
)
A_DIE_OF_LEVEL = (say("a Novice die"), say("an Initiate die"), say("an Elite die"), say("a Guild die"))
_IN_OLDER_SAVES = (
    say("The invasion die shows {roll}: the {monster} invades!"),
    say("The {monster} reaches the Inner Reef."),
    say("The {monster} flees."),
    say_count("{who} hits the {monster} once.", "{who} hits the {monster} {n} times.", 0),
)
"""They are here so that they stay in the catalogues."""


def face_name(face: Face) -> Message:
    if not face:
        return say("a blank")
    if face[0] == WILD:
        return say("a wild")
    first, *others = (name for shown in face for at, name in enumerate(TRAIT_NAMES) if shown >> at & 1)
    if not others:
        return first
    if len(face) > 1:
        return say("{first} + {second}", first=first, second=others[0])
    return say("{first}/{second}", first=first, second=others[0])


def traits(numbers: Iterable[int]) -> Argument:
    return tuple(TRAIT_NAMES[trait] for trait in numbers)


def phrase(effect: Effect, times: int = 1) -> Message:
    """What an effect does, as an instruction with no capital and no full stop."""
    n = effect.n * times
    trait = TRAIT_NAMES[TRAITS.index(effect.trait)] if effect.trait else ""
    match effect.do:
        case "die":
            return say("gain {die}", die=A_DIE_OF_LEVEL[min(n, 4) - 1])
        case "train" if trait:
            return say_count("advance {trait} {n} notch", "advance {trait} {n} notches", n, trait=trait)
        case "turn" if trait:
            return say_count(
                "turn a rolled die that shows {trait} to any face",
                "turn {n} rolled dice that show {trait} to any face",
                n,
                trait=trait,
            )
    counted = _ONCE[effect.do] if n == 1 and effect.do in _ONCE else _PHRASES[effect.do]
    return Message(counted.template, {"n": n}, counted.plural)


_ONCE = {"study": say("draw a challenge"), "trade": say("buy a market card or gain 1 fruit")}
"""These say less than their plurals do, which a language with no singular could not show."""
_PHRASES = {
    "fruit": say_count("gain {n} fruit", "gain {n} fruit", 0),
    "shells": say_count("gain {n} shell", "gain {n} shells", 0),
    "charge": say_count(
        "add {n} shell from the supply to your shield", "add {n} shells from the supply to your shield", 0
    ),
    "champion": say("climb {n} on the Champion track"),
    "stunt": say_count("draw a stunt", "draw {n} stunts", 0),
    "challenge": say_count("take a challenge", "take {n} challenges", 0),
    "study": say_count("draw {n} challenge and keep one", "draw {n} challenges and keep one", 0),
    "replace": say_count("replace a challenge in the pool", "replace {n} challenges in the pool", 0),
    "refresh": say_count("refresh a die", "refresh {n} dice", 0),
    "upgrade": say_count("upgrade a die", "make {n} dice upgrades", 0),
    "train": say_count("advance any one dial {n} notch", "advance any one dial {n} notches", 0),
    "marker": say("take the first-player marker"),
    "boat": say_count("move the boat {n} space", "move the boat {n} spaces", 0),
    "buy": say_count("buy a market card if you wish", "buy up to {n} market cards", 0),
    "trade": say_count(
        "buy a market card or gain 1 fruit, {n} time", "buy a market card or gain 1 fruit, {n} times", 0
    ),
    "turn": say_count("turn a rolled die to any face", "turn up to {n} rolled dice to any face", 0),
    "reroll": say_count("roll a die again without danger", "roll up to {n} dice again without danger", 0),
    "lose-die": say_count("lose a die", "lose {n} dice", 0),
    "lose-fruit": say_count("lose {n} fruit", "lose {n} fruit", 0),
    "lose-shells": say_count("lose {n} shell", "lose {n} shells", 0),
    "fall": say("fall {n} on the Champion track"),
    "roll": say_count("roll up to {n} more die without fruit", "roll up to {n} more dice without fruit", 0),
    "guard": say_count("ignore {n} danger mark", "ignore {n} danger marks", 0),
    "calm": say_count("skip the danger die on the next roll", "skip the danger die on the next {n} rolls", 0),
    "discount": say("pay {n} less for each market card"),
    "pierce": say_count("treat armour as {n} level weaker", "treat armour as {n} levels weaker", 0),
    "salvage": say_count("keep your best die after a fight, spent", "keep your best {n} dice after a fight, spent", 0),
    "style": say_count("take a bonus die {n} level higher", "take a bonus die {n} levels higher", 0),
    "spirit": say("count your Spirit as {n} higher for stunts"),
    "leap": say_count("pay {n} shell less for a Time Leap", "pay {n} shells less for a Time Leap", 0),
}


def phrases(effects: Sequence[Effect], times: int = 1, every_turn: bool = False) -> Argument:
    parts = [phrase(effect, times) for effect in effects]
    if not every_turn and (boosts := [at for at, effect in enumerate(effects) if effect.do in BOOSTS]):
        parts[boosts[-1]] = say("{effect} this turn", effect=parts[boosts[-1]])
    if len(parts) == 2 and parts[0] == parts[1]:
        return (say("{effect} twice", effect=parts[0]),)
    return tuple(parts)


def effect_text(effects: Sequence[Effect], times: int = 1) -> Message:
    """A space, a market card, a reward or a penalty, as a sentence."""
    return say("You {effects}.", effects=phrases(effects, times))


def ware_text(ware: Ware) -> Message:
    if ware.kept:
        return say("Keep it, and use it once on your turn: {effects}.", effects=phrases(ware.reward))
    return effect_text(ware.reward)


def stunt_text(stunt: Stunt, spirit: int) -> Message:
    return say("At Spirit {level}: {effects}.", level=spirit, effects=phrases(stunt.effect, spirit))


def shield_text(shield: Shield) -> tuple[Message, Message, Message]:
    """Its three uses: blocking, the Time Leap and Michronic Memory."""
    return (
        say("Block: move 1 of your shells onto the shield for each danger mark."),
        say_count(
            "Time Leap: pay {n} shell from the shield to turn a rolled die to any face.",
            "Time Leap: pay {n} shells from the shield to turn a rolled die to any face.",
            shield.leap_cost,
        ),
        say_count(
            "Michronic Memory: pay {n} shell from the shield to {effect}.",
            "Michronic Memory: pay {n} shells from the shield to {effect}.",
            shield.memory_cost,
            effect=phrase(Effect(do="refresh"), shield.memory_dice),
        ),
    )


def _qualified(noun: Message, card: Filtered) -> Message:
    if card.island:
        noun = say("{thing} at {island}", thing=noun, island=THE_ISLANDS[ISLANDS.index(card.island)])
    if card.trait:
        noun = say("{thing} with {trait}", thing=noun, trait=TRAIT_NAMES[TRAITS.index(card.trait)])
    if card.symbols:
        noun = say("{thing} of {count} or more symbols, Push It included", thing=noun, count=card.symbols)
    return noun


def power_text(power: Power) -> Message:
    challenge = _qualified(say("a challenge"), power)
    island = THE_ISLANDS[ISLANDS.index(power.island)] if power.island else say("an island")
    when = {
        "always": say("On each of your turns"),
        "use": say_count("Pay {n} shell", "Pay {n} shells", power.cost),
        "visit": say("When you visit {island}", island=island),
        "attempt": say("When you attempt {challenge}", challenge=challenge),
        "complete": say("When you complete {challenge}", challenge=challenge),
        "withdraw": say("When you withdraw from {challenge}", challenge=challenge),
        "fight": say("When you start a fight"),
        "hit": say("After a fight in which you hit"),
        "kill": say("When you earn a kill bonus"),
        "block": say("When you block danger"),
        "lose": say("When danger takes a die in a challenge"),
        "stunt": say("After you play a stunt"),
        "buy": say("After you buy a market card"),
        "night": say("Between rounds"),
    }[power.when]
    if power.only:
        when = {
            "crowded": say("{when} where another hero stands", when=when),
            "alone": say("{when} where no other hero stands", when=when),
            "judge": say("{when} where the Judge is", when=when),
            "pushed": say("{when} and its Push It", when=when),
            "first-roll": say("{when} on the first roll", when=when),
        }[power.only]
    return say("{when}: {effects}.", when=when, effects=phrases(power.effect, every_turn=power.when == "always"))


_CHALLENGES = say("challenges")


def goal_text(goal: Goal) -> Message:
    if goal.count == "notches" and goal.trait:
        return say("Advance your {trait} dial.", trait=TRAIT_NAMES[TRAITS.index(goal.trait)])
    return {
        "challenges": say("Complete {challenges}.", challenges=_qualified(_CHALLENGES, goal)),
        "notches": say("Advance all four dials. The lowest one counts."),
        "hits": say("Hit monsters."),
        "champion": say("Finish far along the Champion track."),
        "pushes": say("Complete challenges with their Push It."),
        "stunts": say("Play stunts."),
        "purchases": say("Buy market cards."),
    }[goal.count]
