"""How much a search may do. Work is counted, never timed, so that a position always gets the same advice."""

from wordle_xl.solver.one_board.search import Search
from wordle_xl.support.progress import Progress

# By effort. The kernel's unit of work takes about a nanosecond.
WORK = {"quick": 450_000_000, "deep": 45_000_000_000}
PASS_WORK = 6  # for each pair of a candidate and a guess
REPORT_EVERY = 1_000_000_000


class Budget:
    """Hands a search its work a stage at a time, and reports on long searches."""

    def __init__(self, search: Search, work: int, progress: Progress) -> None:
        self._search, self._work, self._progress = search, work, progress
        self._granted = self._reported = 0
        search.allow(0)
        self.charge_for_a_pass()

    def charge_for_a_pass(self) -> None:
        """Count the work of going over every guess's marks outside the kernel, as loading the search does."""
        problem = self._search.problem
        self._granted += PASS_WORK * len(problem.candidates) * len(problem.guesses)

    def allow(self, share: float, *, or_the_rest: bool = False) -> None:
        """Grant the next stage this share of the whole, `or_the_rest` of the whole if that is more."""
        work = max(int(share * self._work), self._work - self._spent if or_the_rest else 0)
        self._granted = self._spent + work
        self._search.allow(work)

    def report(self) -> None:
        if self._spent > self._reported + REPORT_EVERY:
            self._reported = self._spent
            self._progress("Searching", min(100 * self._spent // self._work, 99), 100)

    def finish(self) -> None:
        if self._reported:
            self._progress("Searching", 100, 100)

    @property
    def _spent(self) -> int:
        return self._granted - self._search.work_left
