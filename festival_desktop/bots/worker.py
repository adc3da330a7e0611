"""A process in which bots think, so that they never hold up the window."""

import multiprocessing
import signal
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any

from festival_desktop.bots import make_bot
from festival_desktop.engine.view import View


@dataclass(frozen=True, slots=True)
class Question:
    level: str
    seed: int
    view: View[Any]

    def answer(self) -> str:
        return make_bot(self.level, self.seed).choose(self.view).notation


def _serve(pipe: "Connection[str, Question]") -> None:
    """Answer until the other end closes, which it also does when the app is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(pipe.recv().answer())


class Worker:
    """Starts its process when first asked, and again if it has died. `ask` blocks; `close` may come from any thread."""

    def __init__(self) -> None:
        self.answered = 0
        """How many answers have come from a process."""
        self._lock = Lock()
        self._closed = False
        self._running: tuple[BaseProcess, Connection[Question, str]] | None = None

    def ask(self, question: Question) -> str:
        """The notation of the bot's move. If the process fails, the bot thinks in the calling thread instead."""
        try:
            pipe = self._pipe()
            pipe.send(question)
            notation = pipe.recv()
        except (EOFError, OSError):
            self._stop()
            return question.answer()
        self.answered += 1
        return notation

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _pipe(self) -> "Connection[Question, str]":
        with self._lock:
            if self._closed:
                raise EOFError
            if self._running is None:
                # Spawned, not forked: a fork is unsafe beside Qt's threads, and Windows has none.
                spawning = multiprocessing.get_context("spawn")
                ours, theirs = spawning.Pipe()
                process = spawning.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                self._running = process, ours
            return self._running[1]

    def _stop(self) -> None:
        with self._lock:
            if self._running:
                process, _ = self._running
                process.kill()
                process.join()
                self._running = None
