"""The process that lays out and paints for phones, so that none of that can hold up the table."""

import asyncio
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from festival_desktop.bots.search import Stop, never
from festival_desktop.bots.worker import Worker
from festival_desktop.phones.screens import Composed, Hand, Seats

T = TypeVar("T")


class StudioError(Exception):
    """A fault of the app's own. Its text is the other process's traceback."""


@dataclass(frozen=True)
class _Task(Generic[T]):
    work: Callable[[], T]

    def answer(self, stop: Stop = never) -> T | StudioError:
        try:
            return self.work()
        except Exception:
            return StudioError(traceback.format_exc())


class Studio:
    def __init__(self, compose: Callable[[Seats | Hand], Composed], paint: Callable[[bytes], bytes]) -> None:
        """Both are pickled, for the other process."""
        self._compose, self._paint = compose, paint
        self._worker, self._thread = Worker(), ThreadPoolExecutor(1, "studio")
        self._easel = asyncio.Lock()
        """Pictures take turns, so that a screen never waits for more than one of them."""

    async def compose(self, subject: Seats | Hand) -> Composed:
        return await self._run(partial(self._compose, subject.packed() if isinstance(subject, Hand) else subject))

    async def paint(self, sketch: bytes) -> bytes:
        async with self._easel:
            return await self._run(partial(self._paint, sketch))

    def close(self) -> None:
        self._worker.close()
        self._thread.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        answer = await asyncio.get_running_loop().run_in_executor(self._thread, self._ask, _Task(work))
        if isinstance(answer, StudioError):
            raise answer
        return answer

    def _ask(self, task: _Task[T]) -> T | StudioError:
        """If the process has died, a new one is tried."""
        try:
            return self._worker.ask_process(task)
        except (EOFError, OSError):
            return self._worker.ask_process(task)
