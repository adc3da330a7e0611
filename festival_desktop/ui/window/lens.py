"""Larger text. Each screen is laid out as a whole, so the whole is magnified, and the window pans over it."""

from functools import partial

from PySide6.QtCore import QKeyCombination, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from festival_desktop.ui.input.arrows import ARROWS
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import CREAM, HEIGHT, INK, WIDTH
from festival_desktop.ui.scene.staged import as_stage
from festival_desktop.ui.window.stack import ScreenStack

_MENU_TEXT = 16


class Caption(QWidget):
    """The prompt and the preview in words, as either may have been panned out of sight."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.text_size = "", _MENU_TEXT
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas, rect = Canvas(painter), self.rect().toRectF()
            canvas.box(rect, CREAM)
            canvas.text(rect.adjusted(16, 3, -16, -3), self.text, self.text_size, INK, lettering.BOLD)


class Lens(QScrollArea):
    def __init__(self, screens: ScreenStack) -> None:
        super().__init__()
        self._screens, self._power = screens, 1.0
        self.caption = Caption(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setObjectName("pan")
            bar.setStyleSheet("QScrollBar {}")  # It has been styled already, without its name.
        self._pan_keys = [QShortcut(QKeyCombination(Qt.KeyboardModifier.AltModifier, key), self) for key in ARROWS]
        for shortcut, way in zip(self._pan_keys, ARROWS.values(), strict=True):
            shortcut.activated.connect(partial(self._pan, *way))
        self.setWidget(screens)
        self._lay_out()
        screens.turned.connect(self._turn)
        screens.stirred.connect(self._follow_stage)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def magnify(self, power: float) -> None:
        if power != self._power:
            self._power = power
            QApplication.setFont(lettering.font(round(_MENU_TEXT * power)))
            self._lay_out()
            if focused := self._screens.focusWidget():
                self._follow_focus(None, focused)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        super().resizeEvent(event)

    def _lay_out(self) -> None:
        size, is_on = self.size(), self._power > 1
        zoom = min(size.width() / WIDTH, size.height() / HEIGHT) * self._power
        has_caption = is_on and as_stage(self._screens.currentWidget()) is not None
        self.caption.text_size = round(18 * zoom)
        strip = round(2 * lettering.LINE_HEIGHT * self.caption.text_size) + 10 if has_caption else 0
        if has_caption:  # The first call of `viewport` makes PySide load every kind of widget, which slows a launch.
            self.caption.setGeometry(0, 0, self.viewport().width(), strip)
        self.caption.setVisible(has_caption)
        if strip != self.viewportMargins().top():
            self.setViewportMargins(0, strip, 0, 0)
        for shortcut in self._pan_keys:
            shortcut.setEnabled(is_on)
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if is_on else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(policy)
        self.setVerticalScrollBarPolicy(policy)
        whole = QSize(round(WIDTH * zoom), round(HEIGHT * zoom))
        self._screens.resize(whole.expandedTo(self.viewport().size()) if is_on else size)

    def _pan(self, across: int, down: int) -> None:
        for bar, way in ((self.horizontalScrollBar(), across), (self.verticalScrollBar(), down)):
            bar.setValue(bar.value() + way * bar.pageStep() // 4)

    def _turn(self) -> None:
        if self._power > 1:
            self._lay_out()
            self.ensureVisible(0, 0)
            self._follow_stage()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if self._power > 1 and new and self._screens.isAncestorOf(new) and new.width() < self.viewport().width():
            self.ensureWidgetVisible(new)

    def _follow_stage(self) -> None:
        if self._power == 1 or (view := as_stage(self._screens.currentWidget())) is None:
            return
        if (text := view.caption()) != self.caption.text:
            self.caption.text = text
            self.caption.update()
        if wanted := view.wanted_in_sight():
            self._reveal(view.fit.to_pixels(wanted))

    def _reveal(self, rect: QRect) -> None:
        for corner in (rect.bottomRight(), rect.topLeft()):
            self.ensureVisible(corner.x(), corner.y(), 40, 40)
