"""For the self-test: a phone joins on loopback, and gets its page, a hand and a picture."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import aiohttp

from festival_desktop.engine.game import Level
from festival_desktop.games import GAMES
from festival_desktop.live.plan import Plan
from festival_desktop.phones.addresses import listen
from festival_desktop.storage.party import Party
from festival_desktop.ui.unattended.robot import Robot, RobotError


def check_phone(robot: Robot) -> None:
    game, playing = next(iter(GAMES.values())), robot.window.playing
    bot: Level = "random"
    plan = Plan(game, Party.unnamed(game.seats[0], (bot,) * (game.seats[0] - 1)), {}, 1)
    link = playing.phones.await_all(plan, playing.start, listen("127.0.0.1", 0))
    with ThreadPoolExecutor(1) as thread:
        visit = thread.submit(asyncio.run, asyncio.wait_for(_visit(*link.split("/#")), 50))
        robot.wait_until(visit.done, "a phone")
    if visit.exception() or b"WEBP" not in visit.result():
        raise RobotError(f"a phone could not join: {visit.exception()!r}")


async def _visit(origin: str, secret: str) -> bytes:
    """Returns the picture of a card."""
    async with aiohttp.ClientSession(origin, raise_for_status=True) as session:
        for path in ("/", "/main.js", "/body.ttf"):
            await (await session.get(path)).read()
        line = await session.ws_connect("/line", origin=origin)
        await line.send_json({"do": "hello", "token": secrets.token_hex(16), "link": secret})
        await line.send_json({"do": "sit", "seat": 0})
        parts: dict[str, Any] = {}
        while True:
            try:
                message = await line.receive(2)
            except TimeoutError:
                await line.send_json({"do": "ping"})
                continue
            if message.type is aiohttp.WSMsgType.BINARY:
                return bytes(message.data)
            parts |= message.json()
            if groups := parts.get("groups"):
                await line.send_json({"do": "pictures", "names": [groups[0]["items"][0]["picture"]["name"]]})
