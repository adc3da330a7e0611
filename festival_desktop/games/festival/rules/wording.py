"""The game's nouns, and card texts generated from the pack so that the two cannot disagree."""

from festival_desktop.engine.messages import Message, say, say_count
from festival_desktop.games.festival.cards import CAPTAIN, CARAVAN, GOVERNOR, KNIGHT, PATRONESS
from festival_desktop.games.festival.pack import Finale, Grandeur, Prestige, Prize, Symmetry
from festival_desktop.games.festival.rules.box import Box

KIND_NAMES = (
    *(say("Tabor"), say("Tambourine"), say("Cymbals")),
    *(say("Lute"), say("Harp"), say("Flute"), say("Fiddle")),
    *(say("Soprano"), say("Alto"), say("Tenor"), say("Bass")),
    *(say("Exotic"), say("Minstrel")),
)
CATEGORY_NAMES = (say("percussion"), say("melodic"), say("female choir"), say("male choir"))
FAMILY_NAMES = {
    "percussion": say("percussion"),
    "melodic": say("melodic"),
    "choir": say("choir"),
    "exotic": say("exotic"),
}
PLACE_NAMES = (say("the Palace"), say("the City"), say("the Village"), say("the Country"), say("a stage"))
POWER_NAMES = (
    say("Captain"),
    say("Caravan"),
    say("Governor"),
    say("Knight"),
    say("Patroness"),
    say("Arranger"),
    say("Composer"),
    say("Director"),
)


def kind_name(box: Box, kind: int) -> Message | str:
    return box.members[kind].name if kind in box.members else KIND_NAMES[kind]


def cards(count: int) -> Message:
    return say_count("{n} card", "{n} cards", count)


def points(count: int) -> Message:
    return say_count("{n} point", "{n} points", count)


def power_text(box: Box, power: int) -> Message:
    texts = {
        CAPTAIN: say("sails between the Palace and the Country in one step"),
        CARAVAN: say("travels up to two steps a turn"),
        GOVERNOR: say("raises the hand limit to {limit}", limit=box.pack.palace.governor_hand_limit),
        KNIGHT: say("slays each Dragon, and draws another card for it"),
        PATRONESS: say("may draw {cards} in the City", cards=cards(box.basics.patroness_draw)),
    }
    return texts.get(power) or say("steals a {family} card when on a stage", family=FAMILY_NAMES[box.steals[power]])


def finale_title(card: Finale) -> Message:
    match card:
        case Prize():
            return say("First Place") if card.card == "first-place" else say("Second Place")
        case Grandeur():
            return say("Grandeur")
        case Prestige():
            return say("Prestige")
        case Symmetry():
            return say("Symmetry")


def finale_text(card: Finale) -> Message:
    match card:
        case Prize():
            return points(card.points)
        case Grandeur():
            return say("{points} for each {family} card", points=card.points, family=FAMILY_NAMES[card.of])
        case Prestige():
            return say("{points} per Governor or Principal", points=card.points)
        case Symmetry(of="superset"):
            return say("{points} for each superset", points=card.points)
        case Symmetry():
            return say("{points} for each {family} set", points=card.points, family=FAMILY_NAMES[card.of])


def finale_name(card: Finale) -> Message:
    if isinstance(card, Prize):
        return finale_title(card)
    return say("{title} ({text})", title=finale_title(card), text=finale_text(card))
