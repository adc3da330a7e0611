"""The table's site, on which each page keeps a line open."""

import asyncio
import socket
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from aiohttp import web

from festival_desktop.phones import limits
from festival_desktop.phones.line import Line
from festival_desktop.phones.requests import Request
from festival_desktop.phones.screens import Seats
from festival_desktop.phones.site import Site
from festival_desktop.phones.studio import Studio

News: TypeAlias = tuple[Line, Request | None] | Exception
"""A line's request, or with None its end; or a fault of the app's own."""


class Server(Site[News]):
    def __init__(self, listener: socket.socket, files: Mapping[str, Path], studio: Studio) -> None:
        self._studio = studio
        super().__init__(listener, files)

    def warm_up(self, seats: Seats) -> None:
        """Have the studio load what the first phone will need."""
        asyncio.run_coroutine_threadsafe(self._studio.compose(seats), self._loop)

    def close(self) -> None:
        super().close()
        self._studio.close()

    async def route(self, request: web.BaseRequest) -> web.StreamResponse | None:
        if request.path == "/line" and "Origin" in request.headers and request.transport:
            return await self._open_line(request, request.transport)
        return None

    async def _open_line(self, request: web.BaseRequest, transport: asyncio.Transport) -> web.StreamResponse:
        connection = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES + 1, writer_limit=2**62
        )
        await connection.prepare(request)
        if deadline := self._gate.deadlines.get(request.protocol):
            deadline.cancel()
        line = Line(connection, transport, self._studio)
        try:
            await line.run(lambda heard: self._tell((line, heard)))
        except Exception as error:
            self._tell(error)
        finally:
            self._tell((line, None))
        return connection
