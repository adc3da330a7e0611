"""What a move would do, said beside its piece."""

from PySide6.QtCore import QRectF

from festival_desktop.engine.presenter import Preview
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.terms import LAMARA
from festival_desktop.ui.games.heroes_of_the_reef import layout
from festival_desktop.ui.looks.piece import Layer, Look, Piece
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BODY, HEADING, LINE_HEIGHT, text_width, wrapped
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import GOLD, HEIGHT, MUTED, NIGHT, WIDTH

_WIDEST = 380


class Forecast(Look):
    """A few lines, with the enlarged card that they are about on their left."""

    title: str
    text: str
    card: Look | None = None
    says = ("title", "text")

    @property
    def _panel(self) -> Point:
        lines = wrapped(self.text, 17, BODY, _WIDEST)
        width = max(text_width(self.title, 19, HEADING), *(text_width(line, 17) for line in lines))
        return round(min(width + 2, _WIDEST)) + 28, round(len(lines) * 17 * LINE_HEIGHT) + 50

    @property
    def size(self) -> Point:
        width, height = self.card.size if self.card else (-8, 0)
        return width + 8 + self._panel[0], max(height, self._panel[1])

    def draw(self, canvas: Canvas) -> None:
        (width, height), (across, down) = self.size, self._panel
        if self.card:
            self.card.draw_at(canvas, (self.card.size[0] / 2, height / 2))
        panel = QRectF(width - across, (height - down) / 2, across, down)
        canvas.box(panel, NIGHT, 12, MUTED, 1.5)
        canvas.text(QRectF(panel.left() + 14, panel.top() + 8, across - 28, 28), self.title, 19, GOLD, HEADING)
        canvas.text(panel.adjusted(14, 38, -14, -8), self.text, top=True)


def forecast(state: State, move: Choice, told: Preview, source: Piece) -> Piece:
    """Above the move's piece if there is room, and else below it or beside it."""
    look, anchor = Forecast(str(told.title), str(told.text), source.zoom), source.bounds
    width, height = look.size
    x, y = anchor.center().x(), anchor.top() - height / 2 - (44 if source.lifts else 22)
    if source.key == ("button", move.notation) and state.is_attempting:
        x, y = anchor.center().x(), layout.TRAY.bottom() + height / 2 + 4  # Clear of the chances and the dice.
    hides_boat = move.verb == "go" and state.box.island_of[move.item] == LAMARA
    if y - height / 2 < 108 or hides_boat:
        y = anchor.bottom() + height / 2 + 34
    if y + height / 2 > HEIGHT - 8:
        x, y = anchor.left() - width / 2 - 14, min(anchor.center().y(), 690 - height / 2)
    return Piece("forecast", look, (min(max(x, width / 2 + 8), WIDTH - width / 2 - 8), y), Layer.TIP, solid=False)
