"""The page that lists the keys."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.pages.widgets.page import AidPage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, text_width
from festival_desktop.ui.paint.theme import CREAM, INK, SAND

_NATIVE = QKeySequence.SequenceFormat.NativeText


def _named(*keys: str) -> str:
    return ", ".join(QKeySequence(key).toString(_NATIVE) for key in keys)


class KeysPage(AidPage):
    def __init__(self, commands: Iterable[QAction]) -> None:
        super().__init__(tr("Keys"))
        menu = [
            (action.shortcut().toString(_NATIVE), action.iconText().removesuffix("…"))
            for action in commands
            if not action.shortcut().isEmpty()
        ]

        playing = (
            (tr("Arrow keys"), tr("Move among the choices")),
            (_named("Tab"), tr("Move through the choices, and then the buttons")),
            (_named("Enter", "Space"), tr("Pick, confirm, lift the curtain or go on")),
            (_named("Esc"), tr("Drop the selection, or leave a page")),
            (_named("F6", "L"), tr("Switch between the choices, the buttons and everything else on the table")),
            (_named("PgUp", "PgDown"), tr("Turn the journal’s pages")),
            (_named("Alt+Right").removesuffix(_named("Right")) + tr("Arrow keys"), tr("Scroll, with larger text")),
        )
        lists = _keys(tr("At the table"), playing, 24, 270), _keys(tr("Menu"), menu, 19, 230)
        self.lay_out(sized(Row(sized(lists[0], 700, grow=1), sized(lists[1], 480, grow=1), space=20), tall=True))


def _keys(title: str, keys: Sequence[tuple[str, str]], size: int, column: float) -> QWidget:
    def row(key: str, meaning: str) -> QWidget:
        cap = Drawing(partial(_draw_cap, key, size), column, 58 if size > 20 else 38, key)
        return sized(Row(cap, sized(Text(meaning, size), 1, grow=1), space=0), tall=True)

    return Column(heading(title, 26), *(row(*each) for each in keys), space=6, pad=24, draw=panel)


def _draw_cap(key: str, size: int, canvas: Canvas, rect: QRectF) -> None:
    height = 52 if size > 20 else 32
    width = min(rect.width() - 16, max(height, text_width(key, size, BOLD) + 28))
    cap = QRectF(0, rect.center().y() - height / 2 - 1, width, height)
    canvas.box(cap.translated(0, 3), "#a9621c", 9)
    canvas.box(cap, (CREAM, SAND), 9)
    canvas.text(cap.adjusted(4, 0, -4, 0), key, size, INK, BOLD, "centre")
