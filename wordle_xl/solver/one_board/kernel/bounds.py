"""Lower bounds on the cost of a guess, and the scan for the guesses whose bound is low.

Each bucket's heaviest answer needs at least one more guess, and its others at least two. So all turns on a
guess's *clash*: the weight of the answers that share their bucket with a heavier one. With equal weights and
k buckets the clash is n - k, and the bound is 3n - k, one less for a candidate.
"""

from typing import Any

from numba import int64, uint64

from wordle_xl.solver.one_board.kernel import lanes
from wordle_xl.solver.one_board.kernel.lanes import BYTE_MAX, Node, Workspace, compiled
from wordle_xl.solver.one_board.kernel.moves import heapify, pack
from wordle_xl.solver.one_board.workspace import LANES, LOSS, NORMAL


@compiled
def bound_from(node: Node, clash: int, own_weight: int) -> int:
    """The least cost of a guess with that clash; `own_weight` is its weight as a candidate, or 0."""
    bound: int = 2 * node.weight - own_weight + clash
    if node.turns == 2:
        bound += LOSS * clash
    elif node.turns == 1:
        bound += LOSS * (node.weight - own_weight)
    return bound


@compiled
def _clash_allowed(node: Node, limit: int) -> int:
    """The largest clash with which a non-candidate stays below `limit`; negative if none does."""
    room = limit - 1 - bound_from(node, 0, 0)
    return room // (LOSS + 1) if node.turns == 2 else room


@compiled
def focus(s: Workspace, node: Node) -> None:
    """Make `node` the one that `clash_of` and `scan` are about."""
    members = s.levels[node.depth].members
    for i in range(node.size):
        answer = members[uint64(node.first + i)]
        s.rows[i] = answer * s.stride
        s.row_weights[i] = s.weights[answer]


@compiled
def clash_of(s: Workspace, node: Node, guess: int) -> int:
    stamp = s.stamp = s.stamp + 1
    clash: int = node.weight
    for i in range(node.size):
        marks = s.table[uint64(s.rows[i] + guess)]
        unseen = int64(uint64(s.seen[marks]) - uint64(stamp)) >> 63  # a mask, for a branch would be slower
        clash -= s.row_weights[i] & unseen
        s.seen[marks] = stamp
    s.work -= 8 + 3 * node.size
    return clash


@compiled
def _sift(s: Workspace, node: Node, start: int, guesses: Any, most: int) -> Any:
    """Those `guesses` of the block at `start` whose clash, counted in shares, is at most `most`."""
    tallies = lanes.zeros()
    i = 0
    while guesses and i < node.size:  # two answers at a time; an odd one out has a partner with no share
        one = lanes.load(s.table, s.rows[uint64(i)] + start)
        two = lanes.load(s.table, s.rows[uint64(i + 1)] + start)
        one_clashes = lanes.zeros()
        two_clashes = lanes.flag_equal(one_clashes, one, two)
        for j in range(i):
            earlier = lanes.load(s.tile, j * LANES)
            one_clashes = lanes.flag_equal(one_clashes, one, earlier)
            two_clashes = lanes.flag_equal(two_clashes, two, earlier)
        lanes.store(s.tile, i * LANES, one)
        lanes.store(s.tile, (i + 1) * LANES, two)
        tallies = lanes.add_flagged(tallies, one_clashes, s.shares[uint64(i)])
        tallies = lanes.add_flagged(tallies, two_clashes, s.shares[uint64(i + 1)])
        guesses &= lanes.at_most(tallies, most)
        i += 2
    s.work -= i * (i + 16) // 4
    return guesses


@compiled
def list_moves(s: Workspace, node: Node, limit: int) -> int:
    """Heap up the guesses whose bound is below `limit` in the node's level; returns how many they are."""
    level = s.levels[node.depth]
    focus(s, node)
    found = 0
    for i in range(node.size):
        guess = s.columns[level.members[node.first + i]]
        bound = bound_from(node, clash_of(s, node, guess), s.row_weights[i])
        if bound < limit:
            level.moves[found] = pack(bound, guess)
            found += 1
    found = scan(s, node, limit, found, False)
    heapify(level.moves, found)
    return found


@compiled
def scan(s: Workspace, node: Node, limit: int, found: int, best_only: bool) -> int:
    """Add the legal guesses whose bound is below `limit` to the `found` moves; returns their new number.

    With `best_only`, a move is added only if it beats those before it, so the last is the best.
    """
    moves = s.levels[node.depth].moves
    legal = s.levels[0 if s.mode == NORMAL else node.depth].legal
    allowed = min(_clash_allowed(node, limit), node.weight)
    unit = 1 + max(allowed, 0) // BYTE_MAX  # shares round down, so sifting never drops a guess wrongly
    for i in range(node.size):
        s.shares[i] = min(s.row_weights[i] // unit, BYTE_MAX)
    s.rows[node.size] = s.shares[node.size] = 0
    most = allowed // unit
    s.work -= 50 + s.blocks
    parts, unavoidable = node.size, 0
    for block in range(s.blocks):
        while parts > s.most_parts[block]:  # too few buckets to go round: at best, the lightest answers clash
            parts -= 1
            unavoidable += s.row_weights[parts]
        if unavoidable > allowed:
            break
        guesses = legal[block]
        if 3 * lanes.count(guesses) > node.size:  # else counting them one by one is quicker
            guesses = _sift(s, node, block * LANES, guesses, most)
        while guesses:
            guess = block * LANES + lanes.first(guesses)
            guesses ^= lanes.only(guess)
            clash = clash_of(s, node, guess)
            if clash <= allowed:
                moves[found] = pack(bound_from(node, clash, 0), guess)
                found += 1
                if best_only:
                    allowed = clash - 1
                    most = allowed // unit
    return found
