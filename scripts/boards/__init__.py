"""Training and opener searches for several boards, run by scripts/fit_boards.py."""
