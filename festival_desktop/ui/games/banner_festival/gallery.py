"""Every merchandise card, character card and dock space of the pack in play."""

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.games.banner_festival.pack import DOCK, SUITS
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import TOWERS, Box, number_of, suit_of
from festival_desktop.ui.games.banner_festival import board, looks
from festival_desktop.ui.paint.theme import SeatStyle
from festival_desktop.ui.scene.game_table import Topic, article


def gallery(box: Box, players: int, seat: SeatStyle) -> tuple[tuple[str, tuple[Topic, ...]], ...]:
    suits = (
        (str(title), tuple(_merchandise(box, players, 10 * suit + number) for number in sorted(box.cards)))
        for suit, title in enumerate(wording.SUIT_TITLES)
    )
    return (
        *suits,
        (tr("Character cards"), tuple(_character(box, seat, lap + 1) for lap in range(len(box.characters)))),
        (tr("Dock spaces"), tuple(_space(box, players, place) for place in range(TOWERS))),
    )


def _merchandise(box: Box, players: int, card: int) -> Topic:
    entry = box.cards[number_of(card)]
    sources = {
        "house": tr("Its ability is ours, not the printed card’s."),
        "inferred": tr("We inferred from the rulebook that this number has this ability."),
    }
    return article(
        tr("{suit} {number}", suit=wording.SUIT_TITLES[suit_of(card)], number=entry.number),
        [looks.full_card(box, card)],
        tr("If it is lowest: {ability}", ability=wording.ability(entry, in_full=True)),
        tr("It is not in this game: it needs {seats} seats.", seats=entry.from_seats) * (entry.from_seats > players),
        sources.get(entry.source, ""),
    )


def _character(box: Box, seat: SeatStyle, lap: int) -> Topic:
    entry, fruit = box.characters[lap - 1], wording.fruit(box.basics.stunt_fruit)
    if entry.stunt:
        stunt = tr("While it is on top, stopping on space {space} brings {fruit}.", space=entry.stunt, fruit=fruit)
        ours = tr("Its stunt space is ours, not the printed card’s.")
    else:
        stunt, ours = tr("It has no stunt."), tr("Its values are ours, not the printed card’s.")
    return article(
        tr("Character card {number}", number=lap),
        [looks.CharacterCard(seat, entry.profit, entry.stunt)],
        tr_count(
            "After {n} lap, your racer is worth {profit} profit in all.",
            "After {n} laps, your racer is worth {profit} profit in all.",
            lap,
            profit=entry.profit,
        ),
        stunt,
        ours * (entry.source == "house"),
    )


def _space(box: Box, players: int, place: int) -> Topic:
    quadrant, position = divmod(place, DOCK)
    source = next(dock.source for dock in box.pack.docks if dock.quadrant == SUITS[quadrant])
    return article(
        tr("{suit} dock, space {number}", suit=wording.SUIT_TITLES[quadrant], number=position + 1),
        [looks.dock_tile(box, place)],
        board.space_about(box.spaces[place]),
        tr("A neutral banner closes this space for the whole game.") * box.covered(players)[place],
        tr("This dock’s layout is ours, not the printed board’s.") * (source == "house"),
    )
