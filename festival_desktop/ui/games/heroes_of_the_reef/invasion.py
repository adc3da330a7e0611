"""The night's roll of the invasion die. The state does not keep it, so it is drawn from the news of it."""

from collections.abc import Iterator

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.monsters import place_rolled
from festival_desktop.games.heroes_of_the_reef.terms import FOLD
from festival_desktop.ui.games.heroes_of_the_reef import layout
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK
from festival_desktop.ui.paint.theme import CREAM, NIGHT


class InvasionDie(Sized):
    number: int
    says = ("number",)

    def draw(self, canvas: Canvas) -> None:
        centre, reach = shapes.middle(self.rect), self.width / 2
        corners = [shapes.polar(centre, reach, 60 * at) for at in range(6)]
        canvas.shape(shapes.polygon(corners), "#5b3a9e", CREAM, 3)
        canvas.shape(shapes.polygon(corners[::2]), ("#b48cff", "#7b4fd0"), CREAM, 1.5)
        canvas.text(self.rect, str(self.number), 38, CREAM, BLACK, "centre")


def roll(state: State, news: Entry) -> Iterator[Piece]:
    """It lands on the place that it points at."""
    if news.kind not in ("invasion", "no-invasion") or not isinstance(number := news.message.args["roll"], int):
        return
    x, y = shapes.middle(layout.MONSTERS[place_rolled(state, number)])
    start = layout.SITES[FOLD].berth
    yield Piece("invasion-die", InvasionDie(104, 104, number), (x, y - 56), Layer.PREVIEW, enter=start, public=True)
    invades = news.kind == "invasion"
    chip = Chip(tr("It invades!"), "alert", "#b02a30") if invades else Chip(tr("All is quiet"), "sleep", NIGHT)
    yield Piece("invasion", chip, (x, y + 20), Layer.PREVIEW, public=True)
