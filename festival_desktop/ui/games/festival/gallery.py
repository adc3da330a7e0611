"""Every card of the pack in play, with what it does and how many there are."""

from collections.abc import Iterator

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.festival.pack import Finale, Grandeur, Prestige, Prize, Symmetry
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.games.festival.rules.cards import (
    CAPTAIN,
    CARAVAN,
    CATEGORIES,
    EXOTIC,
    GOVERNOR,
    KNIGHT,
    MEMBERS,
    MINSTREL,
    PATRONESS,
    POWERS,
    PRINCIPALS,
)
from festival_desktop.ui.games.festival import looks
from festival_desktop.ui.scene.game_table import Topic, article


def gallery(box: Box) -> tuple[tuple[str, tuple[Topic, ...]], ...]:
    groups = (
        (tr("Ensemble"), (*_musicians(box), *_others(box))),
        (tr("Palace"), tuple(_power(box, power) for power in range(len(POWERS)) if power in box.palace_deck)),
        (tr("Finale"), tuple(_finale(card) for card in box.finale if card.copies)),
        (tr("Festival deck"), tuple(_days(box))),
    )
    return tuple((title, cards) for title, cards in groups if cards)


def ours(entry: PackEntry, text: str) -> str:
    """The text, if that part of the pack has house values."""
    return text if entry.source == "house" else ""


def _copies(count: int) -> str:
    return tr_count("The deck has {n} copy.", "The deck has {n} copies.", count)


def _our_count(entry: PackEntry) -> str:
    return ours(entry, tr("The number of copies is ours, not the printed game’s."))


def _our_values(entry: PackEntry) -> str:
    return ours(entry, tr("Its values are ours, not the printed card’s."))


def _musicians(box: Box) -> Iterator[Topic]:
    for category, members in enumerate(MEMBERS):
        entry = next(entry for entry in box.pack.sets if entry.category == CATEGORIES[category])
        for kind in filter(box.ensemble.count, members):
            yield article(
                str(wording.kind_name(box, kind)),
                [looks.ensemble_card(box, kind)],
                tr("It scores {points} when performed.", points=wording.points(box.prices.card)),
                set_text(box, category),
                _copies(box.ensemble.count(kind)),
                ours(entry, tr("The set’s cards, its bonus and the copies are ours, not the printed game’s."))
                or _our_values(box.basics),
            )


def set_text(box: Box, category: int) -> str:
    return tr(
        "A {category} set is {members}, and earns {bonus} more.",
        category=wording.CATEGORY_NAMES[category],
        members=spell(tuple(wording.kind_name(box, kind) for kind in MEMBERS[category])),
        bonus=wording.points(box.prices.bonuses[category]),
    )


def _others(box: Box) -> Iterator[Topic]:
    ensemble = box.pack.ensemble
    note = _our_values(box.basics) or _our_count(ensemble)
    if ensemble.exotic:
        yield article(
            str(wording.kind_name(box, EXOTIC)),
            [looks.ensemble_card(box, EXOTIC)],
            tr("It scores {points} when performed.", points=wording.points(box.prices.exotic)),
            tr("It belongs to no set, and cannot be stolen."),
            _copies(ensemble.exotic),
            note,
        )
    if ensemble.minstrels:
        yield article(
            str(wording.kind_name(box, MINSTREL)),
            [looks.ensemble_card(box, MINSTREL)],
            tr("A wild card, performed only in a set. It scores {points}.", points=wording.points(box.prices.card)),
            tr("It counts for Symmetry but not for Grandeur, and cannot be stolen."),
            _copies(ensemble.minstrels),
            note,
        )
    for toll, copies in enumerate(ensemble.dragons, 1):
        if copies:
            yield article(
                tr("Dragon: {cards}", cards=wording.cards(toll)),
                [looks.dragon_card(toll)],
                tr("Whoever draws it loses {cards} from their hand, at random.", cards=wording.cards(toll)),
                tr("It is discarded at once, unless a Knight slays it."),
                _copies(copies),
                _our_count(ensemble),
            )


def _power(box: Box, power: int) -> Topic:
    name, palace = wording.POWER_NAMES[power], box.pack.palace
    details = {
        CAPTAIN: tr("It works in both directions, if the Palace has room."),
        CARAVAN: tr("Only the place where you stop counts. It reaches a stage from anywhere."),
        GOVERNOR: tr("It counts for Prestige."),
        KNIGHT: tr("A slain Dragon leaves the game, and burns nothing."),
        PATRONESS: tr("You still choose between drawing and performing."),
    }
    return article(
        str(name),
        [looks.palace_card(power)],
        tr("The {power} {text}.", power=name, text=wording.power_text(box, power)),
        details.get(power) or tr("It is a Principal, and counts for Prestige."),
        _copies(palace.copies[POWERS[power]]),
        ours(palace, tr("The details of its power and the copies are ours, not the printed game’s."))
        if power in (GOVERNOR, *PRINCIPALS)
        else _our_count(palace),
        _our_values(box.basics) if power == PATRONESS else "",
    )


def _finale(card: Finale) -> Topic:
    title = str(wording.finale_title(card))
    if isinstance(card, Grandeur | Symmetry):
        of = tr("superset") if card.of == "superset" else wording.FAMILY_NAMES[card.of]
        title = tr("{title}: {kind}", title=title, kind=of)
    return article(
        title,
        [looks.finale_card(card, 160)],
        tr("When the game ends, it scores {text}.", text=wording.finale_text(card)),
        _what_counts(card),
        _copies(card.copies),
        _our_values(card),
    )


def _what_counts(card: Finale) -> str:
    match card:
        case Prize():
            return tr("It needs nothing from your troupe.")
        case Grandeur(of="exotic"):
            return tr("Only cards in your troupe count.")
        case Grandeur():
            return tr("Cards in your troupe count, in a set or not. Minstrels do not.")
        case Prestige():
            return tr("Arranger, Composer and Director are the Principals.")
        case Symmetry():
            return tr("Sets with Minstrels count. A set broken by a theft does not.")


def _days(box: Box) -> Iterator[Topic]:
    deck = box.pack.festival_deck
    yield article(
        tr("Festival"),
        [looks.day_card(FESTIVAL)],
        tr("The stages open for this round."),
        tr("Festival number {last} is the last round of the game.", last=box.basics.festivals),
        _copies(deck.festivals),
        _our_count(deck),
    )
    if deck.preparations:
        yield article(
            tr("Preparation"),
            [looks.day_card(PREPARATION)],
            tr("An ordinary round: the stages stay closed."),
            _copies(deck.preparations),
            _our_count(deck),
        )
