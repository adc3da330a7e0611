"""Pictures that only the rules pages use."""

from collections.abc import Sequence

from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS, Island
from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout, looks
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, SAND, SeatStyle
from festival_desktop.ui.scene.game_table import Figures


class IslandTile(Look):
    """An island above its plaque, with all of its spaces free."""

    island: int
    spaces: tuple[int, ...]
    rest: tuple[int, ...]

    @classmethod
    def of(cls, entry: Island, players: int) -> "IslandTile":
        spaces, rest = entry.spaces_with(players), entry.rest_with(players)
        return cls(ISLANDS.index(entry.island), tuple(map(COLOURS.index, spaces)), tuple(map(COLOURS.index, rest)))

    @property
    def size(self) -> Point:
        return 216, 200

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, ("#17708a", "#0c3a58"), 16)
        canvas.art(f"island-{ISLANDS[self.island]}", (108, 46), 0.5)
        self.draw_plaque(canvas, (6, 90))

    def draw_plaque(self, canvas: Canvas, corner: Point) -> None:
        plaque = layout.plaque(self.island)
        with canvas.at((corner[0] - plaque.left(), corner[1] - plaque.top())):
            look = looks.Plaque(plaque.width(), plaque.height(), ISLAND_NAMES[self.island], self.rest)
            look.draw_at(canvas, shapes.middle(plaque))
            for position, colour in enumerate(self.spaces):
                at = layout.space(self.island, position, len(self.spaces))
                looks.Space(*layout.SPACE_SIZE, colour, False).draw_at(canvas, at)


class RouteMap(Look):
    """The chart, flattened to its names and routes, with a typhoon on each `closed` one."""

    routes: tuple[tuple[int, int], ...]
    connectors: tuple[int, ...]
    closed: tuple[int, ...]

    @classmethod
    def of(cls, box: Box, closed: tuple[int, ...] = ()) -> "RouteMap":
        return cls(box.routes, tuple(at for at, route in enumerate(box.pack.routes) if route.connector), closed)

    @property
    def size(self) -> Point:
        return layout.CHART.width() - 30, 200

    def _flattened(self, point: Point) -> Point:
        chart = layout.CHART
        return self.size[0] / 2 + point[0] - chart.center().x(), 42 + 0.38 * (point[1] - layout.shore(0)[1])

    def draw(self, canvas: Canvas) -> None:
        for route, (first, second) in enumerate(self.routes):
            points = [*map(self._flattened, (layout.shore(first), *layout.course(first, second), layout.shore(second)))]
            canvas.shape(shapes.polyline(points), None, SAND, 3, dashed=True)
            halfway = points[len(points) // 2]
            if route in self.closed:
                looks.Marker().draw_at(canvas, halfway)
            elif route in self.connectors:
                canvas.disc(halfway, 16, NIGHT, SAND, 1.5)
                canvas.icon("ferry", halfway, 20)
        for island, name in enumerate(ISLAND_NAMES):
            Chip(name, "", CREAM, INK, NIGHT).draw_at(canvas, self._flattened(layout.shore(island)), 1.1)


def _spaces(filled: bool) -> list[Look]:
    return [looks.Space(*layout.SPACE_SIZE, colour, filled) for colour in range(len(COLOURS))]


def figures(box: Box, seats: Sequence[SeatStyle]) -> Figures:
    players, start = len(seats), ISLANDS.index(box.pack.basics.start)
    pool = looks.Pool(layout.POOL.width(), layout.POOL.height(), (box.pack.basics.tickets,) * len(COLOURS))
    closed = tuple(at for at, route in enumerate(box.pack.routes) if route.typhoon)
    return {
        "how-bid-tickets": tuple(looks.Tickets(84, 108, colour, count) for colour, count in enumerate((2, 1, 1))),
        "how-move-one": (Pawn(seats[0]), looks.Space(42, 40, 2, False), looks.Space(42, 40, 0, True)),
        "how-stop-festival": (Picture(70, 70, "art/pagoda"), Pawn(seats[1]), Picture(60, 60, "art/firework")),
        "how-bid-nothing": (looks.Pile((1, 0, 2)),),
        "how-airplane": (Badge(60, 60, "airplane", GOLD),),
        "how-typhoons-if": (looks.Marker(),),
        "goal": [Pawn(seats[0]), looks.festival_card(box, 0, True), Pawn(seats[1])],
        "setting-up": [looks.Tickets(84, 108, colour, box.pack.basics.tickets) for colour in range(len(COLOURS))],
        "map": [RouteMap.of(box)],
        "reading-island": [IslandTile.of(box.islands[start], players), looks.Pile((1, 0, 1))],
        "bidding": [looks.Tickets(84, 108, colour, count) for colour, count in enumerate((2, 1, 1))],
        "moving": [Pawn(seats[0]), *_spaces(False)],
        "being-blocked": [Pawn(seats[1]), *_spaces(True)],
        "b-resting": [looks.Pile((1, 0, 1)), Picture(56, 56, "sleep"), pool],
        "scoring": [looks.festival_card(box, 0, True, (seats[1],))],
        "refreshing": [*_spaces(True), Picture(44, 44, "arrow-right"), looks.Pile((1, 1, 1))],
        "airplane-ties": [Pawn(seats[0]), Badge(60, 60, "airplane", GOLD), Pawn(seats[1])],
        "end-game": [Picture(60, 60, "art/firework"), Picture(64, 64, "trophy", GOLD), Picture(60, 60, "art/firework")],
        "typhoons": [RouteMap.of(box, closed)],
        "moving-typhoon": [Pawn(seats[0]), looks.Marker(), Picture(44, 44, "arrow-right"), looks.Marker("")],
        **{f"festival {at}": [looks.festival_card(box, at, None)] for at in range(len(box.festivals))},
        **{f"island {at}": [IslandTile.of(box.islands[at], players)] for at in range(len(ISLANDS))},
    }
