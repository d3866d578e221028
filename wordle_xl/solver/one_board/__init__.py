"""Exact search on one board. docs/search.md explains it.

book      stored first and second guesses         root       the top level of the search
ranking   the best guesses within a budget        search     a problem loaded into the kernel
totals    exact totals of first guesses           native     compiling, caching and loading machine code
problem   what is asked, and what is answered     workspace  the memory that the kernel works in
budget    how much work each stage gets           kernel/    the branch and bound, in numba

The best of all openers:

proof           its stages, on several threads    screen         a look-ahead for many buckets at once
standings       what is known of each opener      screen_kernel  its loops, in numba
opener_buckets  every opener's buckets            grouping       which buckets to screen together
opener_search   one thread's searches
"""
