"""What lies on the shelf: the viewer's tickets, the tickets being bid or spent, and the two festivals."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_as, tr_count
from festival_desktop.games.the_festivals.pack import ISLANDS
from festival_desktop.games.the_festivals.rules.box import ADD, RETURN, SAIL, Counts, counts_at
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout, looks
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Drop, Layer, Piece
from festival_desktop.ui.paint.shapes import around, middle
from festival_desktop.ui.paint.theme import SeatStyle


def _tray(key: str, rect: QRectF, title: str, counts: Counts, when_empty: str) -> tuple[Piece, dict[int, Piece]]:
    """A tray, and by colour the stacks of tickets on it."""
    tray = Piece(
        key, Tray(rect.width(), rect.height(), title, "" if any(counts) else when_empty), middle(rect), Layer.FRAME
    )
    stacks = {
        colour: Piece(
            (key, colour), looks.Tickets(84, 108, colour, count), layout.ticket_slot(rect, colour), Layer.HAND
        )
        for colour, count in enumerate(counts)
        if count
    }
    return tray, stacks


def pocket(state: State, seat: int | None) -> Iterator[Piece]:
    if seat is None:
        yield _tray(
            "pocket", layout.POCKET, tr("In hand"), (), tr("Tickets in hand stay out of sight until the next bid.")
        )[0]
        return
    held, bid = counts_at(state.hands, seat), (0, 0, 0) if state.shown else counts_at(state.bids, seat)
    spare = tuple(count - used for count, used in zip(held, bid, strict=True))
    tray, stacks = _tray("pocket", layout.POCKET, tr("Your tickets"), spare, tr("None. Resting brings more."))
    yield tray
    for colour, stack in stacks.items():
        stack.move = ADD[colour].notation
        stack.drops = (Drop(layout.BID, stack.move),)
        yield stack


def own_bid(state: State, seat: int) -> Iterator[Piece]:
    open_ = seat in state.bidding
    empty = tr("Pick your tickets to add them.") if open_ else tr("You bid nothing, and will rest.")
    tray, stacks = _tray("bid", layout.BID, tr("Your secret bid"), counts_at(state.bids, seat), empty)
    yield tray
    for colour, stack in stacks.items():
        stack.enter = stack.leave = layout.ticket_slot(layout.POCKET, colour)
        if open_:
            stack.retracts, stack.about = ADD[colour].notation, tr("Pick one to take it back.")
        yield stack


def shown_tickets(state: State, seat: int, style: SeatStyle, choosing: bool) -> Iterator[Piece]:
    tray, stacks = _tray(
        "shown",
        layout.BID,
        tr("{name} has to spend", name=style.name),
        counts_at(state.bids, seat),
        tr("Nothing more."),
    )
    yield tray
    for colour, stack in stacks.items():
        if choosing:
            stack.about = tr("Click a marked space of this colour, or drag the ticket to an island.")
            stack.drops = tuple(
                Drop(
                    layout.plaque(island).united(around(layout.shore(island), 190, 130)),
                    SAIL[3 * island + colour].notation,
                )
                for island in range(len(ISLANDS))
            )
        yield stack


def crowded_pile(state: State, island: int) -> Iterator[Piece]:
    tray, stacks = _tray(
        "trim", layout.BID, tr("The pile on {island}", island=ISLAND_NAMES[island]), counts_at(state.piles, island), ""
    )
    yield tray
    for colour, stack in stacks.items():
        stack.move = RETURN[colour].notation
        stack.drops = (Drop(layout.POOL, stack.move),)
        yield stack


def festivals(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    about = tr("Stop on this island to score. The first to arrive takes the most; passing through scores nothing.")
    now = looks.festival_card(state.box, state.active, True, tuple(seats[seat] for seat in state.arrivals))
    zoom = looks.close_up(state.box.festivals[state.active])
    yield Piece(("festival", state.active), now, middle(layout.NOW), Layer.FRAME, about=about, zoom=zoom, public=True)
    if state.deck:
        about = tr_count(
            "Next round’s festival. {n} more lies below it.",
            "Next round’s festival. {n} more lie below it.",
            len(state.deck) - 1,
        )
        look, at = looks.festival_card(state.box, state.deck[-1], False), middle(layout.NEXT)
        yield Piece(
            ("festival", state.deck[-1]),
            look,
            at,
            Layer.FRAME,
            about=about,
            zoom=looks.close_up(state.box.festivals[state.deck[-1]]),
            enter=(at[0] + 200, at[1]),
            public=True,
        )
    else:
        rect = layout.NEXT
        yield Piece(
            "no-festival",
            Tray(rect.width(), rect.height(), tr_as("festival", "Next"), tr("This is the last festival.")),
            middle(rect),
            Layer.FRAME,
        )
