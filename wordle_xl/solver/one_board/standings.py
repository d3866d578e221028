"""What a proof knows so far of each opener, and the file from which an interrupted proof goes on."""

import heapq
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from wordle_xl.solver.one_board.workspace import MAX_BUCKETS
from wordle_xl.support.errors import WordleError
from wordle_xl.support.files import replacing

PENDING = -1
SAVED = ("gains", "small_gains", "searched", "costs")


class Standings:
    """Bounds and costs by column. Each entry is true by itself, so a proof may be cut off at any moment."""

    def __init__(self, quick_bounds: NDArray[np.int64], path: Path) -> None:
        """Starts from what `save` left at `path`, unless that is missing or damaged."""
        self._quick_bounds, self._path = quick_bounds, path
        self.gains = np.full((len(quick_bounds), MAX_BUCKETS), PENDING, np.int32)  # of screening each bucket
        self.small_gains = np.full_like(quick_bounds, PENDING)  # of searching those too small for that
        self.searched = np.zeros_like(quick_bounds)  # the bound at which a search stopped
        self.costs = np.full_like(quick_bounds, PENDING)
        with suppress(OSError, ValueError, EOFError, LookupError, BadZipFile), path.open("rb") as file:
            saved = np.load(file)
            vars(self).update({name: saved[name] for name in SAVED})

    def bounds(self) -> NDArray[np.int64]:
        """What each opener costs at least."""
        gains = self.gains.sum(axis=1, where=self.gains != PENDING) + self.small_gains.clip(0)
        bounds: NDArray[np.int64] = np.maximum(self.searched, self._quick_bounds + gains)
        return bounds

    def cutoff(self, top: int, limit: int) -> int:
        """The cost that an opener must stay below: `limit`, or less if it is to equal one of the `top`."""
        leaders = heapq.nsmallest(top, self.costs[self.costs != PENDING].tolist())
        return min(limit, leaders[-1] + 1) if len(leaders) == top else limit

    def save(self) -> None:
        with suppress(OSError, WordleError):  # a proof that cannot be resumed is still worth finishing
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as draft, draft.open("wb") as file:
                np.savez(file, **{name: getattr(self, name) for name in SAVED})

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()
