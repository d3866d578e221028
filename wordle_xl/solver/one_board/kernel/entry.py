"""The kernel's one entry point."""

from numba import from_dtype, int64

from wordle_xl.solver.one_board.kernel.bounds import bound_from, collisions_of, select
from wordle_xl.solver.one_board.kernel.branch import cost
from wordle_xl.solver.one_board.kernel.dominance import find_dominators
from wordle_xl.solver.one_board.kernel.lanes import Node, Workspace, compiled
from wordle_xl.solver.one_board.kernel.nodes import look_ahead, look_up, root_of
from wordle_xl.solver.one_board.kernel.stepping import stepped_cost
from wordle_xl.solver.one_board.kernel.traits import index_traits
from wordle_xl.solver.one_board.workspace import ANY_GUESS, WORKSPACE, Operation

CALL_WORK = 5000  # Python's share of a call
SIGNATURE = int64(from_dtype(WORKSPACE), int64, int64, int64)


@compiled
def _fill_bounds(s: Workspace, root: Node) -> None:
    select(s, root)
    for guess in range(s.guesses):
        s.bounds[guess] = bound_from(root, collisions_of(s, root, guess), 0)
    for answer in range(s.answers):
        guess = s.columns[answer]
        s.bounds[guess] = bound_from(root, collisions_of(s, root, guess), s.weights[answer])


def run(s: Workspace, operation: int, guess: int, limit: int) -> int:
    """Do an Operation. `guess`, `limit` and the result are those of `cost`, and for costs alone."""
    if operation == Operation.INDEX.value:
        index_traits(s)
    elif operation == Operation.DOMINATORS.value:
        find_dominators(s)
    elif operation == Operation.BOUNDS.value:
        _fill_bounds(s, root_of(s))
    else:
        s.work -= CALL_WORK
        root = root_of(s)
        if operation == Operation.STEPPED_COST.value:
            return stepped_cost(s, root, guess, limit)
        if guess == ANY_GUESS and not root.exact:
            look_up(s, root)
            look_ahead(s, root, limit)
        return cost(s, root, guess, limit)
    return 0
