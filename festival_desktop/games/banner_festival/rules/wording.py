"""The game's nouns, and card texts generated from their effects so that the two cannot disagree."""

from functools import cache, lru_cache

from festival_desktop.engine.messages import Message, say, say_count
from festival_desktop.games.banner_festival.pack import DOCK, Card, Dock, Effect, Gain, Keep, Race, Tower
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


def ability(card: Card, *, in_full: bool = False) -> Message:
    """What the card does for whoever plays it lowest: as short as a card needs, or with every detail."""
    first, *rest = (_in_full(effect) if in_full else _in_short(effect) for effect in card.effects)
    if not rest:
        return first
    if in_full:
        return say("{first} {second}", first=first, second=rest[0])
    return say("{first}\n{second}", first=first, second=rest[0])


def ability_in_brief(card: Card) -> Message:
    """For a card on which even the short text has no room."""
    first, *rest = map(_in_brief, card.effects)
    return say("{first}\n{second}", first=first, second=rest[0]) if rest else first


def _in_brief(effect: Effect) -> Message:
    match effect:
        case Dock():
            return say("Banner on the dock")
        case Tower(banners=count):
            return say("Tower +{banners}", banners=count)
        case Keep(profit=profit):
            return say("Keep for {profit}", profit=profit)
        case Gain(per_banner_in=area) if area:
            gain = _in_short(effect.model_copy(update={"per_banner_in": None}))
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
        case Gain(amount=amount, per_banner_in=area):
            gain = say("Boat +{spaces}", spaces=amount) if effect.do == "sail" else fruit(amount)
            if area == "region":
                return say("{gain} per banner in region", gain=gain)
            return say("{gain} per banner in quadrant", gain=gain) if area else gain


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
        gain = say_count("Sail {n} space", "Sail {n} spaces", effect.amount)
    else:
        gain = say("Take {fruit}", fruit=fruit(effect.amount))
    if not effect.per_banner_in:
        return say("{gain}.", gain=gain)
    area = say("this region") if effect.per_banner_in == "region" else say("this quadrant and its tower")
    if effect.at_most is None:
        limits = say("at least {least}", least=effect.at_least)
    else:
        limits = say("from {least} to {most}", least=effect.at_least, most=effect.at_most)
    return say("{gain} for each of your banners in {area} ({limits}).", gain=gain, area=area, limits=limits)
