"""Finished hands: a table's as records, and any record as views to step through."""
