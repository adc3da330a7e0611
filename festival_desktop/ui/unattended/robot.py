"""Works the real window as a person would: with the mouse, at pixels, through the window system's own event path."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from festival_desktop.engine.chance import Chance
from festival_desktop.ui.looks.piece import Mark, Piece
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.table.screen import TableScreen
from festival_desktop.ui.window.main import MainWindow


class RobotError(Exception):
    """The window did not offer, or did not do, what a person would need."""


@contextmanager
def faults_raised() -> Iterator[None]:
    """An error in a slot or a paint goes to `sys.excepthook`, and Qt carries on. This raises the first, at the end."""
    hook = sys.excepthook
    faults: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: faults.append(error)
    try:
        yield
    finally:
        sys.excepthook = hook
        if faults:
            raise RobotError(repr(faults[0])) from faults[0]


class Robot:
    def __init__(self, window: MainWindow, seed: int = 0) -> None:
        self.window = window
        self._chance = Chance(seed)
        self._pointer = QPoint()

    @property
    def table(self) -> TableScreen:
        if (table := self.window.coaching.practice or self.window.table) is None:
            raise RobotError("no table is open")
        return table

    def wait_until(self, done: Callable[[], object], what: str, seconds: float = 60) -> None:
        deadline = perf_counter() + seconds
        QApplication.processEvents()
        while not done():
            if perf_counter() > deadline:
                raise RobotError(f"timed out waiting for {what}")
            QTest.qSleep(1)
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def pixel(self, point: Point) -> QPoint:
        """Where a point on the table is in the window."""
        return self.table.viewport().mapTo(self.window, self.table.fit.to_pixel(point))

    def move_to(self, pixel: QPoint) -> None:
        self._pointer = pixel
        QTest.mouseMove(self.window.windowHandle(), pixel)

    def click(self, pixel: QPoint) -> None:
        if pixel != self._pointer:
            self.move_to(pixel)
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, pixel)

    def click_piece(self, piece: Piece) -> None:
        self.click(self.pixel(piece.at))

    def control(self, name: str) -> QWidget:
        QApplication.processEvents()
        for widget in self.window.page.findChildren(QWidget):
            if widget.accessibleName() == name and widget.isVisible():
                return widget
        raise RobotError(f"the page has no control called {name!r}")

    def press(self, name: str) -> None:
        """Click one of a page's buttons."""
        button = self.control(name)
        if not isinstance(button, QAbstractButton):
            raise RobotError(f"{name!r} is not a button")
        self.window.shell.screens.reveal(button)
        self.click(button.mapTo(self.window, button.rect().center()))
        QApplication.processEvents()

    def shown(self) -> list[Piece]:
        """The pieces as they are on screen."""
        return [sprite.piece for sprite in self.table.sprite_scene.sprites.values()]

    def highlighted(self) -> list[Piece]:
        return [piece for piece in self.shown() if piece.mark is not Mark.NONE and not piece.retracts]

    def button(self, action: str) -> Piece | None:
        """One of the table's own buttons, if it is there."""
        return next((piece for piece in self.shown() if piece.action == action), None)

    def barrier(self) -> Piece | None:
        """The button that stands between the person and the next turn, if there is one."""
        return self.button("lift") or self.button("go-on")

    def use(self, action: str) -> None:
        if (piece := self.button(action)) is None:
            raise RobotError(f"the table has no {action} button")
        self.click_piece(piece)

    def wait_for_turn(self) -> bool:
        """Wait until a person has something to click. Returns False once the results are up instead."""
        self.wait_until(lambda: self.window.page is not self.table or self.barrier() or self.highlighted(), "a turn")
        return self.window.page is self.table

    def take_step(self) -> None:
        """Lift the curtain, or else click one highlighted piece, and again if that asks to be confirmed."""
        if barrier := self.barrier():
            self.click_piece(barrier)
            return
        piece, before = self._chance.pick(self.highlighted()), self.table.model.moment
        self.click_piece(piece)
        if self.table.picker.selected:
            self.click_piece(piece)
        if self.table.model.moment is before:
            raise RobotError(f"clicking {piece.move} did nothing")

    def play(self, steps: int = 10**6) -> None:
        """Take that many steps, or play to the results."""
        for _ in range(steps):
            if not self.wait_for_turn():
                return
            self.take_step()
