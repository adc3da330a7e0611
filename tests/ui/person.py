"""The robot, with the further gestures and senses that tests need."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QAccessible, QPainter, QPicture
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from festival_desktop.ui.pages.widgets.boxes import unit
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import RAISED
from festival_desktop.ui.scene.sprite import Sprite
from festival_desktop.ui.table.screen import TableScreen
from festival_desktop.ui.unattended.robot import Robot, RobotError

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
FOCUS_KEYS = (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Tab)


@dataclass
class Written:
    text: str
    size: float
    clipped: bool
    rect: QRectF


class Reader(Canvas):
    """Notes every text that is drawn, at its size on a 1600 x 900 screen."""

    def __init__(self, painter):
        super().__init__(painter)
        self.written = []

    def stamp(self, key, area, draw):
        """Stamps hold no text."""

    def text(self, rect, text, *args, **kwargs):
        fitted = super().text(rect, text, *args, **kwargs)
        self.written.append(Written(text, fitted.size, fitted.clipped, rect))
        return fitted


def read(draw):
    picture = QPicture()
    with QPainter(picture) as painter:
        reader = Reader(painter)
        draw(reader)
    return reader.written


def all_sprites(scene):
    """Those that are fading away too."""
    return [item for item in scene.items() if isinstance(item, Sprite)]


def painted_parts(page):
    """Each widget that is lettered by hand, with its place on the page in the design's units."""
    for _ in range(3):
        QApplication.sendPostedEvents()
    for widget in page.findChildren(QWidget):
        if widget.isVisibleTo(page) and hasattr(widget, "draw"):
            scale = unit(widget)
            yield widget, QRectF(QPointF(widget.mapTo(page, QPoint())) / scale, QSizeF(widget.size()) / scale)


def draw_part(canvas, widget, size):
    if isinstance(widget, RowList):
        for row in widget.rows[:8]:
            canvas.box(rect := QRectF(2, 3, size.width() - 24, widget.row_height - 6), RAISED)
            widget.draw(canvas, rect, row)
    else:
        widget.draw(canvas, QRectF(QPointF(), size))


def read_page(page):
    return [each for part, at in painted_parts(page) for each in read(partial(draw_part, widget=part, size=at.size()))]


def clipped(page):
    return [written.text for written in read_page(page) if written.clipped]


def controls(page):
    """All that the keyboard can stop on."""
    return [
        widget
        for widget in page.findChildren(QWidget)
        if widget.isVisible() and widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]


def control_names(page):
    return [control.accessibleName() for control in controls(page)]


class Person(Robot):
    @property
    def moment(self):
        return self.table.model.moment

    @property
    def driver(self):
        return self.table.game.sitting.driver

    def focus_window(self):
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow, "the focus")

    def piece(self, key):
        return self.table.sprite_scene.sprites[key].piece

    def on_stage(self):
        return set(self.table.sprite_scene.sprites)

    def words(self, key=None):
        """All the text on one piece, or on the whole screen."""
        page = self.window.page
        if not isinstance(page, TableScreen):
            QApplication.processEvents()
            return " | ".join(page.lines())
        pieces = self.shown() if key is None else [self.piece(key)]
        return " | ".join(written.text for piece in pieces for written in read(piece.look.draw))

    def heard(self):
        """All that a screen reader finds on the screen, through Qt's accessible objects."""

        def walk(node):
            if not node.state().invisible:
                yield node.text(QAccessible.Text.Name), node.text(QAccessible.Text.Description)
                for at in range(node.childCount()):
                    yield from walk(node.child(at))

        return [words for words in walk(QAccessible.queryAccessibleInterface(self.window.page)) if any(words)]

    def hover(self, piece):
        self.move_to(self.pixel(piece.at))

    def choice(self, move):
        return next(piece for piece in self.highlighted() if piece.move == move)

    def pick(self, move):
        self.click_piece(self.choice(move))

    def choose(self, piece=None):
        """Make one move, confirming it if need be."""
        piece = piece or self.highlighted()[0]
        self.click_piece(piece)
        if self.table.picker.selected:
            self.use("confirm")

    def double_click(self, piece, clicks=2):
        self.double_click_at(self.pixel(piece.at), clicks)

    def double_click_at(self, pixel, clicks=2):
        handle = self.window.windowHandle()
        self.move_to(pixel)
        for _ in range(clicks):
            QTest.mousePress(handle, LEFT, PLAIN, pixel, 10)
            QTest.mouseRelease(handle, LEFT, PLAIN, pixel, 10)

    def drag(self, piece, point):
        handle, start, end = self.window.windowHandle(), self.pixel(piece.at), self.pixel(point)
        self.move_to(start)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        for pixel in (QPoint((start.x() + end.x()) // 2, (start.y() + end.y()) // 2), end):
            self.move_to(pixel)
        QTest.mouseRelease(handle, LEFT, PLAIN, end)

    def key(self, key, modifier=PLAIN, quickly=False):
        if not quickly:
            self.forget_last_press()
        QTest.keyClick(self.window.windowHandle(), key, modifier)
        QApplication.processEvents()

    def focus_on(self, key, by=Qt.Key.Key_Right):
        """Press that key until the piece has the focus."""
        for _ in range(len(self.table.picker.pieces)):
            if (focused := self.table.picker.focused) and focused.key == key:
                return
            self.key(by)
        raise RobotError(f"the keyboard cannot reach {key}")

    def tab_to(self, name):
        """Tab stops at the chosen one of a group, and the arrows go on from there."""
        wanted = self.control(name)
        group = getattr(wanted, "group", lambda: None)()
        for _ in range(120):
            if (focused := QApplication.focusWidget()) is wanted:
                return
            if group and focused in group.buttons():
                self.key(Qt.Key.Key_Right if group.id(focused) < group.id(wanted) else Qt.Key.Key_Left)
            else:
                self.key(Qt.Key.Key_Tab)
        raise RobotError(f"Tab cannot reach {name!r}")

    def take_step_by_keys(self):
        """As `take_step`, with no mouse."""
        before = self.moment
        self.table._skipping.end()
        if not self.barrier():
            self.focus_on(self._chance.pick(self.highlighted()).key, self._chance.pick(FOCUS_KEYS))
        self.key(Qt.Key.Key_Return)
        if self.table.picker.selected:
            self.key(Qt.Key.Key_Return)
        assert self.moment is not before

    def forget_last_press(self):
        """As if a good while had passed."""
        self.window.shell.screens.double_click_guard._last = None
        if self.window.table or self.window.coaching.practice:
            self.table._press = None
            self.table._echo.expect(None)

    def type_in(self, name, text):
        field = self.control(name)
        field.selectAll()
        field.insert(text)

    def dialog(self, kind=QMessageBox):
        (dialog,) = (dialog for dialog in self.window.findChildren(kind) if dialog.isVisible())
        return dialog

    def answer(self, label):
        QTest.mouseClick(next(button for button in self.dialog().buttons() if button.text() == label), LEFT)
        self.focus_window()

    def pick_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.focusWidget().setText(str(path))
        dialog.accept()
        QApplication.processEvents()
