"""A small web site, on a thread of its own.

It hands what phones say to the table's thread, and never waits for that.
"""

import asyncio
import gzip
import logging
import socket
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, Generic, TypeVar

from aiohttp import web

from festival_desktop.phones import limits

T = TypeVar("T")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_SILENT = logging.Logger("phones")
_SILENT.disabled = True  # aiohttp would print a traceback for each malformed request.


class _Gate(web.Server):
    """It counts connections, and times those that have not become a line."""

    def __init__(self, handler: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(handler, logger=_SILENT, access_log=None)
        self.deadlines: dict[object, asyncio.TimerHandle] = {}
        self._addresses: dict[object, str] = {}

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address, taken = (transport.get_extra_info("peername") or ("",))[0], Counter(self._addresses.values())
        if taken.total() >= limits.CONNECTIONS or taken[address] >= limits.CONNECTIONS_FROM_ONE_ADDRESS:
            transport.abort()
        else:
            self._addresses[handler] = address
            self.deadlines[handler] = asyncio.get_running_loop().call_later(limits.REQUEST_SECONDS, transport.abort)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        if self._addresses.pop(handler, None) is not None:
            self.deadlines.pop(handler).cancel()


class Site(Generic[T]):
    def __init__(self, listener: socket.socket, files: Mapping[str, Path]) -> None:
        """`files` are the page's own, by their paths on the server. They hold nothing about any game."""
        self.address, self.port = listener.getsockname()
        self.host = f"{self.address}:{self.port}"
        self.bell, self._bell_pull = socket.socketpair()
        """It becomes readable when there is news."""
        self._listener, self._files = listener, files
        self._news: SimpleQueue[T] = SimpleQueue()
        for end in (self.bell, self._bell_pull):
            end.setblocking(False)
        self._loop, self._closing = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def news(self) -> Iterator[T]:
        with suppress(BlockingIOError):
            self.bell.recv(2**16)
        for _ in range(self._news.qsize()):
            yield self._news.get()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        self.bell.close()
        self._bell_pull.close()

    async def route(self, request: web.BaseRequest) -> web.StreamResponse | None:
        """The answer to whatever is not one of the files."""
        raise NotImplementedError

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        self._gate = _Gate(self._answer)
        server = await self._loop.create_server(self._gate, sock=self._listener)
        await self._closing.wait()
        server.close()
        for connection in self._gate.connections:
            if connection.transport:
                connection.transport.abort()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        """The checks of Host and Origin keep out any other site's page, even one that has a name for this address."""
        origin = request.headers.get("Origin")
        response: web.StreamResponse
        if request.headers.get("Host") != self.host or origin not in (None, f"http://{self.host}"):
            response = web.Response(status=403)
        elif (own := await self.route(request)) is not None:
            response = own
        elif request.method == "GET" and (path := self._files.get(request.path)):
            response = await self._file(path, "gzip" in request.headers.get("Accept-Encoding", ""))
        else:
            response = web.Response(status=404)
        response.force_close()
        return response

    async def _file(self, path: Path, zipped: bool) -> web.Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
            f"connect-src 'self' ws://{self.host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": _TYPES[path.suffix],
            "Content-Security-Policy": policy,
            "Cache-Control": "max-age=86400" if path.suffix == ".ttf" else "no-cache",
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        body = await asyncio.to_thread(_content, path, zipped)
        return web.Response(body=body, headers=headers | ({"Content-Encoding": "gzip"} if zipped else {}))

    def _tell(self, news: T) -> None:
        self._news.put(news)
        with suppress(BlockingIOError):
            self._bell_pull.send(b".")


@cache
def _content(path: Path, zipped: bool) -> bytes:
    return gzip.compress(path.read_bytes(), 6) if zipped else path.read_bytes()
