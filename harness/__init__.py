"""Drives and checks real workbooks, for tests, benchmarks and scripts alike. It is not installed."""
