"""The viewer's hand."""

from collections.abc import Iterator
from itertools import chain
from math import ceil

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.games.bones_and_banners.presenter.previews import honest_dice
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, UNIT
from festival_desktop.ui.games.bones_and_banners import layout, looks
from festival_desktop.ui.games.bones_and_banners.cards import Close, Face, Print
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.looks.cards import Fan
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Drop, Layer, Piece
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import CREAM, INK, NIGHT

_ONE_ROW = 8


def hand(sight: Sight, seat: int, drops: tuple[Drop, ...]) -> Iterator[Piece]:
    state, box = sight.state, sight.box
    cards = list(chain(*state.hands[seat]))
    if not cards:
        tray = Tray(420, 110, tr("Your hand is empty"), tr("Units come from your Army Deck in the Rally."))
        yield Piece("no-cards", tray, middle(layout.HAND), Layer.FRAME)
    playing = isinstance(sight.asked, Activate) and not sight.deed
    for position, card in enumerate(cards):
        nth, (size, at, angle) = cards[:position].count(card), _place(position, len(cards))
        is_unit, move = box.kinds[card] == UNIT, _move(sight, card).notation
        look = Face(*size, Print.of(box, card), _label(honest_dice(state, seat, card)) if playing and is_unit else None)
        piece = Piece(("card", card, nth), look, at, Layer.HAND + position, angle, enter=layout.deck(seat))
        piece.lifts, piece.drops = len(cards) <= _ONE_ROW, drops if playing and is_unit else ()
        if sight.asked and nth < [*state.picked, state.invoked].count(card):
            piece.retracts = move
        else:
            piece.zoom = Close.of(box, card)
            if playing and is_unit and state.picked:
                piece.switches = box.chooses[state.picked[0]].notation, move
            else:
                piece.move = move
        yield piece


def _move(sight: Sight, card: int) -> Move:
    box = sight.box
    for_unit = box.pays if sight.deed else box.returns if isinstance(sight.asked, Rally) else box.chooses
    return {UNIT: for_unit, BUILDING: box.builds, ADVISOR: box.invokes}[box.kinds[card]][card]


def _label(dice: int) -> Chip:
    return Chip(tr("Bolster"), "dice-multiple", CREAM, INK, NIGHT) if dice == 2 else looks.verdict(dice == 1)


def _place(position: int, count: int) -> tuple[Point, Point, float]:
    """A card's size, centre and tilt. A large hand lies in two rows of small cards."""
    area = layout.HAND
    if count <= _ONE_ROW:
        fan = Fan(area, count, 132)
        return (fan.card_width, area.height() - 4), *fan.place(position)
    across = ceil(count / 2)
    step, (row, column) = min(140, area.width() / across), divmod(position, across)
    x = area.center().x() + step * (column - (across - 1) / 2)
    return (max(40, int(step) - 10), 76), (x, area.top() + 36 + 92 * row), 0
