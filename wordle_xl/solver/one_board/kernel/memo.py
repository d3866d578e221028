"""What is known of the nodes met so far, in a hash table where a newcomer replaces the entry in its place."""

from typing import Any

from numba import uint64

from wordle_xl.solver.one_board.kernel.lanes import Node, Workspace, compiled


@compiled
def hash_of(number: int) -> Any:
    """64 random-looking bits, different for each number (the finaliser of SplitMix64)."""
    bits = uint64(number) + uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> uint64(27))) * uint64(0x94D049BB133111EB)
    return bits ^ (bits >> uint64(31))


@compiled
def recall(s: Workspace, node: Node) -> None:
    """Tighten `node` by what was remembered under its key."""
    entry = s.memo[node.key & s.memo_mask]
    if entry.key == node.key ^ s.generation:
        node.bound = max(node.bound, entry.bound)
        node.exact = entry.exact
        node.best_guess = entry.best_guess


@compiled
def remember(s: Workspace, node: Node) -> None:
    entry = s.memo[node.key & s.memo_mask]
    entry.key = node.key ^ s.generation
    entry.bound = node.bound
    entry.exact = node.exact
    entry.best_guess = node.best_guess
