"""A room with no server and no window, and a client with no browser."""

import json
import os
import socket
import struct
from dataclasses import replace

from festival_desktop.live.laptop import Laptop
from festival_desktop.phones.door import Door
from festival_desktop.phones.requests import REQUEST
from festival_desktop.phones.room import Room
from festival_desktop.storage.party import Party
from tests.live.kit import live


def token(number):
    return f"{number:032x}"


class Device:
    """It keeps every screen that it is shown."""

    def __init__(self, room, number, link=None):
        self.room, self.screens, self.is_closed = room, [], False
        self.say(do="hello", token=token(number), link=room.door.link if link is None else link)

    def show(self, screen):
        self.screens.append(screen)

    def close(self):
        self.is_closed = True

    def say(self, **request):
        self.room.receive(self, REQUEST.validate_json(json.dumps(request)))
        self.room.refresh()

    def leave(self):
        self.room.receive(self, None)

    @property
    def parts(self):
        self.room.refresh()
        return self.screens[-1].parts

    @property
    def subject(self):
        self.room.refresh()
        return self.screens[-1].subject

    @property
    def moves(self):
        return [move.notation for move in self.subject.moment.moves]

    def play(self, move, **more):
        self.say(do="play", move=move, **{"question": self.parts["question"]} | more)


class Gathering:
    """Those seats take a phone each, and the game begins."""

    def __init__(self, driver, seats, bots=(), begins=True, **party):
        self.game, self.host = live(driver, bots, **party)
        self.room = Room(Door(lambda: self.host.now / 1000), driver.setup, self.game.sitting.party)
        self.knocks, self.laptop = [], Laptop(self.game)
        self.room.on_knock = self.knocks.append
        self.phones = {seat: Device(self.room, seat) for seat in seats}
        for seat, phone in self.phones.items():
            phone.say(do="sit", seat=seat)
        if begins:
            self.begin()

    @property
    def driver(self):
        return self.game.sitting.driver

    def begin(self):
        self.room.begin(self.laptop, "slot")
        self.game.resume()

    def settle(self):
        self.room.refresh()
        while self.host.step():
            self.room.refresh()


def named(*names):
    party = Party.unnamed(len(names))
    return tuple(replace(player, name=name) for player, name in zip(party.players, names, strict=True))


def fetch(host, path, **headers):
    """The whole response, head and all."""
    with connect(host) as connection:
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in ({"Host": host} | headers).items())]
        connection.sendall("\r\n".join([*lines, "", ""]).encode())
        return connection.makefile("rb").read()


def connect(host, source="127.0.0.1"):
    address, port = host.split(":")
    return socket.create_connection((address, int(port)), 10, (source, 0))


class Wire:
    """A WebSocket by hand, so that it can misbehave."""

    def __init__(self, host, origin=None, source="127.0.0.1"):
        self.socket, self.parts, self.pictures, self.received = connect(host, source), {}, {}, b""
        head = (
            f"GET /line HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin or f'http://{host}'}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        self.socket.sendall(head.encode())
        self._unread, self.is_open = b"", True
        while b"\r\n\r\n" not in self._unread and self.is_open:
            self._take()
        self.status, _, self._unread = self._unread.partition(b"\r\n\r\n")
        self.socket.settimeout(0.005)

    def send(self, data, kind=1):
        length = struct.pack("!BH", 254, len(data)) if len(data) > 125 else bytes([128 + len(data)])
        mask = os.urandom(4)
        self.socket.sendall(bytes([128 + kind]) + length + mask + bytes(b ^ mask[at % 4] for at, b in enumerate(data)))

    def say(self, **request):
        self.send(json.dumps(request).encode())

    def read(self):
        """Whatever has come. Returns itself."""
        self._take()
        while len(self._unread) >= 2:
            size, start = self._unread[1], 2
            if size > 125:
                start = 4 if size == 126 else 10
                size = int.from_bytes(self._unread[2:start])
            if len(self._unread) < start + size:
                break
            kind, data, self._unread = (
                self._unread[0] & 15,
                self._unread[start : start + size],
                self._unread[start + size :],
            )
            self.received += data
            if kind == 1:
                self.parts |= json.loads(data)
            elif kind == 2:
                name, _, self.pictures[name.decode()] = data.partition(b"\n")
        return self

    def _take(self):
        try:
            data = self.socket.recv(2**20)
        except TimeoutError:
            return
        except ConnectionError:
            data = b""
        self._unread, self.is_open = self._unread + data, bool(data)
