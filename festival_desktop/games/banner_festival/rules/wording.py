"""The game's nouns, and card texts generated from their effects so that the two cannot disagree."""

from functools import cache, lru_cache

from festival_desktop.engine.messages import Message, Words, say, say_count, together
from festival_desktop.games.banner_festival.pack import DOCK, Card, Character, Dock, Effect, Gain, Keep, Race, Tower
from festival_desktop.games.banner_festival.rules.box import CARD_MOVES, TOWERS, Box, number_of, suit_of

SUIT_NAMES = (say("teal"), say("purple"), say("orange"), say("yellow"))
SUIT_TITLES = (say("Teal"), say("Purple"), say("Orange"), say("Yellow"))
REGION_NAMES = (say("the teal and purple region"), say("the orange and yellow region"))
CARD_NAMES = tuple(
    say("{suit} {number}", suit=SUIT_NAMES[suit_of(card)], number=number_of(card)) for card in range(len(CARD_MOVES))
)


@cache
def fruit(count: int) -> Message:
    return say_count("{n} fruit", "{n} fruit", count)


@cache
def banners(count: int) -> Message:
    return say_count("{n} banner", "{n} banners", count)


@cache
def boat_to(space: int) -> Message:
    return say("boat to space {space}", space=space + 1)


@lru_cache(maxsize=256)
def banners_on(box: Box, count: int, place: int) -> Message:
    return say("{banners} on {place}", banners=banners(count), place=place_name(box, place))


def place_name(box: Box, place: int) -> Message:
    if place >= TOWERS:
        return say("the tower")
    takes, suit = box.spaces[place].takes, SUIT_NAMES[place // DOCK]
    if takes == "even":
        return say("{suit} Even", suit=suit)
    if takes == "odd":
        return say("{suit} Odd", suit=suit)
    return say("the {suit} dock", suit=suit)


def ability(card: Card, *, in_full: bool = False) -> Words:
    """What the card does for whoever plays it lowest: as short as a card needs, or with every detail."""
    return together(map(_in_full, card.effects)) if in_full else together(map(_in_short, card.effects), "\n")


def ability_in_brief(card: Card) -> Words:
    """For a card on which even the short text has no room."""
    return together(map(_in_brief, card.effects), "\n")


def if_lowest(card: Card) -> Message:
    return say("If it is lowest: {ability}", ability=ability(card, in_full=True))


def stunt(box: Box, card: Character) -> Message:
    if not card.stunt:
        return say("It has no stunt.")
    if card.effects:
        effects = together(map(_in_full, card.effects))
        return say("While it is on top, stop on space {space} for this: {effects}", space=card.stunt, effects=effects)
    usual = fruit(box.basics.stunt_fruit)
    return say("While it is on top, stopping on space {space} brings {fruit}.", space=card.stunt, fruit=usual)


def _in_brief(effect: Effect) -> Message:
    match effect:
        case Dock():
            return say("Banner on the dock")
        case Tower(banners=count):
            return say("Tower +{banners}", banners=count)
        case Keep(profit=profit):
            return say("Keep for {profit}", profit=profit)
        case Gain(per_banner_in=area) if area:
            gain = _gain_in_short(effect)
            return say("{gain} × region", gain=gain) if area == "region" else say("{gain} × quadrant", gain=gain)
    return _in_short(effect)


def _in_short(effect: Effect) -> Message:
    match effect:
        case Race():
            return say("Race to the gate")
        case Dock():
            return say("Banner on first free space")
        case Tower(banners=count):
            return say("{banners} on the tower", banners=banners(count))
        case Keep(profit=profit):
            return say("Keep it for {profit} profit", profit=profit)
        case Gain(per_banner_in=area):
            gain = _gain_in_short(effect)
            if area == "region":
                return say("{gain} per banner in region", gain=gain)
            return say("{gain} per banner in quadrant", gain=gain) if area else gain


def _gain_in_short(effect: Gain) -> Message:
    return say("Boat +{spaces}", spaces=effect.stated) if effect.do == "sail" else fruit(effect.stated)


def _in_full(effect: Effect) -> Message:
    match effect:
        case Race():
            return say("Your boat races to the gate, or sails a full lap if it is there already.")
        case Dock():
            return say("Hang a banner on the dock’s first free space, whatever it asks for, and take its bonus.")
        case Tower(banners=count):
            return say("Hang {banners} on this region’s tower.", banners=banners(count))
        case Keep(profit=profit):
            return say("Keep this card. It is worth {profit} profit, and is never dealt again.", profit=profit)
        case Gain():
            return _gain_in_full(effect)


def _gain_in_full(effect: Gain) -> Message:
    if effect.do == "sail":
        gain = say_count("Sail {n} space", "Sail {n} spaces", effect.stated)
    else:
        gain = say("Take {fruit}", fruit=fruit(effect.stated))
    if not effect.per_banner_in:
        return say("{gain}.", gain=gain)
    area = say("this region") if effect.per_banner_in == "region" else say("this quadrant and its tower")
    if effect.at_most is None:
        limits = say("at least {least}", least=effect.at_least)
    else:
        limits = say("from {least} to {most}", least=effect.at_least, most=effect.at_most)
    return say("{gain} for each of your banners in {area} ({limits}).", gain=gain, area=area, limits=limits)
