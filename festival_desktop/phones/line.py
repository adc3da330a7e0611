"""One page's connection. `show` and `close` are for the table's thread, and all else runs on the server's."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from time import monotonic

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from festival_desktop.phones import limits
from festival_desktop.phones.requests import REQUEST, Pictures, Request
from festival_desktop.phones.screens import Composed, Parts, Screen
from festival_desktop.phones.studio import Studio

_KEPT_SKETCHES = 1500
"""Several screens' worth, and a game's whole rules."""


class Line:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport, studio: Studio) -> None:
        self._socket, self._transport, self._studio = socket, transport, studio
        self._loop = asyncio.get_running_loop()
        self._screen, self._changed = Screen({}), asyncio.Event()
        self._sent: Parts = {}
        self._sketches: dict[str, bytes] = {}
        """Of the pictures that this line has been told of. It can have no others."""
        self._wanted: asyncio.Queue[str] = asyncio.Queue(4 * limits.PICTURES_AT_ONCE)
        self._allowance, self._heard = float(limits.MESSAGES_AT_ONCE), monotonic()

    def show(self, screen: Screen) -> None:
        """A screen that has not gone out yet gives way to it."""
        self._screen = screen
        self._loop.call_soon_threadsafe(self._changed.set)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._transport.abort)

    async def run(self, heard: Callable[[Request], None]) -> None:
        """Until the page goes away, or goes past a limit."""
        tasks = [asyncio.create_task(each) for each in (self._read(heard), self._write(), self._send_pictures())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with suppress(ConnectionError, TimeoutError, ValidationError, asyncio.QueueFull):
                for task in done:
                    task.result()
        finally:
            for task in tasks:
                task.cancel()
            self._transport.abort()

    async def _read(self, heard: Callable[[Request], None]) -> None:
        while (message := await self._socket.receive(limits.SILENT_SECONDS)).type is WSMsgType.TEXT:
            if not self._is_within_rate():
                return
            request = REQUEST.validate_json(message.data)
            if isinstance(request, Pictures):
                for name in request.names:
                    self._wanted.put_nowait(name)
            elif request.do == "ping":
                await self._send("{}")
            else:
                heard(request)

    def _is_within_rate(self) -> bool:
        before, self._heard = self._heard, monotonic()
        earned = (self._heard - before) * limits.MESSAGES_A_SECOND
        self._allowance = min(limits.MESSAGES_AT_ONCE, self._allowance + earned) - 1
        return self._allowance >= 0

    async def _write(self) -> None:
        subject, composed = None, Composed()
        while await self._changed.wait():
            self._changed.clear()
            screen = self._screen
            if screen.subject is not subject:
                subject = screen.subject
                composed = await self._studio.compose(subject) if subject else Composed()
                old = [each for each in self._sketches.items() if each[0] not in composed.sketches] if subject else []
                self._sketches = dict(old[-_KEPT_SKETCHES:]) | dict(composed.sketches)
            before, self._sent = self._sent, screen.parts | composed.parts
            if news := changes(before, self._sent):
                await self._send(json.dumps(news, separators=(",", ":")))

    async def _send_pictures(self) -> None:
        """Each is its name, a line break and the image. One that the line may not have has no image."""
        while True:
            name = await self._wanted.get()
            image = await self._studio.paint(self._sketches[name]) if name in self._sketches else b""
            await self._send(name.encode() + b"\n" + image)

    async def _send(self, data: str | bytes) -> None:
        if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            raise ConnectionError
        await (self._socket.send_str(data) if isinstance(data, str) else self._socket.send_bytes(data))


def changes(before: Parts, after: Parts) -> Parts:
    """A part that has gone is None. The journal, which only grows, says how many of its lines stay."""
    news = {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
    if journal := news.get("journal"):
        pairs = zip(before.get("journal") or (), journal, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        news["journal"] = {"keep": kept, "add": journal[kept:]}
    return news
