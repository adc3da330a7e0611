"""The page that lists the keys."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QKeySequence

from festival_desktop.engine.language import tr
from festival_desktop.ui.pages.widgets.page import AidPage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING, text_width
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, SAND

_NATIVE = QKeySequence.SequenceFormat.NativeText


def _named(*keys: str) -> str:
    return ", ".join(QKeySequence(key).toString(_NATIVE) for key in keys)


class KeysPage(AidPage):
    def __init__(self, commands: Iterable[QAction]) -> None:
        super().__init__(tr("Keys"))
        self._commands = [
            (action.shortcut().toString(_NATIVE), action.iconText().removesuffix("…"))
            for action in commands
            if not action.shortcut().isEmpty()
        ]

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        playing = (
            (tr("Arrow keys"), tr("Move among the choices")),
            (_named("Tab"), tr("Move through the choices, and then the buttons")),
            (_named("Enter", "Space"), tr("Pick, confirm, lift the curtain or go on")),
            (_named("Esc"), tr("Drop the selection, or leave a page")),
            (_named("F6", "L"), tr("Switch between the choices, the buttons and everything else on the table")),
            (_named("PgUp", "PgDown"), tr("Turn the journal’s pages")),
            (_named("Alt+Right").removesuffix(_named("Right")) + tr("Arrow keys"), tr("Scroll, with larger text")),
        )
        _draw_keys(canvas, QRectF(32, 100, 900, 772), tr("At the table"), playing, 270)
        _draw_keys(canvas, QRectF(952, 100, 616, 772), tr("Menu"), self._commands, 230)


def _draw_keys(canvas: Canvas, area: QRectF, title: str, keys: Sequence[tuple[str, str]], column: float) -> None:
    canvas.panel(area, radius=20)
    canvas.text(QRectF(area.left() + 28, area.top() + 16, area.width() - 56, 36), title, 26, GOLD, HEADING)
    step = (area.height() - 84) / len(keys)
    size, height = (24, 52) if step > 80 else (19, 34)
    for at, (key, meaning) in enumerate(keys):
        row = QRectF(area.left() + 28, area.top() + 66 + step * at, area.width() - 52, step)
        width = min(column - 16, max(height, text_width(key, size, BOLD) + 28))
        cap = QRectF(row.left(), row.center().y() - height / 2, width, height)
        canvas.box(cap.translated(0, 3), "#a9621c", 9)
        canvas.box(cap, (CREAM, SAND), 9)
        canvas.text(cap.adjusted(4, 0, -4, 0), key, size, INK, BOLD, "centre")
        canvas.text(row.adjusted(column, 0, 0, 0), meaning, size)
