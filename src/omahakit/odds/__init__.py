"""Equity, ranges and study. NumPy and Numba load only with the modules that need them."""
