"""Pictures that only the rules pages use."""

from dataclasses import dataclass

from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS
from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout, looks
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, INK, NIGHT, SAND


@dataclass(frozen=True)
class IslandTile(Look):
    """An island above its plaque, with all of its spaces free."""

    island: int
    spaces: tuple[int, ...]
    rest: tuple[int, ...]

    @classmethod
    def of(cls, box: Box, island: int, players: int) -> "IslandTile":
        spaces, rest = box.printed_spaces(island, players), box.islands[island].rest
        return cls(island, tuple(map(COLOURS.index, spaces)), tuple(map(COLOURS.index, rest)))

    @property
    def size(self) -> Point:
        return 216, 200

    def draw(self, canvas: Canvas) -> None:
        plaque = layout.plaque(self.island)
        canvas.box(self.rect, ("#17708a", "#0c3a58"), 16)
        canvas.art(f"island-{ISLANDS[self.island]}", (108, 46), 0.5)
        with canvas.at((6 - plaque.left(), 90 - plaque.top())):
            look = looks.Plaque(plaque.width(), plaque.height(), ISLAND_NAMES[self.island], self.rest)
            look.draw_at(canvas, shapes.middle(plaque))
            for position, colour in enumerate(self.spaces):
                at = layout.space(self.island, position, len(self.spaces))
                looks.Space(*layout.SPACE_SIZE, colour, False).draw_at(canvas, at)


@dataclass(frozen=True)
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
