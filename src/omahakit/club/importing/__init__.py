"""Bringing in earlier results: a file is read, its doubts settled and its names matched."""
