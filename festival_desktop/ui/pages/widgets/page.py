"""A screen that is not a table: a column of widgets over painted scenery. With larger text, it reflows and scrolls."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractSlider, QLabel, QVBoxLayout, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.ui.input.arrows import ARROWS
from festival_desktop.ui.pages.widgets.boxes import Column, Row, Scroller, sized, unit
from festival_desktop.ui.pages.widgets.controls import PushButton
from festival_desktop.ui.pages.widgets.labels import heading
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.theme import CREAM, HEIGHT, WIDTH

_SCROLLING = {
    Qt.Key.Key_Up: QAbstractSlider.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_Down: QAbstractSlider.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


class Page(QWidget):
    margins = 32, 20
    """At the sides, and above and below."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.first_focus: QWidget = self
        self.body = Column(space=16)
        self.scroller = Scroller(self.body)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self.scroller)
        self._backdrop: tuple[Fit, QPixmap] | None = None
        self.setAccessibleName(title)

    @property
    def is_painted(self) -> bool:
        return self._backdrop is not None

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        scenery.night(canvas, visible)

    def lines(self) -> list[str]:
        return [label.text() for label in self.findChildren(QLabel) if label.text() and label.isVisibleTo(self)]

    def event(self, event: QEvent) -> bool:
        """In a window of another shape than the design's, the page stays in the middle."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange) and hasattr(self, "scroller"):
            scale, (side, top) = unit(self), self.margins
            across, down = (
                max(0, spare) / 2 for spare in (self.width() - WIDTH * scale, self.height() - HEIGHT * scale)
            )
            self.scroller.setFont(self.font())
            self.body.setContentsMargins(*[int(across + side * scale), int(down + top * scale)] * 2)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop is None or self._backdrop[0] != Fit.of(self):
            self._backdrop = Fit.of(self), Fit.of(self).painted(self.draw_backdrop)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, bar = Qt.Key(event.key()), self.scroller.verticalScrollBar()
        if key in _SCROLLING and bar.maximum():
            bar.triggerAction(_SCROLLING[key])
        elif key in ARROWS and self.hasFocus():
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


class SidePage(Page):
    """A page that is opened over another, with a title and a way back."""

    closed = Signal()
    lanterns = 0
    """How many float along its foot, from the left."""

    def lay_out(self, *parts: QWidget, corner: Sequence[QWidget] = ()) -> None:
        """What is in the `corner` goes to the right of the title."""
        back = PushButton(tr("Back"), "arrow-left", self.closed.emit, size=(130, 48))
        title = sized(heading(self.title, 42, CREAM), 300 if corner else 1, grow=1)
        self.body.fill([sized(Row(back, title, *([Row(*corner)] if corner else []), space=22), height=62), *parts])

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw_backdrop(canvas, visible)
        scenery.lantern_string(canvas, (1060, visible.top() - 4), (visible.right(), 6), 7, 20, 0.8)
        if self.lanterns and unit(self) <= Fit.of(self).zoom:
            scenery.floating_lanterns(canvas, 40, 40 + 100 * self.lanterns, 832, self.lanterns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)


class AidPage(SidePage):
    """It helps with the screen under it, and so is never opened over another of its kind."""
