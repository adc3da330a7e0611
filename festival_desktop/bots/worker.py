"""A process in which bots think, so that they never hold up the window."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Event, Lock
from typing import Any, Protocol, TypeVar

from festival_desktop.bots import make_bot
from festival_desktop.bots.search import Stop, never
from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View

T_co = TypeVar("T_co", covariant=True)
_PLANS: dict[int | None, Parts] = {}
"""Each question has a new bot, and a choice of several moves takes several questions."""


class Job(Protocol[T_co]):
    def answer(self, stop: Stop = never) -> T_co:
        """Once `stop()` is true, the answer is no longer wanted."""


@dataclass(frozen=True, slots=True)
class Question:
    level: str
    seed: int
    view: View[Any]

    def answer(self, stop: Stop = never) -> str:
        bot = make_bot(self.level, self.seed)
        bot.plans = _PLANS
        return bot.choose(self.view, stop).notation


def _serve(jobs: "Connection[Any, Job[Any]]", interruptions: "Connection[None, None]") -> None:
    """Answer until the other end closes, which it also does when the app is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # A review can keep every core busy, and the window comes first.
    with suppress(EOFError, OSError):
        while True:
            job = jobs.recv()
            while interruptions.poll():
                interruptions.recv()
            jobs.send(job.answer(interruptions.poll))


@dataclass(frozen=True, slots=True)
class _Running:
    process: BaseProcess
    jobs: "Connection[Job[Any], Any]"
    interruptions: "Connection[None, None]"


class Worker:
    """Starts its process when first asked, and again if it has died. `ask` blocks; the rest suits any thread."""

    def __init__(self) -> None:
        self.answered = 0
        """How many answers have come from a process."""
        self._lock = Lock()
        self._closed = False
        self._unwanted = Event()
        self._running: _Running | None = None

    def ask(self, job: Job[T_co]) -> T_co:
        """If the process fails, the job is done in the calling thread instead."""
        self._unwanted.clear()
        try:
            return self.ask_process(job)
        except (EOFError, OSError):
            return job.answer(lambda: self._closed or self._unwanted.is_set())

    def ask_process(self, job: Job[T_co]) -> T_co:
        """Raises `EOFError` or `OSError` if the process fails."""
        try:
            jobs = self._started().jobs
            jobs.send(job)
            answer: T_co = jobs.recv()
        except (EOFError, OSError):
            self._stop()
            raise
        self.answered += 1
        return answer

    def interrupt(self) -> None:
        """Hurry the job in hand, if there is one, to any answer."""
        if not self._unwanted.is_set():
            self._unwanted.set()
            if running := self._running:
                with suppress(OSError):
                    running.interruptions.send(None)

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _started(self) -> _Running:
        with self._lock:
            if self._closed:
                raise EOFError
            if self._running is None:
                # Spawned, not forked: a fork is unsafe beside Qt's threads, and Windows has none.
                spawning = multiprocessing.get_context("spawn")
                (jobs, their_jobs), (interruptions, theirs) = spawning.Pipe(), spawning.Pipe()
                process = spawning.Process(target=_serve, args=(their_jobs, theirs), daemon=True)
                process.start()
                their_jobs.close()
                theirs.close()
                self._running = _Running(process, jobs, interruptions)
            return self._running

    def _stop(self) -> None:
        with self._lock:
            if self._running:
                self._running.process.kill()
                self._running.process.join()
                self._running = None
