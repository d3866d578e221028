"""Games played by the solver itself, and the study of them."""
