"""Finding the guesses that no search of a position needs.

A guess whose telling traits are all among another's asks nothing that the other does not ask too. So the
other splits every set of these answers at least as finely, at any depth.
"""

from numba import uint64

from wordle_xl.solver.one_board.kernel import lanes
from wordle_xl.solver.one_board.kernel.lanes import Array, Workspace, compiled
from wordle_xl.solver.one_board.workspace import CHUNK, LANES, NORMAL


@compiled
def narrow(s: Workspace) -> None:
    """Fill `better` and `parts`, in normal or hard mode. Candidates are always kept."""
    kept = s.levels[0].legal
    for trait in range(s.trait_count):
        s.holder_counts[trait] = 0
    for guess in range(s.guesses):
        s.better[guess] = -1
    for answer in range(s.answers):
        guess = s.columns[answer]
        s.better[guess] = guess
        for i in range(s.traits_each):
            s.holder_counts[s.traits[guess, i]] += 1
    for guess in range(s.guesses):
        if s.better[guess] < 0:
            kept[guess // LANES] ^= lanes.only(guess)
            s.better[guess] = _find_better(s, guess, kept)
            if s.better[guess] == guess:
                kept[guess // LANES] ^= lanes.only(guess)
    for guess in range(s.guesses):
        while s.better[s.better[guess]] != s.better[guess]:
            s.better[guess] = s.better[s.better[guess]]
        if s.better[guess] == guess:
            s.parts[guess] = _count_parts(s, guess)


@compiled
def _find_better(s: Workspace, guess: int, kept: Array) -> int:
    """A kept guess with all the telling traits of `guess` (in hard mode, just those), else `guess`."""
    wanted = _telling_traits(s, guess, s.telling[0])
    chunks = -(-s.blocks // CHUNK)
    chunk = guess // (LANES * CHUNK)  # words that start alike are the likeliest
    for _ in range(chunks):
        start = chunk * CHUNK
        chunk = chunk + 1 if chunk + 1 < chunks else 0
        rivals = lanes.load(kept, start)
        for i in range(wanted):
            rivals = lanes.both(rivals, lanes.load(s.holders[s.telling[0, i]], start))
        if lanes.count(lanes.at_most(rivals, 0)) == LANES:
            continue
        lanes.store(s.rivals, 0, rivals)
        for block in range(CHUNK):
            while s.rivals[block]:
                rival: int = (start + block) * LANES + lanes.first(s.rivals[block])
                if s.mode == NORMAL or _telling_traits(s, rival, s.telling[1]) == wanted:
                    return rival
                s.rivals[block] ^= lanes.only(rival)
    return guess


@compiled
def _telling_traits(s: Workspace, guess: int, into: Array) -> int:
    """Copy the traits of `guess` that can matter; returns how many they are.

    One that no answer has never matters. One that all have tells nothing, but in hard mode it binds later
    guesses.
    """
    found = 0
    for i in range(s.traits_each):
        trait = s.traits[guess, i]
        holders = s.holder_counts[trait]
        into[uint64(found)] = trait
        found += (holders > 0) & ((holders < s.answers) | (s.mode != NORMAL))
    return found


@compiled
def _count_parts(s: Workspace, guess: int) -> int:
    stamp = s.stamp = s.stamp + 1
    parts = 0
    for answer in range(s.answers):
        marks = s.table[uint64(answer * s.stride + guess)]
        parts += s.seen[marks] != stamp
        s.seen[marks] = stamp
    return parts
