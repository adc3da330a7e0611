"""The game's nouns, and card texts generated from the pack so that the two cannot disagree."""

from festival_desktop.engine.messages import Message, Words, listed, say, say_count
from festival_desktop.games.festival.cards import (
    CAPTAIN,
    CARAVAN,
    CATEGORIES,
    GOVERNOR,
    KNIGHT,
    PATRONESS,
    USUAL_MEMBERS,
)
from festival_desktop.games.festival.pack import (
    Bonus,
    Face,
    Finale,
    Grandeur,
    Member,
    Part,
    Prestige,
    Prize,
    SetCards,
    Symmetry,
    parts_of,
)
from festival_desktop.games.festival.rules.box import Box

KIND_NAMES = {
    "tabor": say("Tabor"),
    "tambourine": say("Tambourine"),
    "cymbals": say("Cymbals"),
    "lute": say("Lute"),
    "harp": say("Harp"),
    "flute": say("Flute"),
    "fiddle": say("Fiddle"),
    "soprano": say("Soprano"),
    "alto": say("Alto"),
    "tenor": say("Tenor"),
    "bass": say("Bass"),
    "exotic": say("Exotic"),
    "minstrel": say("Minstrel"),
}
_IN_ENGLISH = {name.template: name for name in KIND_NAMES.values()}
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


def kind_name(box: Box, kind: int) -> Words:
    face = box.faces[kind]
    return _member_name(face) if isinstance(face, Member) else KIND_NAMES[box.kinds.names[kind]]


def member_names(entry: SetCards) -> tuple[Words, ...]:
    return tuple(map(_member_name, entry.members or ())) or tuple(
        map(KIND_NAMES.__getitem__, USUAL_MEMBERS[entry.category])
    )


def _member_name(member: Member) -> Words:
    """One of the usual names is still translated."""
    return _IN_ENGLISH.get(member.name, member.name)


def note_on(face: Member | Face | None) -> str:
    return face.note if face else ""


def set_text(entry: SetCards) -> Message:
    return say(
        "A {category} set is {members}, and earns {bonus} more.",
        category=CATEGORY_NAMES[CATEGORIES.index(entry.category)],
        members=listed(member_names(entry)),
        bonus=points(entry.bonus),
    )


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


def part_text(part: Part) -> Message:
    match part:
        case Prize() | Bonus():
            return points(part.points)
        case Grandeur():
            return say("{points} for each {family} card", points=part.points, family=FAMILY_NAMES[part.of])
        case Prestige():
            return say("{points} per Governor or Principal", points=part.points)
        case Symmetry(of="superset"):
            return say("{points} for each superset", points=part.points)
        case Symmetry():
            return say("{points} for each {family} set", points=part.points, family=FAMILY_NAMES[part.of])


def finale_text(card: Finale) -> Words:
    return listed(tuple(map(part_text, parts_of(card)))) if card.also else part_text(card)


def finale_name(card: Finale) -> Message:
    if isinstance(card, Prize) and not card.also:
        return finale_title(card)
    return say("{title} ({text})", title=finale_title(card), text=finale_text(card))


def finale_in_brief(card: Finale) -> Message:
    """For a line of news, which has room for one part."""
    if card.also:
        return say("{title} ({text}, and more)", title=finale_title(card), text=part_text(card))
    return finale_name(card)
