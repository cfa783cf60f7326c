"""Answers to a `HandSearch`, worked out by DuckDB."""
