"""Rows and columns. Measures are in the design's units, whose size in pixels comes to each widget with its font."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QVBoxLayout, QWidget

from festival_desktop.ui.pages.widgets.wrapping import WrappingLayout
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import grown
from festival_desktop.ui.paint.theme import CREAM, HAIRLINE, PANEL, PAPER

W = TypeVar("W", bound=QWidget)
Draw: TypeAlias = Callable[[Canvas, QRectF], None]
FONT_UNITS = 20
"""The size of a page's own font."""


def unit(widget: QWidget) -> float:
    return widget.font().pixelSize() / FONT_UNITS


def sized(widget: W, width: float = 0, height: float = 0, grow: float = 0, tall: bool = False) -> W:
    """The `width` that it wants, its least `height`, and its share of a row's spare room. `tall`: and of a column's."""
    for name, value in (("wanted_width", width), ("least_height", height), ("grow", grow), ("tall", tall)):
        widget.setProperty(name, value)
    return widget


def gap(width: float = 1) -> QWidget:
    return sized(QWidget(), width, grow=1)


@contextmanager
def canvas_on(widget: QWidget) -> Iterator[tuple[Canvas, QRectF]]:
    """For painting a widget, with its area in the design's units."""
    scale = unit(widget)
    with QPainter(widget) as painter, (canvas := Canvas(painter)).at((0, 0), scale):
        yield canvas, QRectF(0, 0, widget.width() / scale, widget.height() / scale)


def panel(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(grown(rect, -0.5), PANEL, 20, HAIRLINE)


def paper(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, PAPER, 20)


def framed(draw: Draw, radius: float = 14, line: str = CREAM) -> Draw:
    """A picture with round corners."""

    def draw_framed(canvas: Canvas, rect: QRectF) -> None:
        with canvas.inside(shapes.rounded(rect := grown(rect, -1), radius)):
            draw(canvas, rect)
        canvas.box(rect, None, radius, line, 2)

    return draw_framed


class _Box(QWidget):
    def __init__(
        self, layout: QLayout, children: Iterable[QWidget], space: float, pad: float, draw: Draw | None
    ) -> None:
        super().__init__()
        self._layout, self._space, self._pad, self._draw = layout, space, pad, draw
        self.parts: list[QWidget] = []
        self.setLayout(layout)
        self.fill(children)

    def fill(self, children: Iterable[QWidget]) -> None:
        """In the place of those that it had."""
        before, self.parts = self.parts, list(children)
        for old in before:
            self._layout.removeWidget(old)
            if old not in self.parts:
                old.hide()
                old.deleteLater()
        for child in self.parts:
            self._place(child)
        self._rescale()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._draw:
            with canvas_on(self) as (canvas, rect):
                self._draw(canvas, rect)

    def _place(self, child: QWidget) -> None:
        self._layout.addWidget(child)

    def _rescale(self) -> None:
        scale = unit(self)
        self._layout.setSpacing(round(self._space * scale))
        self._layout.setContentsMargins(*[round(self._pad * scale)] * 4)
        for child in self.parts:
            child.setFont(self.font())  # Qt hands no font down while there is a style sheet.
            if height := child.property("least_height"):
                child.setMinimumHeight(round(height * scale))


class Column(_Box):
    """Spare room goes to the parts that are `tall`, or with none, is left at its foot."""

    def __init__(self, *children: QWidget, space: float = 8, pad: float = 0, draw: Draw | None = None) -> None:
        self._column = QVBoxLayout()
        self._column.addStretch(1)
        super().__init__(self._column, children, space, pad, draw)

    def _place(self, child: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, child, 10_000 * bool(child.property("tall")))


class Row(_Box):
    """What does not fit goes on to another line."""

    def __init__(self, *children: QWidget, space: float = 8, pad: float = 0, draw: Draw | None = None) -> None:
        super().__init__(WrappingLayout(unit), children, space, pad, draw)


class Scroller(QScrollArea):
    """It scrolls up and down, and never sideways."""

    def __init__(self, content: QWidget, name: str = "") -> None:
        """With a `name`, the keyboard can stop on it to scroll."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidgetResizable(True)
        self.setWidget(content)
        for widget in (content, self.viewport()):
            widget.setAutoFillBackground(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.widget():
            self.widget().setFont(self.font())

    def sizeHint(self) -> QSize:
        return QSize()
