"""Work shared among processes, which end with the one that started them."""

import multiprocessing
import os
import pickle
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from wordle_xl.support.errors import WordleError

MOST_JOBS = 61  # all that Windows can wait for

Shared = TypeVar("Shared")
Task = TypeVar("Task")
TaskResult = TypeVar("TaskResult")

_shared: Any = None  # in a worker: what all its tasks have in common


def cores() -> int:
    """How many processors this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class Workers(Generic[Shared]):
    """Up to `jobs` processes, each with its own copy of `shared`. One job is done in this process."""

    def __init__(self, shared: Shared, jobs: int) -> None:
        self.shared = shared
        self.pool: ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()
        if jobs > 1:
            # In a file: handed much data, a process that dies as it starts would keep us waiting for ever.
            folder = self._cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            file = Path(folder, "shared.pickle")
            file.write_bytes(pickle.dumps(shared))
            self.pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start, (file,))
            self._cleanup.callback(self.pool.shutdown, cancel_futures=True)
            self._starts = [self.pool.submit(os.getpid) for _ in range(jobs)]

    def map(self, work: Callable[[Shared, Task], TaskResult], tasks: Iterable[Task]) -> Iterator[TaskResult]:
        """`work(shared, task)` for each task, in order."""
        if self.pool is None:
            yield from map(partial(work, self.shared), tasks)
            return
        try:
            for start in self._starts:  # the pool of Python 3.11 may hang if it breaks while tasks pour in
                start.result()
            yield from self.pool.map(partial(_run, work), tasks)
        except BrokenProcessPool:
            raise WordleError(
                "A worker process was stopped or could not start, perhaps short of memory. Try --jobs 1."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()


def _start(file: Path) -> None:
    global _shared
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker with no traceback
    threading.Thread(target=_end_with_parent, args=[file], daemon=True).start()
    _shared = pickle.loads(file.read_bytes())


def _end_with_parent(file: Path) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(file.parent, ignore_errors=True)
        os._exit(1)


def _run(work: Callable[[Any, Task], TaskResult], task: Task) -> TaskResult:
    return work(_shared, task)
