"""Every card of the pack in play, with what it does and how many there are."""

from collections.abc import Iterator

from festival_desktop.engine.messages import Words, say, say_count
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.games.festival.cards import (
    CAPTAIN,
    CARAVAN,
    GOVERNOR,
    KNIGHT,
    PATRONESS,
    POWERS,
    PRINCIPALS,
)
from festival_desktop.games.festival.pack import Finale, Grandeur, Prestige, Symmetry, parts_of
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box


def gallery(box: Box) -> tuple[tuple[Words, tuple[Topic, ...]], ...]:
    groups = (
        (say("Ensemble"), (*_musicians(box), *_others(box))),
        (say("Palace"), tuple(_power(box, power) for power in range(len(POWERS)) if power in box.palace_deck)),
        (say("Finale"), tuple(_finale(index, card) for index, card in enumerate(box.finale) if card.copies)),
        (say("Festival deck"), tuple(_days(box))),
    )
    return tuple((title, cards) for title, cards in groups if cards)


def ours(entry: PackEntry, text: Words) -> Words:
    """The text, if that part of the pack has house values."""
    return text if entry.source == "house" else ""


def _copies(count: int) -> Words:
    return say_count("The deck has {n} copy.", "The deck has {n} copies.", count)


def _our_count(entry: PackEntry) -> Words:
    return ours(entry, say("The number of copies is ours, not the printed game’s."))


def _our_values(entry: PackEntry) -> Words:
    return ours(entry, say("Its values are ours, not the printed card’s."))


def _musicians(box: Box) -> Iterator[Topic]:
    for entry, members in zip(box.sets, box.kinds.members, strict=True):
        for kind in filter(box.ensemble.count, members):
            yield article(
                f"card {kind}",
                wording.kind_name(box, kind),
                say("It scores {points} when performed.", points=wording.points(box.prices.card)),
                wording.set_text(entry),
                wording.note_on(box.faces[kind]),
                _copies(box.ensemble.count(kind)),
                ours(entry, say("The set’s cards, its bonus and the copies are ours, not the printed game’s."))
                or _our_values(box.basics),
            )


def _others(box: Box) -> Iterator[Topic]:
    ensemble, kinds = box.pack.ensemble, box.kinds
    whose = _our_values(box.basics) or _our_count(ensemble)
    if ensemble.exotic:
        yield article(
            f"card {kinds.exotic}",
            wording.kind_name(box, kinds.exotic),
            say("It scores {points} when performed.", points=wording.points(box.prices.exotic)),
            say("It belongs to no set, and cannot be stolen."),
            wording.note_on(ensemble.exotic_card),
            _copies(ensemble.exotic),
            whose,
        )
    if ensemble.minstrels:
        yield article(
            f"card {kinds.minstrel}",
            wording.kind_name(box, kinds.minstrel),
            say("A wild card, performed only in a set. It scores {points}.", points=wording.points(box.prices.card)),
            say("It counts for Symmetry but not for Grandeur, and cannot be stolen."),
            wording.note_on(ensemble.minstrel_card),
            _copies(ensemble.minstrels),
            whose,
        )
    for toll, copies in enumerate(ensemble.dragons, 1):
        if copies:
            yield article(
                f"dragon {toll}",
                say("Dragon: {cards}", cards=wording.cards(toll)),
                say("Whoever draws it loses {cards} from their hand, at random.", cards=wording.cards(toll)),
                say("It is discarded at once, unless a Knight slays it."),
                wording.note_on(ensemble.dragon(toll)),
                _copies(copies),
                _our_count(ensemble),
            )


def _power(box: Box, power: int) -> Topic:
    name, palace = wording.POWER_NAMES[power], box.pack.palace
    details = {
        CAPTAIN: say("It works in both directions, if the Palace has room."),
        CARAVAN: say("Only the place where you stop counts. It reaches a stage from anywhere."),
        GOVERNOR: say("It counts for Prestige."),
        KNIGHT: say("A slain Dragon leaves the game, and burns nothing."),
        PATRONESS: say("You still choose between drawing and performing."),
    }
    return article(
        f"power {power}",
        name,
        say("The {power} {text}.", power=name, text=wording.power_text(box, power)),
        details.get(power) or say("It is a Principal, and counts for Prestige."),
        wording.note_on(palace.face(power)),
        _copies(palace.copies[POWERS[power]]),
        ours(palace, say("The details of its power and the copies are ours, not the printed game’s."))
        if power in (GOVERNOR, *PRINCIPALS)
        else _our_count(palace),
        _our_values(box.basics) if power == PATRONESS else "",
    )


def _finale(index: int, card: Finale) -> Topic:
    title = wording.finale_title(card)
    if isinstance(card, Grandeur | Symmetry):
        of = say("superset") if card.of == "superset" else wording.FAMILY_NAMES[card.of]
        title = say("{title}: {kind}", title=title, kind=of)
    return article(
        f"finale {index}",
        title,
        say("When the game ends, it scores {text}.", text=wording.finale_text(card)),
        *_what_counts(card),
        card.note,
        _copies(card.copies),
        _our_values(card),
    )


def _what_counts(card: Finale) -> list[Words]:
    found: list[Words] = []
    for part in parts_of(card):
        match part:
            case Grandeur(of="exotic"):
                found.append(say("Only cards in your troupe count."))
            case Grandeur():
                found.append(say("Cards in your troupe count, in a set or not. Minstrels do not."))
            case Prestige():
                found.append(say("Arranger, Composer and Director are the Principals."))
            case Symmetry():
                found.append(say("Sets with Minstrels count. A set broken by a theft does not."))
    return [text for at, text in enumerate(found) if text not in found[:at]] or [
        say("It needs nothing from your troupe.")
    ]


def _days(box: Box) -> Iterator[Topic]:
    deck = box.pack.festival_deck
    yield article(
        f"day {FESTIVAL}",
        say("Festival"),
        say("The stages open for this round."),
        say("Festival number {last} is the last round of the game.", last=box.basics.festivals),
        wording.note_on(deck.festival_card),
        _copies(deck.festivals),
        _our_count(deck),
    )
    if deck.preparations:
        yield article(
            f"day {PREPARATION}",
            say("Preparation"),
            say("An ordinary round: the stages stay closed."),
            wording.note_on(deck.preparation_card),
            _copies(deck.preparations),
            _our_count(deck),
        )
