"""The pictures for the pack editor."""

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.messages import spell
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS, Basics, Festival, Island, Route
from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout, looks
from festival_desktop.ui.games.the_festivals.figures import IslandTile
from festival_desktop.ui.looks.cards import draw_narrowed
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, SAND, faded

_SCALE = 0.38
_CHART_HEIGHT = 222


def _shrunk(point: Point) -> Point:
    return 210 + _SCALE * (point[0] - layout.CHART.center().x()), 8 + _SCALE * (point[1] - layout.CHART.top())


def _course(ends: tuple[int, ...]) -> list[Point]:
    return [*map(_shrunk, layout.course(*ends))]


class SmallChart(Look):
    """The whole chart, with some islands lit."""

    routes: tuple[tuple[int, int], ...]
    lit: tuple[int, ...]

    @property
    def size(self) -> Point:
        return 420, _CHART_HEIGHT

    @property
    def spoken(self) -> str:
        return spell(tuple(ISLAND_NAMES[island] for island in self.lit))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, ("#17708a", "#0c3a58"), 16)
        for ends in self.routes:
            canvas.shape(shapes.polyline(_course(ends)), None, faded(SAND, 0.7), 2, dashed=True)
        for island, name in enumerate(ISLAND_NAMES):
            (x, y), is_lit = _shrunk(layout.shore(island)), island in self.lit
            if is_lit:
                canvas.glow((x, y), 42, GOLD, 0.9)
            canvas.art(f"island-{ISLANDS[island]}", (x, y), 0.3)
            label = shapes.around((x, y + 46), 80, 28)
            if " " in name:
                label.setWidth(120)
            canvas.box(label, GOLD if is_lit else faded(NIGHT, 0.6), 8)
            draw_narrowed(canvas, label.adjusted(3, 0, -3, 0), name, INK if is_lit else CREAM)


class RouteChart(SmallChart):
    """With the route between its two lit islands."""

    connector: bool
    typhoon: int | None

    def draw(self, canvas: Canvas) -> None:
        SmallChart.draw(self, canvas)
        points = _course(self.lit)
        for colour, width in ((NIGHT, 8), (GOLD, 4)):
            canvas.shape(shapes.polyline(points), None, colour, width)
        x, y = points[len(points) // 2]
        apart = 14 if self.connector and self.typhoon else 0
        if self.connector:
            Badge(26, 26, "ferry", GOLD).draw_at(canvas, (x, y - apart))
        if self.typhoon:
            looks.Marker().draw_at(canvas, (x, y + apart), 0.66)
            canvas.disc((x + 19, y + apart + 4), 10, CREAM, NIGHT)
            canvas.text(shapes.around((x + 19, y + apart + 4), 20, 22), str(self.typhoon), 17, INK, BLACK, "centre")


class IslandChart(SmallChart):
    """With the lit island's two tiles below it."""

    for_more: IslandTile
    for_two: IslandTile

    @property
    def size(self) -> Point:
        return 420, _CHART_HEIGHT + 138

    @property
    def _tiles(self) -> tuple[tuple[str, IslandTile], ...]:
        return (tr("Three or four seats"), self.for_more), (tr("Two seats"), self.for_two)

    @property
    def spoken(self) -> str:
        words = [ISLAND_NAMES[self.for_two.island]]
        for title, tile in self._tiles:
            spaces, rest = (spell(tuple(COLOUR_NAMES[each] for each in row)) for row in (tile.spaces, tile.rest))
            words += title, joined((tr("Spaces"), spaces), ":"), joined((tr("Rest tickets"), rest), ":")
        return joined(words)

    def draw(self, canvas: Canvas) -> None:
        SmallChart.draw(self, canvas)
        for at, (title, tile) in enumerate(self._tiles):
            canvas.text(QRectF(4 + 208 * at, _CHART_HEIGHT, 204, 26), title, 17, GOLD, BOLD, "centre")
            tile.draw_plaque(canvas, (4 + 208 * at, _CHART_HEIGHT + 28))


def sketch(entry: PackEntry, box: Box) -> Look | None:
    match entry:
        case Festival():
            return looks.CloseUp(looks.FestivalCard.of(entry), entry.note)
        case Island():
            lit = (ISLANDS.index(entry.island),)
            return IslandChart(box.routes, lit, IslandTile.of(entry, 3), IslandTile.of(entry, 2))
        case Route():
            return RouteChart(box.routes, tuple(map(ISLANDS.index, entry.between)), entry.connector, entry.typhoon)
        case Basics():
            return SmallChart(box.routes, (ISLANDS.index(entry.start),))
    return None


def word_picture(word: str) -> Look | None:
    if word in COLOURS:
        return Picture(28, 28, looks.TICKET_ART[COLOURS.index(word)])
    if word in ISLANDS:
        return Picture(28, 28, f"art/island-{word}")
    return next((Badge(28, 28, icon, "#2f5a86", CREAM) for name, icon in looks.PICTURES.items() if name == word), None)
