"""Which guesses are legal, as read from the words' traits.

A trait is "has this letter at this place" or "has at least this many of this letter". A guess asks the answer
whether it shares each of the guess's own traits, and the marks say that and nothing more.
"""

from typing import Any

from numba import uint64

from wordle_xl.solver.one_board.kernel.lanes import Node, Workspace, compiled, only
from wordle_xl.solver.one_board.kernel.memo import hash_of
from wordle_xl.solver.one_board.workspace import CHUNK, LANES, NORMAL, STRICT


@compiled
def index_traits(s: Workspace) -> None:
    """Fill `trait_sets` and `block_keys`."""
    for trait in range(s.trait_count):
        for block in range(s.blocks + CHUNK):
            s.trait_sets[trait, block] = 0
    for block in range(s.blocks):
        s.block_keys[block] = hash_of(-1 - block)
    for guess in range(s.guesses):
        for i in range(s.traits_each):
            s.trait_sets[s.traits[guess, i], guess // LANES] |= only(guess)


@compiled
def _has(s: Workspace, answer: int, trait: int) -> Any:
    guess = s.columns[answer]
    return s.trait_sets[trait, guess // LANES] & only(guess) != 0


@compiled
def restrict(s: Workspace, node: Node) -> Any:
    """Fill the `legal` of the node's level, in hard or strict mode; returns a hash of that set.

    Hard mode demands the traits that the last guess shared with the answer. Strict mode also bars its others.
    """
    if s.mode == NORMAL or node.depth == 0:
        return uint64(0)
    level = s.levels[node.depth]
    legal, before = level.legal, s.levels[node.depth - 1].legal
    for block in range(s.blocks):
        legal[block] = before[block]
    for i in range(s.traits_each):
        trait = s.traits[level.guess, i]
        shared = _has(s, level.members[node.first], trait)
        if shared or s.mode == STRICT:
            flip = uint64(0) if shared else ~uint64(0)
            for block in range(s.blocks):
                legal[block] &= s.trait_sets[trait, block] ^ flip
    key = uint64(0)
    for block in range(s.blocks):
        if legal[block]:
            key ^= hash_of(legal[block] ^ s.block_keys[block])
    s.work -= 2 * s.blocks
    return key
