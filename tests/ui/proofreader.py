"""Reads screens without painting them, and notes each text that is cut short, too small or not translated."""

from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from festival_desktop.engine.events import journal
from festival_desktop.live.moment import Curtain, Moment
from festival_desktop.ui.pages.widgets.boxes import unit
from festival_desktop.ui.pages.widgets.controls import Dropdown
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import SMALLEST_TEXT
from festival_desktop.ui.table.screen import TableScreen

SCREEN = QRectF(0, 0, 1600, 900)


class Proofreader(Canvas):
    def __init__(self):
        self._picture = QPicture()
        super().__init__(QPainter(self._picture))
        self.sizes = {}
        """The least size of each text that has been read, or 0 if it was cut short."""
        self._seen = set()

    def close(self):
        self.painter.end()

    def _nothing(self, *args, **kwargs):
        """Pictures hold no text."""

    shape = box = disc = line = glow = stamp = raised = icon = art = _nothing

    @contextmanager
    def inside(self, path):
        yield

    def text(self, rect, text, size=SMALLEST_TEXT, colour="", weight=lettering.BODY, align="left", top=False):
        fitted = lettering.fit(text, size, weight, rect.width(), rect.height())
        self.note(text, 0 if fitted.clipped else fitted.size)
        return fitted

    def note(self, text, size=SMALLEST_TEXT):
        """With no size, it is a text whose box grows with it, or one that is only spoken."""
        self.sizes[text] = min(size, self.sizes.get(text, size))

    def look(self, look):
        if look is not None and look not in self._seen:
            self._seen.add(look)
            look.draw(self)

    def pieces(self, pieces):
        for piece in pieces:
            self.look(piece.look)
            self.look(piece.zoom)
            self.note(piece.about)
            self.pieces(piece.contents)

    def page(self, page):
        if isinstance(page, TableScreen):
            self.pieces(page.pieces())
            return
        for _ in range(3):
            QApplication.sendPostedEvents()
        for widget in (each for each in page.findChildren(QWidget) if each.isVisibleTo(page)):
            rect = QRectF(0, 0, widget.width() / unit(widget), widget.height() / unit(widget))
            if isinstance(widget, Dropdown):
                for at in range(widget.count()):
                    self.text(QRectF(0, 0, rect.width() - 48, 28), widget.itemText(at), weight=lettering.BOLD)
            elif isinstance(widget, RowList):
                for row in widget.rows:
                    widget.draw(self, QRectF(2, 3, rect.width() - 24, widget.row_height - 6), row)
            elif isinstance(widget, QLabel | QPushButton) and hasattr(widget, "draw"):
                widget.draw(self, rect)
                self.note(widget.accessibleName())

    def turn(self, screen, driver, advice=None):
        """All that the seat to act may be shown at this decision: boards, previews, questions and the curtain."""
        seat = driver.to_act[0]
        view, moves = driver.view(seat), tuple(driver.options(seat))
        told = tuple(journal(driver.context.events[-8:], seat))
        moment = Moment(view, told, actor=seat, moves=moves, undoer=seat, advice=advice)
        self.moment(screen, moment)
        self.pieces(screen.table.board_of(view, seat))
        for move in moves:
            self.note(screen.table.text(screen.table.presenter.label(view, move)))
        for move in {move.notation.split()[0]: move for move in moves}.values():
            self.pieces(screen.table.pieces(view, seat, move))
            if not (move.draft or driver.draft(seat)):
                self.pieces(screen.frame.prompt(moment, move, screen.prompt_place(), True, False))
        curtain = Curtain(seat, True, told[-4:])
        self.moment(screen, replace(moment, view=driver.view(None), actor=None, moves=(), curtain=curtain))

    def news(self, screen, driver, since):
        """The events from that one on, each as the prompt line tells it."""
        seat = driver.moves[-1].seat
        view = driver.view(seat)
        for entry in journal(driver.context.events[since:], seat):
            if str(entry) not in self.sizes:
                moment = Moment(view, (entry,), narration=entry)
                self.pieces(screen.frame.prompt(moment, None, screen.prompt_place(), True, False))

    def moment(self, screen, moment):
        screen.model.moment = moment
        screen.journal.show(moment.journal)
        self.pieces(screen.pieces())
