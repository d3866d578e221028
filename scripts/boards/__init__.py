"""Training and opener races for several boards, run by scripts/fit_boards.py."""
