"""The public pieces: track, gate, boats, docks, towers, fruit pool and stalls."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.banner_festival.pack import DOCK, TRACK
from festival_desktop.games.banner_festival.presenter.gallery import space_about
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import GATE_MOVES, REGIONS, TOWERS, dock_of
from festival_desktop.games.banner_festival.rules.rounds import region_profits
from festival_desktop.games.banner_festival.rules.state import State
from festival_desktop.ui.games.banner_festival import layout, looks
from festival_desktop.ui.games.banner_festival.close_ups import card_close_up, racer_close_up
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.piece import Drop, Layer, Piece
from festival_desktop.ui.looks.tokens import Badge, SeatToken
from festival_desktop.ui.paint.shapes import Point, around, middle
from festival_desktop.ui.paint.theme import MUTED, SeatStyle
from festival_desktop.ui.scene.game_table import seat_panel


def track(state: State, choosing_gate: bool) -> Iterator[Piece]:
    box, drops = state.box, []
    for step in range(1, TRACK + 1):
        space = (state.gate + step) % TRACK
        at, move = layout.track_space(box, space), GATE_MOVES[space].notation
        look = looks.TrackNumber(space + 1, box.quadrants[space], choosing_gate and step <= box.basics.gate_reach)
        yield Piece(("space", space), look, at, Layer.TOKENS + 50, move=move, public=True)
        drops.append(Drop(around(at, 96, 96).united(around(layout.gate_at(box, space), 70, 70)), move))
    yield Piece(
        "gate",
        looks.Gate(),
        layout.gate_at(box, state.gate),
        Layer.TOKENS + 40,
        orbit=layout.orbit(box, state.gate),
        drops=tuple(drops) if choosing_gate else (),
        label=tr("The gate is at space {space}", space=state.gate % TRACK + 1),
        about=tr("The gate. Its colour is the highest suit, and middle cards hang banners on that colour’s dock."),
    )
    yield Piece(
        "pool",
        looks.FruitPool(120, 120, state.pool, box.seating[state.players].pool),
        layout.CENTRE,
        about=tr(
            "When the pool runs out there is a feast: the most fruit earns 1 profit each, and the rest earn half."
        ),
    )


def boats(state: State, seats: Sequence[SeatStyle], ghosts: dict[int, int]) -> Iterator[Piece]:
    """`ghosts` counts the previewed boats on each space, so that the real ones make room."""
    for seat, travelled in enumerate(state.boats):
        space = travelled % TRACK
        sharing = [other for other in range(state.players) if state.boats[other] % TRACK == space]
        at, scale = layout.berth(state.box, space, sharing.index(seat), len(sharing) + ghosts.get(space, 0))
        about = tr_count(
            "{name}’s boat has finished {n} lap, worth {profit} profit.",
            "{name}’s boat has finished {n} laps, worth {profit} profit.",
            state.laps(seat),
            name=seats[seat].name,
            profit=state.racer_profit(seat),
        )
        orbit = layout.orbit(state.box, travelled)
        label = tr("{name}’s boat is on space {space}", name=seats[seat].name, space=space + 1)
        yield Piece(
            ("boat", seat),
            looks.Boat(seats[seat]),
            at,
            Layer.TOKENS + 10,
            scale=scale,
            orbit=orbit,
            about=about,
            label=label,
            zoom=racer_close_up(state.box, state.laps(seat), seats[seat]),
        )


def docks(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    covered = state.box.covered(state.players)
    yield from _lights(state)
    for place, space in enumerate(state.box.spaces):
        rect, quadrant = layout.place_rect(place), place // DOCK
        hung = [(seat, nth) for seat in range(state.players) for nth in range(state.banners_on(seat, place))]
        free = not hung and not covered[place]
        tile = looks.DockTile(rect.width(), rect.height(), quadrant, space, free)
        if covered[place]:
            about = tr("A neutral banner closes this space for the whole game.")
        else:
            about = str(space_about(space)) if free else tr("This space is taken until the round ends.")
        yield Piece(("dock", place), tile, middle(rect), label=str(wording.place_name(state.box, place)), about=about)
        x, y = rect.center().x(), rect.top() + 64
        if covered[place] and not (place % DOCK and covered[place - 1]):
            *_, last = takewhile(covered.__getitem__, range(place, DOCK * (quadrant + 1)))
            between = (x + layout.place_rect(last).center().x()) / 2
            yield Piece(
                ("neutral", place),
                looks.NeutralBanner(abs(between - x) * 2 + 56, 44),
                (between, y),
                Layer.TOKENS,
                solid=False,
            )
        for at, (seat, nth) in enumerate(hung):
            offset, scale = _hook(at, len(hung))
            home = middle(seat_panel(seat, state.players))
            yield Piece(
                ("banner", place, seat, nth),
                looks.Banner(seats[seat]),
                (x + offset[0], y + offset[1]),
                Layer.TOKENS,
                scale=scale,
                solid=False,
                enter=home,
                leave=home,
                public=True,
            )


def _lights(state: State) -> Iterator[Piece]:
    """On the gate's dock, or on all of the region that is being scored."""
    quadrants = [state.quadrant] if state.scoring == NOBODY else [2 * state.scoring, 2 * state.scoring + 1]
    lit = [layout.place_rect(dock[0]).united(layout.place_rect(dock[-1])) for dock in map(dock_of, quadrants)]
    lit += [] if state.scoring == NOBODY else [layout.place_rect(TOWERS + state.scoring)]
    for at, rect in enumerate(lit):
        yield Piece(
            ("light", at), looks.DockLight(rect.width(), rect.height()), middle(rect), Layer.BOARD - 1, solid=False
        )


