"""The guesses still to try at a node: a heap of moves, each a bound and a guess packed into one number."""

from wordle_xl.solver.one_board.kernel.lanes import Array, compiled

GUESS_BITS = 16
BOUND_MAX = (1 << (62 - GUESS_BITS)) - 1  # a bound that is cut down to this is still a bound


@compiled
def pack(bound: int, guess: int) -> int:
    return min(bound, BOUND_MAX) << GUESS_BITS | guess


@compiled
def bound_of(move: int) -> int:
    return move >> GUESS_BITS


@compiled
def guess_of(move: int) -> int:
    return move & ((1 << GUESS_BITS) - 1)


@compiled
def heapify(moves: Array, count: int) -> None:
    for place in range(count // 2 - 1, -1, -1):
        _sink(moves, count, place)


@compiled
def pop(moves: Array, count: int) -> int:
    """Take the least of `count` moves off the heap."""
    least: int = moves[0]
    moves[0] = moves[count - 1]
    _sink(moves, count - 1, 0)
    return least


@compiled
def _sink(moves: Array, count: int, place: int) -> None:
    move = moves[place]
    while 2 * place + 1 < count:
        child = 2 * place + 1
        if child + 1 < count and moves[child + 1] < moves[child]:
            child += 1
        if move <= moves[child]:
            break
        moves[place] = moves[child]
        place = child
    moves[place] = move
