"""Every merchandise card, character card and dock space of the pack in play."""

from festival_desktop.engine.messages import Words, listed, say, say_count
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.games.banner_festival.pack import DOCK, SUITS, Space
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import TOWERS, Box, number_of, suit_of


def gallery(box: Box, players: int) -> tuple[tuple[Words, tuple[Topic, ...]], ...]:
    suits = (
        (title, tuple(_merchandise(box, players, 10 * suit + number) for number in sorted(box.cards)))
        for suit, title in enumerate(wording.SUIT_TITLES)
    )
    return (
        *suits,
        (say("Character cards"), tuple(_character(box, lap + 1) for lap in range(len(box.characters)))),
        (say("Dock spaces"), tuple(_space(box, players, place) for place in range(TOWERS))),
    )


def _merchandise(box: Box, players: int, card: int) -> Topic:
    entry = box.cards[number_of(card)]
    sources = {
        "house": say("Its ability is ours, not the printed card’s."),
        "inferred": say("We inferred from the rulebook that this number has this ability."),
    }
    return article(
        f"card {card}",
        say("{suit} {number}", suit=wording.SUIT_TITLES[suit_of(card)], number=entry.number),
        wording.if_lowest(entry),
        entry.note,
        say("It is not in this game: it needs {seats} seats.", seats=entry.from_seats)
        if entry.from_seats > players
        else "",
        sources.get(entry.source, ""),
    )


def _character(box: Box, lap: int) -> Topic:
    entry = box.characters[lap - 1]
    if entry.stunt and not entry.effects:
        ours = say("Its stunt space is ours, not the printed card’s.")
    else:
        ours = say("Its values are ours, not the printed card’s.")
    return article(
        f"character {lap}",
        say("Character card {number}", number=lap),
        say_count(
            "After {n} lap, your racer is worth {profit} profit in all.",
            "After {n} laps, your racer is worth {profit} profit in all.",
            lap,
            profit=entry.profit,
        ),
        wording.stunt(box, entry),
        entry.note,
        ours if entry.source == "house" else "",
    )


def _space(box: Box, players: int, place: int) -> Topic:
    quadrant, position = divmod(place, DOCK)
    source = next(dock.source for dock in box.pack.docks if dock.quadrant == SUITS[quadrant])
    return article(
        f"space {place}",
        say("{suit} dock, space {number}", suit=wording.SUIT_TITLES[quadrant], number=position + 1),
        space_about(box.spaces[place]),
        say("A neutral banner closes this space for the whole game.") if box.covered(players)[place] else "",
        say("This dock’s layout is ours, not the printed board’s.") if source == "house" else "",
    )


def space_about(space: Space) -> Words:
    if isinstance(space.takes, str):
        takes = say("an even number") if space.takes == "even" else say("an odd number")
    else:
        names = [wording.SUIT_NAMES[SUITS.index(suit)] for suit in space.takes]
        takes = say("{first} or {second}", first=names[0], second=names[-1]) if len(names) > 1 else names[0]
    gains = (wording.banners(space.banners), *([wording.fruit(space.fruit)] if space.fruit else []))
    return say(
        "For a middle card that is {takes}: {gains}. "
        "A card takes the first free space that fits, from the ring outward.",
        takes=takes,
        gains=listed(gains),
    )
