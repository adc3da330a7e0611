"""The public pieces on the chart: plaques, spaces, piles, travellers, typhoons and the pool."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS
from festival_desktop.games.the_festivals.presenter.previews import Forecast
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.action import sailings
from festival_desktop.games.the_festivals.rules.box import PICK, REST_FROM_POOL, REST_ON_ISLAND, SAIL, counts_at
from festival_desktop.games.the_festivals.rules.refresh import destinations
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout, looks
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Area, Layer, Piece
from festival_desktop.ui.looks.preview import Arrow
from festival_desktop.ui.looks.tokens import Pawn
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, SeatStyle


def islands(state: State, resting_on: int | None, mover: int | None) -> Iterator[Piece]:
    """`resting_on` is the island of the person who is choosing how to rest, and `mover` the one choosing a step."""
    box = state.box
    for island in range(len(ISLANDS)):
        rect, rest = layout.plaque(island), box.rests[state.players][island]
        about = tr(
            "{island}. Moving here takes a ticket for one of its free spaces. "
            "Resting here brings its pile, or {tickets} from the pool. It stores up to {limit}.",
            island=ISLAND_NAMES[island],
            tickets=spell(wording.tickets(rest)),
            limit=sum(rest),
        )
        pictured = tuple(map(COLOURS.index, box.islands[island].rest_with(state.players)))
        plaque = looks.Plaque(rect.width(), rect.height(), ISLAND_NAMES[island], pictured)
        whole = Piece(("plaque", island), plaque, middle(rect), label=ISLAND_NAMES[island], about=about)
        spaces = list(_spaces(state, island))
        if mover is not None:
            _offer_as_a_whole(whole, spaces, state, mover, island)
        yield from (whole, *spaces)
        yield Piece(("shore", island), Area(170, 130), layout.shore(island), stands_for=whole.stands_for or whole.key)
        if any(pile := counts_at(state.piles, island)):
            about = tr(
                "The pile on {island}: {tickets}. A seat that rests here may take it.",
                island=ISLAND_NAMES[island],
                tickets=spell(wording.tickets(pile)),
            )
            move = REST_ON_ISLAND.notation if island == resting_on else ""
            yield Piece(
                ("pile", island), looks.Pile(pile), layout.pile(island), Layer.TOKENS + 20, move=move, about=about
            )
    pool = layout.POOL
    about = tr("The tickets that nobody holds. A resting seat may take those shown on its island’s plaque.")
    move = "" if resting_on is None else REST_FROM_POOL.notation
    yield Piece(
        "pool", looks.Pool(pool.width(), pool.height(), tuple(state.pool)), middle(pool), move=move, about=about
    )


def _offer_as_a_whole(plaque: Piece, spaces: list[Piece], state: State, mover: int, island: int) -> None:
    """A click on the island is the one way to get there, or says why there is none, or that there are several."""
    ways = {move.notation for move in sailings(state, mover) if move.island == island}
    if len(ways) == 1:
        plaque.stands_for = next(space.key for space in spaces if space.move in ways)
    elif ways:
        plaque.about = tr(
            "Several of your tickets fit {island}. Pick the space for the one to spend.", island=ISLAND_NAMES[island]
        )
    else:
        held = next(colour for colour, count in enumerate(counts_at(state.bids, mover)) if count)
        plaque.move = SAIL[3 * island + held].notation


def _spaces(state: State, island: int) -> Iterator[Piece]:
    """Free spaces of one colour are alike, so a click on any of them is the same move."""
    printed = state.box.islands[island].spaces_with(state.players)
    for position, name in enumerate(printed):
        colour = COLOURS.index(name)
        free = state.free[3 * island + colour]
        filled = printed[position:].count(name) > free
        yield Piece(
            ("space", island, position),
            looks.Space(*layout.SPACE_SIZE, colour, filled),
            layout.space(island, position, len(printed)),
            Layer.TOKENS,
            move="" if filled and free else SAIL[3 * island + colour].notation,
            label=tr("{island}, {colour} space", island=ISLAND_NAMES[island], colour=wording.COLOUR_NAMES[colour]),
            about=tr("This space has been used this round.") if filled else "",
            flips=True,
            public=True,
        )


def travellers(state: State, seats: Sequence[SeatStyle], pickable: bool, ghosts: Sequence[int]) -> Iterator[Piece]:
    """`ghosts` are the islands with a previewed traveller, for which the real ones make room."""
    for seat, island in enumerate(state.travellers):
        before, here = state.travellers[:seat].count(island), state.travellers.count(island) + (island in ghosts)
        yield Piece(
            ("traveller", seat),
            Pawn(seats[seat]),
            layout.berth(island, before, here),
            Layer.TOKENS + 10,
            move=PICK[seat].notation if pickable else "",
            about=tr("{name} is on {island}.", name=seats[seat].name, island=ISLAND_NAMES[island]),
        )


def typhoons(state: State, moving: bool) -> Iterator[Piece]:
    """With `moving`, a person is choosing which to move, or where to."""
    box = state.box
    for route in state.typhoons:
        about = tr(
            "A typhoon closes {route}. After each round, the seat with the fewest points may move one.",
            route=wording.route_name(box, route),
        )
        piece = Piece(
            ("typhoon", route), looks.Marker(), layout.halfway(box, route), Layer.TOKENS + 30, about=about, public=True
        )
        piece.enter = piece.leave = middle(layout.CHART)
        if moving and route == state.lifted:
            piece.retracts = box.lifts[route].notation
        elif moving:
            piece.move = (box.lifts if state.lifted == NOBODY else box.placings)[route].notation
        yield piece
    if moving and state.lifted != NOBODY:
        allowed = destinations(state, state.lifted)
        for route in range(len(box.routes)):
            if route not in state.typhoons:
                look = looks.Marker("" if route in allowed else "cancel")
                yield Piece(
                    ("route", route),
                    look,
                    layout.halfway(box, route),
                    Layer.TOKENS + 30,
                    move=box.placings[route].notation,
                    label=str(wording.route_name(box, route)),
                )


def festival_signs(state: State) -> Iterator[Piece]:
    now = state.festival_island
    yield Piece("fireworks", looks.Fireworks(190, 190), layout.shore(now), Layer.BOARD - 1, solid=False)
    text = tr("Now +{points}", points=state.next_prize) if state.next_prize else tr("Now")
    chip, label = Chip(text, "", GOLD, INK, NIGHT), f"{ISLAND_NAMES[now]}: {text}"
    yield Piece("now", chip, layout.sign(now, -1), Layer.TOKENS + 5, label=label, solid=False)
    if state.deck:
        chip = Chip(tr("Next +{points}", points=state.box.festivals[state.deck[-1]].points[0]), line=GOLD)
        yield Piece("next", chip, layout.sign(state.box.island_of(state.deck[-1]), 1), Layer.TOKENS + 5, solid=False)


def ghosts(state: State, style: SeatStyle, forecast: Forecast) -> Iterator[Piece]:
    """Where a bid or a step could lead."""
    for island in forecast.ends:
        here = state.travellers.count(island)
        yield Piece(
            ("ghost", island),
            Pawn(style, ghost=True),
            layout.berth(island, here, here + 1),
            Layer.PREVIEW,
            solid=False,
        )
    for leg in forecast.legs:
        if leg != forecast.step:
            yield Arrow.piece(("leg", leg), layout.course(*leg), GOLD, dashed=forecast.step is not None)
    if forecast.step:
        yield Arrow.piece("step", layout.course(*forecast.step), CREAM)
