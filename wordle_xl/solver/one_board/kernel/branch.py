"""The search itself."""

from numba import from_dtype, int64

from wordle_xl.solver.one_board.kernel import moves
from wordle_xl.solver.one_board.kernel.bounds import list_moves
from wordle_xl.solver.one_board.kernel.lanes import Node, Workspace, compiled_as
from wordle_xl.solver.one_board.kernel.memo import remember
from wordle_xl.solver.one_board.kernel.nodes import split, tighten
from wordle_xl.solver.one_board.kernel.traits import restrict
from wordle_xl.solver.one_board.workspace import ANY_GUESS, MAX_DEPTH, NODE, WORKSPACE


@compiled_as(int64(from_dtype(WORKSPACE), from_dtype(NODE), int64, int64))
def cost(s: Workspace, node: Node, guess: int, limit: int) -> int:
    """The cost of `guess` at `node` if it is below `limit`, else a lower bound that is not.

    For ANY_GUESS it is that of the best guess, and the node must have had its `look_ahead`. The two cases
    share a function because they call each other. The result means nothing once the work has run out.
    """
    if node.depth + 1 == MAX_DEPTH or s.stopped:
        s.work = -1
    if s.work < 0:
        return limit

    if guess != ANY_GUESS:
        level = s.levels[node.depth + 1]
        bound, unsolved = split(s, node, guess)
        bound = tighten(s, level, unsolved, bound, limit)
        for i in range(unsolved):
            bucket = level.nodes[level.queue[i]]
            if bound < limit:
                bound -= bucket.bound
                bound += cost(s, bucket, int64(ANY_GUESS), limit - bound)
        return bound

    lower_bound: int = node.bound
    if node.exact or lower_bound >= limit:
        return lower_bound
    restrict(s, node)
    best = min(limit, cost(s, node, node.best_guess, limit))
    heap = s.levels[node.depth].moves
    count = list_moves(s, node, best) if best > lower_bound else 0
    tried = 1
    while (
        count and best > lower_bound and moves.bound_of(heap[0]) < best and tried < s.breadth and s.work >= 0
    ):
        guess = moves.guess_of(moves.pop(heap, count))
        count -= 1
        if guess != node.best_guess:
            best = min(best, cost(s, node, guess, best))
            tried += 1
    if s.work >= 0:
        node.bound, node.exact = best, best < limit
        remember(s, node)
    return best
