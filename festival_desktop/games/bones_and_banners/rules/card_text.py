"""Card texts, generated from the pack so that the two cannot disagree, and what their keywords mean."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.messages import Message, say
from festival_desktop.games.bones_and_banners.pack import (
    DEEDS,
    AdvisorEntry,
    Bonus,
    BuildingEntry,
    BuildingPart,
    CardEntry,
    Part,
    UnitEntry,
)
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.box import Box, Face
from festival_desktop.games.bones_and_banners.terms import SYMBOLS, Action

ACTION_NAMES: dict[Action, Message] = {
    "attack": say("attack"),
    "defend": say("defend"),
    "slay": say("slay"),
    "duel": say("duel"),
    "protect": say("protect"),
    "revive": say("revive"),
}
KEYWORDS = {
    "attack": say("Attack: adds its banners at the rival’s village."),
    "defend": say("Defend: adds its banners at your village."),
    "slay": say("Slay: the unit that is slain is lost, whatever its banners."),
    "duel": say("Duel: of two units, the one with fewer banners is lost. In a tie both retreat."),
    "protect": say("Protect: it takes the blow for one of your other units."),
    "revive": say("Revive: a unit from the Lost Pile goes under your Army Deck."),
    "bolstered": say("Bolstered: played with two dice of one symbol."),
    "immune": say("Immune: that kind of attack does nothing to it."),
    "elusive": say("Elusive: whenever it would be lost from the table, it retreats instead."),
    "piercing": say("Piercing: protectors cannot step in front of its target."),
    "retreat": say("Retreat: go under the owner’s Army Deck, to be drawn again."),
    "bluff": say("Bluff: a unit whose die or target does not suit it."),
    "then": say("Then: the parts happen in order, and one that cannot be done is left out."),
}
_TRAITS = {"elusive": say("Elusive."), "piercing": say("Piercing.")}


def card_lines(box: Box, card: int) -> tuple[Message, ...]:
    return entry_lines(box, box.cards[card])


def entry_lines(box: Box, entry: CardEntry) -> tuple[Message, ...]:
    """The entry need not be in the box."""
    if isinstance(entry, UnitEntry):
        return tuple(_unit_lines(entry))
    assert isinstance(entry, AdvisorEntry | BuildingEntry)
    return tuple(_effect_lines(box, entry))


def _unit_lines(entry: UnitEntry) -> Iterator[Message]:
    yield say("Can {actions}.", actions=_either(_named(entry.actions)))
    if entry.bolstered and entry.bolstered.banners:
        yield say("Bolstered: +{banners}.", banners=wording.banners(entry.bolstered.banners))
    if entry.bolstered and entry.bolstered.actions:
        yield say("Bolstered: may {actions} instead.", actions=_either(_named(entry.bolstered.actions)))
    if entry.bolstered and entry.bolstered.immune:
        yield say("Bolstered: immune to {attacks}.", attacks=_named(entry.bolstered.immune))
    yield from map(_bonus_text, entry.bonuses)
    if entry.immune:
        yield say("Immune to {attacks}.", attacks=_named(entry.immune))
    yield from (_TRAITS[trait] for trait in entry.traits)
    if entry.draw_when_lost:
        yield say("When it is lost from the table, draw {units}.", units=wording.units(entry.draw_when_lost))


def keywords(box: Box, card: int) -> tuple[Message, ...]:
    """What each keyword on the card means."""
    if card in box.effects:
        effect, does = box.effects[card], [part.does for part in box.deeds.get(card, ())]
        retreats = "repel" in does or (isinstance(effect, BuildingEntry) and effect.cost == "retreat")
        words = ["retreat"] * retreats + ["bluff"] * ("expose" in does) + ["then"] * (len(does) > 1)
    else:
        words = _unit_keywords(box.faces[card])
    return tuple(KEYWORDS[word] for word in dict.fromkeys(words))


def _unit_keywords(face: Face) -> list[str]:
    entry = face.entry
    bolstered = ["bolstered", *entry.bolstered.actions] if entry.bolstered else []
    immune = ["immune", *face.immune[2]] if face.immune[2] else []
    duels = ["duel" for bonus in face.bonuses if bonus.when in ("against", "duelling")]
    return [*entry.actions, *bolstered, *duels, *immune, *entry.traits]


def _named(actions: Sequence[Action]) -> tuple[Message, ...]:
    return tuple(ACTION_NAMES[action] for action in actions)


def _either(words: Sequence[Message]) -> Message:
    return say("{first} or {second}", first=words[0], second=_either(words[1:])) if words[1:] else words[0]


def _bonus_text(bonus: Bonus) -> Message:
    banners = wording.banners(bonus.banners)
    if bonus.symbol:
        symbol = wording.SYMBOL_NAMES[SYMBOLS.index(bonus.symbol)]
        return say(
            "+{banners} in a duel with a {symbol} unit, or defending against one.", banners=banners, symbol=symbol
        )
    return {
        "alone": say("+{banners} as your only unit at a village.", banners=banners),
        "together": say("+{banners} with another of your units at its village.", banners=banners),
        "behind": say("+{banners} if you began the round with fewer cubes.", banners=banners),
        "ahead": say("+{banners} if you began the round with more cubes.", banners=banners),
        "initiative": say("+{banners} while you have the initiative.", banners=banners),
        "attacking": say("+{banners} at the rival’s village.", banners=banners),
        "defending": say("+{banners} at your village.", banners=banners),
        "building": say("+{banners} where a building is under way.", banners=banners),
        "duelling": say("+{banners} in any duel.", banners=banners),
    }[bonus.when]


def bare_effect(box: Box, effect: Part) -> Message:
    """Without its cost or condition."""
    banners, units = wording.banners(effect.amount), wording.units(effect.amount)
    if isinstance(effect, BuildingPart) and effect.symbol:
        symbol = wording.SYMBOL_NAMES[SYMBOLS.index(effect.symbol)]
        return say("Your {symbol} dice suit every unit.", symbol=symbol)
    return {
        "add-banners": say("One of your units gains {banners} this round.", banners=banners),
        "turn-die": say("Turn one of your unused dice to any other symbol."),
        "peek": say("Look at all of the rival’s face-down units."),
        "expose": say("Turn over one enemy unit. A bluff is lost."),
        "redirect": say("Before the scuffle, give one of your face-down units a new target."),
        "withdraw": say("Take one of your units back into your hand. In the Tactical phase, use its dice again."),
        "repel": say("One face-up enemy unit with no more than {banners} retreats.", banners=banners),
        "draw": say("Draw {units} from your Army Deck.", units=units),
        "defence": say("Your defence has +{banners}.", banners=banners),
        "assault": say("Your attack has +{banners}.", banners=banners),
        "rally": say(
            "In the Rally you may draw {count} more, and your hand limit is {limit}.",
            count=effect.amount,
            limit=box.basics.hand_limit + effect.amount,
        ),
        "win-ties": say("When banners are equal at your village, you win there."),
        "draw-on-loss": say("When one of your units on the table is lost, draw {units}.", units=units),
    }[effect.does]


def gist(effect: Part) -> Message:
    """In two or three words, for the foot of a card."""
    if isinstance(effect, BuildingPart) and effect.symbol:
        return say("{symbol} is wild", symbol=wording.SYMBOL_NAMES[SYMBOLS.index(effect.symbol)])
    count = effect.amount
    return {
        "add-banners": say("Unit +{count}", count=count),
        "turn-die": say("Turn a die"),
        "peek": say("Spy"),
        "expose": say("Expose a unit"),
        "redirect": say("New target"),
        "withdraw": say("Recall a unit"),
        "repel": say("Repel a unit"),
        "draw": say("Draw {count}", count=count),
        "defence": say("Defence +{count}", count=count),
        "assault": say("Attack +{count}", count=count),
        "rally": say("Rally +{count}", count=count),
        "win-ties": say("Win ties"),
        "draw-on-loss": say("Draw on a loss"),
    }[effect.does]


def _effect_lines(box: Box, entry: AdvisorEntry | BuildingEntry) -> Iterator[Message]:
    """Benefits come first, so that no cost seems to be theirs."""
    for part in entry.parts:
        if isinstance(part, BuildingPart) and part.does not in DEEDS:
            text = bare_effect(box, part)
            yield say("{text} This holds in rounds that you begin with fewer cubes.", text=text) if part.when else text
    for at, text in enumerate(bare_effect(box, part) for part in entry.parts if part.does in DEEDS):
        if at:
            yield say("Then: {text}", text=text)
        elif isinstance(entry, AdvisorEntry):
            yield text
        elif entry.cost == "lose":
            yield say("Action, at the cost of losing a unit from your hand: {text}", text=text)
        else:
            yield say("Action, at the cost of retreating a unit from your hand: {text}", text=text)


def needs(*parts: Part) -> Message:
    """What there has to be for any of those deeds to be done."""
    wanted = {need.template: need for need in (_need(part.does) for part in parts)}
    return _either([*wanted.values()])


def _need(does: str) -> Message:
    return {
        "add-banners": say("one of your units on the table"),
        "turn-die": say("an unused die of yours, and a different symbol"),
        "peek": say("a face-down enemy unit that you have not seen"),
        "expose": say("a face-down enemy unit"),
        "redirect": say("a face-down unit of yours before the scuffle, and a new target that makes no loop"),
        "withdraw": say("one of your units on the table"),
        "repel": say("a face-up enemy unit that is weak enough"),
        "draw": say("a unit in your Army Deck"),
    }[does]
