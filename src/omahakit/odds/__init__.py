"""Equity, ranges and study. NumPy loads only with the modules that need it."""
