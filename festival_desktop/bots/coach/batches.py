"""Work that comes in batches of jobs, so that several processes can share it and the result is still the same."""

from collections.abc import Generator, Sequence
from typing import Any, TypeAlias

from festival_desktop.bots.worker import Job

Batch: TypeAlias = Sequence[Job[Any]]
Batches: TypeAlias = Generator[Batch, Any, None]
"""Each batch's answers are sent back in, in the order of its jobs."""


def next_batch(batches: Batches, answers: Sequence[object] | None) -> Batch:
    """Empty once the work is done."""
    try:
        return batches.send(answers)
    except StopIteration:
        return ()


def run(batches: Batches) -> None:
    """All at once, in this thread."""
    answers = None
    while batch := next_batch(batches, answers):
        answers = [job.answer() for job in batch]
