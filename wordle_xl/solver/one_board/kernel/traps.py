"""A bound on what hard and strict mode must lose to words that differ in one place only, such as _IGHT.

A guess singles out those words of such a *family* whose odd letter it holds, and leaves all the others in one
bucket. If no legal guess singles out more than m, then t turns win at most (t - 1) m + 1 of them.
"""

from numba import uint64

from wordle_xl.solver.one_board.kernel.bounds import bound_from, scan
from wordle_xl.solver.one_board.kernel.lanes import Node, Workspace, compiled
from wordle_xl.solver.one_board.kernel.moves import bound_of
from wordle_xl.solver.one_board.kernel.traits import restrict


@compiled
def sure_loss(s: Workspace, node: Node) -> int:
    """A weight of answers that no way of playing from `node` finds in time."""
    members = s.levels[node.depth].members
    most = 0
    for place in range(s.traits_each // 2):
        for i in range(node.size):
            s.family_sizes[s.families[place, members[uint64(node.first + i)]]] = 0
        for i in range(node.size):
            s.family_sizes[s.families[place, members[uint64(node.first + i)]]] += 1
        lost = 0  # the families of one place share no word, so their losses add up
        for i in range(node.size):
            family = s.families[place, members[uint64(node.first + i)]]
            if s.family_sizes[family] > node.turns:
                s.family_sizes[family] = 0
                lost += _lost_of_family(s, node, place, family)
        most = max(most, lost)
    s.work -= s.traits_each * node.size
    return most


@compiled
def _lost_of_family(s: Workspace, node: Node, place: int, family: int) -> int:
    level = s.levels[node.depth]
    trap, size = s.trap[0], 0
    for i in range(node.size):
        answer = level.members[uint64(node.first + i)]
        if s.families[place, answer] == family:
            s.rows[size], s.row_weights[size] = answer * s.stride, 1
            size += 1
    trap.depth, trap.turns, trap.size, trap.weight = node.depth, node.turns, size, size
    restrict(s, node)
    found = scan(s, trap, bound_from(trap, size, 0), 0, True)
    fewest_collisions = bound_of(level.moves[found - 1]) - bound_from(trap, 0, 0)
    won = (node.turns - 1) * (size - fewest_collisions - 1) + 1
    lost = 0
    for i in range(won, size):  # at best, the lightest are lost
        lost += s.weights[s.rows[i] // s.stride]
    return lost
