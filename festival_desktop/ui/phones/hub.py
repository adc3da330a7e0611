"""Joins the server to the window's thread: it passes on what phones say, and has their screens brought up to date."""

import socket
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSocketNotifier, Signal

from festival_desktop.phones.room import Room
from festival_desktop.phones.server import Server
from festival_desktop.phones.studio import Studio
from festival_desktop.resources import ASSETS
from festival_desktop.ui.paint.lettering import BODY, HEADING, font_file
from festival_desktop.ui.paint.photos import photo_folder
from festival_desktop.ui.phones.compose import compose
from festival_desktop.ui.phones.pictures import paint
from festival_desktop.ui.runtime.background import Background
from festival_desktop.ui.runtime.timers import timer


def page_files(first: str) -> dict[str, Path]:
    """By their paths on the server."""
    files = {f"/{path.name}": path for path in (ASSETS / "phone").iterdir()}
    files |= {"/": files[f"/{first}"], "/icon.svg": ASSETS / "art" / "icon.svg"}
    return files | {"/body.ttf": font_file(BODY), "/heading.ttf": font_file(HEADING)}


class Hub(QObject):
    changed = Signal()

    def __init__(self, room: Room, listener: socket.socket, autosave: Background, parent: QObject) -> None:
        super().__init__(parent)
        studio = Studio(partial(compose, photos=photo_folder()), partial(paint, photos=photo_folder()))
        self.room, self.server, self._autosave = room, Server(listener, page_files("index.html"), studio), autosave
        self.server.warm_up(room.seats_for(""))
        self._bell = QSocketNotifier(self.server.bell.fileno(), QSocketNotifier.Type.Read, self)
        self._bell.activated.connect(self._pass_on)
        self._soon = timer(self, self._refresh, once=True)
        room.on_change = self._soon.start
        autosave.done.connect(self._refresh)

    @property
    def address(self) -> str:
        """For typing."""
        return f"http://{self.server.host}/"

    @property
    def link(self) -> str:
        """A browser sends no fragment in its requests, so the secret is in no log."""
        return f"{self.address}#{self.room.door.link}"

    def close(self) -> None:
        self._autosave.done.disconnect(self._refresh)
        self._bell.setEnabled(False)
        self._soon.stop()
        self.room.on_change = lambda: None
        self.server.close()
        self.room.hang_up()
        self.deleteLater()

    def _pass_on(self) -> None:
        for news in self.server.news():
            if isinstance(news, Exception):
                raise news
            self.room.receive(*news)

    def _refresh(self) -> None:
        """No phone is told of a move before it is on the disk. So one that a crash has lost is sent again."""
        if not self._autosave.is_busy:
            self.room.refresh()
            self.changed.emit()
