"""The branch and bound, in numba. Only `one_board.native` imports this package, and only to compile it.

Every function takes the workspace, `s`. Answers and guesses are the rows and columns of its table.
"""