def _hook(position: int, banners: int) -> tuple[Point, float]:
    """The offset and scale of one of the banners that share a dock space."""
    if banners <= 2:
        return (32 * (position - (banners - 1) / 2), 0), 1
    columns = (banners + 1) // 2
    row, column = divmod(position, columns)
    return (min(22, 68 / columns) * (column - (columns - 1) / 2), 28 * row - 14), 0.6


def towers(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    neutral = state.box.neutral_banners(state.players)
    for region in range(REGIONS):
        rows = [
            (style, state.banners_on(seat, TOWERS + region), state.banners_in_region(seat, region))
            for seat, style in enumerate(seats)
        ]
        rows += [(looks.NEUTRAL, 0, neutral)] if neutral else []
        paid = tuple(
            tr("{name} {profit}", name=style.name, profit=profit)
            for style, profit in zip(seats, region_profits(state, region), strict=True)
            if profit
        )
        about = tr(
            "Banners on the tower stay all game. Each round, {region} pays for the most banners.",
            region=wording.REGION_NAMES[region],
        )
        if paid:
            about += " " + tr("Now it would pay {profits}.", profits=spell(paid))
        rect = layout.place_rect(TOWERS + region)
        yield Piece(
            ("tower", region),
            looks.TowerPlaque(rect.width(), rect.height(), region, tuple(rows)),
            middle(rect),
            about=about,
        )


def stalls(state: State, seats: Sequence[SeatStyle], viewer: int | None) -> Iterator[Piece]:
    deck = layout.stall(layout.DECK_STALL)
    for position in range(layout.DECK_STALL):
        at, style = layout.stall(position), seats[position] if position < state.players else None
        corner = at[0] + 29, at[1] + 25
        about = ""
        if style:
            about = tr("{name}’s card for this bout goes here.", name=style.name)
            yield Piece(("owner", position), SeatToken(26, 26, style), corner, Layer.TOKENS + 1, solid=False)
        elif position < len(state.played):
            about = tr("A dummy card from the deck. It takes a rank like any other card, and does nothing.")
            yield Piece(("owner", position), Badge(26, 26, "drama-masks", MUTED), corner, Layer.TOKENS + 1, solid=False)
        yield Piece(("stall", position), looks.Stall(style), at, about=about)
        card = state.played[position] if position < len(state.played) else NOBODY
        if card != NOBODY:
            # A seat's own card stays face down here too, so that it reads as played and is safe from a glance.
            shown = card != HIDDEN and (state.face_up or style is None)
            source = (
                middle(layout.HAND)
                if position == viewer
                else middle(seat_panel(position, state.players))
                if style
                else deck
            )
            yield Piece(
                ("played", position),
                looks.small_card(state.box, card) if shown else CardBack(50, 70),
                at,
                Layer.TOKENS,
                label=tr("Card is down") if card == HIDDEN else str(wording.CARD_NAMES[card]),
                about=about,
                zoom=None if card == HIDDEN else card_close_up(state.box, card) or looks.full_card(state.box, card),
                enter=source,
                flips=True,
            )
    about = tr_count("{n} card was not dealt this round.", "{n} cards were not dealt this round.", len(state.deck))
    yield Piece("deck", CardBack(50, 70, str(len(state.deck))), deck, about=about)
