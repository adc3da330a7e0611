"""The site through which a phone sends photos of cards to the editor."""

import secrets
import socket
from collections.abc import Mapping
from pathlib import Path

from aiohttp import web

from festival_desktop.phones import limits
from festival_desktop.phones.site import Site


class Camera(Site[bytes]):
    """Only a page that has the link is answered, and one photo is taken in at a time."""

    def __init__(self, listener: socket.socket, files: Mapping[str, Path]) -> None:
        self.secret = secrets.token_urlsafe(16)
        self.words: Mapping[str, object] = {}
        """What the page shows. With `ready`, a photo is wanted. The editor's thread replaces it."""
        self._is_receiving = False
        super().__init__(listener, files)

    async def route(self, request: web.BaseRequest) -> web.StreamResponse | None:
        if request.path not in ("/subject", "/photo"):
            return None
        if not secrets.compare_digest(request.headers.get("X-Link", "").encode(errors="replace"), self.secret.encode()):
            return web.Response(status=403)
        if request.path == "/subject":
            return web.json_response(self.words, headers={"Cache-Control": "no-store"})
        if request.method != "POST" or not 0 < (request.content_length or 0) <= limits.PHOTO_BYTES:
            return web.Response(status=413)
        if self._is_receiving or not self.words.get("ready") or not self._news.empty():
            return web.Response(status=409)
        self._is_receiving = True
        try:
            self._tell(await request.content.readexactly(request.content_length or 0))
        finally:
            self._is_receiving = False
        return web.Response(status=204)
