"""Work shared among processes, which end with the one that started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, Generic, Self, TypeVar

from wordle_xl.support.errors import WordleError

MOST_JOBS = 61  # all that Windows can wait for

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

_shared: Any = None  # in a worker: what all its tasks have in common


def cores() -> int:
    """How many processors this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class Workers(Generic[Shared]):
    """Up to `jobs` processes, each with its own copy of `shared`. One job is done in this process."""

    def __init__(self, shared: Shared, jobs: int) -> None:
        self.shared = shared
        context = multiprocessing.get_context("spawn")
        self.pool = ProcessPoolExecutor(jobs, context, _start, (shared,)) if jobs > 1 else None

    def map(self, work: Callable[[Shared, Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """`work(shared, task)` for each task, in order."""
        if self.pool is None:
            yield from map(partial(work, self.shared), tasks)
            return
        try:
            yield from self.pool.map(partial(_run, work), tasks)
        except BrokenProcessPool:
            raise WordleError(
                "A worker process was stopped, perhaps short of memory. Try --jobs 1."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self.pool:
            self.pool.shutdown(cancel_futures=True)


def _start(shared: object) -> None:
    global _shared
    _shared = shared
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker with no traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(work: Callable[[Any, Task], Result], task: Task) -> Result:
    return work(_shared, task)
