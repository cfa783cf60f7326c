"""Answers to a `Question`, worked out by DuckDB."""
