"""Letting phones in for as long as one table lasts. Nothing of the network is loaded until someone chooses that."""

import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import tr
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.plan import Plan
from festival_desktop.phones.addresses import listen
from festival_desktop.phones.door import Door
from festival_desktop.phones.room import Knock, Room
from festival_desktop.storage.party import Party
from festival_desktop.storage.phones import PhoneSeating, write_seating
from festival_desktop.ui.pages.phones import PhonesPage
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.phones.hub import Hub
from festival_desktop.ui.window.shell import Shell


class Phones(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self._shell, self._door = shell, Door()
        self.hub: Hub | None = None
        """There is one only while phones are let in."""
        self.address = ""
        self.port: int | None = None
        """Where they last were, so that their pages find the next game by themselves."""
        shell.screens.turned.connect(lambda: self.hub and self.hub.room.on_change())

    def gather(self, plan: Plan, start: Callable[[Plan], object]) -> None:
        """Show the page for joining, before a game."""
        self.close()
        if hub := self._open(plan.setup, plan.party):
            self._gather_at(hub, plan, start)

    def await_all(self, plan: Plan, start: Callable[[Plan], object], listener: socket.socket) -> str:
        """Likewise, but the game starts by itself once every phone has joined. Returns the link."""

        def check() -> None:
            if self._shell.page is page and hub.room.wanted.intersection(page.party.people) == hub.room.phones.keys():
                page.started.emit(page.party)

        hub = self._serve(self._room(plan.setup, plan.party), listener)
        page = self._gather_at(hub, plan, start)
        hub.changed.connect(lambda: check() if hub.room.phones else None)
        return hub.link

    def invite(self, laptop: Laptop, reseat: Callable[[Party], object]) -> None:
        """Show that page during a game, which may have had no phones so far."""
        sitting = laptop.game.sitting
        if self.hub is None:
            self._door = Door()
            if hub := self._open(sitting.driver.setup, sitting.party):
                hub.room.begin(laptop, self._shell.saver.slot)
        if self.hub:
            self._show_page(self.hub).started.connect(reseat)

    def follow(self, laptop: Laptop, is_wanted: bool, seating: PhoneSeating | None) -> None:
        """A table is being laid: for a new game that `is_wanted` on phones, for the same game, or for another."""
        sitting, slot = laptop.game.sitting, self._shell.saver.slot
        if self.hub and is_wanted and self.hub.room.laptop:
            self.hub.room.expect(sitting.driver.setup, sitting.party)
        elif not (self.hub and (is_wanted or self.hub.room.slot == slot)):
            self.close()
            if seating:
                self._door.digests, self.address, self.port = dict(seating.digests), seating.address, seating.port
                self._open(sitting.driver.setup, sitting.party)
        if self.hub:
            self.hub.room.begin(laptop, slot)

    def close(self) -> None:
        if self.hub:
            self.hub.close()
            self.hub = None

    def _open(self, setup: Setup, party: Party) -> Hub | None:
        try:
            listener = self._listen_as_before()
        except ValueError as error:
            dialogs.tell(self._shell.window, str(error))
            return None
        return self._serve(self._room(setup, party), listener)

    def _room(self, setup: Setup, party: Party) -> Room:
        room = Room(self._door, setup, party)
        room.family = [person.seated() for person in self._shell.people.all]
        room.on_knock, room.on_seating = partial(self._ask, room), self._remember
        return room

    def _gather_at(self, hub: Hub, plan: Plan, start: Callable[[Plan], object]) -> PhonesPage:
        page = self._show_page(hub)
        page.closed.connect(self.close)
        page.started.connect(lambda party: start(replace(plan, party=party, on_phones=True)))
        return page

    def _listen_as_before(self) -> socket.socket:
        """The port may have been taken since, or the laptop may be on another network."""
        for address, port in ((self.address, self.port), (self.address, None)):
            with suppress(ValueError):
                return listen(address, port)
        return listen()

    def _serve(self, room: Room, listener: socket.socket) -> Hub:
        self.address, self.port = listener.getsockname()
        self.hub = Hub(room, listener, self._shell.saver.autosave, self)
        return self.hub

    def _show_page(self, hub: Hub) -> PhonesPage:
        page = self._shell.screens.open(PhonesPage(hub))
        page.moved.connect(partial(self._move, page))
        return page

    def _move(self, page: PhonesPage, address: str) -> None:
        if self.hub and address != self.address:
            room = self.hub.room
            try:
                listener = listen(address)
            except ValueError as error:
                dialogs.tell(page, str(error))
            else:
                self.close()
                page.follow(self._serve(room, listener))
                self._remember()

    def _remember(self) -> None:
        if self.hub and self.hub.room.laptop:
            server, slot = self.hub.server, self.hub.room.slot
            seating = PhoneSeating(slot=slot, address=server.address, port=server.port, digests=self._door.digests)
            write_seating(seating, self._shell.folder.phones)

    def _ask(self, room: Room, knock: Knock) -> None:
        """Enter and Escape say no, as someone may be typing when it comes up."""
        if knock.seat is None:
            text = tr("The phone that shows {mark} has typed the code. Let it in?", mark=knock.mark)
        else:
            name = room.venue.party.names[knock.seat]
            text = tr(
                "The phone that shows {mark} asks for {name}’s seat and hand. Is that {name}?",
                mark=knock.mark,
                name=name,
            )
        answers: dict[str, Callable[[], object]] = {
            tr("No"): partial(room.answer_knock, False),
            tr("Yes"): partial(room.answer_knock, True),
        }
        dialogs.insist(self._shell.window, text, answers)
