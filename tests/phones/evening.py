"""The real window, with phones round it."""

from dataclasses import replace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from tests.phones.browser import SMALL, Phone


def idle():
    QApplication.processEvents()
    QTest.qSleep(2)
    QApplication.processEvents()


class Evening:
    def __init__(self, person, browser):
        self.person, self._browser, self.phones, self._opened = person, browser, {}, []
        self.window = person.window
        self.window.playing.phones.address, self.window.playing.phones.port = "127.0.0.1", 0

    @property
    def hub(self):
        return self.window.playing.phones.hub

    @property
    def driver(self):
        return self.person.driver

    def sit_down(self, driver, bots=(), **party):
        self.window.playing.sit_down(Sitting(driver, replace(Party.unnamed(driver.setup.players, bots), **party)))
        self.window.shell.perform("phones")
        return self

    def open(self, link=None, size=SMALL, **more):
        self._opened.append(Phone(self._browser(), link or self.hub.link, size, idle, len(self._opened), **more))
        return self._opened[-1]

    def answer(self, label):
        self.person.wait_until(lambda: any(box.isVisible() for box in self.window.findChildren(QMessageBox)), "a knock")
        self.person.answer(label)

    def seat(self, *seats, size=SMALL):
        """Move them to phones in a game under way, and go back to the table."""
        for seat in seats:
            phone = self.phones[seat] = self.open(size=size)
            phone.sit(seat)
            self.answer("Yes")
            phone.wait_for("nav")
        if self.window.page is not self.window.table:
            self.person.press("Play on")
        return self

    @property
    def awaited(self):
        """A seat on a phone that has a choice."""
        if self.window.page is self.window.table and not self.person.moment.narration:
            return next((seat for seat in self.driver.to_act if seat in self.phones), None)
        return None

    def step(self, look=lambda _seat: None):
        """One move on a phone, or one step on the laptop. Returns False once the results are up."""
        person = self.person

        def is_here():
            return person.barrier() or (person.highlighted() and not person.moment.stands_in)

        person.wait_until(
            lambda: self.window.page is not person.table or self.awaited is not None or is_here(), "a turn"
        )
        if self.window.page is not person.table:
            return False
        if (seat := self.awaited) is None:
            person.take_step()
            return True
        phone, made = self.phones[seat], self.own_moves(seat)
        legal = {move.notation for move in self.driver.options(seat)}
        phone.wait(
            lambda: phone.is_answered() and (moves := phone.sees["moves"]) and set(moves) <= legal, "its choices"
        )
        look(seat)
        phone.play(move := phone.pick())
        phone.wait(lambda: self.own_moves(seat) != made, f"{move} to be played")
        assert self.own_moves(seat)[len(made)] == move
        return True

    def own_moves(self, seat):
        return [made.notation for made in self.driver.moves if made.seat == seat]

    def close(self):
        for phone in self._opened:
            phone.context.close()
